"""Ways to go out, or to end the game, with cards still in hand."""

from __future__ import annotations

from collections.abc import Iterator, Set
from functools import partial
from typing import Final, Literal

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rare.parts import opponents
from climbing_tricks.daifugo.rare.triggers import OnGroup, OnPlay, ranks_option, size_option

__all__ = ["DealtWin", "Dokan", "LuckySeven", "Missile", "Reset"]

_PIPS: Final = {ct.Rank(rank): pips for pips, rank in enumerate("A23456789TJQK", 1)}
_CALL_DOKAN: Final = ct.Text(
    "Go out, if your hand adds up to {total}",
    "손패의 합이 {total}이면 도칸을 선언할 수 있습니다",
    "手札の合計が{total}なら、どかんで上がれます",
    code="call-dokan",
)


def _show_and_go_out(player: int) -> Iterator[daifugo.Effect]:
    yield ct.ShowCards(player)
    yield daifugo.GoOut(player)


@attrs.frozen
class LuckySeven(OnGroup):
    """Whoever wins a trick with three sevens goes out at once.

    Example: nobody answers ``7S 7H 7D``, and its player is first.

    ::

        hands 7S 7H 7D 3S 4S | 8S 9S
        0: 7S 7H 7D; 1: pass; standings 0 1

    Source: statiolake/rich-rich-daifugo and an unnamed public implementation.
    """

    id = "lucky-seven"
    title = ct.Text("Lucky seven", "럭키 세븐", "ラッキーセブン")
    summary = ct.Text(
        "Whoever wins a trick with a group of {size} {ranks} goes out at once.",
        "{ranks}을(를) {size}장 내고 아무도 받지 못하면 그 자리에서 패를 다 턴 것으로 칩니다.",
        "{ranks}を{size}枚出して誰にも返されなければ、その場で上がりになります。",
    )
    listing = ct.Listing("finishing", "rare", "rakkī-sebun", "lucky 7", "ラッキー7")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.SEVEN)

    def after_trick(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if self.count_in(play.move) and play.player in play.active:
            yield daifugo.GoOut(play.player)


@attrs.frozen
class Missile(daifugo.Rule):
    """Four of a rank with both jokers are a revolution, and their player goes out at once.

    Example: ``5S 5H 5D 5C JK JR`` wins, and the others play on with the ranks turned over.

    ::

        hands 5S 5H 5D 5C JK JR 3S | 8S 9S | 4H TS
        with jokers.count=2
        0: 5S 5H 5D 5C JK JR; sizes 0 2 2; order reversed

    Source: statiolake/rich-rich-daifugo.
    """

    id = "missile"
    title = ct.Text("Missile", "미사일", "テポドン")
    summary = ct.Text(
        ko="같은 숫자 4장과 조커 2장을 함께 내면 혁명이 일어나고, 패를 다 턴 것으로 칩니다.",
        ja="同じ数字4枚とジョーカー2枚を一緒に出すと革命になり、その場で上がりになります。",
    )
    listing = ct.Listing("finishing", "rare", "tepodon", "대포동")

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if play.move.is_group and play.move.size == 6:
            yield daifugo.Revolt()
            yield daifugo.GoOut(play.player)


@attrs.frozen
class DealtWin(daifugo.Rule):
    """A player who is dealt nothing but pairs shows their hand, and goes out before the first lead.

    Some play it with a hand that holds a whole suit. Hands are looked at after the tax. Four of a
    rank are two pairs, and a joker completes a pair but not a suit.

    Example: with every spade in one hand, and so on, all four go out in the order of their seats.

    ::

        deal by-suit
        with dealt-win.hands=["suit"]
        standings 0 1 2 3

    Source: statiolake/rich-rich-daifugo.
    """

    id = "dealt-win"
    title = ct.Text("Dealt win", "첫 패 승리", "配札上がり")
    summary = ct.Text(
        "After the tax, a player with one of these hands shows it and goes out: {hands}.",
        "세금을 낸 뒤 손패가 다음과 같으면 공개하고 바로 패를 다 턴 것으로 칩니다: {hands}.",
        "交換後の手札が次の形なら、公開してその場で上がります：{hands}。",
    )
    listing = ct.Listing(
        "finishing",
        "rare",
        ct.Variant("tenhō", "천화", "天和", hands=["pairs"]),
        ct.Variant("monopoly", "monoporī", "모노폴리", "モノポリー", hands=["suit"]),
    )

    hands: Set[Literal["pairs", "suit"]] = ct.option(
        frozenset({"pairs"}), ct.Text("Hands that go out at once", "이기는 손패", "上がれる手札")
    )

    def reveals(self) -> bool:
        return True

    def after_deal(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        yield ct.Later(self._look, order=28)

    def _look(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        for player in game.active:
            if self._wins(game.cards(player)):
                yield from _show_and_go_out(player)

    def _wins(self, hand: ct.CardSet) -> bool:
        if "suit" in self.hands and any(suit.cards <= hand for suit in ct.Suit):
            return True
        unpaired = sum(len(cards) % 2 for cards in hand.by_rank().values())
        return "pairs" in self.hands and len(hand) % 2 == 0 and unpaired <= len(hand.jokers)


def _pips(cards: ct.CardSet) -> list[int]:
    return [_PIPS[card.rank] if card.rank else 0 for card in cards]


@attrs.frozen
class Dokan(OnPlay):
    """A player whose hand adds up to the same number as another's play may show it and go out.

    An ace is 1, a jack 11, a queen 12, a king 13 and a joker nothing. Everybody whose number of
    cards could make the sum is asked in turn, until one accepts.

    Example: after ``9S``, the holder of ``4H 5D`` may ``accept``.

    ::

        hands 9S 3S | 6H 7H | 4H 5D
        0: 9S; 1 may decline; 1: decline; 2: accept; sizes 1 2 0; 1 follows

    Source: statiolake/rich-rich-daifugo.
    """

    id = "dokan"
    title = ct.Text("Dokan", "도칸", "どかん")
    summary = ct.Text(
        ko="손패 숫자의 합이 남이 낸 카드의 합과 같으면 손패를 공개하고 바로 털 수 있습니다.",
        ja="手札の数字の合計が他の人の出したカードの合計と同じなら、公開して上がれます。",
    )
    listing = ct.Listing("finishing", "rare")

    def count_in(self, move: daifugo.Play) -> int:
        return sum(_pips(move.cards))

    def afterwards(self, game: daifugo.Context, count: int) -> Iterator[daifugo.Effect]:
        pips = sorted(_pips(game.deck))
        sizes = {player: len(game.cards(player)) for player in opponents(game)}
        might = [p for p, size in sizes.items() if sum(pips[:size]) <= count <= sum(pips[-size:])]
        yield from self._ask(might, count, game)

    def _ask(
        self, players: list[int], total: int, game: daifugo.Context
    ) -> Iterator[daifugo.Effect]:
        for player in players[:1]:
            able = sum(_pips(game.cards(player))) == total
            then = partial(self._hear, players[1:], total)
            yield ct.Ask.yes_or_no(player, _CALL_DOKAN.fill(total=total), able=able, then=then)

    def _hear(
        self, others: list[int], total: int, game: daifugo.Context, answer: ct.Choice
    ) -> Iterator[daifugo.Effect]:
        if answer == ct.ACCEPT:
            return _show_and_go_out(game.player)
        return self._ask(others, total, game)


@attrs.frozen
class Reset(OnGroup):
    """Four aces end the game: nobody scores, and in the next game everybody is Heimin.

    Example: after ``AS AH AD AC`` the next game has no tax.

    ::

        hands AS AH AD AC 3S | 4S | 5S
        previous 1 2 0
        0: AS AH AD AC; standings 0 1 2; scores 0 0 0; next; classes none

    Source: statiolake/rich-rich-daifugo.
    """

    id = "reset"
    title = ct.Text("Reset", "판 엎기", "Aじゃないか")
    summary = ct.Text(
        "A group of {size} {ranks} ends the game: nobody scores, and everybody becomes Heimin.",
        "{ranks}을(를) {size}장 내면 점수 없이 게임이 끝나고 모두 평민이 됩니다.",
        "{ranks}を{size}枚出すと得点なしでゲームが終わり、全員が平民になります。",
    )
    listing = ct.Listing("finishing", "rare", "ē-ja-nai-ka", "ええじゃないか", "리셋")
    priority = 50  # the last word on scores and classes
    memory = ct.Memory(False)

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.ACE)
    size: int = size_option(4)

    def when_played(self, play: daifugo.PlayContext, count: int) -> Iterator[daifugo.Effect]:
        yield ct.Remember(self.memory, True)
        yield daifugo.EndGame(play.in_turn(play.player))

    def after_game(self, end: daifugo.EndContext) -> Iterator[daifugo.Effect]:
        if end.recall(self.memory):
            yield daifugo.ChangeClasses(None)

    def score(self, scores: tuple[int, ...], end: daifugo.EndContext) -> tuple[int, ...]:
        return (0,) * len(scores) if end.recall(self.memory) else scores
