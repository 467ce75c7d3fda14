"""Looking inside the values that rules hand over, to be sure that they cannot change."""

from __future__ import annotations

import dataclasses
import enum
from collections.abc import Iterable
from typing import Final

import attrs

from climbing_tricks._core.values.cards import Card, CardSet
from climbing_tricks._core.values.errors import RuleError

ATOMS: Final = (int, CardSet, Card, str, float, bytes, enum.Enum, type(None))
"""The immutable types that hold no other value."""


def parts_of(value: object) -> Iterable[object] | None:
    """Return the values inside an immutable container, or ``None`` for anything else."""
    kind = type(value)
    if isinstance(value, tuple | frozenset):
        return value
    hashes_by_value = kind.__hash__ not in (None, object.__hash__)
    if not hashes_by_value or kind.__setattr__ is object.__setattr__:
        return None
    if attrs.has(kind):
        return [getattr(value, field.name) for field in attrs.fields(kind)]
    if dataclasses.is_dataclass(kind):
        return [getattr(value, field.name) for field in dataclasses.fields(kind)]
    return None


def check_frozen(rule: str, value: object, what: str = "memory") -> None:
    """Refuse a value that could change behind an old state's back."""
    if isinstance(value, ATOMS):
        return
    parts = parts_of(value)
    if parts is None:
        raise RuleError(
            rule,
            f"has mutable {what} (a {type(value).__name__}): use a tuple, a frozenset"
            " or an attrs.frozen class",
        )
    for part in parts:
        check_frozen(rule, part, what)


def spelt_out(value: object) -> tuple[type, object]:
    """Return a key that two frozen values share only if nothing tells them apart.

    ``==`` will not do: 1 equals ``True``, and a class may leave a field out of its comparison.
    """
    parts = None if isinstance(value, ATOMS) else parts_of(value)
    if parts is None:
        return type(value), repr(value) if isinstance(value, float) else value  # 0.0 == -0.0
    keys = [spelt_out(part) for part in parts]
    return type(value), frozenset(keys) if isinstance(value, frozenset) else tuple(keys)
