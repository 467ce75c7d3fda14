"""Relief (物資救援): a new kind of move."""

from collections.abc import Iterator

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo

RELIEF = ct.Choice("relief")


@attrs.frozen
class Relief(daifugo.Rule):
    """Once a game, the Daihinmin may take the cards on the table into hand, and lead."""

    id = "my-club/relief"
    memory = ct.Memory(False, public=True)  # whether it has been used

    def offers(self, game: daifugo.Context) -> Iterator[ct.Offer]:
        is_daihinmin = game.standings is not None and game.player == game.standings[-1]
        if is_daihinmin and game.table and not game.recall(self.memory):
            yield ct.Offer(RELIEF, then=self._relieve)

    def _relieve(self, game: daifugo.Context, move: ct.Choice) -> Iterator[daifugo.Effect]:
        yield ct.Remember(self.memory, True)
        yield ct.MoveCards("table", game.player)
        yield daifugo.ClearTable()
