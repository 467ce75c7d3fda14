"""Forced draws (黒7): chance in the middle of a game."""

from collections.abc import Iterator

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo

BLACK_SEVENS = ct.CardSet("7S 7C")


@attrs.frozen
class ForcedDraws(daifugo.Rule):
    """For each black seven that you play, draw a random card from the pile.

    You draw even if the seven was your last card. Black sevens are never drawn.
    """

    id = "my-club/forced-draws"

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if sevens := play.move.cards & BLACK_SEVENS:
            stock = play.cards("pile") - BLACK_SEVENS
            yield ct.MoveCards("pile", play.player, stock, draw=len(sevens))
