"""What a bot is, and the two that do not search."""

from __future__ import annotations

import math
import operator
import random
from collections.abc import Sequence
from typing import Protocol, SupportsIndex, TypeAlias, TypeVar, cast, runtime_checkable

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks.bots import _daifugo_play, _mighty_bidding, _mighty_tricks

M = TypeVar("M", bound=ct.Move)
Seed: TypeAlias = SupportsIndex | str | bytes


@runtime_checkable
class Bot(Protocol):
    """Anything that picks a move from a view of either game. It need not inherit from this."""

    def choose(self, view: ct.View[M]) -> M:
        """Return one of the view's legal moves."""


class RandomBot:
    """Picks any legal move, each as likely as the next.

    :param seed: Fixes its choices.
    """

    def __init__(self, *, seed: Seed | None = None) -> None:
        self._rng = generator(seed)

    def choose(self, view: ct.View[M]) -> M:
        """Return one of the view's legal moves.

        :raises IllegalMoveError: If it is not the viewer's turn.
        """
        return self._rng.choice(moves_of(view))


class HeuristicBot:
    """Plays either game by rules of thumb, as a sensible person would.

    :param seed: Fixes its random answers to house rules' questions that it does not understand. Its
        other moves depend on the view alone.
    """

    def __init__(self, *, seed: Seed | None = None) -> None:
        self._rng = generator(seed)

    def choose(self, view: ct.View[M]) -> M:
        """Return one of the view's legal moves.

        :raises IllegalMoveError: If it is not the viewer's turn.
        """
        return shortlist(view, self._rng)[0]


def shortlist(view: ct.View[M], rng: random.Random) -> Sequence[M]:
    """Return the legal moves that are worth a thought, best first."""
    moves = moves_of(view)
    if len(moves) == 1:
        return moves
    ranked: Sequence[ct.Move]
    if isinstance(view, daifugo.View):
        ranked = _daifugo_play.rank_moves(view, rng)
    else:
        assert isinstance(view, mighty.View)
        if view.decision is None and (trick := view.trick) is not None:
            ranked = _mighty_tricks.rank_plays(view, trick)
        else:
            ranked = _mighty_bidding.rank_moves(view, rng)
    return cast("Sequence[M]", ranked)


def moves_of(view: ct.View[M]) -> Sequence[M]:
    """Return the legal moves, of which there must be some."""
    if not isinstance(view, ct.View):
        raise ct.SetupError(f"A bot takes view(state, player), not a {type(view).__name__}")
    # With no legal move, default_move raises the error that says whose turn it is.
    return view.legal_moves or [ct.default_move(view)]


def generator(seed: Seed | None) -> random.Random:
    """Return a generator of one's own, from any seed that a game accepts."""
    if isinstance(seed, str):
        seed = seed.encode("utf-8", "surrogatepass")
    if seed is None or isinstance(seed, bytes):
        return random.Random(seed)
    if not isinstance(seed, SupportsIndex):
        raise ct.SetupError(f"A seed is an int, a str or bytes, not a {type(seed).__name__}")
    return random.Random(hex(operator.index(seed)))  # as numbers, 5 and -5 would be one seed


def check_count(name: str, value: object) -> None:
    """Refuse anything but a whole number from 1 up."""
    if isinstance(value, bool) or not isinstance(value, SupportsIndex) or operator.index(value) < 1:
        raise ct.SetupError(f"{name} is a whole number from 1 up, not {value!r:.60}")


def check_budget(iterations: int | None, seconds: float | None) -> None:
    """Refuse a budget for thinking that is not a positive number."""
    if iterations is not None:
        check_count("iterations", iterations)
    is_number = isinstance(seconds, int | float) and not isinstance(seconds, bool)
    if seconds is not None and not (is_number and 0 < seconds < math.inf):
        raise ct.SetupError(f"seconds is a positive number, not {seconds!r:.60}")
