"""The options that rules triggered by a rank share."""

from __future__ import annotations

from collections.abc import Iterable, Set
from typing import Final

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo

_ONLY_RANKS: Final = ct.Text(
    "The table has {table}: only rank {ranks} can go on it with {size} of a kind, and other "
    "ranks need {count}",
    "바닥에 {table}이(가) 있어 {count}장을 내야 합니다. "
    "{size}장으로 받을 수 있는 것은 {ranks}뿐입니다",
    "場は {table} なので{count}枚必要です。{size}枚で出せるのは{ranks}だけです",
    code="only-ranks-differ",
)


def ranks_option(rank: ct.Rank) -> Set[ct.Rank]:
    """Declare the option for the ranks that trigger a rule, with this rank as its default."""
    return ct.option(
        frozenset({rank}), ct.Text("Ranks that trigger the rule", "발동하는 숫자", "発動する数字")
    )


def only_ranks_differ(play: daifugo.PlayContext, ranks: Set[ct.Rank], size: int) -> ct.Text | None:
    """Explain a refused group of ``size`` cards, where only some ranks may go with that many."""
    table = play.table
    if table is None or not ranks or not play.move.is_group or play.move.rank in ranks:
        return None
    if play.move.size != size or size == table.size:
        return None
    return _ONLY_RANKS.fill(table=table, count=table.size, size=size, ranks=frozenset(ranks))


@attrs.frozen(kw_only=True)
class _Trigger(daifugo.Rule):
    ranks: Set[ct.Rank] = frozenset()
    jokers_count: bool = ct.option(
        True,
        ct.Text(
            "A joker counts as the rank that it stands for",
            "조커도 그 숫자로 인정",
            "ジョーカーも数える",
        ),
    )

    def _cards(self, ranks: Iterable[ct.Rank]) -> ct.CardSet:
        """Return the cards that can make a group of these ranks."""
        cards = ct.JOKERS if self.jokers_count else ct.CardSet()
        for rank in ranks:
            cards |= rank.cards
        return cards


@attrs.frozen(kw_only=True)
class RankTrigger(_Trigger):
    """A rule that any play of its ranks triggers."""

    in_sequences: bool = ct.option(
        False,
        ct.Text(
            "The ranks also trigger it inside a sequence", "계단 안에서도 발동", "階段の中でも発動"
        ),
    )

    def _hits(self, play: daifugo.Play, ranks: Set[ct.Rank] | None = None) -> dict[ct.Rank, int]:
        """Count the play's trigger cards by rank, from the threes up."""
        ranks = self.ranks if ranks is None else ranks
        if not (play.rank in ranks if play.is_group else self.in_sequences):
            return {}
        # A shape may set its own steps, so its ranks need not lie between its ends.
        return {
            rank: count
            for rank in ([play.rank] if play.rank and play.is_group else daifugo.ORDER)
            if rank in ranks and (count := play.count(rank, jokers=self.jokers_count))
        }

    def _count(self, play: daifugo.Play) -> int:
        return sum(self._hits(play).values())


@attrs.frozen(kw_only=True)
class GroupTrigger(_Trigger):
    """A rule that a group of its ranks and of a certain size triggers."""

    def _is_group_of(self, play: daifugo.Play, size: int) -> bool:
        return (
            play.size == size and play.rank in self.ranks and (self.jokers_count or not play.jokers)
        )
