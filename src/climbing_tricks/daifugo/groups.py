"""Listing groups, from tables that fill as they are used."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator
from itertools import combinations
from typing import Final, TypeAlias

from climbing_tricks.core.cards import CARDS, JOKER_MASK, NATURAL_MASK, cards_of, indexes
from climbing_tricks.core.containers import Memo
from climbing_tricks.daifugo.moves import GROUP, Play

Lister: TypeAlias = Callable[[int], tuple[Play, ...]]
"""Given cards as a mask, returns the plays that they make."""

# A hand is looked up in slices of three ranks: few enough for a fast sum, and small enough for each
# to have been seen before.
_FIRST: Final = 0xFFF | JOKER_MASK
_SECOND: Final = 0xFFF << 12 | JOKER_MASK
_THIRD: Final = 0xFFF << 24 | JOKER_MASK
_FOURTH: Final = 0xFFF << 36 | JOKER_MASK
_ONES: Final = NATURAL_MASK // 15


def group_lister(sizes: range, declare_suits: bool, usable: int) -> Lister:
    """Return what lists the groups among the ``usable`` cards: by rank, then by size."""
    slices, top = _tables(sizes, declare_suits)

    def groups(hand: int) -> tuple[Play, ...]:
        if cards := hand & usable:
            return (
                slices[cards & _FIRST]
                + slices[cards & _SECOND]
                + slices[cards & _THIRD]
                + slices[cards & _FOURTH]
                + top[cards >> 48]
            )
        return ()

    return groups


def group_detector(size: int) -> Callable[[int], int]:
    """Return what is true for any hand with a group of that size, without listing one."""
    pairs, fours, eights = 5 * _ONES, 3 * _ONES, 8 * _ONES
    shortfall = [(8 - min(max(size - jokers, 0), 8)) * _ONES for jokers in (0, 1, 1, 2)]

    def has_group(hand: int) -> int:
        # All thirteen ranks are counted at once, each in its own four bits.
        counts = hand - (hand >> 1 & pairs)
        return (counts & fours) + (counts >> 2 & fours) + shortfall[hand >> 52] & eights

    return has_group


@functools.cache
def _tables(sizes: range, declare_suits: bool) -> tuple[Memo[int, tuple[Play, ...]], ...]:
    """Return the groups by slice, and those of the twos and the jokers by their six bits."""

    def in_slice(cards: int) -> tuple[Play, ...]:
        if not (naturals := cards & NATURAL_MASK):
            return ()
        highest = naturals & 15 << (naturals.bit_length() - 1 & ~3)
        if highest != naturals:
            return slices[cards ^ highest] + slices[cards ^ naturals ^ highest]
        picks = (pick for size in sizes for pick in _subsets(cards, size) if pick & naturals)
        return tuple(play for pick in picks for play in _readings(pick, declare_suits))

    def at_top(bits: int) -> tuple[Play, ...]:
        picks = (pick for size in sizes for pick in _subsets(bits << 48 & JOKER_MASK, size))
        return slices[bits << 48] + tuple(_readings(pick, False)[0] for pick in picks)

    slices = Memo(in_slice, 1 << 15)
    return slices, Memo(at_top)


def _subsets(mask: int, size: int) -> Iterator[int]:
    return map(sum, combinations([1 << index for index in indexes(mask)], size))


@functools.cache
def _readings(mask: int, declare_suits: bool) -> tuple[Play, ...]:
    """Return the one move that a group is, or one for each choice of its jokers' suits."""
    jokers = (mask & JOKER_MASK).bit_count()
    if not declare_suits or not jokers or mask.bit_count() > 4:
        return (Play(cards_of(mask)),)
    first = indexes(mask)[0] & ~3
    missing = [CARDS[index] for index in range(first, first + 4) if not mask >> index & 1]
    return tuple(Play(cards_of(mask), GROUP, some) for some in combinations(missing, jokers))
