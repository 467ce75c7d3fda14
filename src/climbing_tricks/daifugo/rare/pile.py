"""Plays that bring cards back from the pile."""

from __future__ import annotations

from collections.abc import Iterator, Set
from functools import partial

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rare.parts import (
    discard_cards,
    take_cards,
)
from climbing_tricks.daifugo.rare.triggers import (
    OnGroup,
    OnRanks,
    ranks_option,
)

__all__ = ["GalaxyExpress", "PickUp", "QueensLove", "Salvage", "Satan", "Zombie"]


@attrs.frozen
class PickUp(OnRanks):
    """For each nine played, take a card of your choice from the pile.

    Example: ``9S``, then ``take 2S``.

    ::

        hands 2S 9S 3D | 4H
        0: 2S; 1: pass; 0: 9S; 0: take 2S; hand 0 3D 2S

    Source: statiolake/rich-rich-daifugo.
    """

    id = "pick-up"
    title = ct.Text("Pick-up", "밤 줍기", "栗拾い")
    summary = ct.Text(
        "After playing {ranks}, take as many cards of your choice from the pile.",
        "{ranks}을(를) 내면 낸 장수만큼 버린 더미에서 원하는 카드를 가져옵니다.",
        "{ranks}を出すと、その枚数だけ捨て札から好きなカードを手札に加えます。",
    )
    listing = ct.Listing(
        "moving-cards",
        "rare",
        "kuri-hiroi",
        ct.Variant("king's march", "キングの行進", "kingu-no-kōshin", "킹의 행진", ranks=["K"]),
    )

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.NINE)

    def afterwards(self, game: daifugo.Context, count: int) -> Iterator[daifugo.Effect]:
        yield from take_cards(game, count)


@attrs.frozen
class Satan(OnGroup):
    """After three sixes, take a card of your choice from the pile.

    Example: ``6S 6H 6D``, then ``take 2S``.

    ::

        hands 2S 6S 6H 6D 3D | 4H
        0: 2S; 1: pass; 0: 6S 6H 6D; 0: take 2S; hand 0 3D 2S

    Source: statiolake/rich-rich-daifugo and corrupt952/Daifugo.
    """

    id = "satan"
    title = ct.Text("Satan", "사탄", "サタン")
    summary = ct.Text(
        "After a group of {size} {ranks}, take a card of your choice from the pile.",
        "{ranks}을(를) {size}장 내면 버린 더미에서 원하는 카드 1장을 가져옵니다.",
        "{ranks}を{size}枚出すと、捨て札から好きなカードを1枚手札に加えます。",
    )
    listing = ct.Listing("moving-cards", "rare")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.SIX)

    def afterwards(self, game: daifugo.Context, count: int) -> Iterator[daifugo.Effect]:
        yield from take_cards(game)


@attrs.frozen
class Salvage(OnRanks):
    """When your threes win a trick, take a card of your choice from the pile.

    The trick has been cleared by then, so its cards are in the pile too. A three cannot be taken,
    or the same trick could be played for ever.

    Example: nobody answers ``3S``, and its player may ``take 2S``.

    ::

        hands 2S 3S 4D | 4H
        0: 2S; 1: pass; 0: 3S; 1: pass; 0: take 2S; hand 0 4D 2S; 0 leads

    Source: statiolake/rich-rich-daifugo.
    """

    id = "salvage"
    title = ct.Text("Salvage", "샐비지", "サルベージ")
    summary = ct.Text(
        "When your {ranks} win a trick, take any card of another rank from the pile.",
        "{ranks}을(를) 내고 바닥이 치워지면 버린 더미에서 다른 숫자의 카드 1장을 가져옵니다.",
        "{ranks}を出して場が流れると、捨て札から他の数字のカードを1枚手札に加えます。",
    )
    listing = ct.Listing("moving-cards", "rare", "sarubēji")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.THREE)

    def after_trick(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if self.count_in(play.move):
            yield ct.Later(self._take)

    def _take(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        others = ct.CardSet(card for card in game.cards("pile") if card.rank not in self.ranks)
        yield from take_cards(game, among=others)


@attrs.frozen
class QueensLove(OnRanks):
    """For each queen played, take a card of your choice from the pile. Then move again.

    The queens are still the play to beat, for you too.

    Example: ``QS``, then ``take 2S``, which the same player can put on the queen.

    ::

        hands 2S QS 3D | 4H
        0: 2S; 1: pass; 0: QS; 0: take 2S; 0 may 2S | pass

    Source: statiolake/rich-rich-daifugo.
    """

    id = "queens-love"
    title = ct.Text("Queen's love", "Q 러브", "Qラブ")
    summary = ct.Text(
        "After playing {ranks}, take as many cards of your choice from the pile, and move again.",
        "{ranks}을(를) 내면 낸 장수만큼 버린 더미에서 원하는 카드를 가져오고 한 번 더 냅니다.",
        "{ranks}を出すと、その枚数だけ捨て札から好きなカードを手札に加え、もう一度出せます。",
    )
    listing = ct.Listing("moving-cards", "rare", "kyū-rabu", "Q-love")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.QUEEN)

    def when_played(self, play: daifugo.PlayContext, count: int) -> Iterator[daifugo.Effect]:
        yield daifugo.GiveTurn(play.player)

    def afterwards(self, game: daifugo.Context, count: int) -> Iterator[daifugo.Effect]:
        yield from take_cards(game, count)


@attrs.frozen
class Zombie(OnGroup):
    """After three threes, pick a card from the pile for the next player to take.

    Example: after ``3S 3H 3D``, the card of ``take 5S`` goes to the next player.

    ::

        hands 5S 3S 3H 3D KD | 4H
        0: 5S; 1: pass; 0: 3S 3H 3D; 0: take 5S; hand 1 4H 5S

    Source: statiolake/rich-rich-daifugo.
    """

    id = "zombie"
    title = ct.Text("Zombie", "좀비", "ゾンビ")
    summary = ct.Text(
        "After a group of {size} {ranks}, pick a card from the pile for the next player to take.",
        "{ranks}을(를) {size}장 내면 버린 더미에서 카드 1장을 골라 다음 사람에게 줍니다.",
        "{ranks}を{size}枚出すと、捨て札から1枚選んで次の人に渡します。",
    )
    listing = ct.Listing("moving-cards", "rare", "zonbi")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.THREE)

    def afterwards(self, game: daifugo.Context, count: int) -> Iterator[daifugo.Effect]:
        yield from take_cards(game, to=game.next_player(game.player))


@attrs.frozen
class GalaxyExpress(OnGroup):
    """After three nines, discard two cards, and then take two of your choice from the pile.

    Discarding your last cards is a legal finish, and you take nothing.

    Example: ``9S 9H 9D``, then ``discard 3D 4D`` and ``take 2S 2H``.

    ::

        hands 2S 2H 9S 9H 9D 3D 4D KD | 4H
        0: 2S 2H; 1: pass; 0: 9S 9H 9D; 0: discard 3D 4D; 0: take 2S 2H; hand 0 KD 2S 2H

    Source: statiolake/rich-rich-daifugo.
    """

    id = "galaxy-express"
    title = ct.Text("Galaxy Express", "은하철도 999", "銀河鉄道999")
    summary = ct.Text(
        "After a group of {size} {ranks}, discard two cards, then take any two from the pile.",
        "{ranks}을(를) {size}장 내면 카드 2장을 버리고 버린 더미에서 원하는 2장을 가져옵니다.",
        "{ranks}を{size}枚出すと、手札を2枚捨て、捨て札から好きな2枚を手札に加えます。",
    )
    listing = ct.Listing("moving-cards", "rare", "ginga-tetsudō", "Galaxy Express 999")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.NINE)

    def afterwards(self, game: daifugo.Context, count: int) -> Iterator[daifugo.Effect]:
        yield from discard_cards(game, 2)
        yield ct.Later(partial(take_cards, count=2))
