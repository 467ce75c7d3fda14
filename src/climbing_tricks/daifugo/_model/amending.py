"""Sorting a stage's effects into those that stand and those that a rule cancels or delays."""

from __future__ import annotations

from climbing_tricks._core.rules.hooks import Answers
from climbing_tricks.daifugo._model.effects import Amendment, Cancel, Delay


def standing(stage: Answers) -> Answers:
    """Return the effects that land now."""
    return [one for one in stage if _fate(stage, *one) is None]


def delayed(stage: Answers) -> Answers:
    """Return the effects that land once the table has cleared."""
    return [one for one in stage if _fate(stage, *one) is Delay]


def _fate(stage: Answers, rule: str, effect: object) -> type[Amendment] | None:
    """Return what befalls an effect. An amendment itself has done its work, and is dropped."""
    if isinstance(effect, Amendment):
        return Cancel
    fate: type[Amendment] | None = None
    for by, other in stage:
        if isinstance(other, Amendment) and by != rule and _is_about(other, rule, effect):
            if isinstance(other, Cancel):
                return Cancel
            fate = Delay
    return fate


def _is_about(amendment: Amendment, rule: str, effect: object) -> bool:
    is_of_kind = isinstance(effect, amendment.kinds or object)
    return is_of_kind and (amendment.rules is None or rule in amendment.rules)
