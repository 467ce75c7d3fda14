"""A bot that tries its moves out in states that fit its view."""

from __future__ import annotations

import math
import random
import time
from collections.abc import Iterable, Sequence
from typing import Final, Generic, cast

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks.bots import _daifugo_play, _mighty_bidding, _mighty_tricks
from climbing_tricks.bots._basic import M, Seed, check_budget, generator, shortlist
from climbing_tricks.bots._mighty_table import Rankings
from climbing_tricks.bots._race import after, allowance, legal_among, mean_scores

_ITERATIONS: Final = 150
_MOST_VALUED: Final = 8
_PER_SECOND: Final = 1500
"""Roughly how many iterations a second allows. It only decides how many moves are tried."""
_FEWEST: Final = 4
"""Fewer states than this are no evidence."""
_EVIDENCE: Final = 1.3
"""By how many standard errors a move must beat the heuristic's."""
_EVIDENCE_FOR_BIDS: Final = 2.0
"""More is asked in an auction, since samples ignore what the passes say."""
_HOPELESS: Final = 1.0
"""By how many it must trail to be dropped early."""


class SearchBot:
    """Chooses a move by guessing the hidden cards many times, and playing each guess to the end.

    :class:`HeuristicBot` suggests the moves to compare, and then plays every seat of the trial
    games, each from its own view. The rules in force run and score those games, so the search
    follows house rules that it has never heard of. The bot departs from the heuristic's first
    choice only when the trials favour another move. So it keeps to that choice if the budget is
    tiny, or if :func:`~climbing_tricks.sample_state` finds no state.

    :param seed: Fixes its choices, unless it is given ``seconds``.
    :param iterations: How many games it may play out for one move. With no budget given it is 150.
    :param seconds: How long it may think about one move, by the clock. The sample or the game that
        is under way is finished. Given both budgets, it stops when either runs out.
    :raises SetupError: If a budget is not a positive number.
    """

    def __init__(
        self,
        *,
        seed: Seed | None = None,
        iterations: int | None = None,
        seconds: float | None = None,
    ) -> None:
        check_budget(iterations, seconds)
        self._rng = generator(seed)
        self._iterations = iterations or (math.inf if seconds else _ITERATIONS)
        self._seconds = seconds or math.inf

    def choose(self, view: ct.View[M]) -> M:
        """Return one of the view's legal moves.

        :raises IllegalMoveError: If it is not the viewer's turn.
        """
        start = time.perf_counter()
        budget = min(self._iterations, self._seconds * _PER_SECOND)
        moves = _varied(view, shortlist(view, self._rng))[: max(2, round(budget**0.5 / 2.5))]
        # For each move but the first, how much better than the first it did in each state.
        gains: dict[M, list[float]] = {move: [] for move in moves[1:]}
        playouts, played = _Playouts(view, self._rng), 0

        def spent() -> float:
            return max(played / self._iterations, (time.perf_counter() - start) / self._seconds)

        while gains and played + len(gains) < self._iterations and spent() < 1:
            try:
                state = playouts.sample()
            except ct.SamplingError:
                break
            if state.turn != view.turn:  # a question put at once, which others must answer too
                break
            usual = playouts.score(state, moves[0])
            for move, gained in gains.items():
                if spent() < 1:
                    gained.append(playouts.score(state, move) - usual)
            played += len(gains) + 1
            # As the budget runs down, ever fewer of the most promising moves stay in the race.
            room = math.ceil((len(moves) - 1) * (1.25 - spent()) ** 2)
            alive = [move for move in gains if _bound(gains[move], _HOPELESS) > 0]
            alive.sort(key=lambda move: -_bound(gains[move], 0.5))
            if all(len(gained) >= _FEWEST for gained in gains.values()):
                gains = {move: gains[move] for move in alive[: max(room, 1)]}
        needed = _EVIDENCE_FOR_BIDS if view.phase == "auction" else _EVIDENCE
        proven = {m: _bound(g, -needed) for m, g in gains.items() if len(g) >= _FEWEST}
        return max([moves[0], *proven], key=lambda move: proven.get(move, 0))

    def evaluate(self, view: ct.View[M], moves: Iterable[M] | None = None) -> dict[M, float]:
        """Estimate the viewer's score for this game after each move, and put the best first.

        :param moves: The legal moves to compare; by default the heuristic's eight likeliest. All
            are played out in the same sampled states, of which there is at least one.
        :raises IllegalMoveError: If it is not the viewer's turn, or a move is not legal.
        :raises SamplingError: If no state fits the view.
        """
        affords = allowance(self._iterations, self._seconds)
        likeliest = _varied(view, shortlist(view, self._rng))[:_MOST_VALUED]
        wanted = legal_among(view, likeliest if moves is None else moves)
        return mean_scores(_Playouts(view, self._rng), wanted, affords)


class _Playouts(Generic[M]):
    """Games from one turn on, in which the heuristic plays every seat."""

    def __init__(self, view: ct.View[M], rng: random.Random) -> None:
        self._view, self._rng = view, rng
        self._known: Rankings = {}

    def sample(self) -> ct.State[M]:
        if isinstance(self._view, mighty.View):
            return cast("ct.State[M]", _mighty_bidding.likely_state(self._view, self._rng))
        return ct.sample_state(self._view, self._rng)

    def scores(self, state: ct.State[M], moves: Sequence[M]) -> Sequence[float]:
        return [self.score(state, move) for move in moves]

    def score(self, state: ct.State[M], move: M) -> int:
        """Return the score that a move leads to for the viewer."""
        player = self._view.turn
        assert player is not None
        game = after(state, player, move)
        while not game.is_over:
            game = cast("ct.State[M]", _play_on(game, self._known))
            if game.turn is not None:
                game = ct.apply(game, shortlist(ct.view(game, game.turn), self._rng)[0])
        return game.outcome.scores[player]


def _play_on(state: object, known: Rankings) -> daifugo.State | mighty.State:
    if isinstance(state, daifugo.State):
        return _daifugo_play.play_on(state)
    assert isinstance(state, mighty.State)
    return _mighty_tricks.play_on(state, known)


def _varied(view: ct.View[M], moves: Sequence[M]) -> list[M]:
    """Put off each move that is much the same as a better one."""
    kinds: dict[object, M] = {}
    for move in moves:
        kind: object = move
        if isinstance(move, daifugo.Play):
            kind = _daifugo_play.kind_of(move)
        elif isinstance(move, mighty.Play) and isinstance(view, mighty.View):
            kind = _mighty_tricks.kind_of(view, move)
        kinds.setdefault(kind, move)
    return list(dict.fromkeys([*kinds.values(), *moves]))


def _bound(gains: Sequence[float], errors: float) -> float:
    """Return the mean, moved by some standard errors. A few equal gains leave room for hope."""
    count = len(gains)
    if count < 2:
        return math.inf
    mean = sum(gains) / count
    variance = sum([(gain - mean) ** 2 for gain in gains]) / (count - 1)
    hope = 1e-9 * errors if count < 3 * _FEWEST else 0
    return mean + errors * math.sqrt(variance / count) + hope
