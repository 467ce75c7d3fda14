"""Adding and removing the names of one rule, such as 8-cut and 4-cut, in a rule file."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import attrs

from climbing_tricks._core.rules.listing import Variant
from climbing_tricks._core.rules.options import options_of
from climbing_tricks._core.rules.rule import Rule
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.values.errors import ClimbingTricksError, RuleError, RuleSetError, quote
from climbing_tricks._core.values.moves import M
from climbing_tricks._core.values.text import phrase
from climbing_tricks._records.registry import Named


class Mention(NamedTuple):
    """One table of a rule file."""

    name: str
    variant: Variant | None
    options: Mapping[str, object]


def merged(kind: type[Rule[M]], held: Rule[M] | None, mentions: Sequence[Mention]) -> Rule[M]:
    """Return the one rule that some tables ask for, on top of the one that the preset holds.

    The sets that a variant gives add up. Any other option has one value, for all the names.
    """
    _check_repeats(kind, mentions)
    start = kind() if held is None else held
    implied = [options_of_variant(kind, each.variant) for each in mentions]
    stated = [ours | dict(each.options) for ours, each in zip(implied, mentions, strict=True)]
    readings = [with_options(start, options) for options in stated]
    adding = {key for ours in implied for key in ours if isinstance(ours[key], frozenset)}
    values: dict[str, tuple[object, str]] = {}
    for mention, options, reading in zip(mentions, stated, readings, strict=True):
        for key in (key for key in options if key not in adding):
            value, first = values.setdefault(key, (getattr(reading, key), mention.name))
            if value != getattr(reading, key):
                raise RuleSetError(
                    f"{quote(first)} and {quote(mention.name)} are both the rule {kind.id!r},"
                    f" so they cannot differ in {key!r}",
                    phrase("errors.named-twice", rule=kind.title),
                )
    if held is not None and all(each.variant for each in mentions):
        readings.append(held)
    sums = {key: frozenset().union(*(getattr(r, key) or () for r in readings)) for key in adding}
    return with_options(start, {key: value for key, (value, _) in values.items()} | sums)


def without(rules: RuleSet[M], name: str, named: Named) -> RuleSet[M]:
    """Remove a rule. For a variant, take back only what that adds to its rule."""
    kind, implied = named.rule, options_of_variant(*named)
    held = rules._by_id().get(kind.id)
    if held is None or not all(_has(getattr(held, key), part) for key, part in implied.items()):
        raise RuleSetError(
            f"Cannot remove {name!r}: the file starts from rules without it",
            phrase("errors.not-held", rule=named.rule.title),
        )
    left = {
        key: getattr(held, key) - part if isinstance(part, frozenset) else getattr(kind(), key)
        for key, part in implied.items()
    }
    if all(value == frozenset() for value in left.values()):
        return rules - kind.id
    return rules | with_options(held, left)


def options_of_variant(kind: type[Rule[M]], variant: Variant | None) -> dict[str, object]:
    """Return the options that a variant sets, checked and in their canonical form."""
    options = {option.name: option for option in options_of(kind)}
    given = dict(variant.options if variant else ())
    if unknown := sorted(given.keys() - options.keys()):
        raise RuleError(kind.id, f"has a variant with {unknown[0]!r}, which is none of its options")
    return {key: options[key].check(kind.id, value) for key, value in given.items()}


def with_options(rule: Rule[M], options: Mapping[str, object]) -> Rule[M]:
    """Return a rule with some options changed. Whatever refuses them, it is the file's fault."""
    try:
        return attrs.evolve(rule, **options)
    except ClimbingTricksError as error:
        raise RuleSetError(str(error), error._text) from None
    except (TypeError, ValueError) as error:  # from a validator of the rule's own
        reason = error.args[0] if error.args else type(error).__name__
        raise RuleSetError(
            f"Rule {rule.id!r} refuses its options: {reason!s:.200}",
            phrase("errors.options-refused", rule=rule.title, reason=f"{reason!s:.200}"),
        ) from error


def _has(value: object, part: object) -> bool:
    if isinstance(part, frozenset) and isinstance(value, frozenset):
        return part <= value
    return part == value


def _check_repeats(kind: type[Rule[M]], mentions: Sequence[Mention]) -> None:
    seen: dict[Variant | None, str] = {}
    for name, variant, _ in mentions:
        if (first := seen.setdefault(variant, name)) != name:
            raise RuleSetError(
                f"{quote(first)} and {quote(name)} name the same rule: keep one",
                phrase("errors.named-twice", rule=kind.title),
            )
