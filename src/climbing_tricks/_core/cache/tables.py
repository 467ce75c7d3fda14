"""Tables that fill as they are used: of a function's results, and of the moves of a hand."""

from __future__ import annotations

import functools
from collections.abc import Callable, Hashable, Iterable
from operator import or_
from typing import Any, Final, TypeAlias

from climbing_tricks._core.values.masks import NATURAL_MASK, HasCards, Mask, card_mask, indexes

Result: TypeAlias = Any
"""What a table holds. A compiled class cannot be generic, so its callers name the type."""
Moves: TypeAlias = Result
"""A tuple of moves, or a sequence that adds up like one."""

_UNKNOWN: Final = object()
_NO_MOVES: Final = ()


class Results:
    """The results of a function, by its one argument. When it is full it starts afresh."""

    __slots__ = ("_known", "_limit", "_work_out")

    def __init__(self, work_out: Callable[..., object], limit: int) -> None:
        self._work_out, self._limit = work_out, limit
        self._known: dict[Hashable, object] = {}

    def get(self, argument: Hashable) -> Result:
        """Return the function's result."""
        result = self._known.get(argument, _UNKNOWN)
        if result is _UNKNOWN:
            if len(self._known) >= self._limit:
                self.clear()
            result = self._known[argument] = self._work_out(argument)
        return result

    def clear(self) -> None:
        """Forget every result."""
        self._known.clear()


class Column:
    """The moves that one part of the deck makes, such as a suit, by the cards that are held.

    Entries are kept in lists, which are several times quicker to read than a dict: one list for
    each holding of jokers, indexed by the mask of the natural cards modulo ``modulus``.
    """

    __slots__ = ("cards", "entries", "modulus", "naturals", "work_out")

    def __init__(self, cards: Mask, work_out: Callable[[Mask], Moves]) -> None:
        self.cards = cards
        self.naturals = cards & NATURAL_MASK
        self.work_out = work_out
        self.modulus = _modulus(self.naturals)
        holdings = [jokers & cards >> 52 for jokers in range(4)]
        lists: dict[int, list[Moves | None]] = {held: [None] * self.modulus for held in holdings}
        self.entries = [lists[held] for held in holdings]

    def only(self, naturals: Mask) -> Column:
        """Return a column that shares this one's entries, and sees only some natural cards."""
        narrower = Column.__new__(Column)
        narrower.cards = self.cards & (naturals | ~NATURAL_MASK)
        narrower.naturals = self.naturals & naturals
        narrower.work_out, narrower.modulus = self.work_out, self.modulus
        narrower.entries = self.entries
        return narrower

    def learn(self, cards: Mask) -> Moves:
        """Work out a hand's entry, and keep it."""
        moves = self.work_out(cards & self.cards) or _NO_MOVES
        self.entries[cards >> 52][(cards & self.naturals) % self.modulus] = moves
        return moves

    def clear(self) -> None:
        """Forget every entry."""
        for entries in self.entries:
            entries[:] = [None] * self.modulus


class Table:
    """Lists a hand's moves part by part. A whole hand is seldom seen twice, but its parts are."""

    __slots__ = ("columns",)

    def __init__(self, columns: Iterable[Column]) -> None:
        self.columns = tuple(columns)

    def among(self, cards: Mask) -> Moves:
        """Return the moves of every column in turn. A column without cards has no moves."""
        moves: Moves = _NO_MOVES
        jokers = cards >> 52
        for column in self.columns:
            if cards & column.cards:
                entries = column.entries[jokers]
                some = entries[(cards & column.naturals) % column.modulus]
                if some is None:
                    some = column.learn(cards)
                if some is not _NO_MOVES:
                    moves = some if moves is _NO_MOVES else moves + some
        return moves

    def __call__(self, cards: Mask) -> Moves:
        return self.among(cards)


class Index:
    """Picks, from all the moves of some cards, those that need no card that a holding lacks."""

    __slots__ = ("_moves", "_places")

    def __init__(self, moves: tuple[HasCards, ...]) -> None:
        self._moves = moves
        self._places: list[dict[Mask, list[int]]] = [{} for _ in range(4)]
        """For each holding of jokers, where the moves with exactly some natural cards are."""
        for place, move in enumerate(moves):
            for jokers, places in enumerate(self._places):
                if not move._mask >> 52 & ~jokers:
                    places.setdefault(move._mask & NATURAL_MASK, []).append(place)

    def among(self, cards: Mask) -> Moves:
        """Return the moves that some cards make, in their order, by looking up every subset."""
        places = self._places[cards >> 52]
        found = [*places.get(0, ())]
        naturals = subset = cards & NATURAL_MASK
        while subset:
            if (more := places.get(subset)) is not None:
                found.extend(more)
            subset = subset - 1 & naturals
        found.sort()
        return tuple([self._moves[place] for place in found])


def column_of(parts: Iterable[Mask], work_out: Callable[[Mask], Moves]) -> Column:
    """Return one column for several parts, which makes a new entry out of the parts' own."""
    table = Table([Column(part, work_out) for part in parts])
    return Column(functools.reduce(or_, [column.cards for column in table.columns]), table)


def _modulus(cards: Mask) -> int:
    """Return a small number that leaves another remainder for each subset of some cards.

    Modulo 2**n + 1, bit i is worth plus or minus 2**(i % n). So if no two of the cards have the
    same i % n, no two subsets have the same sum.
    """
    places, width = indexes(cards), cards.bit_count()
    while len({place % width for place in places}) < len(places):
        width += 1
    return card_mask(width) + 1
