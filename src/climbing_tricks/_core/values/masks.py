"""Sets of cards as the engine holds them: whole numbers with a bit for each card.

A card's *index* is ``4 * rank + suit``, with the ranks from 3 up to 2 and the suits in the order
S H D C. The black joker is 52 and the red joker 53. A *mask* has bit ``index`` set for each card.
"""

from __future__ import annotations

from math import comb
from typing import Final, TypeAlias

from climbing_tricks._core.values.bits import count, lowest_index

Mask: TypeAlias = int

ALL_MASK: Final = (1 << 54) - 1
JOKER_MASK: Final = 3 << 52
NATURAL_MASK: Final = ALL_MASK ^ JOKER_MASK
_ONE_SUIT: Final = NATURAL_MASK // 15
_TWO_SUITS: Final = _ONE_SUIT * 0b0101
_LOW_SUITS: Final = _ONE_SUIT * 0b0011


class HasCards:
    """The base of a value whose cards compiled code reads directly."""

    __slots__ = ("_mask",)

    _mask: Mask


class PlayedCards(HasCards):
    """The base of both games' plays, which are looked up often enough to keep their hash."""

    __slots__ = ("_hash",)

    _hash: int

    def __hash__(self) -> int:
        return self._hash


class KeepsHash:
    """The base of the other moves, which work their hash out when it is first needed."""

    __slots__ = ("_hash",)

    _hash: int

    def __hash__(self) -> int:
        try:
            known = self._hash  # compiled, it is 0 until it is set
        except AttributeError:
            known = 0
        if not known:
            object.__setattr__(self, "_hash", known := hash(self._key()))
        return known

    def _key(self) -> object:
        """Return something that equal moves have in common."""
        return str(self)


def card_mask(index: int) -> Mask:
    """Return the mask of one card."""
    one = 1  # the compiler is told that this is 64 bits wide, which a bare literal need not be
    return one << index


def has_of_a_rank(cards: Mask, number: int) -> bool:
    """Say whether a mask holds so many natural cards of any one rank."""
    # Add up each rank's four bits in place, and see whether 8 - number more make it carry to 8.
    pairs = (cards & _TWO_SUITS) + (cards >> 1 & _TWO_SUITS)
    held = (pairs & _LOW_SUITS) + (pairs >> 2 & _LOW_SUITS)
    return number <= 0 or (number <= 4 and (held + (8 - number) * _ONE_SUIT) >> 3 & _ONE_SUIT != 0)


def indexes(cards: Mask) -> list[int]:
    """Return the indexes of a mask's cards, lowest first."""
    found = []
    while cards:
        found.append(lowest_index(cards))
        cards &= cards - 1
    return found


def nth_subset(pool: Mask, size: int, index: int) -> Mask:
    """Return the subset that :func:`itertools.combinations` would give at that index."""
    chosen, left = 0, count(pool)
    while size:
        lowest = pool & -pool
        pool ^= lowest
        left -= 1
        with_lowest = comb(left, size - 1)
        if index < with_lowest:
            chosen |= lowest
            size -= 1
        else:
            index -= with_lowest
    return chosen
