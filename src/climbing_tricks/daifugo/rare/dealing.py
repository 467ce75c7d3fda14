"""Rules about who starts with which cards."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo

__all__ = ["Antitrust", "TwoPlayerStock", "UnequalDeal"]

_STOCK: Final = ct.NamedZone("stock", ct.Text("the stock", "카드 더미", "山札"))
_STOCK_SIZE: Final = 6
_BELOW_SEVEN: Final = ct.CardSet(card for rank in daifugo.ORDER[:4] for card in rank.cards)


@attrs.frozen
class Antitrust(daifugo.Rule):
    """A Daifugō with five or more of the twos and jokers hands the twos out, one to a player.

    The cards are counted after the tax, and shown. The twos go to the lowest classes first, in the
    order ♠ ♥ ♦ ♣, and the Daifugō keeps any that are left over.

    Example: with all four twos and the joker, at a table of four the Daifugō gives three twos away
    and keeps ``2C JK``.

    ::

        deal by-rank
        without tax
        previous 3 2 1 0
        hand 3 QC KS KH KD KC AS AH AD AC 2C JK; 0 can 2S

    Source: statiolake/rich-rich-daifugo.
    """

    id = "antitrust"
    title = ct.Text("Antitrust", "독점금지법", "独占禁止法")
    summary = ct.Text(
        "A Daifugō with {count} or more of the twos and jokers after the tax hands the twos out, "
        "one to a player.",
        "세금을 낸 뒤 대부호에게 2와 조커가 {count}장 이상 있으면 2를 한 사람에게 1장씩 "
        "나눠 줍니다.",
        "交換後、大富豪が2とジョーカーを合わせて{count}枚以上持っていたら、2を1人1枚ずつ配ります。",
    )
    listing = ct.Listing("deal", "rare", "dokusen-kinshihō")

    count: int = ct.option(
        5,
        ct.Text("Twos and jokers needed", "2와 조커의 장수", "2とジョーカーの枚数"),
        low=4,
        high=6,
    )

    def reveals(self) -> bool:
        return True

    def after_deal(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        if game.standings is not None:
            yield ct.Later(self._break_up, order=24, player=game.standings[0])

    def _break_up(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        hoard = game.hand & (ct.Rank.TWO.cards | ct.JOKERS)
        if len(hoard) >= self.count:
            yield ct.ShowCards(game.player, hoard)
            others = [player for player in (game.standings or ())[::-1] if player != game.player]
            twos = [*hoard.naturals][: len(game.hand) - 1]
            for player, two in zip(others, twos, strict=False):
                yield ct.MoveCards(game.player, player, ct.CardSet(two), seen_by=None)


@attrs.frozen
class UnequalDeal(daifugo.Rule):
    """Each class is dealt one card more than the class above it.

    Cards that are left over go to the poorest, and everybody gets at least one.

    Example: of 53 cards, four players get 11, 12, 14 and 16, since there is no Heimin.

    ::

        players 4
        previous 0 1 2 3
        sizes 11 12 14 16

    Source: statiolake/rich-rich-daifugo.
    """

    id = "unequal-deal"
    title = ct.Text("Unequal deal", "차등 분배", "差別配り")
    summary = ct.Text(
        "The lower the class, the more cards it is dealt: {step} more for each class.",
        "계급이 한 단계 낮을 때마다 카드를 {step}장 더 받습니다.",
        "階級が1つ下がるごとに、配られるカードが{step}枚増えます。",
    )
    listing = ct.Listing("deal", "rare", "sabetsu-kubari")

    step: int = ct.option(
        1,
        ct.Text("Extra cards for each step down in class", "계급당 차이", "階級ごとの枚数差"),
        low=1,
        high=3,
    )

    def before_deal(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        if order := game.standings:
            share, left_over = divmod(len(game.deck) - game.setup.set_aside, len(order))
            sizes = [share + (order[::-1].index(player) < left_over) for player in game.players]
            for rich, poor, steps in zip(
                order[: len(order) // 2], order[::-1], (2, 1), strict=False
            ):
                shift = min(steps * self.step, share - 1)
                sizes[rich] -= shift
                sizes[poor] += shift
            yield daifugo.DealSizes(sizes)


@attrs.frozen
class TwoPlayerStock(daifugo.Rule):
    """Two players use the sevens and higher, and both jokers. Each gets 16 cards, and a player who
    passes draws one of the six that are left.

    This replaces any other deck for two players. With more players the rule does nothing.

    Example: after a ``pass``, that player holds 17 cards.

    ::

        players 2
        without opening-card
        sizes 16 16; 0 plays; 1: pass; sizes 15 17

    Source: gokurakism.com.
    """

    id = "two-player-stock"
    title = ct.Text("Two-player stock", "2인용 더미 뽑기", "二人大富豪")
    summary = ct.Text(
        ko="두 명일 때는 7부터 2까지와 조커 2장만 써서 16장씩 나누고, 패스하면 남은 6장에서 1장을 "
        "뽑습니다.",
        ja="2人のときは7から2までとジョーカー2枚を16枚ずつ配り、パスしたら残り6枚の山札から1枚"
        "引きます。",
    )
    listing = ct.Listing("deal", "rare", "futari-daifugō")
    priority = 11

    def configure(self, setup: daifugo.Setup) -> daifugo.Setup:
        if setup.players != 2:
            return setup
        return attrs.evolve(setup, deck=ct.ALL_CARDS - _BELOW_SEVEN, set_aside=_STOCK_SIZE)

    def after_deal(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        if len(game.players) == 2:  # last, since other rules may look for a card set aside
            yield ct.Later(lambda _: [ct.MoveCards("aside", _STOCK, draw=_STOCK_SIZE)], order=40)

    def after_pass(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        if len(game.players) == 2 and game.cards(_STOCK):
            yield ct.MoveCards(_STOCK, game.player, draw=1)
