"""Deadly pass (ダミアン): memory that lasts a trick, and a price on passing."""

from collections.abc import Iterator

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo


@attrs.frozen
class DeadlyPass(daifugo.Rule):
    """After three sixes, whoever passes on another player's cards in that trick loses the game."""

    id = "my-club/deadly-pass"
    memory = ct.Memory(False, lasts="trick", public=True)

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if play.move.rank is ct.Rank.SIX and play.move.size == 3:
            yield ct.Remember(self.memory, True)
            yield ct.Announce("Three sixes: a pass is now deadly")

    def after_pass(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        if game.recall(self.memory) and game.player != game.owner:
            yield daifugo.Disqualify(game.player)
