"""What an arena found, and the statistics behind it."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import Final

import attrs

import climbing_tricks as ct

_T_FOR_FEW: Final = {1: 12.7062, 2: 4.3027, 3: 3.1824, 4: 2.7764}


@attrs.frozen
class Estimate:
    """A mean with its 95% interval, by Student's t with each deal as one observation.

    From a single deal the interval is endless, and from none the mean is NaN.
    """

    mean: float
    """The mean."""
    low: float
    """The lower end of the interval."""
    high: float
    """The upper end of the interval."""

    def __str__(self) -> str:
        return f"{self.mean:.3f} ± {(self.high - self.low) / 2:.3f}"


@attrs.frozen
class Failure:
    """A game that stopped because a bot raised, or chose a move that was not legal."""

    bot: str
    """The bot's name."""
    deal: int
    """Which of the deals it was, from 0."""
    player: int
    """The player that the bot was."""
    seed: int
    """The seed that the bot was made with."""
    error: str
    """What went wrong, in a line."""
    traceback: str = attrs.field(repr=False)
    """Where the bot raised; empty for an illegal move."""
    record: str = attrs.field(repr=False)
    """The game up to that turn, for :func:`~climbing_tricks.loads`."""


@attrs.frozen(kw_only=True)
class Report:
    """The results of an :func:`arena`. Print it for a table."""

    deals: int
    """How many deals the figures rest on. One with a failure is left out whole."""
    games: int
    """How many games those deals came to."""
    scores: Mapping[str, Estimate]
    """Each bot's score in a game, for one seat."""
    firings: Mapping[str, Estimate]
    """How many times each rule fires in a game, by its id.

    A rule fires once for each move, or deal, at which it causes an event, lends its shape to the
    play or multiplies the stake. One that only allows, forbids or sets terms stays at zero.
    """
    statistics: Mapping[str, Estimate]
    """Figures about the games themselves. One is missing if it never had an occasion.

    ``"moves"`` is a game's length. In Daifugō ``"class-changes"`` is the share of players who earn
    another class than they earned in the game before, and ``"daifugo-stays"`` the share of winners
    who win again; both need ``games`` of 2 or more. In Mighty ``"made"`` is the share of contracts
    made and ``"contract"`` their size, ``"misdeals"`` the share of deals thrown in as such, and
    ``"passed-out"`` the share of the other deals in which nobody bid.
    """
    failures: tuple[Failure, ...]
    """The games that a bot broke off, at most one a deal."""
    _by_deal: Mapping[str, tuple[float, ...]] = attrs.field(repr=False)

    def lead(self, bot: str, over: str) -> Estimate:
        """Return how much more one bot scores in a game than another, compared deal by deal.

        :raises SetupError: If either name is not among :attr:`scores`.
        """
        for name in bot, over:
            if name not in self._by_deal:
                raise ct.SetupError(f"No bot is called {name!r:.60}, only {list(self._by_deal)}")
        pairs = zip(self._by_deal[bot], self._by_deal[over], strict=True)
        return estimate([(ours - theirs, 1) for ours, theirs in pairs])

    def __str__(self) -> str:
        fired = {rule: times for rule, times in self.firings.items() if times.mean > 0}
        parts = {"Score a game": self.scores, "Games": self.statistics, "Firings a game": fired}
        width = max(len(name) for part in parts.values() for name in part)
        lines = [f"{self.deals} deals, {self.games} games; means with 95% intervals"]
        for title, part in parts.items():
            lines += [title] * bool(part)
            lines += [f"  {name:{width}} {value!s:>18}" for name, value in part.items()]
        lines += [f"{each.bot} failed in deal {each.deal}: {each.error}" for each in self.failures]
        return "\n".join(lines)


def estimate(deals: Sequence[tuple[float, float]]) -> Estimate:
    """Return the mean over all occasions, given each deal's total and number of occasions."""
    deals = [deal for deal in deals if deal[1]]
    if not deals:
        return Estimate(math.nan, -math.inf, math.inf)
    count, occasions = len(deals), math.fsum(n for _, n in deals)
    mean = math.fsum(total for total, _ in deals) / occasions
    if count == 1:
        return Estimate(mean, -math.inf, math.inf)
    squares = math.fsum((total - mean * n) ** 2 for total, n in deals)
    margin = _student(count - 1) * math.sqrt(squares * count / (count - 1)) / occasions
    return Estimate(mean, mean - margin, mean + margin)


def _student(freedom: int) -> float:
    """Return the 97.5th percentile of Student's t, to three decimals, by Fisher's expansion."""
    terms = (1.959964, 2.372271, 2.822499, 2.555850, 1.589534)
    return _T_FOR_FEW.get(freedom) or sum(term / freedom**at for at, term in enumerate(terms))
