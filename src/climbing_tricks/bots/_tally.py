"""What the arena counts in a finished game."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks.bots._daifugo_plans import added_shapes

M = TypeVar("M", bound=ct.Move)


class Sum(NamedTuple):
    """What a figure came to in one deal, and on how many occasions."""

    total: float = 0
    occasions: int = 0

    @classmethod
    def of(cls, values: Sequence[float]) -> Sum:
        """Add up one value for each occasion."""
        return cls(sum(values), len(values))


@attrs.frozen
class Tally:
    """All that one deal adds to a report, from all its sittings."""

    deal: int
    games: int
    scores: Mapping[str, Sum]
    statistics: Mapping[str, Sum]
    firings: Counter[str]

    def score(self, bot: str) -> Sum:
        """Return a bot's mean score as one occasion, so that every deal weighs the same."""
        return Sum(self.scores[bot].total / self.scores[bot].occasions, 1)

    def statistic(self, name: str) -> Sum:
        """Return a figure about the games, which may have had no occasion in this deal."""
        return self.statistics.get(name, Sum())

    def fired(self, rule: str) -> Sum:
        """Return how often a rule fired, which is never if it was not in force."""
        return Sum(self.firings[rule], self.games)


def meetings(places: Sequence[int], scores: Sequence[int]) -> Iterator[bool]:
    """For each two players whose bots and scores differ, say whether the earlier bot is ahead.

    :param places: For each player, where their bot stands among the entrants.
    """
    pairs = itertools.combinations(sorted(zip(places, scores, strict=True)), 2)
    for (earlier, ours), (later, theirs) in pairs:
        if earlier != later and ours != theirs:
            yield ours > theirs


def firings(state: ct.State[M]) -> Counter[str]:
    """Count the moves at which each rule fired, the deal being one too."""
    players = len(state.seating)
    shapes = added_shapes(state.rules, players) if isinstance(state, daifugo.State) else {}
    fired: set[tuple[str | None, int]] = set()
    for player in range(players):  # some events reach one player only
        number = 0
        for event in ct.view(state, player).history:
            if isinstance(event, ct.MoveMade):
                number += 1
                if isinstance(event.move, daifugo.Play):
                    fired.add((shapes.get(event.move.shape), number))
            # A question belongs with the move that answers it, or it would count twice.
            fired.add((event.rule, number + isinstance(event, ct.Asked)))
    if isinstance(state, mighty.State):
        fired.update((factor.rule, state.move_number) for factor in state.outcome.multipliers)
    return Counter(rule for rule, _ in fired if rule is not None)


def statistics(state: ct.State[M], before: ct.Outcome | None) -> Iterator[tuple[str, float]]:
    """Yield a name and a value for each occasion in a game, given the outcome of the last."""
    yield "moves", state.move_number
    outcome = state.outcome
    if isinstance(outcome, daifugo.Outcome) and isinstance(before, daifugo.Outcome):
        for old, new in zip(before.classes, outcome.classes, strict=True):
            yield "class-changes", old != new
        yield "daifugo-stays", before.standings[0] == outcome.standings[0]
    elif isinstance(outcome, mighty.Outcome):
        passed_out = False
        for event in ct.view(state, None).history:
            if isinstance(event, mighty.AllPassed | mighty.AuctionOpened | mighty.AuctionWon):
                passed_out = isinstance(event, mighty.AllPassed)
        is_misdeal = outcome.redeal and not passed_out
        yield "misdeals", is_misdeal
        if not is_misdeal:
            yield "passed-out", outcome.redeal
        if outcome.result is not None:
            yield "made", outcome.result.made
            yield "contract", outcome.result.contract.number
