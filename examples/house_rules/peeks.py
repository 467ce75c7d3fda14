"""Peeks (5ピック): knowledge that only one player gets."""

from collections.abc import Iterator
from functools import partial

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo


@attrs.frozen
class Peeks(daifugo.Rule):
    """For each five that you play, look at another player's hand."""

    id = "my-club/peeks"

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        others = frozenset(play.active) - {play.player}
        yield from self._ask(play, play.move.count(ct.Rank.FIVE), others)

    def _ask(self, game: daifugo.Context, peeks: int, unseen: frozenset[int]) -> Iterator[ct.Ask]:
        if peeks and unseen:
            look = partial(self._look, peeks, unseen)
            yield ct.Ask.player(game.player, "Whose hand will you see?", sorted(unseen), then=look)

    def _look(
        self, peeks: int, unseen: frozenset[int], game: daifugo.Context, answer: ct.Choice
    ) -> Iterator[daifugo.Effect]:
        assert answer.player is not None
        yield ct.ShowCards(answer.player, to=[game.player])
        yield from self._ask(game, peeks - 1, unseen - {answer.player})
