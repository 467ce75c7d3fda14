"""Two, three and four players."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final, Literal

import attrs

import climbing_tricks as ct
from climbing_tricks.mighty import (
    Context,
    Effect,
    Rule,
    Setup,
)

_SHOWN, _HIDDEN = ct.Choice("keep", word="shown"), ct.Choice("keep", word="hidden")
_KEEP: Final = ct.Text(
    "Keep the card that you see, or the hidden one",
    "앞면 카드와 뒷면 카드 중 하나를 가지세요",
    "表の札か裏の札のどちらかを取ってください",
    code="draft-pick",
)


@attrs.frozen
class Draft(Rule):
    """Two players take turns to build hands of 13. On each turn a player draws two cards, sees only
    one, and keeps either. Bids count tricks, from 7 to 13, and there is no friend.

    The card that is not kept leaves the game.

    Example: the opener sees ♠K and answers ``keep shown``.
    """

    id = "draft"
    title = ct.Text("Two players", "2마", "2人マイティ")
    summary = ct.Text(
        ko="두 사람이 번갈아 두 장 중 한 장을 골라 13장을 만듭니다. 공약은 트릭 수(7~13)이고 "
        "프렌드는 없습니다.",
        ja="2人が交互に2枚から1枚を選んで13枚の手札を作ります。ビッドはトリック数（7〜13）で、"
        "フレンドはいません。",
    )
    listing = ct.Listing("tables", "uncommon", "2인 마이티")
    priority = -20

    def configure(self, setup: Setup) -> Setup:
        if setup.dealt_to != 2:
            return setup
        return attrs.evolve(
            setup,
            hand_size=0,
            tricks=13,
            counts_tricks=True,
            lowest_bid=7,
            highest_bid=13,
            friends=0,
        )

    def after_deal(self, game: Context) -> Iterator[Effect]:
        if game.setup.dealt_to != 2:
            return
        if game.cards(game.opener):  # finished hands were given
            yield ct.MoveCards("kitty", "aside", draw=2 * game.setup.tricks)
        else:
            yield from self._turn(game.opener)

    def _turn(self, player: int) -> Iterator[Effect]:
        yield ct.MoveCards("kitty", "draft-shown", draw=1, seen_by=[player])
        yield ct.MoveCards("kitty", "draft-hidden", draw=1)
        yield ct.Ask.moves(player, _KEEP, [_SHOWN, _HIDDEN], then=self._keep)

    def _keep(self, game: Context, move: ct.Choice) -> Iterator[Effect]:
        kept, other = ("shown", "hidden") if move == _SHOWN else ("hidden", "shown")
        yield ct.MoveCards(f"draft-{kept}", game.player)
        yield ct.MoveCards(f"draft-{other}", "aside", seen_by=[game.player] * (other == "shown"))
        following = game.in_turn(game.player)[1]
        if len(game.cards(following)) < game.setup.tricks:
            yield from self._turn(following)


@attrs.frozen
class ThreePlayers(Rule):
    """Three players use only the eights up to the aces, the joker, and one lower rank. Bids start
    from 11, and there is no friend.

    The cards that call the joker come from that lower rank.

    Example: with the sevens, ♣7 calls the joker.
    """

    id = "three-players"
    title = ct.Text("Three players", "3마", "3人マイティ")
    summary = ct.Text(
        "Three players use the eights up to the aces, and the {low_rank}s, one of which calls "
        "the joker. There is no friend, and the usual minimum bid is 11.",
        "3명일 때는 8~A와 {low_rank}만 씁니다. 프렌드는 없고, 최소 공약은 보통 11입니다.",
        "3人では8からAまでと{low_rank}を使います。フレンドはなく、最低ビッドは通常11です。",
    )
    listing = ct.Listing("tables", "uncommon", "3인 마이티")
    priority = -20

    low_rank: Literal["2", "3", "4", "5", "6", "7"] = ct.option(
        "7", ct.Text("Rank below the eights that is kept", "낮은 숫자", "低いランク")
    )

    def configure(self, setup: Setup) -> Setup:
        if setup.dealt_to != 3:
            return setup
        deck = _keeping(setup.deck, self.low_rank + "89TJQKA")

        def in_deck(card: ct.Card) -> ct.Card:
            return card if card in deck or not card.suit else ct.Card(self.low_rank + card.suit)

        callers = tuple((joker, in_deck(a), in_deck(b)) for joker, a, b in setup.callers)
        return attrs.evolve(
            setup, hand_size=10, deck=deck, callers=callers, lowest_bid=11, friends=0
        )


@attrs.frozen
class FourPlayers(Rule):
    """Four players use only the fives up to the aces, the joker, and the two cards that can call
    the joker. Bids start from 14.

    Example: the deck has 43 cards, with ♣3 and ♠3 as its only cards under five.
    """

    id = "four-players"
    title = ct.Text("Four players", "4마", "4人マイティ")
    summary = ct.Text(
        "Four players use the fives up to the aces, and the two cards that can call the "
        "joker. The usual minimum bid is 14.",
        "4명일 때는 5~A와 조커콜 카드 두 장만 씁니다. 최소 공약은 보통 14입니다.",
        "4人では5からAまでと請求札2枚を使います。最低ビッドは通常14です。",
    )
    listing = ct.Listing("tables", "uncommon", "4인 마이티")
    priority = -20

    def configure(self, setup: Setup) -> Setup:
        if setup.dealt_to != 4:
            return setup
        deck = _keeping(setup.deck, "56789TJQKA")
        low = ct.CardSet(card for _, *both in setup.callers for card in both).naturals - deck
        for filler in ct.CardSet("3C"), ct.CardSet("3S"):  # so that the kitty keeps its size
            low |= filler if len(low) < 2 else low
        return attrs.evolve(setup, hand_size=10, deck=deck | low, lowest_bid=14)


def _keeping(deck: ct.CardSet, ranks: str) -> ct.CardSet:
    return ct.CardSet(card for card in deck if card.rank is None or card.rank in ranks)
