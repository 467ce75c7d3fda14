"""Random mixes of a game's whole catalogue, with random options, that are sure to play."""

from __future__ import annotations

import contextlib
import functools
from random import Random
from typing import Final

from climbing_tricks import daifugo
from climbing_tricks._core.engine.game import game_named
from climbing_tricks._core.rules.hooks import collect, expect, gather, yielded
from climbing_tricks._core.rules.options import Schema, options_of
from climbing_tricks._core.rules.rule import Rule
from climbing_tricks._core.rules.ruleset import RuleSet, check_mix, rule_set
from climbing_tricks._core.values.cards import CARDS, CardSet
from climbing_tricks._core.values.errors import RuleSetError, SetupError
from climbing_tricks._core.values.moves import M, Move

_LARGE_HAND: Final = 14
_STAIRCASE: Final = CardSet("3S 4H 5D 6C 7S 8H 9D TC JS QH KD AC 2S")


def mix(core: RuleSet[M], players: int, rng: Random, *, any_table: bool = False) -> RuleSet[M]:
    """Add random rules to ``core``. Low draws give few rules and default options, so it shrinks.

    :param any_table: Keep the mix quick for every number of players, not only for these.
    """
    rules, tenths = rng.choice(footings(core, players)), rng.choice((2, 5, 8))
    table = 2 if any_table else players
    game = game_named(core.game)
    # Most tables add a few rare rules at most, and a mix with dozens of them is slow to play.
    rare = [kind for kind in game.rules if kind not in game.usual_rules]
    rare = rare and rng.sample(rare, rng.choice((0, 3, 8, 40)))
    for kind in game.rules:
        is_drawn = rng.randrange(10) >= 10 - tenths if kind in game.usual_rules else kind in rare
        if not is_drawn or kind.id in core:  # a user's rule may have the id of a rare one
            continue
        rule = _random_rule(kind, rng)
        more = _with_requirements(rules | rule)
        if core not in more or not _can_mix(more) or is_slow(rule, table):
            continue
        if not gather(rule, "configure") or _can_seat(more, players):
            rules = more
    return rules


def seatings(core: RuleSet[M], players: int | None) -> list[int]:
    """Return the numbers of players to try. Raise the library's own error if there is none."""
    counts = game_named(core.game).players if players is None else [players]
    check_mix(_with_requirements(core))
    if found := [count for count in counts if footings(core, count)]:
        return [count for count in found if not is_slow(core, count)] or found
    raise SetupError(f"No mix with these rules seats {players or 'any number of'} players")


@functools.lru_cache(maxsize=128)
def footings(core: RuleSet[M], players: int) -> tuple[RuleSet[M], ...]:
    """Return the least that these rules need to play: at most one more rule, to seat everybody."""
    game, rules = game_named(core.game), _with_requirements(core)
    if type(players) is not int or players not in game.players:
        return ()
    if _can_seat(rules, players):
        return (rules,)
    wider = (_with_requirements(kind() | rules) for kind in game.rules if kind.id not in rules)
    return tuple(more for more in wider if _can_mix(more) and _can_seat(more, players))


def no_rules(game: str) -> RuleSet[Move]:
    """Return the empty rule set of a game."""
    return rule_set(game_named(game).name, ())


def is_slow(rules: RuleSet[M], players: int) -> bool:
    """Say whether large hands meet long runs of mixed suits, whose number is exponential."""
    if rules.game != "daifugo" or len(CARDS) <= _LARGE_HAND * players:
        return False
    setup = daifugo.Setup(players=players)
    for rule, answer in collect(gather(rules, "shapes"), setup):
        shape = expect(rule, answer, daifugo.Shape)
        plays = () if shape.is_one_suit else yielded(rule, shape.plays, _STAIRCASE)
        if any(expect(rule, play, daifugo.Play).cards == _STAIRCASE for _, play in plays):
            return True
    return False


def _with_requirements(rules: RuleSet[M]) -> RuleSet[M]:
    missing = {other for rule in rules for other in rule.requires if other not in rules}
    for kind in game_named(rules.game).rules if missing else ():
        if kind.id in missing:
            rules = kind() | rules
    return rules


def _can_mix(rules: RuleSet[M]) -> bool:
    try:
        check_mix(rules)
    except RuleSetError:
        return False
    return True


def _can_seat(rules: RuleSet[M], players: int) -> bool:
    game = game_named(rules.game)
    try:
        game.engine(game, rules, players)
    except SetupError:
        return False
    return True


def _random_rule(kind: type[Rule[M]], rng: Random) -> Rule[M]:
    options = {
        option.name: _random_value(option.schema(option.hint), option.default, rng)
        for option in options_of(kind)
        if rng.randrange(2)
    }
    with contextlib.suppress(RuleSetError):  # a rule may ask more of its options than their types
        return kind(**options)
    return kind()


def _random_value(schema: Schema, default: object, rng: Random) -> object:
    if schema.get("optional") and not rng.randrange(4):
        return None
    match schema["type"]:
        case "bool":
            return not default
        case "int":
            # Far from its default, a number mostly switches its rule off.
            near = default if isinstance(default, int) and rng.randrange(2) else 0
            low, high = max(schema["min"], near - 12), min(schema["max"], near + 12)
            return rng.randint(low, high) if low <= high else schema["min"]
        case "text":
            return rng.choice(("Boss", "{player}", "대장"))
        case "card":
            return rng.choice(CARDS)
        case "cards":
            return CardSet(rng.choice(CARDS) for _ in range(rng.randrange(5)))
        case "tuple":
            return [_random_value(item, None, rng) for item in schema["items"]]
        case "set" | "list":
            return [_random_value(schema["item"], None, rng) for _ in range(rng.randrange(5))]
    return rng.choice(schema["choices"])
