"""Plays that clear the table, or go on a play that they do not beat."""

from __future__ import annotations

from collections.abc import Iterator, Set

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rare.revolutions import revolt_of
from climbing_tricks.daifugo.rare.triggers import (
    OnGroup,
    ranks_option,
)
from climbing_tricks.daifugo.rules.strengths import are_jokers
from climbing_tricks.daifugo.rules.triggers import only_ranks_differ

__all__ = [
    "Assassination",
    "CuttingRevolution",
    "Dignity",
    "JokerOnJoker",
    "QuadClears",
    "SuperJoker",
    "ThreesReturn",
]


def _is_lone_joker(play: daifugo.Play | None) -> bool:
    """Say whether a play counts as one joker, and not as a card that a joker has declared."""
    return play is not None and play.size == 1 and are_jokers(play)


@attrs.frozen
class Assassination(daifugo.Rule):
    """Threes beat the same number of twos, and clear the table. During a revolution, twos beat
    threes in the same way.

    Locks still apply.

    Example: ``3H`` answers ``2S``, and its player leads.

    ::

        hands 2S 4D | 3H 5D | 6D 7D
        0: 2S; 1: 3H; 1 leads

    Source: statiolake/rich-rich-daifugo.
    """

    id = "assassination"
    title = ct.Text("Assassination", "암살", "暗殺")
    summary = ct.Text(
        ko="2를 같은 장수의 3으로 받고 바닥을 치울 수 있습니다. 혁명 중에는 2로 3을 받습니다.",
        ja="2には同じ枚数の3を出せて、場が流れます。革命中は3に2を出せます。",
    )
    listing = ct.Listing("cuts", "rare", "ansatsu")

    def allows(self, game: daifugo.Context) -> Iterator[daifugo.Allow]:
        if game.table is not None and (rank := self._assassin(game)):
            cards = rank.cards | ct.JOKERS
            yield daifugo.Allow(cards, game.table.size, where=lambda play: play.rank is rank)

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        move = play.move
        could = move.rank in (ct.Rank.THREE, ct.Rank.TWO)
        is_assassin = could and move.rank is self._assassin(play)
        if is_assassin and play.table and move.size == play.table.size:
            yield daifugo.ClearTable()

    def _assassin(self, game: daifugo.Context) -> ct.Rank | None:
        """Return the rank that may assassinate the table."""
        victim = game.table and game.table.rank
        if victim is ct.Rank.TWO and not game.is_revolution:
            return ct.Rank.THREE
        return ct.Rank.TWO if victim is ct.Rank.THREE and game.is_revolution else None


@attrs.frozen
class ThreesReturn(OnGroup):
    """Three threes answer a lone joker, even if the trick is locked, and clear the table.

    Example: ``3S 3H 3D`` answers ``JK``, and its player leads.

    ::

        hands JK 4D | 3S 3H 3D 5D
        0: JK; 1: 3S 3H 3D; 1 leads

    Source: statiolake/rich-rich-daifugo.
    """

    id = "threes-return"
    title = ct.Text("Threes return", "33 되치기", "33返し")
    summary = ct.Text(
        "A group of {size} {ranks} beats a lone joker, even if the trick is locked, and "
        "clears the table.",
        "단독 조커에는 시바리와 상관없이 {ranks}을(를) {size}장 내서 바닥을 치울 수 있습니다.",
        "単独のジョーカーは縛りに関係なく{ranks}を{size}枚出して返せて、場が流れます。",
    )
    listing = ct.Listing("cuts", "rare", "san-san-gaeshi", "333 return", "333返し")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.THREE)

    def allows(self, game: daifugo.Context) -> Iterator[daifugo.Allow]:
        if _is_lone_joker(game.table):
            yield daifugo.Allow(
                self._cards(self.ranks),
                self.size,
                where=lambda play: play.rank in self.ranks,
                through_locks=True,
            )

    def explains(self, play: daifugo.PlayContext) -> ct.Text | None:
        is_on_joker = _is_lone_joker(play.table)
        return only_ranks_differ(play, self.ranks, self.size) if is_on_joker else None

    def when_played(self, play: daifugo.PlayContext, count: int) -> Iterator[daifugo.Effect]:
        if _is_lone_joker(play.table):
            yield daifugo.ClearTable()


@attrs.frozen
class JokerOnJoker(daifugo.Rule):
    """A lone joker may be answered by the other joker.

    Example: ``JR`` answers ``JK``, and is then the card to beat.

    ::

        with jokers.count=2
        hands JK 4D | JR 5D
        0: JK; 1: JR; 0 follows

    Source: statiolake/rich-rich-daifugo.
    """

    id = "joker-on-joker"
    title = ct.Text("Joker on joker", "조커 되치기", "ジョーカー返し")
    summary = ct.Text(
        ko="단독 조커는 다른 조커로 받을 수 있습니다.",
        ja="単独のジョーカーは、もう1枚のジョーカーで返せます。",
    )
    listing = ct.Listing("cuts", "rare", "jōkā-gaeshi", "joker return")

    def allows(self, game: daifugo.Context) -> Iterator[daifugo.Allow]:
        if _is_lone_joker(game.table):
            yield daifugo.Allow(ct.JOKERS, 1, where=_is_lone_joker)


@attrs.frozen
class Dignity(daifugo.Rule):
    """The sequence of a jack, a queen and a king clears the table, and its player leads.

    A longer sequence does not.

    Example: ``JS QS KS`` ends the trick.

    ::

        with sequences
        hands JS QS KS 4D | QH KH AH
        0: JS QS KS; 0 leads

    Source: statiolake/rich-rich-daifugo.
    """

    id = "dignity"
    title = ct.Text("Dignity", "위엄", "威厳")
    summary = ct.Text(
        ko="J, Q, K 계단을 내면 바닥을 치우고 낸 사람이 선이 됩니다.",
        ja="J・Q・Kの階段を出すと場が流れ、出した人が親になります。",
    )
    listing = ct.Listing("cuts", "rare", "igen")

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        move, courts = play.move, (ct.Rank.JACK, ct.Rank.QUEEN, ct.Rank.KING)
        if move.shape == "sequence" and move.size == 3 and all(map(move.count, courts)):
            yield daifugo.ClearTable()


@attrs.frozen
class CuttingRevolution(daifugo.Rule):
    """A revolution with an eight in it also clears the table, and its player leads.

    That counts as an eight cut, both for fouls and for rules such as ``four-stop``.

    Example: ``6S 7S 8S 9S`` turns the ranks over and ends the trick.

    ::

        with sequences sequence-revolution
        hands 6S 7S 8S 9S 4D | 3H 4H 5H 6H
        0: 6S 7S 8S 9S; order reversed; 0 leads

    Source: statiolake/rich-rich-daifugo.
    """

    id = "cutting-revolution"
    title = ct.Text("Cutting revolution", "혁명 자르기", "革命流し")
    summary = ct.Text(
        ko="8이 들어간 패로 혁명을 일으키면 바닥도 치우고 낸 사람이 선이 됩니다.",
        ja="8を含む手で革命を起こすと場も流れ、出した人が親になります。",
    )
    listing = ct.Listing("cuts", "rare", "kakumei-nagashi")

    def before_effects(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if play.has_rank(ct.Rank.EIGHT) and revolt_of(play):
            yield daifugo.ClearTable(ranks={ct.Rank.EIGHT})


@attrs.frozen
class QuadClears(daifugo.Rule):
    """Four or more of a kind in one play clear the table, and their player leads.

    Example: ``6S 6H 6D 6C`` ends the trick.

    ::

        hands 6S 6H 6D 6C 4D | 7S 7H 7D 7C
        0: 6S 6H 6D 6C; 0 leads

    Source: KevinKib/BatailleCorse.
    """

    id = "quad-clears"
    title = ct.Text("Quad clears", "포카드 자르기", "4枚流し")
    summary = ct.Text(
        ko="같은 숫자를 한 번에 네 장 이상 내면 바닥을 치우고 낸 사람이 선이 됩니다.",
        ja="同じ数字を一度に4枚以上出すと場が流れ、出した人が親になります。",
    )
    listing = ct.Listing(
        "western", "uncommon", "four of a kind clears", "quads clear", "four of a kind burns"
    )

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if play.move.is_group and play.move.size >= 4:
            yield daifugo.ClearTable()


@attrs.frozen
class SuperJoker(daifugo.Rule):
    """A lone joker goes on any play, even if the trick is locked, and clears the table.

    Example: ``JK`` answers ``2S 2H``, and its player leads.

    ::

        hands 2S 2H 4D | JK 5D
        0: 2S 2H; 1: JK; 1 leads

    Source: KevinKib/BatailleCorse.
    """

    id = "super-joker"
    title = ct.Text("Super joker", "슈퍼 조커", "スーパージョーカー")
    summary = ct.Text(
        ko="조커 한 장은 시바리와 상관없이 무엇에든 낼 수 있고, 바닥을 치웁니다.",
        ja="ジョーカー1枚は縛りに関係なく何にでも出せて、場が流れます。",
    )
    listing = ct.Listing("western", "uncommon", "joker beats everything", "joker clears")

    def allows(self, game: daifugo.Context) -> Iterator[daifugo.Allow]:
        yield daifugo.Allow(ct.JOKERS, 1, where=_is_lone_joker, through_locks=True)

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if _is_lone_joker(play.move):
            yield daifugo.ClearTable()
