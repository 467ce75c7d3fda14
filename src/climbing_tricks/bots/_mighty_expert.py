"""What the expert makes of a turn of Mighty."""

from __future__ import annotations

import functools
import random
from collections.abc import Mapping, Sequence
from typing import Final

import climbing_tricks as ct
from climbing_tricks import analysis, mighty
from climbing_tricks.bots import _internals
from climbing_tricks.bots._basic import shortlist
from climbing_tricks.bots._mighty_deals import LikelyDeals
from climbing_tricks.bots._mighty_policy import decide, has_opinion, rate
from climbing_tricks.bots._mighty_sight import Sight
from climbing_tricks.bots._mighty_stakes import stakes_of
from climbing_tricks.bots._mighty_terms import terms_for
from climbing_tricks.bots._race import after
from climbing_tricks.bots._weights import shipped

_RULE_OF_THUMB: Final = 2.0
"""The log of the odds between each of the heuristic's suggestions and its next."""
_MODESTY: Final = 0.6
"""The policy is surer of itself than it should be, so its log of odds is taken at this rate."""
_TRUST: Final = 0.7
_TRUST_WITH_MORE_LUCK: Final = 0.25
"""Both are for a usual score gained. The second is for bids, and for games played to the end."""
_AHEAD: Final = 2
"""A sample is played on until so many more tricks are over. Then the critic has the last word."""
_SOLVED_TRICKS: Final = 4 if ct.COMPILED else 2


class Reckoning:
    """One turn. Under house rules, which neither critic nor stakes know, games are played out."""

    def __init__(self, view: mighty.View, rng: random.Random) -> None:
        assert view.player is not None
        self._view, self._player, self._rng = view, view.player, rng
        self._terms = terms_for(view.rules, view.setup)
        self._policy, self._critic = shipped("mighty")["policy"], shipped("mighty")["critic"]

    @property
    def trust(self) -> float:
        """What a point gained in one sample adds to the log of the odds of a move."""
        is_steady = self._terms.is_built_in and self._view.declarer is not None
        return (_TRUST if is_steady else _TRUST_WITH_MORE_LUCK) / self._terms.unit

    def priors(self) -> Mapping[mighty.Move, float]:
        """Return the policy's ratings or, where it has none, the heuristic's suggestions."""
        view = self._view
        is_judged = view.decision is None and has_opinion(view.legal_moves)
        if is_judged and (ratings := rate(self._policy, self._sight(), view.legal_moves)):
            best_first = sorted(ratings, key=ratings.__getitem__, reverse=True)
            return {move: _MODESTY * ratings[move] for move in best_first}
        return {move: -_RULE_OF_THUMB * at for at, move in enumerate(shortlist(view, self._rng))}

    def solved(self) -> None:
        """Return nothing, since what is proved of one sample may be false of the next."""

    def sample(self) -> ct.State[mighty.Move]:
        """Return a state that fits the view, the likely ones more often."""
        if self._view.decision is None:
            return self._deals.sample()
        return ct.sample_state(self._view, self._rng)

    def scores(self, state: ct.State[mighty.Move], moves: Sequence[mighty.Move]) -> Sequence[float]:
        """Estimate the viewer's score after each move: by the solver, or else by playing on."""
        assert isinstance(state, mighty.State)
        if self._is_for_solver(state):
            return self._solve(state, moves)
        return [self._play_on(after(state, self._player, move)) for move in moves]

    def _sight(self) -> Sight:
        return _internals.sight_of_view(self._view, self._terms)

    @functools.cached_property
    def _deals(self) -> LikelyDeals:
        return LikelyDeals(self._view, self._sight(), self._rng)

    @functools.cached_property
    def _horizon(self) -> int:
        """How many cards are in each hand when the critic is asked."""
        if not self._terms.is_built_in:
            return 0
        trick = self._view.trick
        return self._view.setup.tricks - 1 if trick is None else trick.remaining + 1 - _AHEAD

    def _is_for_solver(self, state: mighty.State) -> bool:
        """Say whether the hand is nearly over, and the points alone will decide the score."""
        view = self._view
        return (
            self._terms.is_built_in
            and view.decision is None
            and view.phase == "play"
            and len(view.hand) <= _SOLVED_TRICKS
            and len(state.friends) == view.setup.friends
        )

    def _solve(self, state: mighty.State, moves: Sequence[mighty.Move]) -> list[float]:
        view, player = self._view, self._player
        assert view.contract is not None
        stakes = stakes_of(view.rules, view.setup, view.contract)
        scores = stakes.friend if player in state.friends else stakes.defender
        if player == view.declarer:
            scores = stakes.declarer
        points = analysis.solve(state, moves=moves).values
        return [scores[points[move]] for move in moves]

    def _play_on(self, state: ct.State[mighty.Move]) -> float:
        assert isinstance(state, mighty.State)
        while (player := state.turn) is not None:
            moves = ct.legal_moves(state)
            move = moves[0] if len(moves) == 1 else None
            if move is None and not _internals.is_asking(state) and has_opinion(moves):
                sight = _internals.sight_of_state(state, self._terms)
                if sight.hand.bit_count() <= self._horizon and state.phase == "play":
                    scene, seats = _internals.scene_of(state, sight)
                    if self._player in seats[1:]:
                        result = self._critic.outputs(scene)[seats.index(self._player, 1)]
                        return result * self._terms.unit
                move = decide(sight, moves, self._pick)
            state = ct.apply(state, move or shortlist(ct.view(state, player), self._rng)[0])
        return state.outcome.scores[self._player]

    def _pick(self, sight: Sight, moves: list[bytearray]) -> int:
        ratings = self._policy.rate(sight.position(), moves)
        return ratings.index(max(ratings))
