"""A game as a viewer met it: the deal and each move, with what was seen to come of it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

import attrs

from climbing_tricks._core.following.facts import Facts, Sighting, Trial
from climbing_tricks._core.following.told import is_told
from climbing_tricks._records.written.outline import (
    Draw,
    Due,
    Lots,
    Out,
    Resigning,
    Seen,
    Step,
    Told,
    Turn,
)


class Moment(NamedTuple):
    """A move and its outcome."""

    move: Turn | Resigning | None
    """``None`` for the deal."""
    facts: Facts
    due: Due | None = None
    """Whose turn the text says that it then is."""


def moments_of(steps: Iterable[Step], names: Sequence[str] | None) -> list[Moment]:
    """Put each fact with the move before it. The first moment has those before any move."""
    moments = [Moment(None, Facts())]
    for step in steps:
        if isinstance(step, Turn | Resigning):
            moments.append(Moment(step, Facts()))
        else:
            move, facts, due = moments[-1]
            facts = attrs.evolve(_with(facts, step, names), is_complete=True)
            moments[-1] = Moment(move, facts, step if isinstance(step, Due) else due)
    return moments


def with_sighting(facts: Facts, sighting: Sighting) -> Facts:
    """Return facts with some more cards, unless none of those was seen."""
    return attrs.evolve(facts, sightings=(*facts.sightings, sighting)) if sighting.cards else facts


def _with(facts: Facts, step: Step, names: Sequence[str] | None) -> Facts:
    match step:
        case Draw():
            return with_sighting(facts, Sighting(None, step.target, step.cards.known, True))
        case Seen():
            return with_sighting(facts, Sighting(step.source, step.place, step.cards.known))
        case Lots():
            return attrs.evolve(facts, lots=(*facts.lots, step.order))
        case Out():
            return attrs.evolve(facts, out=facts.out | {step.player})
        case Told():
            return attrs.evolve(facts, checks=(*facts.checks, partial(_tells, step.text, names)))
    return facts


def _tells(words: str, names: Sequence[str] | None, trial: Trial) -> bool:
    return any(is_told(words, event, names) for event in trial.events)
