"""Rule sets to and from the content of a rule file."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Final

import attrs

from climbing_tricks._core.cache.engines import engine_for
from climbing_tricks._core.engine.game import GAMES, game_named
from climbing_tricks._core.presets import preset
from climbing_tricks._core.rules.options import options_of, plain, spelling
from climbing_tricks._core.rules.rule import Rule
from climbing_tricks._core.rules.ruleset import RuleSet, rule_set
from climbing_tricks._core.values.errors import (
    ClimbingTricksError,
    RuleSetError,
    SetupError,
    did_you_mean,
    quote,
)
from climbing_tricks._core.values.moves import M, Move
from climbing_tricks._records import files
from climbing_tricks._records.files import JsonObject
from climbing_tricks._records.registry import RuleClass, check_custom, rule_classes

MAX_RULE_FILE: Final = 100_000
"""The most characters, or bytes, in a rule file."""

_KEYS: Final = ("preset", "game", "remove", "rules")


def to_dict(rules: RuleSet[M]) -> JsonObject:
    """Return every rule with all its options, so that no later change of a default matters."""
    return {
        "game": rules.game,
        "rules": {
            rule.id: {o.name: plain(getattr(rule, o.name)) for o in options_of(type(rule))}
            for rule in rules
        },
    }


def from_toml(text: str | bytes, custom: Iterable[RuleClass]) -> RuleSet[Move]:
    """Read a rule file in TOML."""
    return from_dict(_parse(text, files.read_toml), custom)


def from_json(text: str | bytes, custom: Iterable[RuleClass]) -> RuleSet[Move]:
    """Read a rule file in JSON."""
    return from_dict(_parse(text, files.read_json), custom)


def from_dict(data: object, custom: Iterable[RuleClass]) -> RuleSet[Move]:
    """Read a rule file's content, and check that somebody can play by it."""
    rules = read_rules(data, check_custom(custom))
    if not rules.player_counts:
        reason = _why_nobody(rules)
        raise RuleSetError(f"No number of players can play by these rules together. {reason}")
    return rules


def read_rules(data: object, custom: tuple[RuleClass, ...]) -> RuleSet[Move]:
    """Read a rule file's content, leaving the check of the mix to the caller."""
    top = _named(data, "A rule file", "a table such as {'preset': 'daifugo/korean'}")
    for key in top:
        if key not in _KEYS:
            hint = did_you_mean(key, _KEYS) or " Its keys: preset or game, remove, rules."
            raise RuleSetError(f"A rule file has no key {quote(key)}.{hint}")
    rules = _starting_point(top)
    classes = rule_classes(rules.game, custom)
    removed = _removals(top.get("remove", []))
    tables = _named(top.get("rules", {}), "'rules'", "a table of rules, as in [rules.eight-cut]")
    for id in (*removed, *tables):
        if id not in classes:
            raise _unknown_rule(id, rules.game, classes, custom)
    for id in removed:
        if id in tables:
            raise RuleSetError(f"Rule {id!r} is under both 'remove' and 'rules': keep one")
        if id not in rules:
            raise RuleSetError(f"Cannot remove {id!r}: the file starts from rules without it")
        rules -= id
    held = rules._by_id()
    listed = [_build(held.get(id) or classes[id](), table) for id, table in tables.items()]
    _check_answers(listed)
    return rules | rule_set(rules.game, listed)


def _parse(source: object, parser: Callable[[str], object]) -> object:
    try:
        return parser(files.decode(source, MAX_RULE_FILE))
    except files.FileError as error:
        raise RuleSetError(f"The rule file {error}") from None


def _named(table: object, what: str, expected: str) -> JsonObject:
    """Return a table with its keys in their one spelling."""
    if not isinstance(table, Mapping):
        raise RuleSetError(f"{what} must be {expected}, not {quote(table)}")
    found: JsonObject = {}
    for key, value in table.items():
        if not isinstance(key, str):
            raise RuleSetError(f"{what} must have names as keys, not {quote(key)}")
        if spelling(key) in found:
            raise RuleSetError(f"{what} names {quote(key)} twice, in two spellings: keep one")
        found[spelling(key)] = value
    return found


def _starting_point(top: JsonObject) -> RuleSet[Move]:
    game = game_named(top["game"]).name if "game" in top else None
    if "preset" in top:
        id: str = top["preset"]  # preset() refuses anything else
        rules: RuleSet[Move] = preset(id)
        if game not in (None, rules.game):
            raise RuleSetError(f"The preset is one of {rules.game}, but the game is {game}")
        return rules
    if game is None:
        raise RuleSetError(
            'A rule file begins with a preset or a game, as in preset = "daifugo/korean"'
        )
    return rule_set(game, ())


def _removals(ids: object) -> list[str]:
    if not isinstance(ids, list | tuple) or not all(isinstance(id, str) for id in ids):
        raise RuleSetError("'remove' must be a list of rule ids, as in remove = [\"some-rule\"]")
    return list(dict.fromkeys(map(spelling, ids)))


def _unknown_rule(
    id: str, game: str, known: Iterable[str], custom: tuple[RuleClass, ...]
) -> RuleSetError:
    for other in GAMES:
        if other != game and id in rule_classes(other, custom):
            return RuleSetError(f"{id!r} is a rule of {other}, and cannot be used in {game}")
    own = " A rule of your own must be passed in custom=[...]."
    hint = _misplaced(id) or did_you_mean(id, known) + own
    return RuleSetError(f"There is no rule {quote(id)} in {game}.{hint}")


def _misplaced(key: str) -> str:
    """Explain TOML's usual trap: a key belongs to the last [table] above it."""
    return f" Put {key!r} at the top of the file, above every [table]." if key in _KEYS else ""


def _build(rule: Rule[M], table: object) -> Rule[M]:
    """Return a rule with the options that its table names changed."""
    names = {spelling(option.name): option.name for option in options_of(type(rule))}
    given = _named(table, f"Rule {rule.id!r}", "a table of options, {} for none")
    for key in given:
        if key not in names:
            listed = f" Its options: {', '.join(names.values()) or 'none'}."
            hint = _misplaced(key) or did_you_mean(key.replace("-", "_"), names.values()) or listed
            raise RuleSetError(f"Rule {rule.id!r} has no option {quote(key)}.{hint}")
    try:
        return attrs.evolve(rule, **{names[key]: value for key, value in given.items()})
    except ClimbingTricksError as error:
        raise RuleSetError(str(error)) from None
    except (TypeError, ValueError) as error:  # from a validator of the rule's own
        reason = error.args[0] if error.args else type(error).__name__
        raise RuleSetError(f"Rule {rule.id!r} refuses its options: {reason!s:.200}") from error


def _check_answers(listed: Iterable[Rule[M]]) -> None:
    """Refuse two answers to one question, since the order of a table's keys means nothing."""
    answers: dict[str, str] = {}
    for rule in listed:
        if rule.question and (first := answers.setdefault(rule.question, rule.id)) != rule.id:
            raise RuleSetError(
                f"Rules {first!r} and {rule.id!r} both settle {rule.question!r}: keep one of them"
            )


def _why_nobody(rules: RuleSet[M]) -> str:
    reasons: dict[str, None] = {}
    for players in game_named(rules.game).players:
        try:
            engine_for(rules, players)
        except SetupError as error:
            reasons[str(error).rstrip(".")] = None
    return ". ".join([reason for reason in reasons if reason][:3])
