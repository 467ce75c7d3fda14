"""Other kinds of tax. Each changes one thing about the rule ``tax``, whose options still hold."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Final, cast

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rules.match import same_king
from climbing_tricks.daifugo.rules.tax import Levy, TaxReform

__all__ = ["AbsoluteMonarchy", "AskingTax", "BlindTax", "Communism", "RisingTax"]

_TRIBUTE: Final = "how a tribute is picked"
_NAME_A_RANK: Final = ct.Text(
    "Name a rank that you want from {player}",
    "{player}에게서 받고 싶은 숫자를 말하세요",
    "{player}からもらいたい数字を指定してください",
    code="name-tribute",
)
_HAND_OVER: Final = ct.Text(
    "Give {player} one of {cards}, if you hold any",
    "{cards} 중 가진 카드가 있으면 {player}에게 1장 주세요",
    "{cards} のどれかを持っていれば、{player}に1枚渡してください",
    code="pay-named-tribute",
)


@attrs.frozen
class AbsoluteMonarchy(TaxReform):
    """All tax goes to the Daifugō: three cards from the Daihinmin, two from the Hinmin and one
    from the Fugō.

    The Daifugō gives each as many back. These numbers replace the tax's own.

    Example: the Fugō, who would have received a card, must ``give 2H``.

    ::

        deal by-suit
        previous 0 1 2 3
        3: give JK 2C AC; 2: give 2D AD; 1: give 2H; 0 gives 3; 0 gives 2; 0 gives 1; 3 leads

    Source: statiolake/rich-rich-daifugo.
    """

    id = "absolute-monarchy"
    title = ct.Text("Absolute monarchy", "절대왕정", "絶対王政")
    summary = ct.Text(
        ko="대빈민은 3장, 빈민은 2장, 부호는 1장을 모두 대부호에게 바칩니다.",
        ja="大貧民は3枚、貧民は2枚、富豪は1枚を、すべて大富豪に献上します。",
    )
    listing = ct.Listing("deal", "rare", "zettai-ōsei")
    priority = -10

    def amend_levies(self, levies: list[Levy], game: daifugo.Context) -> list[Levy]:
        order = game.standings or ()
        places = (-1, -2, 1) if len(order) >= 4 else (-1,)
        return [Levy(order[place], order[0], 3 - at) for at, place in enumerate(places) if order]


@attrs.frozen
class RisingTax(TaxReform):
    """Each time in a row that the Daifugō keeps the title, the Daihinmin pays one more card.

    A payer always keeps at least one card.

    Example: the Daifugō goes out first again, and in the next game the tribute has three cards.

    ::

        hands 3S | 4S 5S
        previous 0 1
        0: 3S; next; 1 gives 3; 0 gives 3; 1 leads

    Source: statiolake/rich-rich-daifugo.
    """

    id = "rising-tax"
    title = ct.Text("Rising tax", "누진세", "王政防衛")
    summary = ct.Text(
        ko="대부호가 연속으로 자리를 지킬 때마다 대빈민의 세금이 1장씩 늘어납니다.",
        ja="大富豪が防衛するたびに、大貧民との交換枚数が1枚ずつ増えます。",
    )
    listing = ct.Listing(
        "deal", "rare", "inheritance tax", "ōsei-bōei", "sōzokuzei", "왕정 방어", "상속세", "相続税"
    )
    memory = ct.Memory[tuple[int, int] | None](None, lasts="match", public=True, renumber=same_king)
    """The Daifugō, and how often they have kept their place."""

    def amend_levies(self, levies: list[Levy], game: daifugo.Context) -> list[Levy]:
        ends, more = (game.standings or ())[-1:], self._defences(game)
        return [Levy(by, to, size + more * (by in ends or to in ends)) for by, to, size in levies]

    def after_game(self, end: daifugo.EndContext) -> Iterator[daifugo.Effect]:
        defended = end.standings is not None and end.standings[0] == end.places[0]
        reign = (end.places[0], self._defences(end) + 1) if defended else None
        yield ct.Remember(self.memory, reign)

    def _defences(self, game: daifugo.Context) -> int:
        reign = game.recall(self.memory)
        return 0 if reign is None else reign[1]


@attrs.frozen
class Communism(TaxReform):
    """The tax runs the other way: the rich give their strongest cards, and the poor give any back.

    Example: the Daifugō must ``give 2S AS``.

    ::

        deal by-suit
        previous 0 1 2 3
        0 may give 2S AS; 0: give 2S AS; 1: give 2H; 3: give 3C 4C; 2: give 3D; 3 leads

    Source: corrupt952/Daifugo.
    """

    id = "communism"
    title = ct.Text("Communism", "공산주의", "反乱")
    summary = ct.Text(
        ko="세금이 거꾸로 흐릅니다. 높은 계급이 가장 강한 카드를 주고, 낮은 계급은 아무 카드나 "
        "돌려줍니다.",
        ja="交換が逆になります。上の階級が最も強いカードを渡し、下の階級は好きなカードを返します。",
    )
    listing = ct.Listing("deal", "rare", "reverse tax", "hanran", "반란")
    conflicts = ("absolute-monarchy",)

    def amend_levies(self, levies: list[Levy], game: daifugo.Context) -> list[Levy]:
        return [Levy(levy.receiver, levy.payer, levy.size) for levy in levies]


@attrs.frozen
class BlindTax(TaxReform):
    """The tax is drawn at random from the payer's hand, instead of being their strongest cards.

    The tax is always paid before cards are given back, whatever the option ``timing`` of ``tax``
    says.

    Example: the poor are asked nothing, and the Daifugō's first move is to give two cards back.

    ::

        deal by-suit
        previous 0 1 2 3
        sizes 15 14 12 12; 0 gives 2; 1 gives 1; 3 leads

    Source: statiolake/rich-rich-daifugo.
    """

    id = "blind-tax"
    title = ct.Text("Blind tax", "세금 뽑기", "伏せ交換")
    summary = ct.Text(
        ko="세금은 받는 사람이 상대의 손패에서 보지 않고 뽑습니다.",
        ja="献上するカードは、受け取る人が相手の手札から伏せたまま引きます。",
    )
    listing = ct.Listing("deal", "rare", "fuse-kōkan", "random tax", "랜덤 세금")
    question = _TRIBUTE

    def take_tribute(self, levy: Levy, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        yield ct.MoveCards(levy.payer, levy.receiver, draw=levy.size)


@attrs.frozen
class AskingTax(TaxReform):
    """The rich name the cards that they want as tax, one rank at a time, until they have enough.

    A payer who holds the rank hands a card of it over face up. A joker can be named where the tax
    says that jokers must be paid. The tribute always arrives before cards are given back.

    Example: ``choose 3`` gets nothing from a hand without threes, and ``choose K`` gets a king.

    ::

        deal by-rank
        previous 0 1 2 3
        0: choose 3; 3 may decline; 3: decline; 0 cannot choose 3; 0: choose K; 3: give KH
        0: choose JK; 3: give JK; 1: choose 9; 2: give 9D; 0 gives 2; 1 gives 1; 3 leads

    Source: fuegogames.com.
    """

    id = "asking-tax"
    title = ct.Text("Asking tax", "지명 세금", "指名交換")
    summary = ct.Text(
        ko="높은 계급이 세금으로 받고 싶은 숫자를 하나씩 부릅니다. 없는 숫자면 다시 부릅니다.",
        ja="上の階級が欲しい数字を1つずつ指定して受け取ります。相手になければ指定し直します。",
    )
    listing = ct.Listing("western", "rare", "asking for cards")
    question = _TRIBUTE

    def take_tribute(self, levy: Levy, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        return self._ask(levy, game.deck, game)

    def clues(self, view: daifugo.View) -> Iterator[ct.Clue]:
        asked = None
        for at, event in enumerate(view.history):
            if isinstance(event, ct.Asked):
                asked = event.prompt if event.prompt.code == _HAND_OVER.code else None
            elif isinstance(event, ct.MoveMade) and asked and event.move == ct.DECLINE:
                yield ct.Clue.lacks(event.player, cast(ct.CardSet, asked.params["cards"]), at=at)

    def _ask(self, levy: Levy, left: ct.CardSet, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        """Have the receiver name one of the ranks that the payer has not yet been found to lack."""
        is_taxed = game.rules[daifugo.Tax].joker == "taxed" or not left.naturals
        yield ct.Ask.ranks(
            levy.receiver,
            _NAME_A_RANK.fill(player=levy.payer),
            among=left.by_rank(),
            joker=is_taxed and bool(left.jokers),
            then=partial(self._demand, levy, left),
        )

    def _demand(
        self, levy: Levy, left: ct.CardSet, game: daifugo.Context, named: ct.Choice
    ) -> Iterator[daifugo.Effect]:
        def go_on(game: daifugo.Context, given: ct.Choice) -> Iterator[daifugo.Effect]:
            if not given.cards:
                yield from self._ask(levy, left - wanted, game)
                return
            yield ct.MoveCards(levy.payer, levy.receiver, given.cards, seen_by=None)
            if levy.size > 1:
                yield from self._ask(Levy(levy.payer, levy.receiver, levy.size - 1), left, game)

        wanted = left & next((rank.cards for rank in named.ranks), ct.JOKERS)
        prompt = _HAND_OVER.fill(player=levy.receiver, cards=wanted)
        yield ct.Ask.cards(levy.payer, prompt, among=wanted, verb="give", then=go_on)
