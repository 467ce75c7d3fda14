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
    """The base of another move that is looked up often."""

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


def most_of_a_rank(cards: Mask) -> int:
    """Return the most natural cards that a mask holds of any one rank."""
    spades, hearts = cards & _ONE_SUIT, cards >> 1 & _ONE_SUIT
    diamonds, clubs = cards >> 2 & _ONE_SUIT, cards >> 3 & _ONE_SUIT
    both_first, both_last = spades & hearts, diamonds & clubs
    any_first, any_last = spades | hearts, diamonds | clubs
    if both_first & any_last | both_last & any_first:
        return 4 if both_first & both_last else 3
    if both_first | both_last | any_first & any_last:
        return 2
    return 1 if any_first | any_last else 0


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
