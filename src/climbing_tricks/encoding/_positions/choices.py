# distutils: extra_compile_args = -O2
# cython: overflowcheck=False, wraparound=False
"""Finding a turn's legal actions quickly: the ids of whole moves, and free picks of cards."""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING, Any, Final

from climbing_tricks._core.values.bits import count
from climbing_tricks._core.values.cards import cards_of
from climbing_tricks._core.values.masks import card_mask, indexes
from climbing_tricks._core.values.moves import CardChoices
from climbing_tricks._core.values.shortcuts import address_of

if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping, Sequence

    from climbing_tricks._core.values.cards import CardSet
    from climbing_tricks._core.values.moves import M, Move

_SLOTS: Final[int] = 1 << 15
_MOST_IDS: Final = 1 << 29
_ROOM: Final = array("i", [0]) * 64


class _Met:
    __slots__ = ("action", "move")

    def __init__(self, move: Move, action: int) -> None:
        self.move, self.action = move, action


class Ids:
    """The id of each move that has come up.

    The engine lists the very same objects again and again, so a move is found by its address, which
    needs neither a hash nor a comparison. The table starts afresh when it is half full.
    """

    __slots__ = ("_ids", "_size", "_slots")

    def __init__(self, ids: Mapping[Move, int]) -> None:
        self._ids, self._size = ids, 0
        self._slots: list[_Met | None] = [None] * _SLOTS

    def of(self, move: Move) -> int:
        """Return a move's id, or -1 if it goes in steps."""
        slot = address_of(move) >> 4 & _SLOTS - 1
        while (met := self._slots[slot]) is not None:
            if met.move is move:
                return met.action
            slot = slot + 1 & _SLOTS - 1
        return self._meet(move, slot)

    def _meet(self, move: Move, slot: int) -> int:
        action = self._ids.get(move, -1)
        self._slots[slot], self._size = _Met(move, action), self._size + 1
        if 2 * self._size >= _SLOTS:
            self._slots, self._size = [None] * _SLOTS, 0
        return action


class Choices:
    """The actions that can come next, in the order in which they were given."""

    __slots__ = ("_actions", "size")

    def __init__(self) -> None:
        self._actions, self.size = array("i", _ROOM), 0

    def list_moves(self, moves: tuple[Move, ...], ids: Ids) -> bool:
        """Take the id of each of some moves, and say whether they all have one."""
        self._resize(len(moves))
        for at in range(self.size):
            self._actions[at] = action = ids.of(moves[at])
            if action < 0:
                return False
        return True

    def list_steps(self, steps: list[int]) -> None:
        """Take some actions."""
        self._resize(len(steps))
        for at in range(self.size):
            self._actions[at] = steps[at]

    def find(self, action: int) -> int:
        """Return an action's place, or -1 if it is not among these."""
        wanted = action if 0 <= action < _MOST_IDS else -1  # compiled, it is a machine word
        for at in range(self.size):
            if self._actions[at] == wanted:
                return at
        return -1

    def mark(self, masks: bytearray, start: int) -> None:
        """Write a 1 for each action."""
        for at in range(self.size):
            masks[start + self._actions[at]] = 1

    def __contains__(self, action: object) -> bool:
        return isinstance(action, int) and self.find(action) >= 0

    def _resize(self, size: int) -> None:
        if size > len(self._actions):
            self._actions = array("i", [0]) * size
        self.size = size


class FreePick:
    """Every move that picks some cards from a pool."""

    __slots__ = ("_least", "_most", "_pool", "make")

    def __init__(self, moves: CardChoices[Any]) -> None:
        self._pool, self.make = moves.pool, moves.make
        self._least, self._most = moves.sizes.start, moves.sizes.stop - 1

    def after(self, picked: tuple[int, ...], done: int) -> list[int]:
        """Return the cards that can be picked next, in rising order, and ``done`` if it may be."""
        size = len(picked)
        first = picked[size - 1] + 1 if size else 0
        later = indexes(self._pool >> first << first) if size < self._most else []
        still_due = max(self._least - size - 1, 0)
        del later[max(len(later) - still_due, 0) :]
        if self._least <= size <= self._most:
            later.append(done)
        return later


def split_picks(moves: Sequence[M]) -> tuple[FreePick | None, Sequence[M]]:
    """Return the free pick among some legal moves, if there is one, and the other moves."""
    if type(moves) is not CardChoices:
        return None, moves
    is_possible = moves.sizes and moves.sizes.start <= count(moves.pool)
    return FreePick(moves) if is_possible else None, moves.others


def cards_at(numbers: Iterable[int]) -> CardSet:
    """Return the cards whose indexes are among some numbers."""
    cards = 0
    for number in numbers:
        cards |= card_mask(number) if 0 <= number < 54 else 0
    return cards_of(cards)
