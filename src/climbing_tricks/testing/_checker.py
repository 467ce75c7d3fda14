"""Checking a game or a rule, and cutting a failure down to its shortest game."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from itertools import count, islice
from operator import sub
from random import Random
from typing import Any, Final, Generic

import attrs

from climbing_tricks._core.cache.engines import engine_for
from climbing_tricks._core.engine.flow import MAX_MOVES
from climbing_tricks._core.engine.game import check_rules
from climbing_tricks._core.play import apply, legal_moves
from climbing_tricks._core.presets import preset
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.start import next_game, start_match
from climbing_tricks._core.state import State
from climbing_tricks._core.values.errors import (
    ClimbingTricksError,
    RuleError,
    RuleSetError,
    SetupError,
    quote,
)
from climbing_tricks._core.values.moves import M
from climbing_tricks._records.saves import replay
from climbing_tricks.testing._checks import check_states
from climbing_tricks.testing._failures import CheckError, blaming, written
from climbing_tricks.testing._mixing import footings, mix, seatings
from climbing_tricks.testing._playing import STYLES

_GAMES: Final = 3
"""The length of a match: enough for memory to carry over twice."""
_USUAL: Final = {"daifugo": "daifugo/korean", "mighty": "mighty/standard"}
_TRIES_WITHOUT_A_RULE: Final = 3
_TRIES_FOR_A_SHORTER_GAME: Final = 40


def check_game(state: State[Any], *, seed: int = 0) -> None:
    """Run the checks of :func:`check_rule` on one game, from its deal up to this state.

    :param seed: Decides which other moves are tried, and which hidden cards are swapped.
    :raises CheckError: If a check fails.
    """
    __tracebackhide__ = True
    if not isinstance(state, State):
        raise SetupError(f"A game to check is a state, not {quote(state)}")
    with blaming("saves", "replaying the game", state):
        states = [*replay(state)]
    check_states([*states[:-1], state], Random(seed))


def check_rule(
    rule: RuleSet[Any], *, players: int | None = None, matches: int = 20, seed: int = 0
) -> None:
    """Play random matches with a rule: alone, with the usual rules, and in mixes of the catalogue.

    Every game is checked for conservation, termination, agreement of listing and applying, saves
    and leaks. A failure is cut down to as few rules and moves as a further search can find.

    :param rule: A rule, or several that belong together. Built-in rules that it needs are added.
    :param players: By default every number that can play.
    :param matches: How many matches to play, of up to three games each.
    :param seed: The same seed plays the same matches.
    :raises CheckError: If a check fails. Its message is the shortest failing game.
    :raises RuleError: If the rule fails at the deal, before there is a game to show.
    """
    __tracebackhide__ = True
    if isinstance(rule, type):
        raise RuleSetError(f"Check a rule, not its class: write {rule.__name__}()")
    check_rules(getattr(rule, "game", "daifugo"), rule)
    if type(matches) is not int or matches < 1:
        raise SetupError(f"matches is a whole number from 1 up, not {quote(matches)}")
    rng, counts = Random(seed), seatings(rule, players)
    for trial in islice(_trials(rule, counts, rng), matches):
        if failure := trial.run():
            raise _Shrinker(rule, trial, failure).shrink(counts, rng)


@attrs.frozen
class _Trial(Generic[M]):
    """One random match."""

    rules: RuleSet[M]
    players: int
    seed: int
    games: int = _GAMES
    moves: int = MAX_MOVES
    """Where the last game is broken off."""

    def run(self) -> CheckError | None:
        """Return the first failure."""
        rng, games, moves = Random(self.seed), self.games, self.moves
        try:
            state = start_match(self.rules, self.players, self.seed)
            for number in range(1, games + 1):
                style, states = STYLES[(self.seed + number) % len(STYLES)], [state]
                while not state.is_over and (number < games or state.move_number < moves):
                    with blaming("agreement", "listing the moves", state):
                        move = style(legal_moves(state), rng)
                    with blaming("agreement", f"'{move}' is listed, but applying it", state):
                        state = apply(state, move)
                    states.append(state)
                check_states(states, Random(self.seed))
                if not state.is_over or state.match.is_over:
                    break
                state = next_game(state)
        except CheckError as failure:
            return failure
        except RuleError as error:
            error.add_note(f"Dealing to {self.players} with seed {self.seed}, by the rules:")
            error.add_note(written(self.rules))
            raise
        return None


def _trials(rule: RuleSet[M], counts: list[int], rng: Random) -> Iterator[_Trial[M]]:
    """Go round the numbers of players: one match in five is alone, and one by the usual rules."""
    tables, usual = rng.sample(counts, len(counts)), preset(_USUAL[rule.game]) | rule
    for number in count():
        players = tables[number % len(tables)]
        if number % 5 == 0:
            rules = footings(rule, players)[0]
        elif number % 5 == 1 and _can_play(usual, players):
            rules = usual
        else:
            rules = mix(rule, players, rng)
        yield _Trial(rules, players, rng.getrandbits(32))


@attrs.define
class _Shrinker(Generic[M]):
    """Holds the simplest failure so far, and looks for simpler ones of the same check."""

    rule: RuleSet[M]
    trial: _Trial[M]
    failure: CheckError

    def shrink(self, counts: list[int], rng: Random) -> CheckError:
        """Drop rules before and after cutting moves: each makes the other's search cheaper."""
        self._drop_rules()
        if self.failure.check != "termination":
            for _ in range(_TRIES_FOR_A_SHORTER_GAME):
                games, moves = _length(self.failure)
                if games > 1 and rng.randrange(2):
                    games, moves = games - 1, MAX_MOVES
                table, seed = rng.choice(counts), rng.getrandbits(32)
                if moves:
                    self._accepts(_Trial(self.trial.rules, table, seed, games, moves - 1))
            if self.trial.moves < MAX_MOVES:
                self._drop_rules()
        return self.failure

    def _drop_rules(self) -> None:
        others = [other for other in self.trial.rules if other not in self.rule]
        size = len(others)
        while size:
            for start in reversed(range(0, len(others), size)):
                fewer = attrs.evolve(
                    self.trial, rules=reduce(sub, others[start : start + size], self.trial.rules)
                )
                seeds = range(fewer.seed, fewer.seed + _TRIES_WITHOUT_A_RULE)
                if any(self._accepts(attrs.evolve(fewer, seed=seed)) for seed in seeds):
                    del others[start : start + size]
            size //= 2

    def _accepts(self, trial: _Trial[M]) -> bool:
        found = trial.run() if _can_play(trial.rules, trial.players) else None
        if found is None or found.check != self.failure.check:
            return False
        self.trial, self.failure = trial, found
        return True


def _length(failure: CheckError) -> tuple[int, int]:
    return failure.state.match.game_number, failure.state.move_number


def _can_play(rules: RuleSet[M], players: int) -> bool:
    try:
        engine_for(rules, players)
    except ClimbingTricksError:
        return False
    return True
