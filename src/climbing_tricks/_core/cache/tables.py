"""Tables of the moves that a hand can make, which fill as they are used."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, Final, TypeAlias

from climbing_tricks._core.values.masks import Mask

Moves: TypeAlias = tuple[Any, ...]
"""Moves of one type, which the compiler cannot name."""

_MOST_ENTRIES: Final = 1 << 15


class Column:
    """The moves that one part of the deck makes, such as a suit, by the cards that are held."""

    __slots__ = ("cards", "known", "work_out")

    def __init__(self, cards: Mask, work_out: Callable[[Mask], Moves]) -> None:
        self.cards = cards
        self.work_out = work_out
        self.known: dict[Mask, Moves] = {}

    def only(self, cards: Mask) -> Column:
        """Return a column that shares this one's entries, and looks only at some of its cards."""
        narrower = Column(self.cards & cards, self.work_out)
        narrower.known = self.known
        return narrower

    def learn(self, held: Mask) -> Moves:
        """Work out an entry, and keep it."""
        if len(self.known) >= _MOST_ENTRIES:
            self.known.clear()
        moves = self.known[held] = self.work_out(held)
        return moves


class Table:
    """Lists a hand's moves part by part. A whole hand is seldom seen twice, but its parts are."""

    __slots__ = ("columns",)

    def __init__(self, columns: Iterable[Column]) -> None:
        self.columns = tuple(columns)

    def among(self, cards: Mask) -> Moves:
        """Return the moves of every column in turn. A column without cards has none."""
        moves: Moves = ()
        for column in self.columns:
            held = cards & column.cards
            if held:
                some = column.known.get(held)
                moves += column.learn(held) if some is None else some
        return moves
