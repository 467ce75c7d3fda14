"""A rule set as the lines ``Rules``, ``With`` and ``Without``."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Final

from climbing_tricks._core.engine.game import GAMES, game_named
from climbing_tricks._core.rules.options import options_of, plain, spelling
from climbing_tricks._core.rules.rule import Rule
from climbing_tricks._core.rules.ruleset import RuleSet, rule_set, version_of
from climbing_tricks._core.values.errors import RecordError, quote
from climbing_tricks._core.values.moves import M, Move
from climbing_tricks._core.values.text import is_ours
from climbing_tricks._records import rule_files
from climbing_tricks._records.files import JsonObject
from climbing_tricks._records.registry import RuleClass
from climbing_tricks._records.written.errors import at_line, fault
from climbing_tricks._records.written.outline import Entry
from climbing_tricks._records.written.quoting import escaped, items, split, unquoted

_RULE: Final = re.compile(r"([^(]*?)(?: v([0-9]{1,18}))? ?(?:\((.*)\))?")
_WORDS: Final = {"true": True, "false": False, "yes": True, "no": False, "null": None}
_MAX_DEPTH: Final = 8


def read_rules(entries: Sequence[Entry], custom: tuple[RuleClass, ...]) -> RuleSet[Move]:
    """Return the rules that some lines name."""
    start = spelling(entries[0].value)
    data: JsonObject = {"game" if start in GAMES else "preset": start, "remove": [], "rules": {}}
    versions: dict[str, int] = {}
    stages = [(entries[0].line, {**data, "remove": [], "rules": {}})]
    for line, heading, _, value in entries[1:]:
        with at_line(line):
            for item in items(value):
                _change(data, versions, item, heading == "with", custom)
        stages.append((line, {**data, "remove": [*data["remove"]], "rules": {**data["rules"]}}))
    classes = _classes(start.partition("/")[0], versions, custom)
    try:
        with at_line(entries[-1].line):
            return rule_files.from_dict(data, classes)
    except RecordError as error:
        # The fault is in the first line with which the same error comes.
        for line, stage in stages[:-1]:
            try:
                with at_line(line):
                    rule_files.from_dict(stage, classes)
            except RecordError as earlier:
                if str(earlier.__cause__) == str(error.__cause__):
                    raise earlier from None
        raise


def write_rules(rules: RuleSet[M]) -> list[str]:
    """Return the lines for the nearest preset, and for what differs from it."""
    starts = {id: info.rules for id, info in game_named(rules.game).presets.items()}
    starts[rules.game] = rule_set(rules.game, ())
    held = set(rules)
    classes = {rule.id: type(rule) for rule in rules}
    usable = [id for id in starts if all(classes.get(r.id, type(r)) is type(r) for r in starts[id])]
    nearest = min(usable, key=lambda id: len(held ^ set(starts[id])))
    before = starts[nearest]._by_id()
    added = [_with(rule, before.get(rule.id)) for rule in rules if rule != before.get(rule.id)]
    removed = [id for id in before if id not in classes]
    changes = {"With": added, "Without": removed}
    return [
        f"Rules: {nearest}",
        *(f"{h}: {', '.join(some)}" for h, some in changes.items() if some),
    ]


def _change(
    data: JsonObject, versions: dict[str, int], item: str, adds: bool, custom: Sequence[RuleClass]
) -> None:
    if not (found := _RULE.fullmatch(item)):
        raise fault("not-a-rule", text=quote(item))
    name, version, options = unquoted(found[1]), found[2], found[3] or ""
    if not adds:
        # A later game of a record may take back what an earlier one added.
        if data["rules"].pop(name, None) is None:
            data["remove"].append(name)
        return
    if name in data["remove"]:
        data["remove"].remove(name)
    data["rules"][name] = data["rules"].get(name, {}) | dict(map(_option, items(options)))
    if version is not None:
        versions[spelling(name)] = int(version)
        if not any((c.id, version_of(c)) == (spelling(name), int(version)) for c in custom):
            raise fault("no-version", text=quote(name), version=int(version))


def _option(item: str) -> tuple[str, object]:
    name, *value = split(item, "=", 1)
    return name.replace(" ", "-"), _value(value[0], _MAX_DEPTH) if value else True


def _value(text: str, depth: int) -> object:
    if text.startswith("[") and text.endswith("]") and depth:
        return [_value(item, depth - 1) for item in items(text[1:-1])]
    if re.fullmatch("[+-]?[0-9]{1,18}", text):
        return int(text)
    return _WORDS.get(text.lower(), unquoted(text))


def _classes(game: str, versions: dict[str, int], custom: tuple[RuleClass, ...]) -> list[RuleClass]:
    """Keep the versions that are named. An id without one is a built-in rule's, if it can be."""
    built_in = {rule.id for rule in game_named(game).rules} if custom and game in GAMES else ()
    return [
        rule
        for rule in custom
        if (
            versions[rule.id] == version_of(rule)
            if rule.id in versions
            else rule.id not in built_in
        )
    ]


def _with(rule: Rule[M], before: Rule[M] | None) -> str:
    is_own = not is_ours(type(rule))
    version = f" v{version_of(type(rule))}" if is_own else ""
    options = ", ".join(_options(rule, before, is_own))
    return f"{rule.id}{version} ({options})" if options else f"{rule.id}{version}"


def _options(rule: Rule[M], before: Rule[M] | None, is_own: bool) -> Iterator[str]:
    """Yield the options that differ, or all of a user's rule, whose defaults may be edited."""
    for option in options_of(type(rule)):
        value = getattr(rule, option.name)
        if is_own or value != (option.default if before is None else getattr(before, option.name)):
            yield f"{option.name} = {_shown(plain(value))}"


def _shown(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_shown, value))}]"
    is_word = isinstance(value, str) and re.fullmatch("[0-9A-Za-z-]+", value)
    return str(value) if is_word and _value(str(value), 0) == value else escaped(value)
