"""The plain search, which knows neither game: alpha-beta through ``apply``."""

from __future__ import annotations

import abc
from collections.abc import Iterable
from typing import Final, Generic, TypeVar

import climbing_tricks as ct
from climbing_tricks.analysis._budget import Budget

M = TypeVar("M", bound=ct.Move)

BEYOND: Final = 1 << 62
"""More than any value."""


class Search(abc.ABC, Generic[M]):
    """One search of a game between two sides, of which one wants a high value and one a low.

    A game's subclass says what a finished game is worth. It may also override :meth:`value` or
    :meth:`best`, to answer more quickly where it can.
    """

    def __init__(self, budget: Budget) -> None:
        self.budget = budget

    @abc.abstractmethod
    def final_value(self, state: ct.State[M]) -> int:
        """Return the value of a finished game."""

    @abc.abstractmethod
    def wants_more(self, state: ct.State[M]) -> bool:
        """Say whether the player to move wants a high value."""

    def value(self, state: ct.State[M], low: int = -BEYOND, high: int = BEYOND) -> int:
        """Return the value under best play, if that is between ``low`` and ``high``.

        Otherwise return a number from that limit up to the value, or down to it.
        """
        if state.is_over:
            return self.final_value(state)
        return self.best(state, ct.legal_moves(state), low, high)[0]

    def value_after(
        self, state: ct.State[M], move: M, low: int = -BEYOND, high: int = BEYOND
    ) -> int:
        """Return the :meth:`value` of the state that a move leads to."""
        return self.value(ct.apply(state, move), low, high)

    def best(
        self, state: ct.State[M], moves: Iterable[M], low: int = -BEYOND, high: int = BEYOND
    ) -> tuple[int, M | None]:
        """Return the :meth:`value` with a choice of these moves, and a move that has it."""
        wants_more = self.wants_more(state)
        best, best_move = -BEYOND if wants_more else BEYOND, None
        for move in moves:
            self.budget.check()
            value = self.value_after(state, move, low, high)
            if value > best if wants_more else value < best:
                best, best_move = value, move
                low, high = (max(low, value), high) if wants_more else (low, min(high, value))
                if low >= high:
                    break
        return best, best_move

    def values(self, state: ct.State[M], moves: Iterable[M]) -> dict[M, int]:
        """Return the value after each move, with the mover's best first."""
        found = {move: self.value_after(state, move) for move in moves}
        best_first = sorted(found, key=found.__getitem__, reverse=self.wants_more(state))
        return {move: found[move] for move in best_first}
