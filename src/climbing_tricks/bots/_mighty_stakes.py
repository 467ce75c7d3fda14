"""What a contract pays under the rules in force, and the odds of making it."""

from __future__ import annotations

import functools
import itertools
import math
import operator
from collections.abc import Sequence
from typing import NamedTuple

import climbing_tricks as ct
from climbing_tricks import mighty


class Stakes(NamedTuple):
    """Each part's score, by the points that the declarer's side ends with."""

    declarer: tuple[int, ...]
    friend: tuple[int, ...]
    defender: tuple[int, ...]


def stakes_of(
    rules: ct.RuleSet[mighty.Move], setup: mighty.Setup, contract: mighty.Bid | mighty.Contract
) -> Stakes:
    """Return what a contract pays, if the declarer has the usual friend."""
    playing = min(setup.dealt_to, len(setup.deck) // setup.tricks)
    friends = min(setup.friends, playing - 2)
    level = mighty.Contract(contract.number, contract.trump)
    return _stakes(rules, setup.players, playing, friends, level, setup.total)


@functools.lru_cache(maxsize=1024)
def _stakes(
    rules: ct.RuleSet[mighty.Move],
    players: int,
    playing: int,
    friends: int,
    contract: mighty.Contract,
    total: int,
) -> Stakes:
    def scores(points: int) -> tuple[int, int, int]:
        try:
            paid = mighty.score(
                rules,
                contract=contract,
                points=points,
                declarer=0,
                friends=range(1, 1 + friends),
                players=players,
                out=range(playing, players),
            ).scores
        except (ct.SetupError, ct.RuleError):  # a house rule scores by more than the result
            stake = points - contract.number + (points >= contract.number)
            return 2 * stake, stake, -stake
        return paid[0], paid[friends], paid[playing - 1]

    return Stakes(*zip(*map(scores, range(total + 1)), strict=True))


@functools.lru_cache(maxsize=4096)
def odds_of(mean: float, spread: float, total: int) -> tuple[float, ...]:
    """Return the chance of each number of points up to ``total``, on a bell curve."""
    below = [math.erfc((mean - points - 0.5) / spread / 2**0.5) / 2 for points in range(total)]
    return tuple([high - low for low, high in itertools.pairwise([0, *below, 1])])


def expectation(odds: Sequence[float], scores: Sequence[float]) -> float:
    """Return the mean score, given the chance and the score of each number of points."""
    return math.fsum(map(operator.mul, odds, scores))
