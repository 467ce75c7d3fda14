"""Plays that clear the table."""

from __future__ import annotations

from collections.abc import Iterator, Set
from typing import Final, Literal

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rules.strengths import (
    are_jokers,
    follows_strengths,
    jokers_are_strongest,
    lasting_tiers,
    unreversed_tiers,
)
from climbing_tricks.daifugo.rules.triggers import (
    GroupTrigger,
    RankTrigger,
    only_ranks_differ,
    ranks_option,
)

_IN_REVOLUTION: Final = ct.Text(
    "During a revolution, playing {revolution_ranks} clears the table.",
    "혁명 중에는 {revolution_ranks}을(를) 내면 바닥을 치웁니다.",
    "革命中は{revolution_ranks}を出すと場が流れます。",
)


@attrs.frozen
class EightCut(RankTrigger):
    """Playing eights clears the table, and their player leads.

    The eights must beat the table like any other play.

    Example: ``8S`` on ``5H`` ends the trick. With ``ranks = ["4", "8"]``, a four does too.
    """

    id = "eight-cut"
    title = ct.Text("Eight cut", "하치기리(8 클리어)", "8切り")
    summary = ct.Text(
        "Playing {ranks} clears the table, and their player leads.",
        "{ranks}을(를) 내면 바닥을 치우고 낸 사람이 선이 됩니다.",
        "{ranks}を出すと場が流れ、出した人が親になります。",
    )
    listing = ct.Listing(
        "cuts", "common", "8-cut", "8 clear", "8 stop", "hachi-giri", "yagiri", "하치기리",
        "야기리", "8 클리어", "8 자르기", "八切り", "8流し", "other cuts",
        ct.Variant("4-cut", "four cut", "4 자르기", "4切り", ranks=["4"]),
        ct.Variant("5-cut", "five cut", "5 자르기", "5切り", ranks=[], revolution_ranks=["5"]),
        ct.Variant("6-cut", "six cut", "6 자르기", "6切り", ranks=[], revolution_ranks=["6"]),
        ct.Variant("7-cut", "seven cut", "7 자르기", "7切り", ranks=[], revolution_ranks=["7"]),
    )  # fmt: skip

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.EIGHT)
    revolution_ranks: Set[ct.Rank] = ct.option(
        frozenset(),
        ct.Text(
            "Further ranks that trigger it only during a revolution",
            "혁명 중에만 발동하는 숫자",
            "革命中だけ発動する数字",
        ),
        kw_only=True,
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        if self.ranks or not self.revolution_ranks:
            yield usual
        if self.revolution_ranks:
            yield _IN_REVOLUTION

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        hits = set(self._hits(play.move))
        if (further := self._hits(play.move, self.revolution_ranks)) and play.is_revolution:
            hits.update(further)
        if hits:
            yield daifugo.ClearTable(ranks=hits)


_TWO_OR_MORE: Final = ct.Text(
    "Two or more {ranks} clear the table, and their player leads.",
    "{ranks}을(를) 두 장 이상 내면 바닥을 치우고 낸 사람이 선이 됩니다.",
    "{ranks}を2枚以上出すと場が流れ、出した人が親になります。",
)


@attrs.frozen
class Ambulance(GroupTrigger):
    """A pair of nines clears the table, and their player leads.

    Example: ``9S 9H`` on ``5S 5H`` ends the trick.
    """

    id = "ambulance"
    title = ct.Text("Ambulance", "구급차", "救急車")
    summary = ct.Text(
        "A pair of {ranks} clears the table, and their player leads.",
        "{ranks} 두 장을 내면 바닥을 치우고 낸 사람이 선이 됩니다.",
        "{ranks}を2枚出すと場が流れ、出した人が親になります。",
    )
    listing = ct.Listing("cuts", "uncommon", "kyūkyūsha", "99車")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.NINE)
    or_more: bool = ct.option(
        False,
        ct.Text(
            "Three or more of the rank also clear the table", "세 장 이상도 발동", "3枚以上でも発動"
        ),
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield _TWO_OR_MORE if self.or_more else usual

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        move = play.move
        if self.or_more and move.rank and move.rank in self.ranks:
            if move.count(move.rank, jokers=self.jokers_count) >= 2:
                yield daifugo.ClearTable(ranks={move.rank})
        elif move.rank and self._is_group_of(move, 2):
            yield daifugo.ClearTable(ranks={move.rank})


@attrs.frozen
class Rokurokubi(GroupTrigger):
    """A pair of sixes clears the table, and their player leads.

    Example: ``6S 6H`` on ``4S 4H`` ends the trick.
    """

    id = "rokurokubi"
    title = ct.Text("Long neck", "로쿠로쿠비", "ろくろ首")
    summary = ct.Text(
        "A pair of {ranks} clears the table, and their player leads.",
        "{ranks} 두 장을 내면 바닥을 치우고 낸 사람이 선이 됩니다.",
        "{ranks}を2枚出すと場が流れ、出した人が親になります。",
    )
    listing = ct.Listing("cuts", "uncommon")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.SIX)

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if play.move.rank and self._is_group_of(play.move, 2):
            yield daifugo.ClearTable(ranks={play.move.rank})


@attrs.frozen
class TwosClear(RankTrigger):
    """Playing twos clears the table, and their player leads.

    Example: ``2S`` on ``KH`` ends the trick, so no joker can follow it.
    """

    id = "twos-clear"
    title = ct.Text("Twos clear", "2 자르기", "2流し")
    summary = ct.Text(
        "Playing {ranks} clears the table, and their player leads.",
        "{ranks}을(를) 내면 바닥을 치우고 낸 사람이 선이 됩니다.",
        "{ranks}を出すと場が流れ、出した人が親になります。",
    )
    listing = ct.Listing("western", "common", "2s clear", "twos burn")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.TWO)
    also: Literal["nothing", "one-on-anything", "one-fewer"] = ct.option(
        "nothing",
        ct.Text("Extra way to play these ranks", "낼 수 있는 추가 경우", "出せる追加の場面"),
    )
    follows_revolution: bool = ct.option(
        True,
        ct.Text(
            "During a revolution the opposite rank clears instead, such as threes for twos",
            "혁명 중에는 반대쪽 숫자가 대신함",
            "革命中は反対側の数字が代わる",
        ),
    )

    def allows(self, game: daifugo.Context) -> Iterator[daifugo.Allow]:
        if self.also == "nothing" or (table := game.table) is None:
            return
        ranks = self._ranks(game)
        if self.also == "one-on-anything":
            yield daifugo.Allow(self._cards(ranks).naturals, 1, through_locks=True)
        elif table.is_group and table.size > 1:
            yield daifugo.Allow(self._cards(ranks), table.size - 1, where=lambda p: p.rank in ranks)

    def explains(self, play: daifugo.PlayContext) -> ct.Text | None:
        if self.also == "nothing" or (table := play.table) is None:
            return None
        fewer = table.size - 1 if table.is_group else 0
        size = 1 if self.also == "one-on-anything" else fewer
        return only_ranks_differ(play, self._ranks(play), size)

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        could = self._hits(play.move, self.ranks | self._mirrored()) or follows_strengths(play)
        if could and (hits := self._hits(play.move, self._ranks(play))):
            yield daifugo.ClearTable(ranks=set(hits))

    def _ranks(self, game: daifugo.Context) -> Set[ct.Rank]:
        if not self.follows_revolution or not game.is_revolution:
            return self.ranks
        if not follows_strengths(game):
            return self._mirrored()
        places = zip(_ranked(unreversed_tiers(game)), _ranked(lasting_tiers(game)), strict=True)
        return {now for usually, now in places if usually in self.ranks}

    def _mirrored(self) -> Set[ct.Rank]:
        return {daifugo.ORDER[12 - daifugo.ORDER.index(rank)] for rank in self.ranks}


def _ranked(tiers: tuple[ct.CardSet, ...]) -> list[ct.Rank]:
    """Return the ranks from the weakest up, each going by its weakest card."""
    return [*dict.fromkeys(rank for tier in tiers[::-1] for rank in tier.by_rank())]


@attrs.frozen
class UnbeatableClear(daifugo.Rule):
    """A play that nothing can beat clears the table at once.

    Such plays are the two jokers as a pair, six of a kind, and a sequence in which a joker stands
    beyond the strongest rank.

    Example: after ``JK JR`` nobody is asked to pass.
    """

    id = "unbeatable-clear"
    title = ct.Text("Unbeatable plays clear", "최강 패 자동 정리", "最強札で場流し")
    summary = ct.Text(
        ko="조커 두 장처럼 이길 수 없는 패를 내면 곧바로 바닥을 치웁니다.",
        ja="ジョーカー2枚など、返せない手が出るとすぐに場が流れます。",
    )
    listing = ct.Listing(
        "cuts", "uncommon", "unbeatable plays", "最強手流し", "シックスカード", "最強階段"
    )

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        move = play.move
        if move.is_group:
            if move.size == 6 or (
                move.size == 2 and are_jokers(move) and jokers_are_strongest(play)
            ):
                yield daifugo.ClearTable()
        elif any(joker.step == (-1 if play.is_reversed else 13) for joker in move.stand_ins):
            yield daifugo.ClearTable()
