"""Who has the first lead."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final, Literal

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rules.strengths import unreversed_tiers

_MUST_OPEN: Final = ct.Text(
    "The first lead must contain {card}",
    "첫 수에는 {card}이(가) 들어가야 합니다",
    "最初の手には {card} を含めてください",
    code="must-open-with",
)


_NO_JOKER: Final = ct.Text(
    "The opening card cannot be a joker.",
    "조커는 선을 정하는 카드로 쓸 수 없습니다.",
    "ジョーカーは親を決めるカードにできません。",
)
_BY_LOT: Final = ct.Text(
    "A player drawn by lot leads the first game.",
    "첫 게임은 제비뽑기로 선을 정합니다.",
    "最初のゲームはくじで親を決めます。",
)
_LATER: Final = ct.Text(
    "Once there are classes, {with_classes} leads.",
    "계급이 정해진 뒤에는 {with_classes}이(가) 선이 됩니다.",
    "階級が決まったあとは{with_classes}が親になります。",
)
_LATER_BY_LOT: Final = ct.Text(
    "Later games start in the same way.",
    "다음 게임부터도 마찬가지입니다.",
    "次のゲーム以降も同じです。",
)


@attrs.frozen
class OpeningCard(daifugo.Rule):
    """The holder of the opening card leads the first game, and the Daihinmin the later ones.

    What counts is who holds the card after the tax. If nobody holds it, because it was set aside,
    the holder of the weakest card leads, and cards of equal rank go in the order ♦ ♣ ♥ ♠. With
    ``card=None``, the leader is drawn by lot.

    Example: whoever holds ``3D`` leads, and may lead ``KS``.
    """

    id = "opening-card"
    title = ct.Text("Opening card", "선 정하기", "親の決め方")
    summary = ct.Text(
        "The holder of {card} leads the first game.",
        "첫 게임은 {card}을(를) 가진 사람이 선이 됩니다.",
        "最初のゲームは{card}を持つ人が親になります。",
    )
    listing = ct.Listing("deal", "common", "first lead", "다이아 3 선", "ダイヤ3スタート")
    memory = ct.Memory[ct.Card | None](None, lasts="trick")

    card: ct.Card | None = ct.option(
        ct.Card("3D"), ct.Text("Card whose holder leads", "선을 정하는 카드", "親を決めるカード")
    )
    must_play: bool = ct.option(
        False,
        ct.Text(
            "The first play must include that card",
            "첫 수에 그 카드를 포함",
            "最初の手に必ず含める",
        ),
    )
    with_classes: Literal["daihinmin", "holder", "daifugo"] = ct.option(
        "daihinmin",
        ct.Text("Who leads once there are classes", "계급이 있을 때의 선", "階級があるときの親"),
    )

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        if self.card is not None and self.card.is_joker:
            raise ct.RuleSetError(
                "Option 'card' of rule 'opening-card' must be a natural card", _NO_JOKER
            )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield _BY_LOT if self.card is None else usual
        yield _LATER_BY_LOT if self.card is None and self.with_classes == "holder" else _LATER

    def reveals(self) -> bool:
        return self.card is not None

    def after_deal(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        yield ct.Later(self._find_leader, order=30)

    def forbids(self, play: daifugo.PlayContext) -> ct.Text | None:
        if self.must_play and play.table is None and (card := play.recall(self.memory)):
            return None if card in play.move.cards else _MUST_OPEN.fill(card=card)
        return None

    def forbids_pass(self, game: daifugo.Context) -> ct.Text | None:
        if self.must_play and game.table is None and (card := game.recall(self.memory)):
            return _MUST_OPEN.fill(card=card)
        return None

    def clues(self, view: daifugo.View) -> Iterator[ct.Clue]:
        has_classes = view.standings is not None
        if self.card is None or (has_classes and self.with_classes != "holder"):
            return
        for at, event in enumerate(view.history):
            if isinstance(event, ct.LeadGiven) and event.rule == self.id:
                for player in set(view.seating) - {event.player}:
                    yield ct.Clue.lacks(player, ct.CardSet(self.card), at=at)
                break

    def _find_leader(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        if game.standings is not None and self.with_classes != "holder":
            yield daifugo.GiveTurn(game.standings[0 if self.with_classes == "daifugo" else -1])
        elif self.card is None:
            yield ct.DrawLots(game.players, lambda _, drawn: [daifugo.GiveTurn(drawn[0])])
        else:
            for card in _in_its_role(self.card, game):
                if (holder := game.holder(ct.CardSet(card))) is not None:
                    yield daifugo.GiveTurn(holder)
                    if self.must_play:
                        yield ct.Remember(self.memory, card)
                    break


def _in_its_role(card: ct.Card, game: daifugo.Context) -> Iterator[ct.Card]:
    """Yield the opening card, and then those that take its role, from the weakest up."""
    yield card
    for tier in unreversed_tiers(game)[::-1]:
        for suit in "DCHS":
            yield from tier & ct.Suit(suit).cards
