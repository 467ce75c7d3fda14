"""Plays that plunder, swap or mix whole hands, or move the players themselves."""

from __future__ import annotations

from collections.abc import Iterator, Set
from functools import partial
from typing import Final

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rare.parts import (
    choose_player,
    opponents,
    swap_hands,
    take_cards,
)
from climbing_tricks.daifugo.rare.triggers import (
    OnCards,
    OnGroup,
    cards_option,
    ranks_option,
    size_option,
)

__all__ = ["Plunder", "RedFive", "RoyalPrivilege", "SeatShuffle"]

_SWAP_WITH: Final = ct.Text(
    "Name the neighbour whose hand you take for yours",
    "손패를 바꿀 옆 사람을 고르세요",
    "手札を交換する隣の人を選んでください",
    code="name-swapper",
)
_MIX_WITH: Final = ct.Text(
    "Name a player to mix hands with",
    "손패를 섞을 사람을 고르세요",
    "手札を混ぜる相手を選んでください",
    code="name-mixer",
)
_SEAT: Final = ct.Text(
    "Name the player who sits next after {player}",
    "{player} 다음 자리에 앉을 사람을 고르세요",
    "{player}の次の席に座る人を選んでください",
    code="name-next-seat",
)


@attrs.frozen
class Plunder(OnGroup):
    """After three kings, take a random card from each opponent.

    An opponent who loses their last card goes out.

    Example: ``KS KH KD`` takes one card from each of the others.

    ::

        hands KS KH KD 3D | 4H 5H | 6C 7C 8C
        0: KS KH KD; sizes 3 1 2

    Source: statiolake/rich-rich-daifugo.
    """

    id = "plunder"
    title = ct.Text("Plunder", "약탈", "略奪")
    summary = ct.Text(
        "After a group of {size} {ranks}, take a random card from each opponent.",
        "{ranks}을(를) {size}장 내면 모든 상대에게서 카드를 무작위로 1장씩 빼앗습니다.",
        "{ranks}を{size}枚出すと、相手全員から無作為に1枚ずつ奪います。",
    )
    listing = ct.Listing(
        "moving-cards",
        "rare",
        ct.Variant("Nero", "ネロ", "네로", size=3),
        ct.Variant(
            *("industrial revolution", "産業革命", "sangyō-kakumei", "산업혁명"),
            ranks=["3"],
            size=4,
            sees_hands=True,
            stops_revolution=True,
        ),
    )

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.KING)
    sees_hands: bool = ct.option(
        False,
        ct.Text(
            "The player sees each hand and picks the card to take",
            "손패를 보고 고름",
            "手札を見て選ぶ",
        ),
    )
    stops_revolution: bool = ct.option(
        False,
        ct.Text("The play does not cause a revolution", "혁명은 일어나지 않음", "革命は起きない"),
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        if self.sees_hands:
            usual = ct.Text(
                "After a group of {size} {ranks}, see every hand and take a card from each.",
                "{ranks}을(를) {size}장 내면 모든 상대의 손패를 보고 1장씩 빼앗습니다.",
                "{ranks}を{size}枚出すと、相手全員の手札を見て1枚ずつ奪います。",
            )
        yield usual
        if self.stops_revolution:
            yield ct.Text(
                "That play does not cause a revolution.",
                "이때 혁명은 일어나지 않습니다.",
                "このとき革命は起きません。",
            )

    def when_played(self, play: daifugo.PlayContext, count: int) -> Iterator[daifugo.Effect]:
        if self.stops_revolution:
            yield daifugo.Cancel(daifugo.Revolt)

    def afterwards(self, game: daifugo.Context, count: int) -> Iterator[daifugo.Effect]:
        for victim in opponents(game) if game.player in game.active else ():
            if self.sees_hands:
                yield ct.ShowCards(victim, to=[game.player])  # all are shown before the first pick
                yield ct.Later(partial(take_cards, source=victim))
            else:
                yield ct.MoveCards(victim, game.player, draw=1)


@attrs.frozen
class RoyalPrivilege(OnGroup):
    """After three kings, you may swap hands with either neighbour.

    Example: ``KS KH KD``, then ``choose player 3``.

    ::

        hands KS KH KD 3D 4D | 5H | 6H | 2C
        0: KS KH KD; 0 may choose player 1 | choose player 3 | decline
        0: choose player 3; hand 0 2C; hand 3 3D 4D

    Source: statiolake/rich-rich-daifugo.
    """

    id = "royal-privilege"
    title = ct.Text("Royal privilege", "왕의 특권", "王の特権")
    summary = ct.Text(
        "After a group of {size} {ranks}, you may swap hands with either neighbour.",
        "{ranks}을(를) {size}장 내면 양옆 중 한 사람과 손패를 통째로 바꿀 수 있습니다.",
        "{ranks}を{size}枚出すと、両隣のどちらかと手札を丸ごと交換できます。",
    )
    listing = ct.Listing("moving-cards", "rare", "ō-no-tokken")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.KING)

    def afterwards(self, game: daifugo.Context, count: int) -> Iterator[daifugo.Effect]:
        if game.player in game.active:
            others = opponents(game)
            neighbours = {others[0], others[-1]}
            yield from choose_player(game, _SWAP_WITH, swap_hands, among=neighbours, optional=True)


@attrs.frozen
class RedFive(OnCards):
    """After a single red five, name a player. Your two hands are shuffled together and dealt again.

    Both get as many cards as they had.

    Example: ``5H``, then ``choose player 1``.

    ::

        hands 5H 3D 4D | KS AS 2S
        0: 5H; 0: choose player 1; event cards-moved red-five; sizes 2 3

    Source: statiolake/rich-rich-daifugo.
    """

    id = "red-five"
    title = ct.Text("Red five", "빨간 5", "赤い5")
    summary = ct.Text(
        "After playing exactly {size} of {cards}, shuffle your hand together with that of a player"
        " you name. Both get as many cards back.",
        "{cards} 중 {size}장만 내면 지명한 사람과 손패를 섞어 같은 장수로 다시 나눕니다.",
        "{cards} のうち{size}枚だけを出すと、指名した人と手札を混ぜて同じ枚数に配り直します。",
    )
    listing = ct.Listing("moving-cards", "rare", "akai-go")

    cards: ct.CardSet = cards_option("5H 5D")

    def afterwards(self, game: daifugo.Context, count: int) -> Iterator[daifugo.Effect]:
        if game.player in game.active:
            yield from choose_player(game, _MIX_WITH, self._mix)

    def _mix(self, game: daifugo.Context, other: int) -> Iterator[daifugo.Effect]:
        yield ct.MoveCards(game.player, "mix")
        yield ct.MoveCards(other, "mix")
        yield ct.MoveCards("mix", game.player, draw=len(game.hand))
        yield ct.MoveCards("mix", other)


@attrs.frozen
class SeatShuffle(OnGroup):
    """After two nines, seat your opponents in any order.

    Name them one by one, from the player who is to move next. Players who are out keep their
    seats, and the new seating lasts beyond the game.

    Example: ``9S 9H``, then ``choose player 3`` and ``choose player 1``.

    ::

        hands 9S 9H 3D | 4H | 5H | 6H
        0: 9S 9H; 0: choose player 3; 0: choose player 1; seating 0 3 1 2; 3 follows

    Source: statiolake/rich-rich-daifugo.
    """

    id = "seat-shuffle"
    title = ct.Text("Seat shuffle", "9 셔플", "9シャッフル")
    summary = ct.Text(
        "After a group of {size} {ranks}, seat your opponents in any order.",
        "{ranks}을(를) {size}장 내면 상대들의 자리 순서를 마음대로 바꿉니다.",
        "{ranks}を{size}枚出すと、相手の席順を自由に並べ替えます。",
    )
    listing = ct.Listing("turns", "rare", "nain-shaffuru", "9-shuffle")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.NINE)
    size: int = size_option(2)

    def afterwards(self, game: daifugo.Context, count: int) -> Iterator[daifugo.Effect]:
        return self._seat(game, ())

    def _seat(self, game: daifugo.Context, named: tuple[int, ...]) -> Iterator[daifugo.Effect]:
        left = [player for player in opponents(game) if player not in named]
        if len(left) > 1:
            prompt = _SEAT.fill(player=(game.player, *named)[-1])
            yield from choose_player(
                game, prompt, lambda game, player: self._seat(game, (*named, player)), among=left
            )
        elif named:
            successors = dict(zip(opponents(game), [*named, *left], strict=True))
            yield ct.ChangeSeats([successors.get(player, player) for player in game.seating])
