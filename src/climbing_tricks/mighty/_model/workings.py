"""How a stake came about, kept for the lines of a score screen."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from climbing_tricks._core.rules.options import options_of
from climbing_tricks._core.values.text import LANGUAGES, Text, is_ours, phrase, verbatim

if TYPE_CHECKING:
    from climbing_tricks._core.rules.rule import Rule
    from climbing_tricks._core.values.moves import M
    from climbing_tricks.mighty._model.outcome import Result


class Step(NamedTuple):
    """A rule gave the stake a new value."""

    title: Text
    value: int
    how: Text | None = None
    is_formula: bool = False
    """Whether ``how`` is written in the bid, the points and the minimum bid."""


def step_of(rule: Rule[M], value: int) -> Step:
    """Return a step, explained by a built-in rule's formula or by the summary of a user's rule."""
    if not is_ours(type(rule)):
        return Step(rule.title, value, rule.summary if rule.summary.en else None)
    for option in options_of(type(rule)):
        if option.name == "formula":
            return Step(rule.title, value, option.label_of(getattr(rule, option.name)), True)
    return Step(rule.title, value)


class Workings(NamedTuple):
    """What an outcome's numbers do not show."""

    base: tuple[Step, ...] = ()
    limits: tuple[Step, ...] = ()
    """What changed the stake after its multipliers, such as a cap."""
    buried: int = 0
    """The points in the discard."""
    buried_count: bool = True
    """Whether they count for the declarer's side."""

    def up_to_base(self, result: Result) -> Iterator[Text]:
        """Yield the lines about the sides and the points, and the sum that gives the base."""
        if not result.friends and len(result.defenders) > 1:
            key = "mighty.alone" if result.alone else "mighty.no-friend-found"
            yield phrase(key, declarer=result.declarer)
        if self.buried:
            key = "mighty.buried-counted" if self.buried_count else "mighty.buried-lost"
            yield phrase(key, points=self.buried)
        terms = {"minimum": result.minimum, "bid": result.contract.number, "points": result.points}
        if self.base:
            yield phrase("mighty.terms", **terms)
        yield from (_line(step, terms) for step in self.base)

    def after_multipliers(self) -> list[Text]:
        """Return a line for each rule that changed the multiplied stake."""
        return [_line(step, {}) for step in self.limits]


def _line(step: Step, terms: dict[str, int]) -> Text:
    if step.how is None:
        return phrase("mighty.step", title=step.title, value=step.value)
    how = _with_numbers(step.how, terms) if step.is_formula else step.how
    return phrase("mighty.worked-step", title=step.title, how=how, value=step.value)


def _with_numbers(formula: Text, terms: dict[str, int]) -> Text:
    """Put numbers into a formula, in their order: in Korean, "minimum bid" has "bid" in it."""
    wordings = []
    for lang in LANGUAGES:
        words = formula.render(lang)
        for term, number in terms.items():
            words = re.sub(phrase(f"mighty.term-{term}").render(lang), str(number), words)
        wordings.append(verbatim(words).en)
    return Text(*wordings)
