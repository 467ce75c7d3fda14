"""Guessing the hidden cards of Daifugō from how the rivals have played."""

from __future__ import annotations

import math
import random
from typing import Final

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.bots import _internals
from climbing_tricks.bots._daifugo_policy import judged
from climbing_tricks.bots._daifugo_terms import Terms
from climbing_tricks.bots._weights import shipped

_REMEMBERED: Final = 6
"""How many of each rival's latest moves are evidence."""
_SHARPNESS: Final = 0.6
"""Rivals are taken to follow the network this closely, where 1 is its own randomness."""
_WHIM: Final = 0.05
"""How likely any legal move is, at the least."""
_PATIENCE: Final = 0.5
"""By how much the bar is lowered for each deal that fails it."""


class LikelyDeals:
    """Deals the hidden cards so that the network would have moved much as the rivals did.

    It takes it that cards leave a hand only by being played, as under the rules that were learnt.
    """

    def __init__(self, view: daifugo.View, terms: Terms, rng: random.Random) -> None:
        self._terms, self._rng = terms, rng
        self._state = ct.sample_state(view, rng)
        self._placings = _internals.placings(view, rng)
        self._turns: dict[int, list[tuple[daifugo.State, daifugo.Move, int]]] = {
            rival: [] for rival in view.active if rival != view.player
        }
        """Each rival's turns, with the move and the cards that they have played from then on."""
        for past, move in _internals.turns_before(self._state):
            if (rival := past.turn) in self._turns and past.phase == "play":
                since = _internals.hand_of(past, rival) & ~_internals.hand_of(self._state, rival)
                self._turns[rival].append((past, move, since))
        self._known: dict[tuple[int, int], float] = {}
        self._latest = -math.inf

    def sample(self) -> daifugo.State:
        """Return the next deal that is about as likely as the one before, or likelier.

        That is Metropolis's rule, but with a bar that sinks, so that no deal comes twice in a row.
        """
        bar = self._latest - self._rng.expovariate(1)
        while True:
            placing, fit = next(self._placings), 0.0
            for rival in self._turns:
                if (fit := fit + self._fit(rival, placing[rival])) < bar:
                    break
            else:
                self._latest = fit
                return _internals.with_cards(self._state, placing)
            bar -= _PATIENCE

    def _fit(self, rival: int, hand: int) -> float:
        """Return the log of the chance of a rival's latest moves, if that is their hand now."""
        if (rival, hand) not in self._known:
            self._known[rival, hand] = sum(
                math.log(self._chance(_internals.with_cards(past, {rival: hand | since}), move))
                for past, move, since in self._turns[rival][-_REMEMBERED:]
            )
        return self._known[rival, hand]

    def _chance(self, state: daifugo.State, made: daifugo.Move) -> float:
        moves = judged(ct.legal_moves(state), state.phase)
        if len(moves) < 2 or made not in moves:
            return 1.0
        sight, _ = _internals.daifugo_sight(state, self._terms)
        ratings = shipped("daifugo")["policy"].rate(sight.position(), sight.moves(moves))
        best = max(ratings)
        odds = [math.exp(_SHARPNESS * (rating - best)) for rating in ratings]
        return _WHIM + (1 - _WHIM) * odds[moves.index(made)] / sum(odds)
