"""What an arena found, and the statistics behind it."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import Final

import attrs

import climbing_tricks as ct
from climbing_tricks.bots._spreadsheet import Row, write_csv
from climbing_tricks.bots._tally import Tally

_T_FOR_FEW: Final = {1: 12.7062, 2: 4.3027, 3: 3.1824, 4: 2.7764}


@attrs.frozen
class Estimate:
    """A mean with its 95% confidence interval, by Student's t with each deal as one observation.

    With a single deal the interval is infinite, and with no deals the mean is NaN.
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
    """A game that stopped because a bot raised an exception or chose an illegal move."""

    bot: str
    """The bot's name."""
    deal: int
    """The number of the deal, from 0."""
    player: int
    """The number of the player whose seat the bot had."""
    seed: int
    """The seed that the bot was made with."""
    error: str
    """What went wrong, in a line."""
    traceback: str = attrs.field(repr=False)
    """The traceback of the bot's exception; empty for an illegal move."""
    record: str = attrs.field(repr=False)
    """A save of the game up to that turn, for :func:`~climbing_tricks.loads`."""

    def _line(self) -> str:
        return f"{self.bot} failed in deal {self.deal}: {self.error}"


@attrs.frozen(kw_only=True)
class Report:
    """The results of an :func:`arena`. Print it for a table."""

    deals: int
    """How many deals the figures are based on. A deal in which a bot failed is left out."""
    games: int
    """How many games were played from those deals."""
    scores: Mapping[str, Estimate]
    """Each bot's mean score for one game in one seat, by the bot's name."""
    firings: Mapping[str, Estimate]
    """How many times each rule fires in a game, by its id.

    A rule fires once for each move or deal at which it causes an event, supplies the shape of the
    play, or multiplies the stake. A rule that only allows or forbids moves, or changes the setup,
    stays at zero.
    """
    statistics: Mapping[str, Estimate]
    """Figures about the games themselves, by name. A figure with no data is left out.

    - ``"moves"``: the length of a game.
    - ``"class-changes"`` (Daifugō, with ``games`` of 2 or more): the share of players whose class
      differs from the one that they earned in the game before.
    - ``"daifugo-stays"`` (likewise): the share of winners who win the next game too.
    - ``"made"`` and ``"contract"`` (Mighty): the share of contracts made, and their size.
    - ``"misdeals"`` (Mighty): the share of deals that ended as a misdeal.
    - ``"passed-out"`` (Mighty): the share of the other deals in which nobody bid.
    - ``"skill"`` (with two bots or more): when two different bots score differently in a game, how
      often the bot that was named earlier is ahead. With the stronger bot named first, 0.5 means
      that luck decides, and 1 that skill always does.
    """
    failures: tuple[Failure, ...]
    """The games that stopped because a bot failed, at most one for each deal."""
    _tallies: tuple[Tally, ...] = attrs.field(repr=False)

    def lead(self, bot: str, over: str) -> Estimate:
        """Return how much more one bot scores in a game than another, compared deal by deal.

        :raises SetupError: If either name is not among :attr:`scores`.
        """
        for name in bot, over:
            if name not in self.scores:
                raise ct.SetupError(f"No bot is called {name!r:.60}, only {list(self.scores)}")
        return estimate([(d.score(bot).total - d.score(over).total, 1) for d in self._tallies])

    def to_dict(self) -> dict[str, object]:
        """Return the figures as data that is ready for JSON, with ``None`` for what is not finite.

        ``"by_deal"`` has the rows of :meth:`to_csv`, each as a dict.
        """
        figures = as_data(scores=self.scores, statistics=self.statistics, firings=self.firings)
        return {"deals": self.deals, "games": self.games, **figures, "by_deal": self._rows()}

    def to_csv(self) -> str:
        """Return CSV text with a row for each deal. No cell can be read as a spreadsheet formula.

        The first columns are ``deal``, ``games`` and ``failure``. The deal's means follow: a column
        ``score:`` for each bot, a column for each of the :attr:`statistics` with a column
        ``count:`` for how many cases it is based on, and a column ``firings:`` for each rule. A
        deal in which a bot failed has no figures.
        """
        return write_csv(self._rows())

    def _rows(self) -> list[Row]:
        rows: dict[int, Row] = {
            each.deal: {"deal": each.deal, "failure": f"The bot {each.bot} {each.error}"}
            for each in self.failures
        }
        for tally in self._tallies:
            row = rows[tally.deal] = {"deal": tally.deal, "games": tally.games}
            row |= {f"score:{bot}": tally.score(bot).total for bot in self.scores}
            for name, (total, occasions) in tally.statistics.items():
                row |= {name: total / occasions, f"count:{name}": occasions}
            row |= {f"firings:{rule}": tally.firings[rule] / tally.games for rule in self.firings}
        columns = ["deal", "games", "failure", *(f"score:{bot}" for bot in self.scores)]
        columns += [column for name in self.statistics for column in (name, f"count:{name}")]
        columns += [f"firings:{rule}" for rule in self.firings]
        return [{column: rows[deal].get(column) for column in columns} for deal in sorted(rows)]

    def __str__(self) -> str:
        fired = {rule: times for rule, times in self.firings.items() if times.mean > 0}
        parts = {"Score a game": self.scores, "Games": self.statistics, "Firings a game": fired}
        width = max(len(name) for part in parts.values() for name in part)
        lines = [f"{self.deals} deals, {self.games} games; means with 95% intervals"]
        for title, part in parts.items():
            lines += [title] * bool(part)
            lines += [f"  {name:{width}} {value!s:>18}" for name, value in part.items()]
        lines += [each._line() for each in self.failures]
        return "\n".join(lines)


def report_of(
    results: Sequence[Tally | Failure], bots: Sequence[str], rules: Sequence[str]
) -> Report:
    """Sum up some deals."""
    played = tuple(result for result in results if isinstance(result, Tally))
    statistics = sorted({name for deal in played for name in deal.statistics})
    return Report(
        deals=len(played),
        games=sum(deal.games for deal in played),
        scores={bot: estimate([deal.score(bot) for deal in played]) for bot in bots},
        firings={rule: estimate([deal.fired(rule) for deal in played]) for rule in rules},
        statistics={name: estimate([d.statistic(name) for d in played]) for name in statistics},
        failures=tuple(result for result in results if isinstance(result, Failure)),
        tallies=played,
    )


def as_data(**parts: Mapping[str, Estimate]) -> dict[str, object]:
    """Return estimates for JSON, which has no word for an endless interval or a missing mean."""
    return {
        part: {
            name: {key: x if math.isfinite(x) else None for key, x in attrs.asdict(each).items()}
            for name, each in estimates.items()
        }
        for part, estimates in parts.items()
    }


def estimate(deals: Sequence[tuple[float, float]]) -> Estimate:
    """Return the mean over all occasions, given each deal's total and number of occasions."""
    mean, pulls = _mean_and_pulls(deals)
    return _interval(mean, pulls, _count(deals))


def difference(
    first: Sequence[tuple[float, float]], second: Sequence[tuple[float, float]]
) -> Estimate:
    """Return the second mean less the first, where both come from the same deals in one order."""
    (before, old), (after, new) = _mean_and_pulls(first), _mean_and_pulls(second)
    pulls = [ours - theirs for ours, theirs in zip(new, old, strict=True)]
    return _interval(after - before, pulls, min(_count(first), _count(second)))


def _count(deals: Sequence[tuple[float, float]]) -> int:
    return sum(occasions > 0 for _, occasions in deals)


def _mean_and_pulls(deals: Sequence[tuple[float, float]]) -> tuple[float, list[float]]:
    """Return the mean, and how far each deal pulls it from where the others would leave it."""
    occasions = math.fsum(n for _, n in deals) or math.nan
    mean = math.fsum(total for total, _ in deals) / occasions
    return mean, [(total - mean * n) / occasions for total, n in deals]


def _interval(mean: float, pulls: Sequence[float], count: int) -> Estimate:
    if count < 2:
        return Estimate(mean, -math.inf, math.inf)
    squares = math.fsum(pull**2 for pull in pulls)
    margin = _student(count - 1) * math.sqrt(squares * count / (count - 1))
    return Estimate(mean, mean - margin, mean + margin)


def _student(freedom: int) -> float:
    """Return the 97.5th percentile of Student's t, to three decimals, by Fisher's expansion."""
    terms = (1.959964, 2.372271, 2.822499, 2.555850, 1.589534)
    return _T_FOR_FEW.get(freedom) or sum(term / freedom**at for at, term in enumerate(terms))
