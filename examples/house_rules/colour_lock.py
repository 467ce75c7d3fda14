"""Colour lock (色縛り): a lock, which announces itself and explains its refusals."""

from collections.abc import Iterator

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo

LOCKED = ct.Text("The colours are locked: play {red} red and {black} black, or pass")


def colours(play: daifugo.Play) -> tuple[int, int]:
    """Count a play's red and black cards, leaving out jokers."""
    red = sum(card.is_red for card in play.cards.naturals)
    return red, len(play.cards.naturals) - red


@attrs.frozen
class Colours(daifugo.Lock):
    """So many red cards and so many black. A joker is either."""

    red: int
    black: int

    def admits(self, play: daifugo.Play, game: daifugo.Context) -> bool:
        red, black = colours(play)
        return red <= self.red and black <= self.black


@attrs.frozen
class ColourLock(daifugo.Rule):
    """Two plays in a row in the same colours lock those colours until the table clears."""

    id = "my-club/colour-lock"

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if play.table and not play.move.jokers and colours(play.move) == colours(play.table):
            red, black = colours(play.move)
            yield Colours(LOCKED.fill(red=red, black=black), red, black)
