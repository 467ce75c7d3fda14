"""Choosing among a few moves by playing each out in the same sampled states."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Final, Protocol

import climbing_tricks as ct
from climbing_tricks.bots._basic import M

_MOST_MOVES: Final = 5
_HOPELESS: Final = 5.0
"""A move is dropped once the log of the odds against it has come to this."""


class Trial(Protocol[M]):
    """A way to try the viewer's moves out."""

    def sample(self) -> ct.State[M]:
        """Return a state that fits the view, the likely ones more often.

        :raises SamplingError: If there is none to be found.
        """

    def scores(self, state: ct.State[M], moves: Sequence[M]) -> Sequence[float]:
        """Estimate the viewer's score for the game after each of these moves in a sampled state."""


class Reckoning(Trial[M], Protocol[M]):
    """What the expert makes of one turn. Each game has its own."""

    @property
    def trust(self) -> float:
        """What a point gained in one sample adds to the log of the odds that a move is the best."""

    def priors(self) -> Mapping[M, float]:
        """Return some legal moves, best first, each with the log of its odds of being the best."""

    def solved(self) -> M | None:
        """Return a move that is proved to be the best, if there is one."""


def race(reckoning: Reckoning[M], affords: Callable[[int], bool]) -> M:
    """Return the move that is likeliest to be the best. A clear choice takes little of the budget.

    :param affords: Says whether so many more games may be played out, and counts them if so.
    """
    odds = _contenders(dict(list(reckoning.priors().items())[:_MOST_MOVES]))
    while len(odds) > 1 and affords(len(odds)):
        try:
            state = reckoning.sample()
        except ct.SamplingError:
            break
        for move, score in zip(odds, reckoning.scores(state, list(odds)), strict=True):
            odds[move] += reckoning.trust * score
        odds = _contenders(odds)
    return max(odds, key=odds.__getitem__)


def mean_scores(
    trial: Trial[M], moves: Sequence[M], affords: Callable[[int], bool]
) -> dict[M, float]:
    """Return each move's mean score over the same samples, of which there is at least one."""
    if not moves:
        return {}
    affords(len(moves))
    rounds = [trial.scores(trial.sample(), moves)]
    while affords(len(moves)):
        rounds.append(trial.scores(trial.sample(), moves))
    means = [sum(scores) / len(rounds) for scores in zip(*rounds, strict=True)]
    return dict(sorted(zip(moves, means, strict=True), key=lambda pair: -pair[1]))


def allowance(iterations: float, seconds: float) -> Callable[[int], bool]:
    """Return what says whether so many more games fit a budget that starts now, and counts them."""
    deadline, left = time.perf_counter() + seconds, iterations

    def affords(games: int) -> bool:
        nonlocal left
        left -= games
        return left >= 0 and time.perf_counter() < deadline

    return affords


def legal_among(view: ct.View[M], moves: Iterable[M]) -> list[M]:
    """Return each of some moves once, and refuse any that is not legal."""
    if isinstance(moves, str) or not isinstance(moves, Iterable):
        raise ct.SetupError("moves is a list of legal moves, or None for the likeliest")
    moves = [*moves]
    for move in moves:
        if move not in view.legal_moves and (refusal := ct.why_illegal(view, move)):
            raise ct.IllegalMoveError(refusal)
    return [*dict.fromkeys(moves)]


def after(sample: ct.State[M], viewer: int, move: M) -> ct.State[M]:
    """Make the viewer's move. At a question put at once, a sample may be at another's turn."""
    return ct.apply(sample, move, player=viewer, at_once=sample.turn != viewer)


def _contenders(odds: dict[M, float]) -> dict[M, float]:
    least = max(odds.values()) - _HOPELESS
    return {move: value for move, value in odds.items() if value > least}
