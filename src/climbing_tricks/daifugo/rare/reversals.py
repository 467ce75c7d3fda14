"""Rules that reverse the ranks for a trick or two, or end such a reversal."""

from __future__ import annotations

from collections.abc import Iterator, Set

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rare.triggers import (
    OnGroup,
    OnRanks,
    ranks_option,
)

__all__ = ["LongElevenBack", "SixRestore", "TwoBack"]


def _is_reversal_on(game: daifugo.Context) -> bool:
    return game.is_reversed != game.is_revolution


@attrs.frozen
class TwoBack(OnRanks):
    """Playing twos turns the ranks over until the table clears.

    This is the same reversal as an eleven back, so each undoes the other.

    Example: after ``2S``, ``5H`` wins.

    ::

        hands 2S 4D | 5H 6D
        0: 2S; 1: 5H; around; order normal

    Source: statiolake/rich-rich-daifugo and an unnamed public implementation.
    """

    id = "two-back"
    title = ct.Text("Two back", "투 백", "2バック")
    summary = ct.Text(
        "Playing {ranks} turns the ranks over until the table clears.",
        "{ranks}을(를) 내면 바닥을 치울 때까지 강약이 뒤집힙니다.",
        "{ranks}を出すと場が流れるまで強さが逆になります。",
    )
    listing = ct.Listing("order", "rare", "2-back", "tsū-bakku", "2백", "ツーバック")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.TWO)

    def when_played(self, play: daifugo.PlayContext, count: int) -> Iterator[daifugo.Effect]:
        yield daifugo.ReverseOrder(ranks=set(self._hits(play.move)))


@attrs.frozen
class SixRestore(OnRanks):
    """Playing sixes ends an eleven back. A revolution stays.

    Example: after ``JS`` and ``6H``, a nine wins again.

    ::

        with eleven-back
        hands JS 9D 4D | 6H 3C
        0: JS; 1: 6H; 0 may 9D | pass

    Source: statiolake/rich-rich-daifugo and qsona/daifugo-together.
    """

    id = "six-restore"
    title = ct.Text("Six restore", "6 되돌리기", "6戻し")
    summary = ct.Text(
        "Playing {ranks} ends an eleven back. A revolution stays.",
        "{ranks}을(를) 내면 일레븐 백이 풀립니다. 혁명은 그대로입니다.",
        "{ranks}を出すと11バックが解けます。革命はそのままです。",
    )
    listing = ct.Listing("order", "rare", "6-restore", "roku-modoshi")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.SIX)

    def when_played(self, play: daifugo.PlayContext, count: int) -> Iterator[daifugo.Effect]:
        if _is_reversal_on(play):
            yield daifugo.ReverseOrder(to=False)


@attrs.frozen
class LongElevenBack(OnGroup):
    """Three jacks turn the ranks over until the table has cleared twice.

    If another play ends the reversal during the first trick, it does not come back in the second.

    Example: in the trick after ``JS JH JD``, a five still beats a nine.

    ::

        hands JS JH JD 9D 4D | 5H KH
        0: JS JH JD; around; 0: 9D; 1: 5H; around; order normal

    Source: statiolake/rich-rich-daifugo.
    """

    id = "long-eleven-back"
    title = ct.Text("Long eleven back", "강화 일레븐 백", "強化Jバック")
    summary = ct.Text(
        "A group of {size} {ranks} turns the ranks over until the table has cleared twice.",
        "{ranks}을(를) {size}장 내면 바닥을 두 번 치울 때까지 강약이 뒤집힙니다.",
        "{ranks}を{size}枚出すと、場が2回流れるまで強さが逆になります。",
    )
    listing = ct.Listing("order", "rare", "long jack back", "kyōka-jei-bakku", "強化11バック")
    priority = -1  # of two reversals the first counts, and an eleven back's could switch this off
    memory = ct.Memory(False, lasts="trick", public=True)

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.JACK)

    def when_played(self, play: daifugo.PlayContext, count: int) -> Iterator[daifugo.Effect]:
        yield daifugo.ReverseOrder(to=True, ranks=self.ranks & {play.move.rank})
        yield ct.Remember(self.memory, True)

    def after_trick(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if _is_reversal_on(play) and play.recall(self.memory):
            yield daifugo.ReverseOrder(to=True)
