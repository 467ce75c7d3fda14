"""Plays that demand certain cards of another player, or a look at them."""

from __future__ import annotations

from collections.abc import Iterator, Set
from typing import Final, Literal

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rare.parts import (
    choose_player,
    opponents,
    show_strongest,
    strongest_clues,
)
from climbing_tricks.daifugo.rare.triggers import (
    OnRanks,
    ranks_option,
)

__all__ = ["JokerLevy", "Peeks", "Request"]

_DEMAND: Final = ct.Text(
    "{player} must hand over {cards}, if they can",
    "{player}은(는) {cards}이(가) 있으면 내놓아야 합니다",
    "{player}は {cards} を持っていれば渡します",
    code="cards-demanded",
)
_WHOM: Final = ct.Text(
    "Name a player to ask for a card",
    "카드를 요구할 사람을 고르세요",
    "カードを要求する相手を選んでください",
    code="name-giver",
)
_WHICH: Final = ct.Text(
    "Name the card that you want from {player}",
    "{player}에게 요구할 카드를 고르세요",
    "{player}に要求するカードを宣言してください",
    code="name-card",
)
_WHOSE: Final = ct.Text(
    "Name a player whose hand you see",
    "손패를 볼 사람을 고르세요",
    "手札を見る相手を選んでください",
    code="name-hand",
)


@attrs.frozen(kw_only=True)
class _Demand(OnRanks):
    def reveals(self) -> bool:
        return True

    def clues(self, view: daifugo.View) -> Iterator[ct.Clue]:
        for at, event in enumerate(view.history):
            if event.rule == self.id and isinstance(event, ct.Announced):
                player, cards = event.text.params["player"], event.text.params["cards"]
                assert isinstance(player, int) and isinstance(cards, ct.CardSet)  # noqa: PT018
                for moved in view.history[at + 1 : at + 2]:
                    if moved.rule == self.id and isinstance(moved, ct.CardsMoved) and moved.cards:
                        cards -= moved.cards
                yield ct.Clue.lacks(player, cards, at=at)

    def _demand(
        self, game: daifugo.Context, giver: int, cards: ct.CardSet
    ) -> Iterator[daifugo.Effect]:
        yield ct.Announce(_DEMAND.fill(player=giver, cards=cards))
        if held := game.cards(giver) & cards:
            yield ct.MoveCards(giver, game.player, held, seen_by=None)


@attrs.frozen
class JokerLevy(_Demand):
    """After playing fours, take any joker that the next player holds. Everybody sees it.

    Example: ``4S`` takes the next player's ``JK``.

    ::

        hands 4S 3D | 5H JK
        0: 4S; hand 0 3D JK

    Source: statiolake/rich-rich-daifugo.
    """

    id = "joker-levy"
    title = ct.Text("Joker levy", "조커 징수", "ジョーカー徴収")
    summary = ct.Text(
        "After playing {ranks}, take any joker that the next player holds.",
        "{ranks}을(를) 내면 다음 사람이 가진 조커를 가져옵니다.",
        "{ranks}を出すと、次の人が持っているジョーカーを奪います。",
    )
    listing = ct.Listing(
        "moving-cards",
        "rare",
        ct.Variant("joker claim", "ジョーカー請求", "jōkā-seikyū", "조커 청구", crusade=False),
        ct.Variant("crusade", "十字軍", "jūjigun", "십자군", ranks=["T"], crusade=True),
    )

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.FOUR)
    crusade: bool = ct.option(
        False,
        ct.Text(
            "The play needs four of the rank, is a revolution, and collects every player's jokers",
            "4장으로 모든 조커를 가져오고 혁명",
            "4枚で全ジョーカーを奪い革命",
        ),
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        if self.crusade:
            usual = ct.Text(
                "Four {ranks} are a revolution, and their player takes everybody's jokers.",
                "{ranks}을(를) 4장 내면 혁명이 일어나고 모두의 조커를 가져옵니다.",
                "{ranks}を4枚出すと革命が起こり、全員のジョーカーを奪います。",
            )
        yield usual

    def count_in(self, move: daifugo.Play) -> int:
        count = self._count(move)
        return count if not self.crusade or (move.is_group and count == move.size == 4) else 0

    def when_played(self, play: daifugo.PlayContext, count: int) -> Iterator[daifugo.Effect]:
        if self.crusade:
            yield daifugo.Revolt()

    def afterwards(self, game: daifugo.Context, count: int) -> Iterator[daifugo.Effect]:
        if game.player in game.active and game.deck.jokers:
            for giver in opponents(game)[: None if self.crusade else 1]:
                yield from self._demand(game, giver, game.deck.jokers)


@attrs.frozen
class Request(_Demand):
    """After playing sixes, name a player and a card. If they hold it, they give it to you.

    Example: ``6S``, then ``choose player 2`` and ``name 2C``.

    ::

        hands 6S 3D | 5H | 7C 2C
        0: 6S; 0: choose player 2; 0: name 2C; hand 0 3D 2C

    Source: statiolake/rich-rich-daifugo.
    """

    id = "request"
    title = ct.Text("Request", "6 받기", "6もらい")
    summary = ct.Text(
        "After playing {ranks}, name a player and a card. If they hold it, they give it to you.",
        "{ranks}을(를) 내면 사람과 카드를 지정하고, 그 사람이 가지고 있으면 받습니다.",
        "{ranks}を出すと相手とカードを指定し、相手が持っていればもらえます。",
    )
    listing = ct.Listing(
        "moving-cards",
        "rare",
        "roku-morai",
        ct.Variant("nine request", "9もらい", "kyū-morai", "9 받기", ranks=["9"]),
    )

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.SIX)

    def afterwards(self, game: daifugo.Context, count: int) -> Iterator[daifugo.Effect]:
        if game.player in game.active:
            yield from choose_player(game, _WHOM, self._ask)

    def _ask(self, game: daifugo.Context, giver: int) -> Iterator[daifugo.Effect]:
        wishes = [ct.Choice("name", ct.CardSet(card)) for card in game.deck]
        yield ct.Ask.moves(
            game.player,
            _WHICH.fill(player=giver),
            wishes,
            then=lambda game, wish: self._demand(game, giver, wish.cards),
        )


@attrs.frozen
class Peeks(OnRanks):
    """For each five played, look at the hand of another player.

    With the option ``shows``, the next player instead shows everybody their strongest or weakest
    card.

    Example: ``5S 5H``, then ``choose player 3`` and ``choose player 1``.

    ::

        hands 5S 5H 3D | 4H | 7C | 2C
        0: 5S 5H; 0: choose player 3; event cards-shown peeks
        0 may choose player 1 | choose player 2; 0: choose player 1; 1 follows

    Source: statiolake/rich-rich-daifugo.
    """

    id = "peeks"
    title = ct.Text("Peeks", "엿보기", "のぞき見")
    summary = ct.Text(
        "After playing {ranks}, look at the hands of as many other players.",
        "{ranks}을(를) 내면 낸 장수만큼 다른 사람의 손패를 봅니다.",
        "{ranks}を出すと、その枚数と同じ人数の手札を見られます。",
    )
    listing = ct.Listing(
        "moving-cards",
        "rare",
        ct.Variant("five peek", "5ピック", "go-pikku", "5 엿보기", shows="hands"),
        ct.Variant(
            "show strongest", "強見せ", "tsuyo-mise", "최강 공개", ranks=["6"], shows="strongest"
        ),
        ct.Variant(
            "show weakest", "弱見せ", "yowa-mise", "최약 공개", ranks=["9"], shows="weakest"
        ),
    )

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.FIVE)
    shows: Literal["hands", "strongest", "weakest"] = ct.option(
        "hands", ct.Text("What the other players must show", "보여 주는 것", "見せるもの")
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        if self.shows != "hands":
            usual = ct.Text(
                "Playing {ranks} makes the next player show {shows}.",
                "{ranks}을(를) 내면 다음 사람이 {shows}을(를) 공개합니다.",
                "{ranks}を出すと、次の人が{shows}を公開します。",
            )
        yield usual

    def afterwards(self, game: daifugo.Context, count: int) -> Iterator[daifugo.Effect]:
        if self.shows != "hands":
            yield from show_strongest(game, opponents(game)[0], weakest=self.shows == "weakest")
        elif game.player in game.active:
            yield from self._ask(game, count, frozenset(opponents(game)))

    def clues(self, view: daifugo.View) -> Iterator[ct.Clue]:
        return strongest_clues(view, self.id)

    def _ask(self, game: daifugo.Context, count: int, unseen: Set[int]) -> Iterator[daifugo.Effect]:
        def look(game: daifugo.Context, other: int) -> Iterator[daifugo.Effect]:
            yield ct.ShowCards(other, to=[game.player])
            yield from self._ask(game, count - 1, unseen - {other})

        if count:
            yield from choose_player(game, _WHOSE, look, among=unseen)
