"""Sets of ranks whose numbers spell something in Japanese. Jokers do not fill in."""

from __future__ import annotations

import functools
from collections import Counter
from collections.abc import Iterator, Set
from itertools import product
from typing import ClassVar, Final, Literal

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rare.parts import choose_player
from climbing_tricks.daifugo.rare.triggers import OnPlay

__all__ = ["Cyclone", "DeathRevolution", "HeianCut", "PunRevolutions", "Shatter"]

_UNANSWERABLE: Final = ct.Text(
    "No ordinary play answers {table}",
    "{table}은(는) 보통의 수로는 받을 수 없습니다",
    "{table} は通常の手では返せません",
    code="unanswerable",
)
_LEAD_ONLY: Final = ct.Text(
    "{move} can only be led",
    "{move}은(는) 선일 때만 낼 수 있습니다",
    "{move} は場が空のときにしか出せません",
    code="lead-only",
)
_WHO_DIES: Final = ct.Text(
    "Name the player who is placed last",
    "꼴찌로 만들 사람을 고르세요",
    "最下位にする人を指名してください",
    code="name-last",
)


@functools.cache
def _needs(spelling: str, suits: str) -> list[tuple[ct.CardSet, int]]:
    """Return, for each rank of a set, the cards that fit and how many of them it takes."""
    counts = Counter(spelling).items()
    return [(ct.CardSet(rank + suit for suit in suits), count) for rank, count in counts]


@attrs.frozen
class _Pun(daifugo.Shape):
    """A fixed set of ranks, which nothing of its own shape beats."""

    spellings: tuple[str, ...]
    """The ranks of each set, as in ``"3396"``."""
    suits: tuple[str, ...] = ("SHDC",)
    """All of a play's cards are in the suits of one of these."""

    def plays(self, cards: ct.CardSet) -> Iterator[daifugo.Play]:
        for spelling, suits in product(self.spellings, self.suits):
            needs = _needs(spelling, suits)
            if any(len(cards & fitting) < count for fitting, count in needs):
                continue
            picks = [ct.CardSet()]
            for fitting, count in needs:
                more = [*(cards & fitting).combinations(count)]
                picks = [pick | some for pick in picks for some in more]
            yield from (daifugo.Play(pick, self.name) for pick in picks)

    def beats(self, play: daifugo.Play, table: daifugo.Play, is_reversed: bool) -> bool:
        return False


@attrs.frozen
class _OnPun(OnPlay):
    """A rule that adds one such shape, and that its plays set off."""

    _pun: ClassVar[_Pun]

    def shapes(self, setup: daifugo.Setup) -> Iterator[daifugo.Shape]:
        yield self._pun

    def count_in(self, move: daifugo.Play) -> int:
        return move.size if move.shape == self._pun.name else 0

    def explains(self, play: daifugo.PlayContext) -> ct.Text | None:
        if self.count_in(play.move):
            return _LEAD_ONLY.fill(move=play.move)
        is_on_table = play.table is not None and self.count_in(play.table)
        return _UNANSWERABLE.fill(table=play.table) if is_on_table else None


@attrs.frozen
class _RevolutionPun(_Pun):
    name = "pun-revolution"


@attrs.frozen
class PunRevolutions(_OnPun):
    """3-3-9-6 in any suits can be led, and is a revolution.

    The numbers read "Southern Cross". Some play it with 4-6-4-9, which reads "yoroshiku".

    Example: ``3S 3H 9D 6C`` turns the ranks over, and nothing answers it.

    ::

        hands 3S 3H 9D 6C KD | 4S 4H 4D 4C
        0: 3S 3H 9D 6C; order reversed; 1 may pass

    Source: statiolake/rich-rich-daifugo.
    """

    id = "pun-revolutions"
    title = ct.Text("Pun revolutions", "말장난 혁명", "語呂合わせ革命")
    summary = ct.Text(
        "These sets, in any suits, can be led and are a revolution: {sets}.",
        "선일 때 문양에 상관없이 다음 조합을 낼 수 있고, 혁명이 일어납니다: {sets}.",
        "場が空のとき、マークを問わず次の組を出せて、革命になります：{sets}。",
    )
    listing = ct.Listing(
        "shapes",
        "rare",
        ct.Variant("Southern Cross", "sazan-kurosu", "서던 크로스", "サザンクロス", sets=["3396"]),
        ct.Variant("yoroshiku", "요로시쿠 혁명", "世露死苦", "世露死苦革命", sets=["4649"]),
    )
    _pun = _RevolutionPun(())

    sets: Set[Literal["3396", "4649"]] = ct.option(
        frozenset({"3396"}),
        ct.Text("Sets of ranks that are a revolution", "낼 수 있는 조합", "出せる組"),
    )

    def shapes(self, setup: daifugo.Setup) -> Iterator[daifugo.Shape]:
        yield _RevolutionPun(tuple(sorted(self.sets)))

    def when_played(self, play: daifugo.PlayContext, count: int) -> Iterator[daifugo.Effect]:
        yield daifugo.Revolt()


@attrs.frozen
class _Heian(_Pun):
    name = "heian-cut"


@attrs.frozen
class HeianCut(_OnPun):
    """7-9-4 of one suit goes on anything, even if the trick is locked, and clears the table.

    The capital moved to Heian-kyō in the year 794.

    Example: ``7H 9H 4H`` answers ``JK``, and its player leads.

    ::

        hands JK 3D | 7H 9H 4H 5D
        0: JK; 1: 7H 9H 4H; 1 leads

    Source: statiolake/rich-rich-daifugo.
    """

    id = "heian-cut"
    title = ct.Text("Heian cut", "헤이안쿄 클리어", "平安京流し")
    summary = ct.Text(
        ko="같은 문양의 7-9-4는 바닥에 무엇이 있든 낼 수 있고, 바닥을 치웁니다.",
        ja="同じマークの7・9・4はどんな場にも出せて、場が流れます。",
    )
    listing = ct.Listing("shapes", "rare", "heiankyō-nagashi", "7-9-4")
    _pun = _Heian(("794",), ("S", "H", "D", "C"))

    def allows(self, game: daifugo.Context) -> Iterator[daifugo.Allow]:
        yield daifugo.Allow(ct.ALL_CARDS, shape=self._pun.name, through_locks=True)

    def when_played(self, play: daifugo.PlayContext, count: int) -> Iterator[daifugo.Effect]:
        yield daifugo.ClearTable()


@attrs.frozen
class _Cyclone(_Pun):
    name = "cyclone"


@attrs.frozen
class Cyclone(_OnPun):
    """3-A-9-6 of one suit can be led, and all hands are then pooled and dealt again.

    Everybody gets as many cards as they had.

    Example: after ``3S AS 9S 6S``, any of the other cards may be in any hand.

    ::

        hands 3S AS 9S 6S 4D | 5H 6H | 7C 8C 9C
        0: 3S AS 9S 6S; event cards-moved cyclone; sizes 1 2 3

    Source: statiolake/rich-rich-daifugo.
    """

    id = "cyclone"
    title = ct.Text("Cyclone", "사이클론", "サイクロン")
    summary = ct.Text(
        ko="선일 때 같은 문양의 3-A-9-6을 내면 모두의 손패를 섞어 같은 장수로 다시 나눕니다.",
        ja="場が空のとき同じマークの3・A・9・6を出すと、全員の手札を混ぜて同じ枚数ずつ配り直します。",
    )
    listing = ct.Listing("shapes", "rare", "saikuron")
    _pun = _Cyclone(("3A96",), ("S", "H", "D", "C"))

    def afterwards(self, game: daifugo.Context, count: int) -> Iterator[daifugo.Effect]:
        yield from (ct.MoveCards(player, "mix") for player in game.active)
        for player in game.active:
            yield ct.MoveCards("mix", player, draw=len(game.cards(player)))


@attrs.frozen
class _Shatter(_Pun):
    name = "shatter"


@attrs.frozen
class Shatter(_OnPun):
    """5-5-7-7 of one colour can be led, and its player goes out at once.

    Example: ``5H 5D 7H 7D`` wins, whatever else is in the hand.

    ::

        hands 5H 5D 7H 7D 3S 4S | 2S
        0: 5H 5D 7H 7D; standings 0 1

    Source: statiolake/rich-rich-daifugo.
    """

    id = "shatter"
    title = ct.Text("Shatter", "산산조각 혁명", "粉々革命")
    summary = ct.Text(
        ko="선일 때 같은 색의 5-5-7-7을 내면 그 자리에서 패를 다 턴 것으로 칩니다.",
        ja="場が空のとき同じ色の5・5・7・7を出すと、その場で上がりになります。",
    )
    listing = ct.Listing("shapes", "rare", "konagona-kakumei")
    _pun = _Shatter(("5577",), ("SC", "HD"))

    def when_played(self, play: daifugo.PlayContext, count: int) -> Iterator[daifugo.Effect]:
        yield daifugo.GoOut(play.player)


@attrs.frozen
class _Death(_Pun):
    name = "death-revolution"


@attrs.frozen
class DeathRevolution(_OnPun):
    """4-2-7-3-A of spades can be led. It is a revolution, and a player whom you name is last.

    Example: ``4S 2S 7S 3S AS``, then ``choose player 1``.

    ::

        hands 4S 2S 7S 3S AS 5D | 6H | 7C 8C
        0: 4S 2S 7S 3S AS; order reversed; 0: choose player 1; 2: pass; 0: 5D; standings 0 2 1

    Source: statiolake/rich-rich-daifugo.
    """

    id = "death-revolution"
    title = ct.Text("Death revolution", "죽음의 혁명", "死になさい革命")
    summary = ct.Text(
        ko="선일 때 스페이드 4-2-7-3-A를 내면 혁명이 일어나고, 지목한 사람이 꼴찌가 됩니다.",
        ja="場が空のときスペードの4・2・7・3・Aを出すと革命になり、指名した人が最下位になります。",
    )
    listing = ct.Listing("shapes", "rare", "shininasai-kakumei")
    _pun = _Death(("4273A",), ("S",))

    def when_played(self, play: daifugo.PlayContext, count: int) -> Iterator[daifugo.Effect]:
        yield daifugo.Revolt()

    def afterwards(self, game: daifugo.Context, count: int) -> Iterator[daifugo.Effect]:
        yield from choose_player(game, _WHO_DIES, lambda _, named: [daifugo.Demote(named)])
