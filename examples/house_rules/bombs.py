"""Bombs: a new shape of play, made of one rank."""

from collections.abc import Iterator

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo


@attrs.frozen
class Bomb(daifugo.Shape):
    """All four cards of a rank."""

    name = "bomb"

    def plays(self, cards: ct.CardSet) -> Iterator[daifugo.Play]:
        for four in cards.by_rank().values():
            if len(four) == 4:
                yield daifugo.Play(four, self.name)


@attrs.frozen
class Bombs(daifugo.Rule):
    """Four of a kind is a bomb. It goes on anything, and only a stronger bomb answers it."""

    id = "my-club/bombs"

    def configure(self, setup: daifugo.Setup) -> daifugo.Setup:
        return attrs.evolve(setup, largest_group=3)  # or the four cards would be a group

    def shapes(self, setup: daifugo.Setup) -> Iterator[daifugo.Shape]:
        yield Bomb()

    def allows(self, game: daifugo.Context) -> Iterator[daifugo.Allow]:
        if game.table and game.table.shape != Bomb.name:
            yield daifugo.Allow(ct.ALL_CARDS, 4, shape=Bomb.name, through_locks=True)
