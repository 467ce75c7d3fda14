"""Rules that turn the ranks over."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Set
from typing import Final, Literal

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rules.triggers import GroupTrigger, RankTrigger, ranks_option

_INVERT: Final = ct.Text("The classes turn over too", "계급도 뒤집힘", "階級も逆転する")


@attrs.frozen
class Revolution(daifugo.Rule):
    """Playing four of a kind turns the ranks over, so that the three is the strongest and the two
    the weakest. Playing another four of a kind turns them back.

    The joker stays the strongest card. If the same play is a revolution under another rule too, the
    ranks turn over only once, and this rule's options apply.

    Example: after ``6S 6H 6D 6C``, four fives beat the table and four sevens do not.
    """

    id = "revolution"
    title = ct.Text("Revolution", "혁명", "革命")
    summary = ct.Text(
        "Playing {size} of a kind turns the ranks over, and playing {size} more turns them back.",
        "같은 숫자 {size}장을 내면 강약이 뒤집히고, 다시 {size}장을 내면 되돌아옵니다.",
        "同じ数字を{size}枚出すと強さが逆になり、もう一度{size}枚出すと元に戻ります。",
    )
    listing = ct.Listing("order", "common", "kakumei", "4장 혁명", "革命返し")
    priority = -10
    memory = ct.Memory(False, lasts="match", public=True)

    size: int = ct.option(
        4, ct.Text("Cards of one rank needed", "필요한 장수", "必要な枚数"), low=3, high=4
    )
    with_jokers: bool = ct.option(
        True, ct.Text("Jokers may stand in for cards", "조커 사용 가능", "ジョーカーを含めてよい")
    )
    starts: Literal["at-once", "after-clear"] = ct.option(
        "at-once", ct.Text("When the revolution starts", "시작 시점", "始まるとき")
    )
    lasts: Literal["game", "trick", "match"] = ct.option(
        "game", ct.Text("How long the revolution lasts", "지속 기간", "続く期間")
    )
    clears: bool = ct.option(
        False, ct.Text("A revolution also clears the table", "바닥도 치움", "場も流れる")
    )
    invert_classes: bool = ct.option(False, _INVERT)

    def after_deal(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        if self.lasts == "match" and game.recall(self.memory):
            yield daifugo.Revolt()

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        move = play.move
        size = move.size if self.with_jokers else move.size - move.jokers
        if move.is_group and size >= self.size and play.can_revolt:
            yield daifugo.Revolt(
                lasts="trick" if self.lasts == "trick" else "game",
                after_clear=self.starts == "after-clear",
                invert_classes=self.invert_classes,
            )
            if self.clears:
                yield daifugo.ClearTable()

    def after_game(self, end: daifugo.EndContext) -> Iterator[daifugo.Effect]:
        if self.lasts == "match":
            # Other rules' flips last for their game only.
            flips = sum(isinstance(e, daifugo.Revolted) and e.rule == self.id for e in end.history)
            yield ct.Remember(self.memory, flips % 2 == 1)


@functools.cache
def _showing(cards: ct.CardSet) -> ct.Choice:
    return ct.Choice("show", cards)


_RANKS_ONLY: Final = ct.Text(
    "Showing four of a kind on your turn turns the ranks over.",
    "자기 차례에 같은 숫자 네 장을 공개하면 강약이 뒤집힙니다.",
    "自分の番に同じ数字を4枚見せると、強さが逆になります。",
)


@attrs.frozen
class ShowRevolution(daifugo.Rule):
    """Showing four of a kind on your turn turns over the ranks and the classes.

    You keep the cards and the turn, and each card can be shown once a game. Playing four of a kind,
    none of which has been shown, ends a revolution but cannot start one.

    Example: ``show 9S 9H 9D 9C``, and then any play or a pass.
    """

    id = "show-revolution"
    title = ct.Text("Revolution by showing", "공개 혁명", "見せ革命")
    summary = ct.Text(
        ko="자기 차례에 같은 숫자 네 장을 공개하면 강약과 계급이 뒤집힙니다.",
        ja="自分の番に同じ数字を4枚見せると、強さと階級が逆になります。",
    )
    listing = ct.Listing("order", "uncommon")
    conflicts = ("revolution",)
    memory = ct.Memory(ct.CardSet(), public=True)

    invert_classes: bool = ct.option(True, _INVERT)

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield usual if self.invert_classes else _RANKS_ONLY

    def offers(self, game: daifugo.Context) -> Iterator[ct.Offer]:
        for four in game.groups(4):
            if not four.cards & game.recall(self.memory):
                yield ct.Offer(_showing(four.cards), self._show)

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        is_four = play.move.is_group and play.move.size >= 4
        if is_four and play.is_revolution and not play.move.cards & play.recall(self.memory):
            yield daifugo.Revolt()

    def _show(self, game: daifugo.Context, move: ct.Choice) -> Iterator[daifugo.Effect]:
        yield ct.ShowCards(game.player, move.cards)
        yield ct.Remember(self.memory, game.recall(self.memory) | move.cards)
        yield daifugo.Revolt(invert_classes=self.invert_classes)


@attrs.frozen
class SequenceRevolution(daifugo.Rule):
    """A long enough sequence is a revolution.

    Example: ``5S 6S 7S 8S`` turns the ranks over, so ``4H 5H 6H 7H`` beats it.
    """

    id = "sequence-revolution"
    title = ct.Text("Sequence revolution", "계단혁명", "階段革命")
    summary = ct.Text(
        "A sequence of {length} or more cards is a revolution.",
        "{length}장 이상의 계단을 내면 혁명이 일어납니다.",
        "{length}枚以上の階段を出すと革命になります。",
    )
    listing = ct.Listing("order", "common", "kaidan-kakumei")
    requires = ("sequences",)

    length: int = ct.option(
        4,
        ct.Text("Shortest sequence that is a revolution", "필요한 장수", "必要な枚数"),
        low=3,
        high=13,
    )
    invert_classes: bool = ct.option(False, _INVERT, kw_only=True)

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if play.move.shape == "sequence" and play.move.size >= self.length:
            yield daifugo.Revolt(invert_classes=self.invert_classes)


@attrs.frozen
class Coup(GroupTrigger):
    """Exactly three nines are a revolution.

    Example: after ``9S 9H 9D``, three eights win.
    """

    id = "coup"
    title = ct.Text("Coup", "쿠데타", "クーデター")
    summary = ct.Text(
        "Exactly three {ranks} are a revolution.",
        "{ranks}을(를) 정확히 세 장 내면 혁명이 일어납니다.",
        "{ranks}をちょうど3枚出すと革命になります。",
    )
    listing = ct.Listing("order", "uncommon", "coup d'état", "kūdetā")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.NINE)

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if self._is_group_of(play.move, 3):
            yield daifugo.Revolt()


@attrs.frozen
class Omen(GroupTrigger):
    """Exactly three sixes are a revolution, after which there are no more revolutions in that game.

    Example: after ``6S 6H 6D``, four kings are an ordinary play and the ranks stay reversed.
    """

    id = "omen"
    title = ct.Text("Omen", "오멘", "オーメン")
    summary = ct.Text(
        "Exactly three {ranks} are a revolution, after which there are no more revolutions in "
        "that game.",
        "{ranks}을(를) 정확히 세 장 내면 혁명이 일어나고, 그 게임에서는 더 이상 혁명이 일어나지 "
        "않습니다.",
        "{ranks}をちょうど3枚出すと革命になり、そのゲームでは以後の革命が無効になります。",
    )
    listing = ct.Listing("order", "uncommon")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.SIX)

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if self._is_group_of(play.move, 3):
            yield daifugo.Revolt()
            yield daifugo.BlockRevolutions()


_ODD_COUNT: Final = ct.Text(
    "Playing an odd number of {ranks} turns the ranks over until the table clears.",
    "{ranks}을(를) 홀수 장 내면 바닥을 치울 때까지 강약이 뒤집힙니다.",
    "{ranks}を奇数枚出すと場が流れるまで強さが逆になります。",
)


@attrs.frozen
class ElevenBack(RankTrigger):
    """Playing jacks turns the ranks over until the table clears.

    During a revolution, jacks restore the usual order until the table clears.

    Example: after ``JS``, ``5H`` wins and ``KH`` does not.
    """

    id = "eleven-back"
    title = ct.Text("Eleven back", "일레븐 백", "11バック")
    summary = ct.Text(
        "Playing {ranks} turns the ranks over until the table clears.",
        "{ranks}을(를) 내면 바닥을 치울 때까지 강약이 뒤집힙니다.",
        "{ranks}を出すと場が流れるまで強さが逆になります。",
    )
    listing = ct.Listing(
        "order", "common", "11-back", "jack back", "J-back", "11백", "Jバック", "イレブンバック"
    )

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.JACK)
    mode: Literal["toggles", "stays-on", "odd-count"] = ct.option(
        "toggles", ct.Text("What each play of these ranks does", "낼 때마다", "出すたびに")
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield _ODD_COUNT if self.mode == "odd-count" else usual

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        hits = self._hits(play.move)
        if hits and (self.mode != "odd-count" or sum(hits.values()) % 2):
            yield daifugo.ReverseOrder(to=self.mode == "stays-on" or None, ranks=set(hits))
