"""Sorting a stage's effects into those that stand and those that a rule cancels or delays."""

from __future__ import annotations

from climbing_tricks._core.rules.hooks import Answers
from climbing_tricks.daifugo._model.effects import Amendment, Cancel, Delay


def standing(effects: Answers) -> Answers:
    """Return the effects that land now."""
    amendments = _in_force(effects)
    if not amendments:
        return effects
    return [one for one in effects if _fate(amendments, *one) is None]


def delayed(effects: Answers) -> Answers:
    """Return the effects that land once the table has cleared."""
    amendments = _in_force(effects)
    return [one for one in effects if _fate(amendments, *one) is Delay]


def _in_force(effects: Answers) -> list[tuple[str, Amendment]]:
    """Return the amendments, but for those of a rule that another cancels by name and in full."""
    found = [(rule, effect) for rule, effect in effects if isinstance(effect, Amendment)]
    if len(found) < 2:
        return found
    whole = [(by, one.rules) for by, one in found if isinstance(one, Cancel) and not one.kinds]
    struck = {rule for by, rules in whole for rule in rules or () if rule != by}
    # Rules that cancel each other would leave nothing in force, so then all of them stand.
    return [(rule, one) for rule, one in found if rule not in struck] or found


def _fate(
    amendments: list[tuple[str, Amendment]], rule: str, effect: object
) -> type[Amendment] | None:
    """Return what befalls an effect. An amendment itself has done its work, and is dropped."""
    if isinstance(effect, Amendment):
        return Cancel
    about = [one for by, one in amendments if by != rule and _is_about(one, rule, effect)]
    if not about:
        return None
    return Cancel if any(isinstance(one, Cancel) for one in about) else Delay


def _is_about(amendment: Amendment, rule: str, effect: object) -> bool:
    is_of_kind = isinstance(effect, amendment.kinds or object)
    return is_of_kind and (amendment.rules is None or rule in amendment.rules)
