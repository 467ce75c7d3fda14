"""Listing groups, from tables that fill as they are used."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator
from itertools import combinations
from typing import Final, TypeAlias

from climbing_tricks.core.cards import CARDS, JOKER_MASK, cards_of, indexes
from climbing_tricks.core.containers import Memo
from climbing_tricks.daifugo.moves import GROUP, Play

Lister: TypeAlias = Callable[[int], tuple[Play, ...]]
"""Given cards as a mask, returns the plays that they make."""

# A hand is looked up in four slices of three or four ranks: few enough for a fast sum, and small
# enough for each to have been seen before.
_FIRST: Final = 0xFFF | JOKER_MASK
_SECOND: Final = 0xFFF << 12 | JOKER_MASK
_THIRD: Final = 0xFFF << 24 | JOKER_MASK
_FOURTH: Final = 0xFFFF << 36 | JOKER_MASK


def group_lister(sizes: range, declare_suits: bool, usable: int) -> Lister:
    """Return what lists the groups among the ``usable`` cards: by rank, then by size."""
    lower, upper = _tables(sizes, declare_suits)

    def groups(hand: int) -> tuple[Play, ...]:
        if cards := hand & usable:
            return (
                lower[cards & _FIRST]
                + lower[cards & _SECOND]
                + lower[cards & _THIRD]
                + upper[cards & _FOURTH]
            )
        return ()

    return groups


@functools.cache
def _tables(sizes: range, declare_suits: bool) -> tuple[Memo[int, tuple[Play, ...]], ...]:
    def of_rank(cards: int) -> tuple[Play, ...]:
        picks = (pick for size in sizes for pick in _subsets(cards, size) if pick & ~JOKER_MASK)
        return tuple(play for pick in picks for play in _readings(pick, declare_suits))

    def with_naturals(cards: int) -> tuple[Play, ...]:
        plays: tuple[Play, ...] = ()
        naturals = cards & ~JOKER_MASK
        while naturals:
            rank = naturals & 15 << ((naturals & -naturals).bit_length() - 1 & ~3)
            plays += by_rank[rank | cards & JOKER_MASK]
            naturals ^= rank
        return plays

    def with_jokers_alone(cards: int) -> tuple[Play, ...]:
        return with_naturals(cards) + alone[cards & JOKER_MASK]

    def jokers_alone(jokers: int) -> tuple[Play, ...]:
        return tuple(_readings(pick, False)[0] for n in sizes for pick in _subsets(jokers, n))

    by_rank, alone = Memo(of_rank), Memo(jokers_alone)
    return Memo(with_naturals), Memo(with_jokers_alone)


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
