"""Further ways to a revolution, and what may come of one."""

from __future__ import annotations

from collections.abc import Iterator, Set
from itertools import dropwhile
from typing import Final

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rare.triggers import (
    OnGroup,
    ranks_option,
    size_option,
)

__all__ = [
    "Equality",
    "FinalRevolution",
    "GreatRevolution",
    "JointRevolution",
    "JokerRevolution",
    "RevolutionOnAnything",
    "SevenThreeRevolution",
]


def revolt_of(play: daifugo.PlayContext) -> daifugo.Revolt | None:
    """Return the revolution that a play is going to cause, if there is one."""
    revolt = next((effect for effect in play.effects if isinstance(effect, daifugo.Revolt)), None)
    return revolt if revolt and play.can_revolt else None


@attrs.frozen
class SevenThreeRevolution(OnGroup):
    """Exactly three sevens are a revolution.

    Example: after ``7S 7H 7D``, three fives win.

    ::

        hands 7S 7H 7D 4D | 5S 5H 5D 9C
        0: 7S 7H 7D; 1 may 5S 5H 5D | pass

    Source: statiolake/rich-rich-daifugo.
    """

    id = "seven-three-revolution"
    title = ct.Text("Seven-three revolution", "777 혁명", "ナナサン革命")
    summary = ct.Text(
        "A group of exactly {size} {ranks} is a revolution.",
        "{ranks}을(를) 정확히 {size}장 내면 혁명이 일어납니다.",
        "{ranks}をちょうど{size}枚出すと革命になります。",
    )
    listing = ct.Listing("order", "rare", "7-3 revolution", "nanasan-kakumei", "73革命")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.SEVEN)

    def when_played(self, play: daifugo.PlayContext, count: int) -> Iterator[daifugo.Effect]:
        yield daifugo.Revolt()


@attrs.frozen
class JokerRevolution(daifugo.Rule):
    """The two jokers, played as a pair, are a revolution.

    Example: ``JK JR`` turns the ranks over.

    ::

        with jokers.count=2
        hands JK JR 4D | 5D
        0: JK JR; order reversed

    Source: statiolake/rich-rich-daifugo.
    """

    id = "joker-revolution"
    title = ct.Text("Joker revolution", "조커 혁명", "ジョーカー革命")
    summary = ct.Text(
        ko="조커 두 장을 함께 내면 혁명이 일어납니다.",
        ja="ジョーカーを2枚組で出すと革命になります。",
    )
    listing = ct.Listing("order", "rare", "jōkā-kakumei")

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if play.move.cards == ct.JOKERS:
            yield daifugo.Revolt()


@attrs.frozen
class GreatRevolution(OnGroup):
    """Four twos are a revolution, and their player goes out at once.

    The rest of the hand is discarded face down. That is a legal finish, unless the twos were the
    last cards and another rule makes those a foul.

    Example: ``2S 2H 2D 2C`` takes first place with two cards still in hand.

    ::

        hands 2S 2H 2D 2C 4D 5D | 9H KH | 6D JD
        0: 2S 2H 2D 2C; order reversed; sizes 0 2 2

    Source: statiolake/rich-rich-daifugo and an unnamed public implementation.
    """

    id = "great-revolution"
    title = ct.Text("Great revolution", "2 대혁명", "大革命")
    summary = ct.Text(
        "A group of {size} {ranks} is a revolution, and its player goes out at once.",
        "{ranks}을(를) {size}장 내면 혁명이 일어나고, 낸 사람은 곧바로 패를 다 턴 것이 됩니다.",
        "{ranks}を{size}枚出すと革命になり、出した人はその場で上がります。",
    )
    listing = ct.Listing("order", "rare", "dai-kakumei")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.TWO)
    size: int = size_option(4)

    def when_played(self, play: daifugo.PlayContext, count: int) -> Iterator[daifugo.Effect]:
        yield daifugo.Revolt()
        yield daifugo.GoOut(play.player)


@attrs.frozen
class FinalRevolution(daifugo.Rule):
    """A revolution of five or more cards is the game's last: nothing undoes it.

    An eleven back still works.

    Example: after ``6S 6H 6D 6C JK``, four kings leave the ranks reversed.

    ::

        with revolution
        hands 6S 6H 6D 6C JK KS KH KD KC 4D | 5D
        0: 6S 6H 6D 6C JK; around; 0: KS KH KD KC; order reversed

    Source: statiolake/rich-rich-daifugo.
    """

    id = "final-revolution"
    title = ct.Text("Final revolution", "초혁명", "超革命")
    summary = ct.Text(
        "A revolution of {size} or more cards is the game's last: nothing undoes it.",
        "{size}장 이상으로 일으킨 혁명은 그 게임이 끝날 때까지 되돌릴 수 없습니다.",
        "{size}枚以上で起こした革命は、そのゲームが終わるまで返せません。",
    )
    listing = ct.Listing(
        "order", "rare", "super revolution", "chō-kakumei",
        ct.Variant("nuclear bomb", "kaku-bakudan", "핵폭탄", "核爆弾", size=6),
    )  # fmt: skip

    size: int = size_option(5)

    def before_effects(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if play.move.size >= self.size and (revolt := revolt_of(play)):
            if revolt.lasts == "trick":
                yield daifugo.Cancel(daifugo.Revolt)
                yield attrs.evolve(revolt, lasts="game")
            yield daifugo.BlockRevolutions()


_PAIRS_ONLY: Final = ct.Text(
    "A pair may be answered by the other pair of its rank. That is a revolution, and all four are "
    "the play to beat.",
    "바닥의 페어에 같은 숫자의 페어를 보태면 혁명이 일어나고, 그 네 장이 바닥 패가 됩니다.",
    "場のペアに同じ数字のペアを重ねると革命になり、その4枚が場のカードになります。",
)
_MAKE_FOUR: Final = ct.Text(
    "To join {table}, add just enough cards to make four ({count})",
    "{table}에 보태려면 네 장이 되도록 {count}장을 내세요",
    "{table} に重ねるなら、合わせて4枚になるように{count}枚出してください",
    code="make-four",
)


@attrs.frozen
class JointRevolution(daifugo.Rule):
    """You may add cards of the table's rank to make four. That is a revolution.

    All four are then the play to beat, and yours. Locks do not stop it. A joker may help, but not
    on its own.

    Example: ``9C`` joins ``9S 9H 9D``, and four sixes win.

    ::

        hands 9S 9H 9D 4D | 9C 5D | 6S 6H 6D 6C QD
        0: 9S 9H 9D; 1: 9C; 2 may 6S 6H 6D 6C | pass

    Source: statiolake/rich-rich-daifugo.
    """

    id = "joint-revolution"
    title = ct.Text("Joint revolution", "융합 혁명", "融合革命")
    summary = ct.Text(
        "Adding cards of the table's rank to make four is a revolution, and all four are the play "
        "to beat.",
        "바닥과 같은 숫자를 보태 네 장을 만들면 혁명이 일어나고, 그 네 장이 바닥 패가 됩니다.",
        "場と同じ数字を重ねて4枚にすると革命になり、その4枚が場のカードになります。",
    )
    listing = ct.Listing(
        "order", "rare", "yūgō-kakumei",
        ct.Variant("oikaku", "추격 혁명", "追革", pairs_only=True),
    )  # fmt: skip

    pairs_only: bool = ct.option(
        False,
        ct.Text("Only a pair may be added, to a pair", "페어에 페어만", "ペアにペアだけ"),
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield _PAIRS_ONLY if self.pairs_only else usual

    def allows(self, game: daifugo.Context) -> Iterator[daifugo.Allow]:
        if (table := game.table) and (rank := table.rank) and (wanted := self._wanted(table)):
            cards = rank.cards | ct.JOKERS
            yield daifugo.Allow(cards, wanted, where=lambda p: p.rank is rank, through_locks=True)

    def explains(self, play: daifugo.PlayContext) -> ct.Text | None:
        if (table := play.table) and play.move.rank is table.rank and self._wanted(table):
            return _MAKE_FOUR.fill(table=table, count=self._wanted(table))
        return None

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        move = play.move
        if move.rank is None or (table := play.table) is None:
            return
        if move.rank is table.rank and move.size == self._wanted(table):
            four = daifugo.Play(move.cards | (table.cards & play.cards("table")))
            # The table's own cards may be of another rank than it counts as.
            yield daifugo.CountAs(four, ranked_as=None if four.low == four.high else move)
            yield daifugo.Revolt()

    def _wanted(self, table: daifugo.Play) -> int:
        """Return how many cards would join the table, or 0 if none can."""
        sizes = (2,) if self.pairs_only else (1, 2, 3)
        return 4 - table.size if table.rank and table.size in sizes else 0


@attrs.frozen
class RevolutionOnAnything(daifugo.Rule):
    """Four or more of a kind go on any play.

    Locks still apply, and the other rules say whether the four are a revolution.

    Example: ``4S 4H 4D 4C`` answers ``2S``.

    ::

        with revolution
        hands 2S 5D | 4S 4H 4D 4C 6D
        0: 2S; 1: 4S 4H 4D 4C; order reversed

    Source: boku-boardgame.net.
    """

    id = "revolution-on-anything"
    title = ct.Text("Revolution on anything", "아무 때나 혁명", "いつでも革命")
    summary = ct.Text(
        ko="같은 숫자 네 장 이상은 바닥에 무엇이 있든 낼 수 있습니다.",
        ja="同じ数字の4枚以上は、場に何があっても出せます。",
    )
    listing = ct.Listing("order", "rare", "four of a kind beats anything")

    def allows(self, game: daifugo.Context) -> Iterator[daifugo.Allow]:
        for size in range(4, game.setup.largest_group + 1):
            yield daifugo.Allow(ct.ALL_CARDS, size)


@attrs.frozen
class Equality(daifugo.Rule):
    """After a game with four revolutions, everybody is Heimin again.

    Each turning over of the ranks counts, in either direction, but an eleven back does not. The
    game is scored as usual.

    Example: if two revolutions are enough, ``3S 3H 3D 3C`` and ``4S 4H 4D 4C`` end the classes.

    ::

        with revolution equality.revolutions=2
        hands 3S 3H 3D 3C 4S 4H 4D 4C | 5D
        0: 3S 3H 3D 3C; around; 0: 4S 4H 4D 4C; next; classes none

    Source: statiolake/rich-rich-daifugo.
    """

    id = "equality"
    title = ct.Text("Equality", "사민평등", "四民平等")
    summary = ct.Text(
        "After a game with {revolutions} or more revolutions, everybody is Heimin again.",
        "한 게임에 혁명이 {revolutions}번 이상 일어나면 다음 게임은 모두 평민으로 시작합니다.",
        "1ゲームに革命が{revolutions}回以上起きると、次のゲームは全員が平民になります。",
    )
    listing = ct.Listing("order", "rare", "shimin-byōdō")

    revolutions: int = ct.option(
        4,
        ct.Text(
            "Revolutions in one game that reset the classes", "필요한 혁명 횟수", "必要な革命の回数"
        ),
        low=2,
        high=13,
    )

    def after_game(self, end: daifugo.EndContext) -> Iterator[daifugo.Effect]:
        # A revolution before the first lead is carried over from the last game.
        in_play = dropwhile(lambda event: not isinstance(event, ct.LeadGiven), end.history)
        if sum(isinstance(event, daifugo.Revolted) for event in in_play) >= self.revolutions:
            yield daifugo.ChangeClasses(None)
