"""Plays that take the strongest cards of a hand."""

from __future__ import annotations

from collections.abc import Iterator, Set
from functools import partial
from typing import Final, Literal

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rare.parts import (
    choose_player,
    move_strongest,
    opponents,
    strongest_clues,
)
from climbing_tricks.daifugo.rare.triggers import (
    OnGroup,
    ranks_option,
)

__all__ = ["BlackMarket", "PoisonedBun", "Purges", "Thief"]

_ROB: Final = ct.Text(
    "Name the neighbour whose strongest card you take",
    "가장 강한 카드를 빼앗을 옆 사람을 고르세요",
    "最も強いカードを奪う隣の人を選んでください",
    code="name-neighbour",
)
_TRADE_WITH: Final = ct.Text(
    "Name a player to trade with",
    "거래할 사람을 고르세요",
    "取引する相手を選んでください",
    code="name-trader",
)
_TRADE: Final = ct.Text(
    "Give {player} any cards ({count}) for their strongest",
    "{player}의 가장 강한 카드와 바꿀 카드 {count}장을 고르세요",
    "{player}の最も強いカードと交換するカードを{count}枚選んでください",
    code="trade-cards",
)


@attrs.frozen
class Thief(OnGroup):
    """After three fours, take the strongest card of either neighbour.

    Example: ``4S 4H 4D``, then ``choose player 3``, whose best card is ``2C``.

    ::

        hands 4S 4H 4D 3D | 5H | 6H | 7C 2C
        0: 4S 4H 4D; 0 may choose player 1 | choose player 3; 0: choose player 3; hand 0 3D 2C

    Source: statiolake/rich-rich-daifugo.
    """

    id = "thief"
    title = ct.Text("Thief", "도둑", "シーフ")
    summary = ct.Text(
        "After a group of {size} {ranks}, take the strongest card of either neighbour.",
        "{ranks}을(를) {size}장 내면 양옆 중 한 사람의 가장 강한 카드를 빼앗습니다.",
        "{ranks}を{size}枚出すと、両隣のどちらかから最も強いカードを奪います。",
    )
    listing = ct.Listing("moving-cards", "rare", "shīfu", "시프")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.FOUR)

    def afterwards(self, game: daifugo.Context, count: int) -> Iterator[daifugo.Effect]:
        if game.player in game.active:
            others, rob = opponents(game), partial(move_strongest, to=game.player)
            yield from choose_player(game, _ROB, rob, among={others[0], others[-1]})

    def clues(self, view: daifugo.View) -> Iterator[ct.Clue]:
        return strongest_clues(view, self.id)


@attrs.frozen
class Purges(OnGroup):
    """Three fours make everybody discard their strongest card face up, their player too.

    Hands that this empties go out in turn order, from the player of the fours on.

    Example: ``4S 4H 4D`` costs its player ``KD``, and the other player ``2C``.

    ::

        hands 4S 4H 4D 3D KD | 7C 2C
        0: 4S 4H 4D; pile KD 2C

    Source: statiolake/rich-rich-daifugo.
    """

    id = "purges"
    title = ct.Text("Purges", "숙청", "粛清")
    summary = ct.Text(
        "A group of {size} {ranks} makes {victims} discard their strongest cards ({count}).",
        "{ranks}을(를) {size}장 내면 {victims}이(가) 가장 강한 카드 {count}장을 버립니다.",
        "{ranks}を{size}枚出すと、{victims}が最も強いカードを{count}枚捨てます。",
    )
    listing = ct.Listing(
        "moving-cards",
        "rare",
        ct.Variant("DEATH", "デス", "desu", "데스", count=1),
        ct.Variant(
            *("Bloody Mary", "ブラッディメアリ", "buraddi-meari", "블러디 메리"),
            ranks=["Q"],
            count=2,
            victims="everybody",
        ),
        ct.Variant(
            *("Joan of Arc", "ジャンヌダルク", "jannu-daruku", "잔 다르크"),
            ranks=["Q"],
            count=2,
            victims="next",
        ),
    )

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.FOUR)
    count: int = ct.option(
        1,
        ct.Text("Number of cards that each victim discards", "버리는 장수", "捨てる枚数"),
        low=1,
        high=6,
    )
    victims: Literal["everybody", "next"] = ct.option(
        "everybody", ct.Text("Who must discard", "버리는 사람", "捨てる人")
    )

    def afterwards(self, game: daifugo.Context, count: int) -> Iterator[daifugo.Effect]:
        for victim in opponents(game)[:1] if self.victims == "next" else game.in_turn(game.player):
            yield from move_strongest(game, victim, "pile", self.count)

    def clues(self, view: daifugo.View) -> Iterator[ct.Clue]:
        return strongest_clues(view, self.id)


@attrs.frozen
class BlackMarket(OnGroup):
    """After three aces, trade any two of your cards for the strongest two of a player you name.

    You choose yours before you see theirs. If either hand has only one card, one is traded.

    Example: ``AS AH AD``, then ``choose player 1`` and ``give 3D 4D``.

    ::

        hands AS AH AD 3D 4D | 5H KH 2H
        0: AS AH AD; 0: choose player 1; 0: give 3D 4D; hand 0 KH 2H; hand 1 3D 4D 5H

    Source: statiolake/rich-rich-daifugo.
    """

    id = "black-market"
    title = ct.Text("Black market", "암시장", "闇市")
    summary = ct.Text(
        "After a group of {size} {ranks}, trade any two cards for a named player's strongest two.",
        "{ranks}을(를) {size}장 내면 원하는 카드 2장을 지명한 사람의 가장 강한 2장과 바꿉니다.",
        "{ranks}を{size}枚出すと、好きな2枚を指名した人の最も強い2枚と交換します。",
    )
    listing = ct.Listing("moving-cards", "rare", "yami-ichi")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.ACE)

    def afterwards(self, game: daifugo.Context, count: int) -> Iterator[daifugo.Effect]:
        if game.player in game.active:
            yield from choose_player(game, _TRADE_WITH, self._offer)

    def clues(self, view: daifugo.View) -> Iterator[ct.Clue]:
        return strongest_clues(view, self.id)

    def _offer(self, game: daifugo.Context, other: int) -> Iterator[daifugo.Effect]:
        count = min(2, len(game.hand), len(game.cards(other)))
        prompt, trade = _TRADE.fill(player=other, count=count), partial(self._trade, other)
        yield ct.Ask.cards(game.player, prompt, count, verb="give", then=trade)

    def _trade(
        self, other: int, game: daifugo.Context, gift: ct.Choice
    ) -> Iterator[daifugo.Effect]:
        # Both move in one stage, so that neither player goes out in between.
        yield from move_strongest(game, other, game.player, len(gift.cards))
        yield ct.MoveCards(game.player, other, gift.cards)


@attrs.frozen
class PoisonedBun(daifugo.Rule):
    """When the Daihinmin plays the three of spades, the Daifugō discards their strongest card.

    The three may be part of any play.

    Example: the Daihinmin's ``3S`` costs the Daifugō ``2H``.

    ::

        hands 3S 4D | 5H 2H
        previous 1 0
        0: 3S; pile 2H

    Source: qsona/daifugo-together.
    """

    id = "poisoned-bun"
    title = ct.Text("Poisoned bun", "독만두", "毒まんじゅう")
    summary = ct.Text(
        ko="대빈민이 ♠3을 내면 대부호가 가장 강한 카드 1장을 버립니다.",
        ja="大貧民が♠3を出すと、大富豪は最も強いカードを1枚捨てます。",
    )
    listing = ct.Listing("moving-cards", "rare", "doku-manjū")

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if ct.Card("3S") in play.move.cards and play.standings:
            richest, *_, poorest = play.standings
            if play.player == poorest:
                yield ct.Later(lambda game: move_strongest(game, richest, "pile"))

    def clues(self, view: daifugo.View) -> Iterator[ct.Clue]:
        return strongest_clues(view, self.id)
