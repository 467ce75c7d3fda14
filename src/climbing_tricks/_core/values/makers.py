"""Making frozen values from fields that need no checking."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar, cast

import attrs

from climbing_tricks._core.values.shortcuts import new_tuple, set_slot

T = TypeVar("T")
Fields = ParamSpec("Fields")


def maker_of(kind: Callable[Fields, T]) -> Callable[Fields, T]:
    """Return what makes a named tuple or an attrs class, when given every field by position.

    Such a class is made by a Python function that is written at run time, out of the compiler's
    reach. Compiled, a maker is quicker. It runs no converter and no validator.
    """
    return cast("Callable[Fields, T]", _Maker(cast("type", kind)))


class _Maker:
    __slots__ = ("_kind", "_size", "_slots")

    def __init__(self, kind: type[Any]) -> None:
        self._kind = kind
        if issubclass(kind, tuple):
            self._slots, self._size = None, len(vars(kind)["_fields"])
        else:
            self._slots = tuple([getattr(kind, field.name) for field in attrs.fields(kind)])
            self._size = len(self._slots)

    def __call__(self, *fields: object) -> object:
        if len(fields) != self._size:
            raise TypeError(f"{self._kind.__name__} has {self._size} fields, not {len(fields)}")
        if self._slots is None:
            return new_tuple(self._kind, fields)
        kind = self._kind  # known to be a class, the compiler allocates it directly
        made: object = kind.__new__(kind)  # type: ignore[call-overload]
        for at in range(self._size):
            set_slot(self._slots[at], made, fields[at])
        return made

    def __reduce__(self) -> tuple[object, ...]:
        return maker_of, (self._kind,)
