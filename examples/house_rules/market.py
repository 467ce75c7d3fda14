"""Market: a face-up zone with a name, and a kind of move with a word of its own."""

from collections.abc import Iterator

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo

MARKET = ct.NamedZone("market", ct.Text("the market", ko="시장", ja="市場"))
SHOP = ct.Choice(ct.Word("shop", ct.Text("shop", ko="장보기", ja="買い物")))


@attrs.frozen
class Market(daifugo.Rule):
    """Cleared fives go to a market. Once a game, on your turn, you may take a card from it."""

    id = "my-club/market"
    memory = ct.Memory(frozenset[int](), public=True)  # who has shopped

    def after_deal(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        yield ct.TurnFaceUp(MARKET)

    def after_trick(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if fives := play.cards("table") & ct.Rank.FIVE.cards:
            yield ct.Later(lambda game: [ct.MoveCards("pile", MARKET, fives & game.cards("pile"))])

    def offers(self, game: daifugo.Context) -> Iterator[ct.Offer]:
        if game.cards(MARKET) and game.player not in game.recall(self.memory):
            yield ct.Offer(SHOP, then=self._shop)

    def _shop(self, game: daifugo.Context, move: ct.Choice) -> Iterator[daifugo.Effect]:
        yield ct.Remember(self.memory, game.recall(self.memory) | {game.player})
        yield ct.Ask.cards(game.player, "Take a card", source=MARKET, to=game.player, verb="take")
