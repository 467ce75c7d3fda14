"""Checking a game or a rule, and cutting a failure down to its shortest game."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from functools import partial, reduce
from itertools import count
from operator import sub
from random import Random
from typing import Final, Generic

import attrs

from climbing_tricks._core.cache.edits import is_built_in
from climbing_tricks._core.cache.engines import engine_for
from climbing_tricks._core.engine.flow import MAX_MOVES
from climbing_tricks._core.engine.game import check_rules
from climbing_tricks._core.presets import preset
from climbing_tricks._core.rules.rule import Rule
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.state import State
from climbing_tricks._core.values.errors import (
    ClimbingTricksError,
    RuleSetError,
    SetupError,
    quote,
)
from climbing_tricks._core.values.moves import M
from climbing_tricks._records.saves import replay
from climbing_tricks.testing._checks import check_states
from climbing_tricks.testing._doubts import Doubts
from climbing_tricks.testing._failures import CheckError, CheckWarning, blaming
from climbing_tricks.testing._mixing import footings, mix, seatings
from climbing_tricks.testing._shadow import Shadow
from climbing_tricks.testing._trial import GAMES, Played, Trial
from climbing_tricks.testing._watching import Watch

_STEERED: Final = 0.6
"""The share of games that are steered. The others are ordinary games, shuffled fairly."""
_EXTRA_MATCHES: Final = 4
"""For each match that was asked for, how many more may go to a rule that has not shown it all."""
_LONG_MATCH: Final = 8
_USUAL: Final = {"daifugo": "daifugo/korean", "mighty": "mighty/standard"}
_TRIES_WITHOUT_A_RULE: Final = 3
_TRIES_FOR_A_SHORTER_GAME: Final = 40


def check_game(state: State[M], *, seed: int = 0) -> None:
    """Run the checks of :func:`check_rule` on one game, from its deal up to this state.

    :param seed: Decides which other moves are tried, and which hidden cards are swapped.
    :raises CheckError: If a check fails.
    """
    __tracebackhide__ = True
    if not isinstance(state, State):
        raise SetupError(f"A game to check is a state, not {quote(state)}")
    with blaming("saves", "replaying the game", state):
        states = [*replay(state)]
    states[-1], rng = state, Random(seed)
    check_states(states, rng)
    shadow = Shadow(state.rules, len(state.seating), Watch(rule.id for rule in state.rules))
    shadow.check(states)
    shadow.check_shapes(state, rng)


def check_rule(
    rule: RuleSet[M], *, players: int | None = None, matches: int = 20, seed: int = 0
) -> None:
    """Test a rule by playing random matches: alone, with the usual rules, and with random others.

    Every game is checked for these things:

    - No card is lost or duplicated, and the game ends.
    - The moves that are listed as legal are exactly those that are accepted.
    - A save loads as the same game.
    - No view gives hidden cards away.
    - The game goes the same way with the engine's caches switched off.

    Deals and moves are steered towards the moments when the rule acts. A failing game is cut down
    to as few rules and moves as possible. Anything that is only suspicious, such as a rule that
    never acts, gives a :class:`CheckWarning`.

    :param rule: A rule, or several that belong together. Built-in rules that it needs are added.
    :param players: By default every number that can play.
    :param matches: How many matches to play, of up to three games each. If some part of the rule
        has not acted by then, up to four times as many quicker matches follow.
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
    doubts = Doubts([one for one in rule if not is_built_in(type(one))] or [*rule])
    for number, trial in enumerate(_trials(rule, counts, doubts, rng)):
        is_extra = number >= matches
        if is_extra and (number >= matches * (1 + _EXTRA_MATCHES) or not doubts.wants_more()):
            break
        if is_extra:
            is_long = number % 4 == 3 and any(map(_spans_games, doubts.rules))
            trial = attrs.evolve(trial, steers=1, games=_LONG_MATCH if is_long else GAMES)
        if failure := trial.run(partial(_examine, trial, doubts, is_extra)):
            raise _Shrinker(rule, trial, failure).shrink(counts, rng)
        doubts.try_settings(trial.rules, trial.players)
    for doubt in doubts:
        warnings.warn(doubt, CheckWarning, stacklevel=2)


def _trials(
    rule: RuleSet[M], counts: list[int], doubts: Doubts[M], rng: Random
) -> Iterator[Trial[M]]:
    """Go round the numbers of players: one match in five is alone, and one by the usual rules."""
    tables, usual = rng.sample(counts, len(counts)), preset(_USUAL[rule.game]) | rule
    watched = frozenset(one.id for one in doubts.rules)
    for number in count():
        players = tables[number % len(tables)]
        seated = [n for n in (players, *tables) if number % 5 == 1 and _can_play(usual, n)][:1]
        if number % 5 == 0:
            rules = footings(rule, players)[0]
        elif seated:
            rules, players = usual, seated[0]
        else:
            rules = mix(rule, players, rng)
        yield Trial(rules, players, rng.getrandbits(32), watched, doubts.mentions.cards, _STEERED)


def _examine(trial: Trial[M], doubts: Doubts[M], is_extra: bool, game: Played[M]) -> None:
    """Check a game. That takes longer than playing it, so an extra game must show something new."""
    if doubts.note(game) or not is_extra:
        game.check(trial.seed)
        # In a mix, the sampler's trouble could be any rule's doing.
        usual = preset(_USUAL[trial.rules.game])
        needed = {other for one in doubts.rules for other in (one.id, *one.requires)}
        if sum(one.id not in needed and one not in usual for one in trial.rules) <= 1:
            doubts.try_sampling(game, Random(trial.seed + doubts.games))


def _spans_games(rule: Rule[M]) -> bool:
    return getattr(getattr(rule, "memory", None), "_lasts", None) == "match"


@attrs.define
class _Shrinker(Generic[M]):
    """Holds the simplest failure so far, and looks for simpler ones of the same check."""

    rule: RuleSet[M]
    trial: Trial[M]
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
                    shorter = attrs.evolve(self.trial, games=games, moves=moves - 1)
                    self._accepts(attrs.evolve(shorter, players=table, seed=seed))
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

    def _accepts(self, trial: Trial[M]) -> bool:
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
