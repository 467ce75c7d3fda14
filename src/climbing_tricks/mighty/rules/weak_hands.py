"""Which hands qualify for a misdeal."""

from __future__ import annotations

from typing import Final

import attrs

import climbing_tricks as ct
from climbing_tricks.mighty import (
    Context,
    Rule,
)

_SPADE_ACE: Final = ct.Card("AS")
_HONOURS: Final = ct.CardSet(rank + suit for rank in "TJQKA" for suit in ct.Suit)
_ONE_EYED_JACKS: Final = ct.CardSet("JS JH")


@attrs.frozen
class FewPoints(Rule):
    """A hand with no point cards, or with very few, qualifies for a misdeal.

    By default only a hand with no point cards qualifies. What a misdeal then does is up to
    ``claimed-misdeal`` or ``forced-misdeal``.

    Example: with ``lone_ten``, a hand whose only point card is ♦10 qualifies too.
    """

    id = "few-points"
    title = ct.Text("Misdeal with few points", "점수 카드 딜미스", "得点札不足の配り直し")
    summary = ct.Text(
        ko="점수 카드가 없거나 적은 패는 딜미스입니다.",
        ja="得点札がない、または少ない手札は配り直しの対象です。",
    )
    listing = ct.Listing(
        "misdeals", "common", "weak hand", "絵札不足の配り直し",
        ct.Variant("lone ten", "10 한 장", lone_ten=True),
        ct.Variant("one-eyed jack", "애꾸눈 J", lone_jack=True),
    )  # fmt: skip
    question = "weak-hand"

    limit: int = ct.option(
        0,
        ct.Text(
            "Most point cards that a qualifying hand may have", "점수 카드 상한", "得点札の上限"
        ),
        low=0,
        high=2,
    )
    lone_ten: bool = ct.option(
        False, ct.Text("A hand whose only point card is a ten qualifies", "10 한 장", "10が1枚だけ")
    )
    lone_jack: bool = ct.option(
        False,
        ct.Text(
            "A hand whose only point card is ♠J or ♥J qualifies",
            "애꾸눈 J 한 장",
            "片目のJが1枚だけ",
        ),
    )
    mighty_is_zero: bool = ct.option(
        False, ct.Text("The mighty does not count as a point card", "마이티는 0점", "マイティは0点")
    )
    mighty_by_bid: bool = ct.option(
        True,
        ct.Text(
            "The highest bid so far decides which card is the mighty",
            "마이티는 현재 공약 기준",
            "マイティは現在のビッドで決める",
        ),
    )
    joker_subtracts: bool = ct.option(
        False, ct.Text("Each joker cancels one point card", "조커는 −1점", "ジョーカーは−1点")
    )
    lone_after_subtracting: bool = ct.option(
        False,
        ct.Text(
            "A lone ten or jack also qualifies once the mighty and jokers are allowed for",
            "뺀 뒤에 한 장 조건 다시 확인",
            "引いたあとで1枚だけの条件を再判定",
        ),
    )

    def weak_hand(self, game: Context) -> bool:
        points = game.hand & game.setup.point_cards
        if len(points) == 1 and self._has_lone(points):
            return True
        if self.mighty_is_zero:
            points -= ct.CardSet(game.mighty if self.mighty_by_bid else game.setup.mighty[0])
        count = len(points) - (len(game.hand.jokers) if self.joker_subtracts else 0)
        if count == 1 and self.lone_after_subtracting and self._has_lone(points):
            return True
        return count <= self.limit

    def _has_lone(self, points: ct.CardSet) -> bool:
        ten = self.lone_ten and points & ct.Rank.TEN.cards
        return bool(ten or (self.lone_jack and points & _ONE_EYED_JACKS))


@attrs.frozen
class WeightedHand(Rule):
    """Each card has a weight, and a hand qualifies for a misdeal if its weights add up to no more
    than a limit.

    By default an ace, king, queen or jack weighs 2, a ten 1, ♠A 0 and a joker −2, and the limit is
    1. Players usually count in points, with a ten as half a point, so the weights here are their
    numbers doubled.

    Example: ♠A, ♥K, ♦10 and the joker weigh 0 + 2 + 1 − 2 = 1, so the hand qualifies.
    """

    id = "weighted-hand"
    title = ct.Text("Misdeal by weight", "가중치 딜미스", "点数換算の配り直し")
    summary = ct.Text(
        "A hand qualifies for a misdeal if the weights of its cards add up to no more than a "
        "limit. A weight of 1 is half a point.",
        "카드 가중치의 합이 기준 이하인 패는 딜미스입니다. 가중치의 단위는 0.5점입니다.",
        "札の重みの合計が基準以下の手札は配り直しの対象です。重みの単位は0.5点です。",
    )
    listing = ct.Listing("misdeals", "uncommon")
    question = "weak-hand"

    limit: int = ct.option(
        1,
        ct.Text("Highest total weight that qualifies", "기준(0.5점 단위)", "基準（0.5点単位）"),
        low=-4,
        high=4,
    )
    short_limit: int | None = ct.option(
        None,
        ct.Text(
            "Highest total for a hand of fewer than ten cards, if different",
            "10장 미만일 때의 기준",
            "10枚未満のときの基準",
        ),
        low=-4,
        high=4,
    )
    court: int = ct.option(
        2, ct.Text("Weight of an A, K, Q or J", "A·K·Q·J", "A・K・Q・J"), low=1, high=4
    )
    ten: int = ct.option(1, ct.Text("Weight of a ten", "10", "10"), low=0, high=4)
    spade_ace: int = ct.option(0, ct.Text("Weight of ♠A", "♠A", "♠A"), low=-4, high=4)
    joker: int = ct.option(-2, ct.Text("Weight of a joker", "조커", "ジョーカー"), low=-4, high=4)
    halves: ct.CardSet = ct.option(
        ct.CardSet(), ct.Text("Other cards that weigh 1", "그 밖의 0.5점 카드", "ほかの0.5点の札")
    )
    joker_cancels: bool = ct.option(
        False,
        ct.Text(
            "A joker cancels the heaviest card, instead of having a weight",
            "조커가 가장 높은 카드를 상쇄",
            "ジョーカーは最も重い札を打ち消す",
        ),
    )

    def weak_hand(self, game: Context) -> bool:
        hand = game.hand
        weights = sorted(map(self._weight, hand.naturals & (_HONOURS | self.halves)), reverse=True)
        jokers = len(hand.jokers)
        total = sum(weights[jokers:]) if self.joker_cancels else sum(weights) + jokers * self.joker
        if self.short_limit is not None and len(hand) < 10:
            return total <= self.short_limit
        return total <= self.limit

    def _weight(self, card: ct.Card) -> int:
        if card in self.halves:
            return 1
        if card == _SPADE_ACE:
            return self.spade_ace
        return self.ten if card.rank is ct.Rank.TEN else self.court


@attrs.frozen
class AllPoints(Rule):
    """A hand of nothing but point cards qualifies for a misdeal too.

    Example: a player who is dealt ten point cards may throw the game in.
    """

    id = "all-points"
    title = ct.Text("Misdeal with only points", "전부 점수 카드 딜미스", "全部得点札の配り直し")
    summary = ct.Text(
        ko="점수 카드만 있는 패도 딜미스입니다.", ja="得点札だけの手札も配り直しの対象です。"
    )
    listing = ct.Listing("misdeals", "rare", "모두 점수카드", "全部絵札の配り直し")

    def weak_hand(self, game: Context) -> bool:
        return bool(game.hand) and game.hand <= game.setup.point_cards
