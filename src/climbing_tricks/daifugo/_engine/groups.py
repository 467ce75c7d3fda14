"""Listing groups: cards of one rank, with jokers filling in."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from itertools import combinations
from typing import Final, NamedTuple

from climbing_tricks._core.values.cards import CARDS, RANKS, cards_of
from climbing_tricks._core.values.masks import JOKER_MASK, Mask, indexes
from climbing_tricks.daifugo._model.moves import GROUP, Play

RANK_MASKS: Final = tuple(rank.cards._mask for rank in RANKS)


class Groups(NamedTuple):
    """The groups of some sizes."""

    sizes: range
    jokers_declare_suits: bool
    declarable: Mask
    """The cards that a lone joker may say that it is."""

    def among(self, cards: Mask) -> tuple[Play, ...]:
        """Return the groups that some cards make: by rank, then by size, and jokers alone last."""
        return self.with_naturals(cards) + self.of_jokers(cards)

    def with_naturals(self, cards: Mask) -> tuple[Play, ...]:
        """Return the groups that have a natural card."""
        plays: tuple[Play, ...] = ()
        for rank in RANK_MASKS:
            if cards & rank:
                plays += _of_one_rank(self, cards & rank, cards & JOKER_MASK)
        return plays

    def of_jokers(self, cards: Mask) -> tuple[Play, ...]:
        """Return the groups of jokers on their own."""
        plays: tuple[Play, ...] = ()
        for pick in _picks(cards & JOKER_MASK, self.sizes):
            plays += _readings(pick, False)
            if pick.bit_count() == 1:
                plays += _declarations(pick, self.declarable)
        return plays


@functools.cache
def _of_one_rank(groups: Groups, naturals: Mask, jokers: Mask) -> tuple[Play, ...]:
    picks = [pick for pick in _picks(naturals | jokers, groups.sizes) if pick & naturals]
    return tuple(play for pick in picks for play in _readings(pick, groups.jokers_declare_suits))


def _picks(cards: Mask, sizes: range) -> Iterator[Mask]:
    each = [1 << index for index in indexes(cards)]
    return (sum(pick) for size in sizes for pick in combinations(each, size))


@functools.cache
def _readings(cards: Mask, jokers_declare_suits: bool) -> tuple[Play, ...]:
    """Return the one move that a group is, or a move for each choice of its jokers' suits."""
    jokers = (cards & JOKER_MASK).bit_count()
    if not jokers_declare_suits or not jokers or cards.bit_count() > 4:
        return (Play(cards_of(cards)),)
    rank = RANK_MASKS[indexes(cards)[0] // 4]
    missing = [CARDS[index] for index in indexes(rank & ~cards)]
    return tuple(Play(cards_of(cards), GROUP, some) for some in combinations(missing, jokers))


@functools.cache
def _declarations(joker: Mask, declarable: Mask) -> tuple[Play, ...]:
    return tuple(Play(cards_of(joker), GROUP, [card]) for card in cards_of(declarable))
