"""How a stake came about, kept for the lines of a score screen."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from climbing_tricks._core.rules.options import options_of
from climbing_tricks._core.values.text import LANGUAGES, Text, is_ours, phrase, verbatim

if TYPE_CHECKING:
    from climbing_tricks._core.rules.rule import Rule
    from climbing_tricks.mighty._model.moves import Move
    from climbing_tricks.mighty._model.outcome import Result


class Step(NamedTuple):
    """A rule gave the stake a new value."""

    rule: Rule[Move]
    value: int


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
    """Explain a step by a built-in rule's formula, or by the summary of a user's rule."""
    rule, how = step.rule, None
    if not is_ours(type(rule)):
        how = rule.summary if rule.summary.en else None
    else:
        for option in options_of(type(rule)):
            if option.name == "formula":
                how = _with_numbers(option.label_of(getattr(rule, option.name)), terms)
    if how is None:
        return phrase("mighty.step", title=rule.title, value=step.value)
    return phrase("mighty.worked-step", title=rule.title, how=how, value=step.value)


def _with_numbers(formula: Text, terms: dict[str, int]) -> Text:
    """Put numbers into a formula, in their order: in Korean, "minimum bid" has "bid" in it."""
    wordings = []
    for lang in LANGUAGES:
        words = formula.render(lang)
        for term, number in terms.items():
            words = re.sub(phrase(f"mighty.term-{term}").render(lang), str(number), words)
        wordings.append(verbatim(words).en)
    return Text(*wordings)
