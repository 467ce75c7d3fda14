"""The exchange of cards between the classes."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Iterator
from typing import Final, Literal, NamedTuple, TypeAlias, cast

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rules.strengths import follows_strengths

_Order: TypeAlias = tuple[ct.CardSet, ...]
"""Cards in an order, with equals together."""

_PRINTED: Final[_Order] = (ct.JOKERS, *[rank.cards for rank in daifugo.ORDER[::-1]])
_ORDER_IS: Final = ct.Text(
    "The tax goes by these strengths, from the strongest down: {order}",
    "세금은 다음 순서를 따릅니다(강한 카드부터): {order}",
    "カード交換は次の強さに従います（強い順）：{order}",
    code="tax-order",
)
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


class Levy(NamedTuple):
    """A tribute that one player owes another, who gives as many cards back."""

    payer: int
    receiver: int
    size: int


@attrs.frozen
class TaxReform(daifugo.Rule):
    """A rule that changes who pays the tax or how, and leaves the rest to the tax's options."""

    requires = ("tax",)
    _declares_hooks = True

    def amend_levies(self, levies: list[Levy], game: daifugo.Context) -> list[Levy]:
        """Change who owes what. Each reform gets what the one before returned."""
        return levies

    def take_tribute(self, levy: Levy, game: daifugo.Context) -> Iterable[daifugo.Effect]:
        """Yield the effects that take a tribute, if it is not its payer's strongest cards."""
        return ()


@attrs.frozen
class Tax(daifugo.Rule):
    """Before play, the lowest classes give their strongest cards to the highest classes, and get
    the same number of cards back.

    The payers are asked first, from the lowest class up, and then the receivers, from the highest
    class down. Which cards are strongest follows rules that change strengths, such as
    ``trump-rank``, but never a revolution. Two players who have already exchanged cards in this
    game, as under ``cataclysm``, skip the tax.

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
        "taxed", ct.Text("Jokers as tax", "조커의 세금 여부", "ジョーカーの献上")
    )
    sizes: Literal["two-and-one", "top-pair-one", "growing", "every-pair"] = ct.option(
        "two-and-one", ct.Text("How many cards are paid", "세금 장수", "交換する枚数")
    )
    returns: Literal["free", "weakest"] = ct.option(
        "free", ct.Text("Which cards are given back", "돌려주는 카드", "返すカード")
    )
    ties: Literal["giver-chooses", "by-suit"] = ct.option(
        "giver-chooses",
        ct.Text("Which card is paid among equal ranks", "같은 숫자일 때", "同じ数字のとき"),
    )
    timing: Literal["tribute-first", "simultaneous"] = ct.option(
        "tribute-first", ct.Text("Order of the exchange", "교환 시점", "交換のタイミング")
    )

    def after_deal(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        if game.standings is not None:
            yield ct.Later(self._collect, order=20)

    def clues(self, view: daifugo.View) -> Iterator[ct.Clue]:
        order, asked = _PRINTED, None
        for at, event in enumerate(view.history):
            if isinstance(event, ct.LeadGiven):
                break
            if isinstance(event, ct.Announced) and event.announcement.code == _ORDER_IS.code:
                order = cast(_Order, event.announcement.params["order"])
            elif isinstance(event, ct.Asked):
                asked = event.prompt.code if event.rule == self.id else None
            elif isinstance(event, ct.CardsMoved) and event.picked_by == "player":
                if asked == _RETURN_WEAKEST.code:
                    yield ct.Clue.first_in(self._in_turn(order[::-1]), at=at)
                elif asked == _PAY.code:
                    free = ct.JOKERS if self.joker == "optional" else ct.CardSet()
                    tiers = self._in_turn(order, jokers_last=self.joker == "never")
                    yield ct.Clue.first_in([tier - free for tier in tiers if tier - free], at=at)

    def _collect(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        reforms = [rule for rule in game.rules if isinstance(rule, TaxReform)]
        levies, order = self._levies(reforms, game), self._order(game)
        if levies and order is not _PRINTED:
            # Strengths may change again, so the clues need to be told what they were.
            yield ct.Announce(_ORDER_IS.fill(order=order))
        together = self.timing == "simultaneous"
        for levy in levies:
            if effects := [one for reform in reforms for one in reform.take_tribute(levy, game)]:
                together = False
            yield from effects or [self._tribute(levy, order, together, game)]
        for levy in levies:
            owed = sum(other.size for other in levies if other.receiver == levy.receiver)
            give_back = functools.partial(self._give_back, levy, owed, order, together)
            waits_for_hand = self.returns == "weakest" and not together
            yield from [ct.Later(give_back)] if waits_for_hand else give_back(game)

    def _levies(self, reforms: list[TaxReform], game: daifugo.Context) -> list[Levy]:
        classes = game.standings or ()
        levies = [*map(Levy, classes[::-1], classes, self._counts(len(classes)))]
        for reform in reforms:
            levies = reform.amend_levies(levies, game)
        if reforms or self.sizes == "every-pair":  # these can ask for a whole hand
            spare = [len(game.cards(player)) - 1 for player in game.players]
            levies = [Levy(by, to, min(size, spare[by])) for by, to, size in levies if spare[by]]
        done = [{e.source, e.target} for e in game.history if isinstance(e, ct.CardsMoved)]
        return [levy for levy in levies if {levy.payer, levy.receiver} not in done]

    def _counts(self, players: int) -> tuple[int, ...]:
        pairs = players // 2
        if self.sizes == "top-pair-one":
            return (1,)
        if self.sizes == "two-and-one":
            return (2, 1)[:pairs]
        return tuple(range(min(3, pairs) if self.sizes == "growing" else pairs, 0, -1))

    def _order(self, game: daifugo.Context) -> _Order:
        """Return the cards from the strongest down."""
        if not follows_strengths(game):
            return _PRINTED
        try:
            order = game.by_strength(game.deck, is_revolution=False)
        except ct.RuleError:  # a strength that depends on the play to beat, or on who plays
            return _PRINTED
        is_usual = [*order] == [tier & game.deck for tier in _PRINTED if tier & game.deck]
        return _PRINTED if is_usual else order

    def _in_turn(self, order: _Order, *, jokers_last: bool = False) -> _Order:
        """Return the cards in the order in which they are given away."""
        if jokers_last:
            order = (*[tier.naturals for tier in order if tier.naturals], ct.JOKERS)
        return _one_by_one(order) if self.ties == "by-suit" else order

    def _tribute(self, levy: Levy, order: _Order, together: bool, game: daifugo.Context) -> ct.Ask:
        payer, receiver, size = levy
        jokers_last = {"taxed": [False], "optional": [False, True], "never": [True]}[self.joker]
        orders = [self._in_turn(order, jokers_last=last) for last in jokers_last]
        picks = [pick for tiers in orders for pick in _first(game.cards(payer), size, tiers)]
        ask = functools.partial(ct.Ask.cards, verb="give", to=receiver, together=together)
        prompt = _PAY.fill(player=receiver, count=size)
        among, including = _all_of(picks), _common_to(picks)
        return ask(payer, prompt, size, among=among, including=including, where=_one_of(picks))

    def _give_back(
        self, levy: Levy, owed: int, order: _Order, together: bool, game: daifugo.Context
    ) -> Iterator[daifugo.Effect]:
        payer, receiver, size = levy
        ask = functools.partial(ct.Ask.cards, verb="give", to=payer, together=together)
        if self.returns == "free":
            yield ask(receiver, _RETURN.fill(player=payer, count=size), size)
        else:
            tiers = self._in_turn(order[::-1])
            yield ask(
                receiver,
                _RETURN_WEAKEST.fill(player=payer, count=size),
                size,
                among=_all_of(_first(game.cards(receiver), owed, tiers)),
                including=_common_to(_first(game.cards(receiver), size, tiers)),
                where=lambda given, hand: given in _first(hand, len(given), tiers),
            )


def _all_of(picks: list[ct.CardSet]) -> ct.CardSet:
    return functools.reduce(ct.CardSet.__or__, picks, ct.CardSet())


def _common_to(picks: list[ct.CardSet]) -> ct.CardSet:
    return functools.reduce(ct.CardSet.__and__, picks)


def _one_of(picks: list[ct.CardSet]) -> Callable[[ct.CardSet, ct.CardSet], bool]:
    return lambda given, _: given in picks


@functools.lru_cache(maxsize=16)
def _one_by_one(order: _Order) -> _Order:
    return tuple(ct.CardSet(card) for tier in order for card in tier)


def _first(hand: ct.CardSet, count: int, tiers: _Order) -> list[ct.CardSet]:
    """Return every way to take a hand's first cards in an order."""
    taken = ct.CardSet()
    for tier in tiers:
        if equals := hand & tier:
            if len(taken | equals) >= count:
                return [taken | some for some in equals.combinations(count - len(taken))]
            taken |= equals
    return [taken]
