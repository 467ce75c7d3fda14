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

_Table: TypeAlias = Memo[int, tuple[Play, ...]]
_ONES: Final = NATURAL_MASK // 15


def group_lister(sizes: range, declare_suits: bool, usable: int) -> Lister:
    """Return what lists the groups among the ``usable`` cards: by rank, then by size."""
    by_jokers = _tables(sizes, declare_suits)

    def groups(hand: int) -> tuple[Play, ...]:
        # Slices of three ranks are few enough for a fast sum, and each is soon seen again.
        if cards := hand & usable:
            first, second, third, fourth, twos = by_jokers[cards >> 52]
            low, high = cards & 0xFFFFFF, cards >> 24
            return (
                first[low & 0xFFF]
                + second[low >> 12]
                + third[high & 0xFFF]
                + fourth[high >> 12 & 0xFFF]
                + twos[high >> 24 & 0xF]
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
def _tables(sizes: range, declare_suits: bool) -> list[tuple[_Table, ...]]:
    """Return a table for each slice of the ranks, by the jokers that are held."""
    return [
        tuple(_table(sizes, declare_suits, jokers << 52, shift) for shift in range(0, 52, 12))
        for jokers in range(4)
    ]


@functools.cache
def _table(sizes: range, declare_suits: bool, jokers: int, shift: int) -> _Table:
    """Return one slice's groups. The last slice, the twos, has the jokers on their own too."""
    if jokers and sizes.stop <= 2 and shift < 48:  # no joker is part of these singles
        return _table(sizes, declare_suits, 0, shift)

    def in_slice(bits: int) -> tuple[Play, ...]:
        highest = bits and bits & 15 << (bits.bit_length() - 1 & ~3)
        if highest != bits:
            return table[bits ^ highest] + table[highest]
        picks = [pick for size in sizes for pick in _subsets(bits << shift | jokers, size)]
        plays = [play for p in picks if p & NATURAL_MASK for play in _readings(p, declare_suits)]
        alone = [_readings(p, False)[0] for p in picks if shift == 48 and not p & NATURAL_MASK]
        return (*plays, *alone)

    table = Memo(in_slice)
    return table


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
