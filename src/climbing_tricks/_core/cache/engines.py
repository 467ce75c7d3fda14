"""Making an engine once for each rule set and number of players."""

from __future__ import annotations

import functools
import os
from typing import Final, NamedTuple

from climbing_tricks._core.cache.edits import Source
from climbing_tricks._core.engine.engine import Engine
from climbing_tricks._core.engine.game import game_named
from climbing_tricks._core.rules.ruleset import RuleSet, check_mix
from climbing_tricks._core.values.arguments import as_int
from climbing_tricks._core.values.errors import RuleError, SetupError, quote, sentences
from climbing_tricks._core.values.moves import M
from climbing_tricks._core.values.text import Text, phrase

USES_CACHES: Final = os.environ.get("CLIMBING_TRICKS_NO_CACHE", "") in ("", "0")


class _Made(NamedTuple):
    engine: Engine
    source: Source
    """The users' rules as they were when the engine was made."""


def engine_for(rules: RuleSet[M], players: object) -> Engine:
    """Return the engine with which a game by these rules starts, if these players can play."""
    if (count := as_int(players)) is None:
        raise SetupError(f"The number of players is a whole number, not {quote(players)}")
    rules = first_equal(rules)
    try:
        made = _made(rules, count)
        if made.source and made.source != Source(rules):
            _made.cache_clear()
            made = _made(rules, count)
    except SetupError as error:
        if not player_counts(rules):
            raise
        who = _who_can_play(rules, count)
        raise SetupError(f"{who} {error}".rstrip(), sentences(who, error._text)) from None
    return made.engine


@functools.lru_cache(maxsize=256)
def first_equal(rules: RuleSet[M]) -> RuleSet[M]:
    """Return the first rule set that was seen of those equal to this one.

    Comparing two rule sets takes as long as twenty moves, but finding the same object does not.
    """
    return rules


def engine_in_use(rules: RuleSet[M], players: int) -> Engine:
    """Return the engine of a game that has started, without looking for edits to its rules."""
    return _made(rules, players).engine


def new_engine(rules: RuleSet[M], players: int, *, uses_caches: bool = USES_CACHES) -> Engine:
    """Check that some rules can be mixed and can seat these players, and make their engine."""
    game = game_named(rules.game)
    built_in = {rule.id: rule for rule in game.usual_rules}
    for rule in rules:
        if built_in.get(rule.id, type(rule)) is not type(rule):
            raise RuleError(rule.id, "has the id of a built-in rule: give it one of its own")
    check_mix(rules)
    if players not in game.players:
        raise SetupError("")
    engine: Engine = (game.cached_engine if uses_caches else game.engine)(game, rules, players)
    return engine


def player_counts(rules: RuleSet[M]) -> tuple[int, ...]:
    """Return the numbers of players that some rules allow."""
    return _player_counts(rules, Source(rules))


@functools.lru_cache(maxsize=64)
def _made(rules: RuleSet[M], players: int) -> _Made:
    return _Made(new_engine(rules, players), Source(rules))


@functools.lru_cache(maxsize=256)
def _player_counts(rules: RuleSet[M], _: Source) -> tuple[int, ...]:
    counts = []
    for players in game_named(rules.game).players:
        try:
            new_engine(rules, players, uses_caches=False)
        except SetupError:
            continue
        counts.append(players)
    return tuple(counts)


def _who_can_play(rules: RuleSet[M], players: int) -> Text:
    counts = player_counts(rules)
    allowed: object = counts
    if len(counts) > 2 and counts[-1] - counts[0] == len(counts) - 1:
        allowed = phrase("errors.range", least=counts[0], most=counts[-1])
    return phrase("errors.player-counts", counts=allowed, players=quote(players))
