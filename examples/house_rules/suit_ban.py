"""Suit ban: a lock, which announces itself and explains its refusals."""

from collections.abc import Iterator

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo

BANNED = ct.Text("No more {suits} until the table clears")


@attrs.frozen
class Without(daifugo.Lock):
    """No card of these suits."""

    suits: frozenset[ct.Suit]

    def admits(self, play: daifugo.Play, game: daifugo.Context) -> bool:
        return not play.suits & self.suits


@attrs.frozen
class SuitBan(daifugo.Rule):
    """Playing sixes bans their suits until the table clears."""

    id = "my-club/suit-ban"

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if play.move.rank is ct.Rank.SIX:
            yield Without(BANNED.fill(suits=play.move.suits), play.move.suits)
