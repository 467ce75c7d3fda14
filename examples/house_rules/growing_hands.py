"""Growing hands: a deal of its own sizes, and memory that lasts the match."""

from collections.abc import Iterator

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo


@attrs.frozen
class GrowingHands(daifugo.Rule):
    """Hands start small, and a player is dealt one more card for each game that they have won."""

    id = "my-club/growing-hands"
    memory = ct.Memory[tuple[int, ...]]((), lasts="match", public=True)  # each game's winner

    first: int = ct.option(7, "Cards in the first game", low=4, high=13)

    def before_deal(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        winners = game.recall(self.memory)
        most = (len(game.deck) - game.setup.set_aside) // len(game.players)
        yield daifugo.DealSizes([min(self.first + winners.count(p), most) for p in game.players])

    def after_game(self, end: daifugo.EndContext) -> Iterator[daifugo.Effect]:
        yield ct.Remember(self.memory, (*end.recall(self.memory), end.places[0]))
