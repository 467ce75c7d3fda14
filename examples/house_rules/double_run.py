"""Double run (二列階段): a new shape of play."""

from collections.abc import Iterator
from itertools import product

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo


@attrs.frozen
class Pairs(daifugo.Shape):
    """Pairs of consecutive ranks."""

    name = "double-run"
    shortest: int

    def plays(self, cards: ct.CardSet) -> Iterator[daifugo.Play]:
        for start in range(len(daifugo.ORDER)):
            runs = [ct.CardSet()]
            for length, rank in enumerate(daifugo.ORDER[start:], 1):
                pairs = (cards & rank.cards).combinations(2)
                runs = [run | pair for run, pair in product(runs, pairs)]
                if not runs:
                    break
                if length >= self.shortest:
                    yield from (daifugo.Play(run, self.name) for run in runs)


@attrs.frozen
class DoubleRun(daifugo.Rule):
    """Pairs of consecutive ranks, such as 44 55 66, are a play. Jokers do not fill in."""

    id = "my-club/double-run"

    shortest: int = ct.option(3, "Fewest pairs", low=2, high=6)

    def shapes(self, setup: daifugo.Setup) -> Iterator[daifugo.Shape]:
        yield Pairs(self.shortest)
