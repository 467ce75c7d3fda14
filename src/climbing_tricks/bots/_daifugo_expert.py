"""What the expert makes of a turn of Daifugō."""

from __future__ import annotations

import functools
import math
import random
from collections.abc import Mapping, Sequence
from typing import Final

import climbing_tricks as ct
from climbing_tricks import analysis, daifugo
from climbing_tricks.bots._basic import shortlist
from climbing_tricks.bots._daifugo_deals import LikelyDeals
from climbing_tricks.bots._daifugo_policy import judged, sight_of
from climbing_tricks.bots._daifugo_terms import terms_for
from climbing_tricks.bots._internals import daifugo_sight, finishers
from climbing_tricks.bots._race import after
from climbing_tricks.bots._weights import shipped

_SHORTLIST: Final = 30
_RULE_OF_THUMB: Final = 1.5
"""The log of the odds between each of the heuristic's suggestions and its next."""
_TURNS: Final = 10
"""After so many turns with a choice, the critic has the last word."""
_FORESIGHT: Final = 0.9
"""At each turn before that, the share of the estimate that is left to later turns."""
_TRUST: Final = 0.8
_TRUST_IN_WHOLE_GAMES: Final = 0.4
"""Both are for a place gained. A game that is played to its end has more luck in it."""
_FEW_CARDS: Final = 14
_SOLVER_MEGABYTES: Final = 2


class Reckoning:
    """One turn. Under rules that were learnt, deals are weighed and the critic ends games early.

    :param seconds: The budget for the whole turn.
    """

    def __init__(self, view: daifugo.View, rng: random.Random, seconds: float) -> None:
        assert view.player is not None
        self._view, self._player, self._rng, self._seconds = view, view.player, rng, seconds
        self._terms = terms_for(view.rules, len(view.seating))
        self._policy, self._critic = shipped("daifugo")["policy"], shipped("daifugo")["critic"]
        self._prizes: list[int] = []
        """The scores from the first place down, once a game has been played to its end."""

    @property
    def trust(self) -> float:
        """What a point gained in one sample adds to the log of the odds of a move."""
        a_place = (self._prizes[0] - self._prizes[-1]) / (len(self._prizes) - 1)
        return (_TRUST if self._terms.is_learnt else _TRUST_IN_WHOLE_GAMES) / (a_place or 1)

    def priors(self) -> Mapping[daifugo.Move, float]:
        """Return the network's ratings or, where it has none, the heuristic's suggestions."""
        view = self._view
        moves = judged(view.legal_moves, view.phase)
        if not moves or (view.phase == "play" and isinstance(view.legal_moves[-1], ct.Choice)):
            moves = shortlist(view, self._rng)[:_SHORTLIST]
            if view.decision or isinstance(moves[0], ct.Choice):
                return {move: -_RULE_OF_THUMB * at for at, move in enumerate(moves)}
            moves = judged(sorted(moves, key=lambda m: isinstance(m, ct.Choice)), view.phase)
        sight = sight_of(view, self._terms)
        ratings = self._policy.rate(sight.position(), sight.moves(moves))
        return dict(sorted(zip(moves, ratings, strict=True), key=lambda pair: -pair[1]))

    def solved(self) -> daifugo.Move | None:
        """Return a sure way out or, between two players who know each other's cards, a win."""
        view = self._view
        way_out = analysis.sure_way_out(view, look_back=not self._terms.is_learnt, positions=300)
        cards = sum([view.hand_sizes[player] for player in view.active])
        is_open = len(view.deck) == cards + sum(map(len, view.face_up.values()))
        if way_out is not None or not is_open or len(view.active) > 2 or cards > _FEW_CARDS:
            return way_out
        seconds = None if self._seconds == math.inf else self._seconds / 2
        try:
            state = ct.sample_state(view, self._rng)
            if state.turn != view.player:
                return None
            solution = analysis.solve(
                state, exact=False, seconds=seconds, megabytes=_SOLVER_MEGABYTES
            )
        except (analysis.BudgetError, ct.SetupError, ct.SamplingError):  # too long, or down to luck
            return None
        return solution.move if solution.value else None

    def sample(self) -> ct.State[daifugo.Move]:
        """Return a state that fits the view, the likely ones more often."""
        if self._terms.is_learnt and self._view.decision is None:
            return self._deals.sample()
        return ct.sample_state(self._view, self._rng)

    def scores(
        self, state: ct.State[daifugo.Move], moves: Sequence[daifugo.Move]
    ) -> Sequence[float]:
        """Estimate the viewer's score after each move, with the network in every seat."""
        if not self._prizes:
            self._play_on(after(state, self._player, moves[0]), may_stop=False)
        may_stop = self._terms.is_learnt
        return [self._play_on(after(state, self._player, move), may_stop) for move in moves]

    @functools.cached_property
    def _deals(self) -> LikelyDeals:
        return LikelyDeals(self._view, self._terms, self._rng)

    def _play_on(self, state: ct.State[daifugo.Move], may_stop: bool) -> float:
        assert isinstance(state, daifugo.State)
        estimate, share, turns = 0.0, 1.0, 0
        while state.turn is not None:
            if may_stop and self._player in (out := finishers(state)):
                return estimate + share * self._prizes[out.index(self._player)]
            moves = ct.legal_moves(state)
            if len(moves) == 1:
                move = moves[0]
            elif moves := judged(moves, state.phase):
                sight, hands = daifugo_sight(state, self._terms)
                if may_stop and self._player in sight.seats:
                    results = self._critic.outputs(sight.scene(hands))
                    prize = self._prize(results[sight.seats.index(self._player)])
                    if (turns := turns + 1) > _TURNS:
                        return estimate + share * prize
                    estimate += share * (1 - _FORESIGHT) * prize
                    share *= _FORESIGHT
                ratings = self._policy.rate(sight.position(), sight.moves(moves))
                move = moves[ratings.index(max(ratings))]
            else:
                move = shortlist(ct.view(state, state.turn), self._rng)[0]
            state = ct.apply(state, move)
        self._prizes = self._prizes or sorted(state.outcome.scores, reverse=True)
        return estimate + share * state.outcome.scores[self._player]

    def _prize(self, result: float) -> float:
        """Turn the critic's result, from 1 for the first place to -1 for the last, into a score."""
        last = len(self._prizes) - 1
        place = min(max((1 - result) / 2, 0), 1) * last
        above = min(int(place), last - 1)
        higher, lower = self._prizes[above : above + 2]
        return higher + (place - above) * (lower - higher)
