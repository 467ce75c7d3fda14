"""Cards that come back from the table, or from the pile by chance."""

from __future__ import annotations

from collections.abc import Iterator, Set
from typing import Final, Literal

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rare.parts import (
    take_cards,
)
from climbing_tricks.daifugo.rare.triggers import (
    OnRanks,
    ranks_option,
)

__all__ = ["AcePickUp", "ForcedDraws", "Relief", "Resurrection"]

_TAKE_BEATEN: Final = ct.Text(
    "Take {cards} into your hand?",
    "{cards}을(를) 손패로 가져올까요?",
    "{cards} を手札に加えますか？",
    code="take-beaten-play",
)
_RELIEF: Final = ct.Choice("relief")
_BLACK: Final = ct.Suit.SPADES.cards | ct.Suit.CLUBS.cards


def _beaten(game: daifugo.Context) -> ct.CardSet:
    """Return what is still on the table of the play under the latest one."""
    return game.trick[-2].cards & game.cards("table") if len(game.trick) > 1 else ct.CardSet()


@attrs.frozen
class Resurrection(OnRanks):
    """For each four played, take a card of the play that you have beaten.

    Example: ``4S`` on ``3H``, then ``take 3H``.

    ::

        hands 3H KD | 4S 5S
        0: 3H; 1: 4S; 1: take 3H; hand 1 3H 5S

    Source: statiolake/rich-rich-daifugo; from the pile, corrupt952/Daifugo.
    """

    id = "resurrection"
    title = ct.Text("Resurrection", "죽은 자의 소생", "死者蘇生")
    summary = ct.Text(
        "After playing {ranks}, take as many cards from {source}.",
        "{ranks}을(를) 내면 낸 장수만큼 {source}에서 카드를 가져옵니다.",
        "{ranks}を出すと、その枚数だけ{source}からカードを手札に加えます。",
    )
    listing = ct.Listing("moving-cards", "rare", "shisha-sosei", "사자소생")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.FOUR)
    source: Literal["beaten-play", "pile"] = ct.option(
        "beaten-play",
        ct.Text("Where the cards are taken from", "카드를 가져오는 곳", "カードを取る場所"),
    )

    def afterwards(self, game: daifugo.Context, count: int) -> Iterator[daifugo.Effect]:
        if self.source == "pile":
            yield from take_cards(game, count)
        else:
            yield from take_cards(game, count, source="table", among=_beaten(game))


@attrs.frozen
class AcePickUp(OnRanks):
    """When your aces beat a play, you may take that play into your hand.

    Example: ``AS`` on ``KH``, then ``accept``.

    ::

        hands KH 3D | AS 5S
        0: KH; 1: AS; 1: accept; hand 1 5S KH

    Source: an unnamed public implementation; with the skip, statiolake/rich-rich-daifugo.
    """

    id = "ace-pick-up"
    title = ct.Text("Ace pick-up", "A 줍기", "A拾い")
    summary = ct.Text(
        "When your {ranks} beat a play, you may take that play into your hand.",
        "{ranks}을(를) 내서 받으면 직전에 나온 패를 손패로 가져올 수 있습니다.",
        "{ranks}で返すと、直前に出された札を手札に加えられます。",
    )
    listing = ct.Listing(
        "moving-cards",
        "rare",
        "ēsu-hiroi",
        ct.Variant("ace revenue", "A税収", "ēsu-zeishū", "A 세수", skips=True),
    )

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.ACE)
    skips: bool = ct.option(
        False, ct.Text("The next player is also skipped", "다음 사람을 건너뜀", "次の人を飛ばす")
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield usual
        if self.skips:
            yield ct.Text(
                "Either way, the next player is skipped.",
                "가져오지 않아도 다음 사람은 건너뜁니다.",
                "加えなくても、次の人は飛ばされます。",
            )

    def when_played(self, play: daifugo.PlayContext, count: int) -> Iterator[daifugo.Effect]:
        if self.skips and play.table:
            yield daifugo.Skip()

    def afterwards(self, game: daifugo.Context, count: int) -> Iterator[daifugo.Effect]:
        if game.player in game.active and (cards := _beaten(game)):
            yield ct.Ask.yes_or_no(game.player, _TAKE_BEATEN.fill(cards=cards), then=self._take)

    def _take(self, game: daifugo.Context, answer: ct.Choice) -> Iterator[daifugo.Effect]:
        if answer == ct.ACCEPT:
            yield ct.MoveCards("table", game.player, _beaten(game))


@attrs.frozen
class Relief(daifugo.Rule):
    """Once a game, on their turn, the Daihinmin may take all the cards on the table, and lead.

    Example: the Daihinmin answers ``2S`` with ``relief``.

    ::

        hands 2S 3D | 4H
        previous 0 1
        0: 2S; 1: relief; hand 1 4H 2S; 1 leads

    Source: statiolake/rich-rich-daifugo.
    """

    id = "relief"
    title = ct.Text("Relief", "물자 구호", "物資救援")
    summary = ct.Text(
        ko="대빈민은 한 게임에 한 번, 자기 차례에 바닥의 카드를 모두 가져오고 선이 될 수 있습니다.",
        ja="大貧民は1ゲームに1回、自分の番に場のカードをすべて手札に加えて親になれます。",
    )
    listing = ct.Listing("moving-cards", "rare", "busshi-kyūen")
    memory = ct.Memory(False, public=True)  # whether it has been used

    def offers(self, game: daifugo.Context) -> Iterator[ct.Offer]:
        is_daihinmin = game.standings is not None and game.player == game.standings[-1]
        if is_daihinmin and game.table and not game.recall(self.memory):
            yield ct.Offer(_RELIEF, then=self._relieve)

    def _relieve(self, game: daifugo.Context, move: ct.Choice) -> Iterator[daifugo.Effect]:
        yield ct.Remember(self.memory, True)
        yield ct.MoveCards("table", game.player)
        yield daifugo.ClearTable()


@attrs.frozen
class ForcedDraws(OnRanks):
    """For each black seven played, draw a random card from the pile.

    Where several players draw, they do so in turn while the pile lasts. Whoever is out draws
    nothing. A joker is black only if it stands for a black card.

    Example: ``7S`` brings back the ``5S`` of an earlier trick.

    ::

        hands 5S 7S 3D | 4H
        0: 5S; 1: pass; 0: 7S; hand 0 3D 5S

    Source: statiolake/rich-rich-daifugo.
    """

    id = "forced-draws"
    title = ct.Text("Forced draws", "강제 뽑기", "強制ドロー")
    summary = ct.Text(
        "Playing {ranks} makes {who} draw as many random cards from the pile.",
        "{ranks}을(를) 내면 {who}이(가) 그 장수만큼 버린 더미에서 무작위로 뽑습니다.",
        "{ranks}を出すと、{who}がその枚数だけ捨て札から無作為に引きます。",
    )
    listing = ct.Listing(
        "moving-cards",
        "rare",
        ct.Variant("black seven", "黒7", "kuro-nana", "검은 7", who="player"),
        ct.Variant(
            *("tyrant", "暴君", "bōkun", "폭군"),
            ranks=["2"],
            who="others",
            black_only=False,
            one_each=True,
        ),
        ct.Variant("Re:KING", "ri-kingu", "리킹", ranks=["K"], who="everybody", black_only=False),
    )

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.SEVEN)
    who: Literal["player", "others", "everybody"] = ct.option(
        "player", ct.Text("Who draws from the pile", "뽑는 사람", "引く人")
    )
    black_only: bool = ct.option(
        True,
        ct.Text("Only black cards trigger the rule", "검은 카드만 발동", "黒いカードだけ数える"),
    )
    one_each: bool = ct.option(
        False,
        ct.Text("One card is drawn, however many were played", "1장만 뽑음", "引くのは1枚だけ"),
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        if self.one_each:
            usual = ct.Text(
                "Playing {ranks} makes {who} draw one random card from the pile.",
                "{ranks}을(를) 내면 {who}이(가) 버린 더미에서 무작위로 1장을 뽑습니다.",
                "{ranks}を出すと、{who}が捨て札から無作為に1枚引きます。",
            )
        yield usual
        if self.black_only:
            yield ct.Text(
                "Only spades and clubs count.",
                "스페이드와 클로버만 셉니다.",
                "数えるのはスペードとクラブだけです。",
            )

    def count_in(self, move: daifugo.Play) -> int:
        count = self._count(move)
        if not count or not self.black_only:
            return count
        declared = [joker.card for joker in move.stand_ins if joker.card and self.jokers_count]
        cards = move.cards | ct.CardSet(declared)
        return sum(card.rank in self.ranks for card in cards & _BLACK)

    def afterwards(self, game: daifugo.Context, count: int) -> Iterator[daifugo.Effect]:
        for player in game.in_turn(game.player):
            if self.who in ("everybody", "player" if player == game.player else "others"):
                yield ct.MoveCards("pile", player, draw=1 if self.one_each else count)
