"""Rules about what may answer the play on the table."""

from __future__ import annotations

from collections.abc import Iterator, Set
from typing import Final

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rare.triggers import (
    OnRanks,
    ranks_option,
)
from climbing_tricks.daifugo.rules.triggers import GroupTrigger

__all__ = ["BiggerSetsWin", "FreeTen", "SixNine", "TransparentThrees"]

_ANY_RANK: Final = ct.Text(
    "Any rank may follow",
    "다음에는 어떤 숫자든 낼 수 있습니다",
    "次はどの数字でも出せます",
    code="any-rank",
)


@attrs.frozen
class FreeTen(OnRanks):
    """Tens may be answered by as many cards of any rank.

    Locks still apply, and the answer is then the play to beat.

    Example: ``4H`` answers ``TS``.

    ::

        hands TS 5D 3D | 4H 6C
        0: TS; 1: 4H; 0 may 5D | pass

    Source: statiolake/rich-rich-daifugo.
    """

    id = "free-ten"
    title = ct.Text("Free ten", "10 프리", "10フリ")
    summary = ct.Text(
        "After {ranks}, the next play may be of any rank.",
        "{ranks} 다음에는 같은 장수라면 어떤 숫자든 낼 수 있습니다.",
        "{ranks}の次は、同じ枚数ならどの数字でも出せます。",
    )
    listing = ct.Listing("restrictions", "rare", "free 10", "jū-furi", "10フリー")
    # The freedom is an effect, and not read off the table, so that another rule can cancel it.
    memory = ct.Memory(ct.CardSet(), lasts="trick", public=True)

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.TEN)

    def when_played(self, play: daifugo.PlayContext, count: int) -> Iterator[daifugo.Effect]:
        yield ct.Remember(self.memory, play.move.cards)
        yield ct.Announce(_ANY_RANK)

    def allows(self, game: daifugo.Context) -> Iterator[daifugo.Allow]:
        if (table := game.table) and self.count_in(table):
            # The table may be other cards, which have taken over the rank.
            latest = [play.cards for play in game.trick if self.count_in(play)][-1:]
            if game.recall(self.memory) in latest:
                yield daifugo.Allow(ct.ALL_CARDS, table.size, shape=table.shape)


_ONLY: Final = ct.Text(
    "A single {rank} can be answered only by: {answers}",
    "{rank} 한 장은 {answers}만으로 받을 수 있습니다",
    "{rank}の1枚出しには{answers}しか出せません",
    code="only-its-partner",
)


@attrs.frozen
class _Partners(daifugo.Lock):
    """Admits only some ranks while the table has the rank that set it."""

    rank: ct.Rank
    answers: frozenset[ct.Rank]

    def admits(self, play: daifugo.Play, game: daifugo.Context) -> bool:
        return play.rank in self.answers or not self.binds(game.table)

    def binds(self, table: daifugo.Play | None) -> bool:
        return table is not None and table.size == 1 and table.rank is self.rank


@attrs.frozen
class SixNine(GroupTrigger):
    """A single six can be answered only by a nine, and a single nine only by a six.

    This is a lock, and not even a joker may be played through it.

    Example: ``9H`` answers ``6S``, and ``6D`` answers that.

    ::

        hands 6S 6D KD | 9H KH JK
        0: 6S; 1 may 9H | pass; 1: 9H; 0 may 6D | pass

    Source: an unnamed public implementation.
    """

    id = "six-nine"
    title = ct.Text("Six-nine", "6과 9", "6→9・9→6")
    summary = ct.Text(
        "When {ranks} are played singly, only another of those ranks can answer.",
        "{ranks}을(를) 한 장 내면 그중 다른 숫자로만 받을 수 있습니다.",
        "{ranks}を1枚で出すと、そのうちの別の数字でしか返せません。",
    )
    listing = ct.Listing("restrictions", "rare", "6-9", "roku-kyū", "6→9", "9→6")

    ranks: Set[ct.Rank] = ct.option(
        frozenset({ct.Rank.SIX, ct.Rank.NINE}),
        ct.Text("Ranks that trigger the rule", "발동하는 숫자", "発動する数字"),
    )

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        rank = play.move.rank
        if rank and self._is_group_of(play.move, 1) and (answers := frozenset(self.ranks - {rank})):
            yield _Partners(_ONLY.fill(rank=rank, answers=answers), rank, answers)
        elif play.table and play.table.rank in self.ranks and self.id in play.locks:
            yield daifugo.Unlock()

    def allows(self, game: daifugo.Context) -> Iterator[daifugo.Allow]:
        if lock := self._lock(game):
            yield daifugo.Allow(self._cards(lock.answers), 1)

    def explains(self, play: daifugo.PlayContext) -> ct.Text | None:
        lock = self._lock(play)
        return lock.text if lock and play.move.rank not in lock.answers else None

    def _lock(self, game: daifugo.Context) -> _Partners | None:
        """Return the rule's lock, if it binds the next play."""
        if game.table is None or game.table.rank not in self.ranks:
            return None
        lock = game.locks.get(self.id)
        return lock if isinstance(lock, _Partners) and lock.binds(game.table) else None


_NO_WEAKER: Final = ct.Text(
    "A larger group beats a smaller one, as long as its rank is no weaker.",
    "숫자가 약하지 않다면 장수가 많은 묶음이 적은 묶음을 이깁니다.",
    "数字が弱くなければ、枚数の多い組が少ない組に勝ちます。",
)


@attrs.frozen
class BiggerSetsWin(daifugo.Rule):
    """A larger group beats a smaller one, whatever their ranks.

    Example: ``4S 4H`` answers ``2S``.

    ::

        hands 2S 5D | 4S 4H 6D
        0: 2S; 1 may 4S 4H | pass

    Source: KevinKib/BatailleCorse.
    """

    id = "bigger-sets-win"
    title = ct.Text("Bigger sets win", "장수 우선", "枚数優先")
    summary = ct.Text(
        ko="숫자와 상관없이 장수가 많은 묶음이 적은 묶음을 이깁니다.",
        ja="数字に関係なく、枚数の多い組が少ない組に勝ちます。",
    )
    listing = ct.Listing("western", "rare", "more cards win", "larger sets beat smaller")

    any_rank: bool = ct.option(
        True,
        ct.Text(
            "The larger group wins even if its rank is weaker",
            "더 약한 숫자도 가능",
            "弱い数字でもよい",
        ),
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield usual if self.any_rank else _NO_WEAKER

    def allows(self, game: daifugo.Context) -> Iterator[daifugo.Allow]:
        if not self.any_rank:
            yield from daifugo.Escalation().allows(game)
        elif (table := game.table) and table.is_group:
            yield daifugo.Allow(ct.ALL_CARDS, where=lambda play: play.size > table.size)

    def explains(self, play: daifugo.PlayContext) -> ct.Text | str | None:
        is_smaller = play.table is not None and play.move.size < play.table.size
        return daifugo.Escalation().explains(play) if is_smaller or not self.any_rank else None


@attrs.frozen
class TransparentThrees(GroupTrigger):
    """Threes go on any group of as many cards, and take over its rank.

    They count as that rank and strength for every other rule too, but keep their own suits. Locks
    still apply to them.

    Example: ``3H`` answers ``KS``, and it then takes an ace to win.

    ::

        hands KS 4D | 3H 5D | 9D AD
        0: KS; 1: 3H; 2 may AD | pass

    Source: KevinKib/BatailleCorse, which gives only the name.
    """

    id = "transparent-threes"
    title = ct.Text("Transparent threes", "투명한 3", "透明な3")
    summary = ct.Text(
        "You may play {ranks} on any group of as many cards, and they take over its rank.",
        "{ranks}은(는) 장수가 같은 어떤 묶음에든 낼 수 있고, 그 묶음의 숫자로 취급합니다.",
        "{ranks}は同じ枚数のどの組にも出せて、その組の数字として扱います。",
    )
    listing = ct.Listing("western", "rare", "transparent 3s", "invisible threes", "glass threes")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.THREE)

    def allows(self, game: daifugo.Context) -> Iterator[daifugo.Allow]:
        if (table := game.table) and table.is_group:
            cards = self._cards(self.ranks)
            yield daifugo.Allow(cards, table.size, where=lambda play: play.rank in self.ranks)

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        move = play.move
        if not self._is_group_of(move, move.size) or (table := play.table) is None:
            return
        if table.is_group and table.size == move.size and table.rank is not move.rank:
            yield daifugo.CountAs(move, ranked_as=table)
