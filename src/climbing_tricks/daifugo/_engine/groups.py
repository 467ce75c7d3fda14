"""Listing groups, from tables that fill as they are used."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator
from itertools import combinations
from typing import Any, Final, TypeAlias

from climbing_tricks._core.values.cards import CARDS, JOKER_MASK, NATURAL_MASK, cards_of, indexes
from climbing_tricks._core.values.containers import Memo
from climbing_tricks.daifugo._model.moves import GROUP, Play

Lister: TypeAlias = Callable[[int], tuple[Play, ...]]
"""Given cards as a mask, returns the plays that they make."""

_ONES: Final = NATURAL_MASK // 15
_TWOS: Final = 48


def group_lister(sizes: range, declare_suits: bool, usable: int) -> Lister:
    """Return what lists the groups among the ``usable`` cards: by rank, then by size.

    A hand is looked up in slices of three ranks: few enough for a fast sum, and each seen often.
    """
    known = _tables(sizes, declare_suits)
    if sizes.start >= 3:
        return _large_groups(known, sizes.start, usable)
    by_jokers = known.by_jokers
    shifts = [shift for shift in range(0, _TWOS, 12) if usable >> shift & 0xFFF] or [0]
    only, place = shifts[0], shifts[0] // 12

    def in_all_slices(hand: int) -> tuple[Play, ...]:
        cards = hand & usable
        first, second, third, fourth, twos = by_jokers[cards >> 52]
        low, high = cards & 0xFFFFFF, cards >> 24
        try:
            lower = first[low & 0xFFF] + second[low >> 12]
            upper = third[high & 0xFFF] + (fourth[high >> 12 & 0xFFF] + twos[high >> 24 & 0xF])
            return lower + upper  # type: ignore[no-any-return]
        except TypeError:
            return known.learn(cards)

    def in_one_slice(hand: int) -> tuple[Play, ...]:
        if not (cards := hand & usable):
            return ()
        tables = by_jokers[cards >> 52]
        try:
            return tables[place][cards >> only & 0xFFF] + tables[4][cards >> _TWOS & 0xF]  # type: ignore[no-any-return]
        except TypeError:
            return known.learn(cards)

    return in_one_slice if len(shifts) == 1 else in_all_slices


def _large_groups(known: _Tables, least: int, usable: int) -> Lister:
    """Go straight to the ranks that have enough cards, since few hands have any."""
    enough, by_rank = group_detector(least), known.by_rank

    def groups(hand: int) -> tuple[Play, ...]:
        plays: tuple[Play, ...] = ()
        for index in indexes(enough(cards := hand & usable)):
            plays += by_rank[index // 4, cards >> index - 3 & 15, cards >> 52]
        return plays

    return groups


def group_detector(size: int) -> Callable[[int], int]:
    """Return what gives the top bit of each rank of which a hand has a group of that size."""
    pairs, fours, eights = 5 * _ONES, 3 * _ONES, 8 * _ONES
    shortfall = [(8 - min(max(size - jokers, 0), 8)) * _ONES for jokers in (0, 1, 1, 2)]

    def has_group(hand: int) -> int:
        # All thirteen ranks are counted at once, each in its own four bits.
        counts = hand - (hand >> 1 & pairs)
        return (counts & fours) + (counts >> 2 & fours) + shortfall[hand >> 52] & eights

    return has_group


class _Tables:
    """The groups of some sizes: a table for each slice, by the jokers held."""

    def __init__(self, sizes: range, declare_suits: bool) -> None:
        self._sizes = sizes
        self._declare_suits = declare_suits
        self.by_rank = Memo(self._of_rank)

    @functools.cached_property
    def by_jokers(self) -> list[tuple[list[Any], ...]]:
        """The tables, whose entries are ``None`` until needed. Large groups do without them."""
        # No joker is part of a natural single, so singles need one set of tables.
        sets = [[[None] * 4096 for _ in range(4)] for _ in range(1 if self._sizes.stop <= 2 else 4)]
        return [(*sets[jokers % len(sets)], [None] * 16) for jokers in range(4)]

    def learn(self, cards: int) -> tuple[Play, ...]:
        """Fill in the entries that some cards need, and return their groups."""
        plays: tuple[Play, ...] = ()
        by_rank, jokers, step = self.by_rank, cards >> 52, 0
        naturals = cards & NATURAL_MASK
        for table in self.by_jokers[jokers]:
            bits = naturals >> 4 * step & 0xFFF
            if table[bits] is None:
                table[bits] = (
                    by_rank[step, bits & 15, jokers]
                    + by_rank[step + 1, bits >> 4 & 15, jokers]
                    + by_rank[step + 2, bits >> 8, jokers]
                )
            plays += table[bits]
            step += 3
        return plays

    def _of_rank(self, key: tuple[int, int, int]) -> tuple[Play, ...]:
        """Return the groups of some cards of one rank. Step 13 has the jokers on their own."""
        step, suits, jokers = key
        naturals, alone = suits << 4 * step, step == 13
        picks = [pick for n in self._sizes for pick in _subsets(naturals | jokers << 52, n)]
        return tuple(
            play
            for pick in picks
            if alone or pick & naturals
            for play in _readings(pick, self._declare_suits and not alone)
        )


_tables: Final = functools.cache(_Tables)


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
