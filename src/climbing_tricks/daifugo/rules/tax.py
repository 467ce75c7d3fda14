"""The exchange of cards between the classes."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator
from typing import Final, Literal

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo

_PAY: Final = ct.Text(
    "Give {player} your strongest cards ({count})",
    "{player}에게 가장 강한 카드 {count}장을 바치세요",
    "{player}に最も強いカードを{count}枚献上してください",
    code="pay-tax",
)
_RETURN: Final = ct.Text(
    "Give {player} any cards ({count})",
    "{player}에게 원하는 카드 {count}장을 주세요",
    "{player}に好きなカードを{count}枚渡してください",
    code="return-tax",
)
_RETURN_WEAKEST: Final = ct.Text(
    "Give {player} your weakest cards ({count})",
    "{player}에게 가장 약한 카드 {count}장을 주세요",
    "{player}に最も弱いカードを{count}枚渡してください",
    code="return-weakest",
)
_SWAP: Final = ct.Text(
    "Swap hands with the Daifugō, if you hold nothing above a ten",
    "10보다 강한 카드가 없다면 대부호와 손패를 바꿀 수 있습니다",
    "10より強いカードがなければ、大富豪と手札を交換できます",
    code="swap-hands",
)
_LOW_CARDS: Final = ct.CardSet(card for rank in daifugo.ORDER[:8] for card in rank.cards)


@attrs.frozen
class Tax(daifugo.Rule):
    """The poor hand their strongest cards to the rich, and get as many back.

    Payers are asked first, from the lowest class up; then the receivers, from the highest down.
    Strength is the normal order, with jokers first. A pair who have already exchanged cards in
    this game pay no tax.

    Example: the Daihinmin must ``give 2C JK``, and the Daifugō may ``give 3S 4S``.
    """

    id = "tax"
    title = ct.Text("Tax", "세금", "カード交換")
    summary = ct.Text(
        ko="낮은 계급이 가장 강한 카드를 높은 계급에게 바치고 같은 장수를 돌려받습니다.",
        ja="下の階級が最も強いカードを上の階級に献上し、同じ枚数を受け取ります。",
    )
    listing = ct.Listing(
        "deal", "common", "card exchange", "tribute", "헌상", "착취", "献上", "搾取"
    )

    joker: Literal["taxed", "optional", "never"] = ct.option(
        "taxed", ct.Text("Jokers in the tribute", "조커의 세금 여부", "ジョーカーの献上")
    )
    sizes: Literal["two-and-one", "top-pair-one", "growing"] = ct.option(
        "two-and-one", ct.Text("How many cards", "세금 장수", "交換する枚数")
    )
    returns: Literal["free", "weakest"] = ct.option(
        "free", ct.Text("Cards given back", "돌려주는 카드", "返すカード")
    )
    ties: Literal["giver-chooses", "by-suit"] = ct.option(
        "giver-chooses", ct.Text("Between equal ranks", "같은 숫자일 때", "同じ数字のとき")
    )
    timing: Literal["tribute-first", "simultaneous"] = ct.option(
        "tribute-first", ct.Text("Timing", "교환 시점", "交換のタイミング")
    )

    def after_deal(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        if game.standings is not None:
            yield ct.Later(self._collect, order=20)

    def clues(self, view: daifugo.View) -> Iterator[ct.Clue]:
        by_suit, asked = self.ties == "by-suit", None
        tribute = _tiers(True, self.joker == "taxed", by_suit)
        if self.joker == "optional":
            tribute = tuple(tier for tier in tribute if tier.naturals)
        orders = {_PAY.code: tribute, _RETURN_WEAKEST.code: _tiers(False, False, by_suit)}
        for at, event in enumerate(view.history):
            if isinstance(event, ct.LeadGiven):
                break
            if isinstance(event, ct.Asked):
                asked = event.prompt.code if event.rule == self.id else None
            elif (
                isinstance(event, ct.CardsMoved) and event.picked_by == "player" and asked in orders
            ):
                yield ct.Clue.first_in(orders[asked], at=at)

    def _collect(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        order = game.standings or ()
        done = [{e.source, e.target} for e in game.history if isinstance(e, ct.CardsMoved)]
        pairs = [
            (rich, poor, count)
            for rich, poor, count in zip(order, order[::-1], self._counts(len(order)), strict=False)
            if {rich, poor} not in done
        ]
        ask = functools.partial(ct.Ask.cards, verb="give", together=self.timing == "simultaneous")
        for rich, poor, count in pairs:
            tributes = self._tributes(game.cards(poor), count)
            among = functools.reduce(ct.CardSet.__or__, tributes, ct.CardSet())
            prompt = _PAY.fill(player=rich, count=count)
            yield ask(poor, prompt, count, to=rich, among=among, where=_one_of(tributes))
        for rich, poor, count in pairs:
            prompt, where = _RETURN, None
            if self.returns == "weakest":
                prompt, where = _RETURN_WEAKEST, self._is_weakest
            yield ask(rich, prompt.fill(player=poor, count=count), count, to=poor, where=where)

    def _counts(self, players: int) -> tuple[int, ...]:
        if self.sizes == "growing":
            return tuple(range(min(3, players // 2), 0, -1))
        return (1,) if self.sizes == "top-pair-one" else (2, 1)[: players // 2]

    def _tributes(self, hand: ct.CardSet, count: int) -> list[ct.CardSet]:
        jokers_first = {"taxed": [True], "optional": [True, False], "never": [False]}[self.joker]
        orders = [_tiers(True, first, self.ties == "by-suit") for first in jokers_first]
        return [tribute for order in orders for tribute in _first(hand, count, order)]

    def _is_weakest(self, given: ct.CardSet, hand: ct.CardSet) -> bool:
        return given in _first(hand, len(given), _tiers(False, False, self.ties == "by-suit"))


def _one_of(picks: list[ct.CardSet]) -> Callable[[ct.CardSet, ct.CardSet], bool]:
    return lambda given, _: given in picks


@functools.cache
def _tiers(strongest_first: bool, jokers_first: bool, by_suit: bool) -> tuple[ct.CardSet, ...]:
    """Return the deck in the order in which it is given away, with equals together."""
    ranks = [rank.cards for rank in daifugo.ORDER[:: -1 if strongest_first else 1]]
    tiers = [ct.JOKERS, *ranks] if jokers_first else [*ranks, ct.JOKERS]
    return tuple(ct.CardSet(card) for tier in tiers for card in tier) if by_suit else tuple(tiers)


def _first(hand: ct.CardSet, count: int, tiers: tuple[ct.CardSet, ...]) -> list[ct.CardSet]:
    """Return every way to take a hand's first cards in an order."""
    taken = ct.CardSet()
    for tier in tiers:
        if equals := hand & tier:
            if len(taken | equals) >= count:
                return [taken | some for some in equals.combinations(count - len(taken))]
            taken |= equals
    return [taken]


_FORCED_SWAP: Final = ct.Text(
    "A Daihinmin who is dealt nothing above a ten swaps hands with the Daifugō, in place of tax.",
    "대빈민의 손패에 10보다 강한 카드가 없으면 세금 대신 대부호와 손패를 통째로 바꿉니다.",
    "大貧民の手札に10より強いカードがなければ、交換の代わりに大富豪と手札を丸ごと入れ替えます。",
)


@attrs.frozen
class Cataclysm(daifugo.Rule):
    """A Daihinmin who is dealt nothing above a ten swaps hands with the Daifugō, in place of tax.

    Unless the swap is forced, the Daihinmin is asked in every game, so that asking shows nothing.

    Example: holding only threes to tens, the Daihinmin answers ``accept``.
    """

    id = "cataclysm"
    title = ct.Text("Cataclysm", "천재지변", "天変地異")
    summary = ct.Text(
        "A Daihinmin who is dealt nothing above a ten may swap hands with the Daifugō, in place "
        "of tax.",
        "대빈민은 손패에 10보다 강한 카드가 없으면 세금 대신 대부호와 손패를 통째로 바꿀 수 "
        "있습니다.",
        "大貧民は手札に10より強いカードがなければ、"
        "交換の代わりに大富豪と手札を丸ごと入れ替えられます。",
    )
    listing = ct.Listing("deal", "uncommon", "tenpen-chii", "천변지이")

    forced: bool = ct.option(
        False, ct.Text("The swap is automatic", "자동으로 교환", "自動で入れ替える")
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield _FORCED_SWAP if self.forced else usual

    def reveals(self) -> bool:
        return self.forced

    def after_deal(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        if game.standings is not None:
            yield ct.Later(self._look, order=10)

    def clues(self, view: daifugo.View) -> Iterator[ct.Clue]:
        for at, event in enumerate(view.history):
            if isinstance(event, ct.CardsMoved) and event.rule == self.id:
                yield ct.Clue.lacks(event.source, ct.ALL_CARDS - _LOW_CARDS, at=at)
                break

    def _look(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        for poorest in (game.standings or ())[-1:]:
            able = game.cards(poorest) <= _LOW_CARDS
            if not self.forced:
                yield ct.Ask.yes_or_no(poorest, _SWAP, able=able, then=self._swap)
            elif able:
                yield from self._swap(game, ct.ACCEPT)

    def _swap(self, game: daifugo.Context, answer: ct.Choice) -> Iterator[daifugo.Effect]:
        if answer == ct.ACCEPT and game.standings is not None:
            richest, poorest = game.standings[0], game.standings[-1]
            # One hand is put down first, so that the events show that the two never mix.
            yield ct.MoveCards(poorest, "swap")
            yield ct.MoveCards(richest, poorest)
            yield ct.MoveCards("swap", richest)
