"""What one set of rules changes from another, over the same deals."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping

import attrs

from climbing_tricks._render.plain import columns
from climbing_tricks.bots._report import Estimate, Report, as_data, difference
from climbing_tricks.bots._spreadsheet import write_csv
from climbing_tricks.bots._tally import Sum, Tally


@attrs.frozen(kw_only=True)
class Comparison:
    """The results of :func:`compare`. Print it for a table.

    Each difference is the second report's figure less the first's, compared deal by deal. A deal in
    which a bot failed under either set of rules is left out of both reports.
    """

    first: Report
    """The report under the first rules."""
    second: Report
    """The report under the second rules."""
    scores: Mapping[str, Estimate]
    """The difference in each bot's score."""
    statistics: Mapping[str, Estimate]
    """The difference in each of the :attr:`Report.statistics` that both reports have."""
    firings: Mapping[str, Estimate]
    """The difference in how often each rule fires. A rule that one set lacks counts as 0 there."""

    def to_dict(self) -> dict[str, object]:
        """Return the differences as data that is ready for JSON, with both reports' own data."""
        figures = as_data(scores=self.scores, statistics=self.statistics, firings=self.firings)
        return {**figures, "first": self.first.to_dict(), "second": self.second.to_dict()}

    def to_csv(self) -> str:
        """Return both reports' rows as one CSV table, whose column ``rules`` tells them apart."""
        reports = {"first": self.first, "second": self.second}
        return write_csv([{"rules": s, **row} for s, of in reports.items() for row in of._rows()])

    def __str__(self) -> str:
        first, second = self.first, self.second
        fired = {rule: each for rule, each in self.firings.items() if _fires(rule, first, second)}
        rows = [["", "First", "Second", "Difference"]]
        for title, differences, *sides in [
            ("Score a game", self.scores, first.scores, second.scores),
            ("Games", self.statistics, first.statistics, second.statistics),
            ("Firings a game", fired, first.firings, second.firings),
        ]:
            rows += [[title]] * bool(differences)
            for name, each in differences.items():
                means = [f"{side[name].mean:.3f}" if name in side else "" for side in sides]
                rows.append([f"  {name}", *means, *f"{each}".split(maxsplit=1)])
        lines = [f"{first.deals} deals; means, and differences with 95% intervals", *columns(rows)]
        for side, report in ("first", first), ("second", second):
            lines += [f"Under the {side} rules, {each._line()}" for each in report.failures]
        return "\n".join(lines)


def comparison_of(first: Report, second: Report) -> Comparison:
    """Compare two reports that rest on the same deals."""

    def differences(read: Callable[[Tally, str], Sum], names: Iterable[str]) -> dict[str, Estimate]:
        return {
            name: difference(*([read(deal, name) for deal in r._tallies] for r in (first, second)))
            for name in names
        }

    shared = [name for name in first.statistics if name in second.statistics]
    return Comparison(
        first=first,
        second=second,
        scores=differences(Tally.score, first.scores),
        statistics=differences(Tally.statistic, shared),
        firings=differences(Tally.fired, {**first.firings, **second.firings}),
    )


def _fires(rule: str, *reports: Report) -> bool:
    return any(rule in report.firings and report.firings[rule].mean > 0 for report in reports)
