"""Rule sets to and from the content of a rule file."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Final

from climbing_tricks._core.cache.engines import engine_for
from climbing_tricks._core.engine.game import GAMES, game_named
from climbing_tricks._core.presets import preset
from climbing_tricks._core.rules.options import options_of, plain, spelling
from climbing_tricks._core.rules.rule import Rule
from climbing_tricks._core.rules.ruleset import RuleSet, other_game, rule_set
from climbing_tricks._core.values.errors import (
    RuleSetError,
    SetupError,
    did_you_mean,
    quote,
    sentences,
    with_hint,
)
from climbing_tricks._core.values.moves import M, Move
from climbing_tricks._core.values.text import Text, phrase
from climbing_tricks._records import files
from climbing_tricks._records.files import JsonObject
from climbing_tricks._records.registry import Named, Registry, RuleClass, check_custom, names_of
from climbing_tricks._records.variants import (
    Mention,
    merged,
    options_of_variant,
    with_options,
    without,
)

MAX_RULE_FILE: Final = 100_000
"""The most characters, or bytes, in a rule file."""

_KEYS: Final = ("preset", "game", "remove", "rules")
_OWN: Final = " A rule of your own must be passed in custom=[...]."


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
    rules = _read_file(data, check_custom(custom))
    if not rules.player_counts:
        raise _nobody_can_play(rules)
    return rules


def _read_file(data: object, custom: tuple[RuleClass, ...]) -> RuleSet[Move]:
    top = _named(data, "A rule file", "a table such as {'preset': 'daifugo/korean'}")
    for key in top:
        if key not in _KEYS:
            hint = did_you_mean(key, _KEYS) or " Its keys: preset or game, remove, rules."
            raise RuleSetError(f"A rule file has no key {quote(key)}.{hint}")
    rules = _starting_point(top)
    registry = Registry(rules.game, custom)
    removals = _removals(top.get("remove", []))
    tables = _named(top.get("rules", {}), "'rules'", "a table of rules, as in [rules.eight-cut]")
    found: dict[str, Named] = {}
    for name in (*removals, *tables):
        if (named := registry.find(name)) is None:
            raise _unknown_rule(name, rules.game, custom)
        found[name] = named
    for named, name in {found[name]: name for name in removals}.items():
        if named in map(found.get, tables):
            raise RuleSetError(
                f"Rule {name!r} is under both 'remove' and 'rules': keep one",
                phrase("errors.added-and-removed", rule=named.rule.title),
            )
        rules = without(rules, name, named)
    mentions: dict[RuleClass, list[Mention]] = {}
    for name, table in tables.items():
        rule, variant = found[name]
        mentions.setdefault(rule, []).append(Mention(name, variant, _options(rule, table)))
    held = rules._by_id()
    listed = [merged(rule, held.get(rule.id), each) for rule, each in mentions.items()]
    _check_answers(listed)
    return rules | rule_set(rules.game, listed)


def read_rules(
    data: JsonObject,
    custom: tuple[RuleClass, ...],
    versions: Mapping[str, int] | None = None,
    *,
    with_rare: bool = True,
) -> RuleSet[Move]:
    """Read what :func:`to_dict` wrote into a save: rules by id only, with all their options.

    :param versions: By id, the version of each rule that must be one of ``custom``.
    :param with_rare: ``False`` for a save that is older than the rare rules, and so means none.
    """
    game, versions = game_named(data["game"]).name, versions or {}
    registry, found = Registry(game, custom), []
    for id, table in _named(data["rules"], "'rules'", "a table of rules").items():
        rule = registry.versions(id).get(versions[id]) if id in versions else registry.with_id(id)
        if rule is None and id in versions:
            raise RuleSetError(f"Pass version {versions[id]} of rule {quote(id)} in custom=[...].")
        if rule is None:
            raise _unknown_rule(id, game, custom)
        fits = with_rare and set(table) == {option.name for option in options_of(rule)}
        if registry.is_rare(rule) and not fits:
            raise RuleSetError(f"Its rule {id!r} is not the built-in rule of that id.{_OWN}")
        found.append((rule, table))
    listed = [with_options(rule(), _options(rule, table)) for rule, table in found]
    _check_answers(listed)
    return rule_set(game, listed)


def rule_named(name: object, game: str, custom: tuple[RuleClass, ...]) -> Rule[Move]:
    """Return the rule that a name stands for, with its variant's options."""
    if not isinstance(name, str):
        raise RuleSetError(f"A rule's name is a text, not {quote(name)}")
    if (named := Registry(game, custom).find(name)) is None:
        raise _unknown_rule(spelling(name), game, custom)
    return with_options(named.rule(), options_of_variant(*named))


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
            raise RuleSetError(
                f"The preset is one of {rules.game}, but the game is {game}",
                other_game(str(game), rules.game),
            )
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


def _unknown_rule(name: str, game: str, custom: tuple[RuleClass, ...]) -> RuleSetError:
    for other in GAMES:
        if other != game and Registry(other, custom).find(name):
            return RuleSetError(
                f"{name!r} is a rule of {other}, and cannot be used in {game}",
                other_game(game, other),
            )
    rules = Registry(game, custom).newest()
    known = {spelling(each) for rule in rules for each, _ in names_of(rule)} - {name}
    close = did_you_mean(name, [rule.id for rule in rules]) or did_you_mean(name, known)
    return RuleSetError(
        f"There is no rule {quote(name)} in {game}.{_misplaced(name) or close + _OWN}",
        with_hint(
            phrase("errors.no-rule", game=phrase(f"sheet.{game}"), name=quote(name)), name, known
        ),
    )


def _misplaced(key: str) -> str:
    """Explain TOML's usual trap: a key belongs to the last [table] above it."""
    return f" Put {key!r} at the top of the file, above every [table]." if key in _KEYS else ""


def _options(rule: RuleClass, table: object) -> dict[str, object]:
    """Return the options that a rule's table gives, by the names of its fields."""
    names = {spelling(option.name): option.name for option in options_of(rule)}
    given = _named(table, f"Rule {rule.id!r}", "a table of options, {} for none")
    for key in given:
        if key not in names:
            listed = f" Its options: {', '.join(names.values()) or 'none'}."
            hint = _misplaced(key) or did_you_mean(key.replace("-", "_"), names.values()) or listed
            raise RuleSetError(
                f"Rule {rule.id!r} has no option {quote(key)}.{hint}",
                with_hint(
                    phrase("errors.no-option", rule=rule.title, option=quote(key)),
                    key,
                    names.values(),
                ),
            )
    return {names[key]: value for key, value in given.items()}


def _check_answers(listed: Iterable[Rule[M]]) -> None:
    """Refuse two answers to one question, since the order of a table's keys means nothing."""
    answers: dict[str, Rule[M]] = {}
    for rule in listed:
        if rule.question and (first := answers.setdefault(rule.question, rule)).id != rule.id:
            raise RuleSetError(
                f"Rules {first.id!r} and {rule.id!r} both settle {rule.question!r}:"
                " keep one of them",
                phrase("errors.conflicts", rule=first.title, other=rule.title),
            )


def _nobody_can_play(rules: RuleSet[M]) -> RuleSetError:
    reasons: dict[str, Text] = {}
    for players in game_named(rules.game).players:
        try:
            engine_for(rules, players)
        except SetupError as error:
            reasons[str(error).rstrip(".")] = error._text
    some = [reason for reason in reasons if reason][:3]
    nobody = phrase("errors.nobody-can-play")
    return RuleSetError(
        f"{nobody} {'. '.join(some)}", sentences(nobody, *map(reasons.__getitem__, some))
    )
