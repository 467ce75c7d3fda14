"""Pile on: saying what the table counts as, and why a play is refused."""

from collections.abc import Iterator

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo

ONLY_ITS_RANK = ct.Text("Only a {rank} can go on {table} alone", code="only-its-rank")


@attrs.frozen
class PileOn(daifugo.Rule):
    """One more card of the table's rank may be added. The next player must beat them all."""

    id = "my-club/pile-on"

    def allows(self, game: daifugo.Context) -> Iterator[daifugo.Allow]:
        if game.table and game.table.rank:
            yield daifugo.Allow(game.table.rank.cards, size=1)

    def explains(self, play: daifugo.PlayContext) -> ct.Text | None:
        table = play.table
        if table and table.rank and play.move.size == 1 < table.size:
            return ONLY_ITS_RANK.fill(rank=table.rank, table=table)
        return None

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        table, move = play.table, play.move
        if table and table.rank and move.size == 1 and move.cards <= table.rank.cards:
            yield daifugo.CountAs(daifugo.Play(table.cards | move.cards), ranked_as=table)
