"""Listing groups, from tables that fill as they are used."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator
from itertools import combinations
from typing import Any, Final, TypeAlias

from climbing_tricks.core.cards import CARDS, JOKER_MASK, NATURAL_MASK, cards_of, indexes
from climbing_tricks.daifugo.moves import GROUP, Play

Lister: TypeAlias = Callable[[int], tuple[Play, ...]]
"""Given cards as a mask, returns the plays that they make."""

_ONES: Final = NATURAL_MASK // 15
_TWOS: Final = 48


def group_lister(sizes: range, declare_suits: bool, usable: int) -> Lister:
    """Return what lists the groups among the ``usable`` cards: by rank, then by size.

    A hand is looked up in slices of three ranks: few enough for a fast sum, and each seen often.
    """
    by_jokers = _tables(sizes, declare_suits)
    shifts = [shift for shift in range(0, _TWOS, 12) if usable >> shift & 0xFFF] or [0]
    only, place = shifts[0], shifts[0] // 12

    def in_all_slices(hand: int) -> tuple[Play, ...]:
        cards = hand & usable
        first, second, third, fourth, twos = by_jokers[cards >> 52]
        low, high = cards & 0xFFFFFF, cards >> 24
        try:
            return (  # type: ignore[no-any-return]
                first[low & 0xFFF]
                + second[low >> 12]
                + third[high & 0xFFF]
                + fourth[high >> 12 & 0xFFF]
                + twos[high >> 24 & 0xF]
            )
        except TypeError:
            return _learn(sizes, declare_suits, cards)

    def in_one_slice(hand: int) -> tuple[Play, ...]:
        if not (cards := hand & usable):
            return ()
        tables = by_jokers[cards >> 52]
        try:
            return tables[place][cards >> only & 0xFFF] + tables[4][cards >> _TWOS & 0xF]  # type: ignore[no-any-return]
        except TypeError:
            return _learn(sizes, declare_suits, cards)

    return in_one_slice if len(shifts) == 1 else in_all_slices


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
def _tables(sizes: range, declare_suits: bool) -> list[tuple[list[Any], ...]]:
    """Return a table for each slice, by the jokers held. An entry is ``None`` until needed."""
    tables = [[[None] * 4096 for _ in range(4)] for _ in range(1 if sizes.stop <= 2 else 4)]
    # No joker is part of a natural single, so singles need one set of tables.
    return [(*tables[jokers % len(tables)], [None] * 16) for jokers in range(4)]


def _learn(sizes: range, declare_suits: bool, cards: int) -> tuple[Play, ...]:
    """Fill in the entries that some cards need, and return their groups."""
    plays: tuple[Play, ...] = ()
    jokers = cards & JOKER_MASK
    for place, table in enumerate(_tables(sizes, declare_suits)[cards >> 52]):
        bits = (cards ^ jokers) >> 12 * place & 0xFFF
        if table[bits] is None:
            found: tuple[Play, ...] = ()
            for rank in 0xF, 0xF0, 0xF00:
                if bits & rank:
                    found += _of_rank(sizes, declare_suits, (bits & rank) << 12 * place, jokers)
            table[bits] = found + _of_rank(sizes, False, 0, jokers) if place == 4 else found
        plays += table[bits]
    return plays


@functools.lru_cache(maxsize=1 << 14)
def _of_rank(sizes: range, declare_suits: bool, naturals: int, jokers: int) -> tuple[Play, ...]:
    """Return the groups of some cards of one rank or, with none, of the jokers on their own."""
    picks = [pick for size in sizes for pick in _subsets(naturals | jokers, size)]
    return tuple(
        play
        for pick in picks
        if pick & naturals or not naturals
        for play in _readings(pick, declare_suits)
    )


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
