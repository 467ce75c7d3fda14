"""What a rule remembers."""

from __future__ import annotations

import copy
import dataclasses
import enum
import typing
from typing import Any, Final, Generic, Literal, TypeVar

import attrs

from climbing_tricks._core.values.cards import Card, CardSet
from climbing_tricks._core.values.errors import RuleError

T = TypeVar("T")
_ATOMS: Final = (int, CardSet, Card, str, float, bytes, enum.Enum)


class Memory(Generic[T]):
    """A rule's one remembered value. Assign it to the class attribute ``memory``.

    Read it with :meth:`Context.recall` and change it by yielding :class:`Remember`. The value must
    be immutable: numbers, text, cards, tuples, frozensets and frozen attrs classes. Match memory
    is saved, so name its type where the initial value does not show it:
    ``Memory[tuple[int, ...]]((), lasts="match")``.

    :param initial: The value at the start of each trick, game or match.
    :param lasts: When the value returns to ``initial``.
    :param public: Whether views show the value, in :attr:`View.facts`.
    """

    def __init__(
        self,
        initial: T,
        *,
        lasts: Literal["trick", "game", "match"] = "game",
        public: bool = False,
    ) -> None:
        self._initial = initial
        self._lasts = lasts
        self._public = public
        self._rule = ""

    @property
    def _type(self) -> Any:
        named = typing.get_args(getattr(self, "__orig_class__", None))
        return named[0] if named else type(self._initial)

    def _owned_by(self, rule: str) -> Memory[T]:
        """Return a checked copy for one rule, since subclasses inherit the declaration."""
        if self._lasts not in ("trick", "game", "match"):
            raise RuleError(rule, "needs its memory to last a 'trick', a 'game' or a 'match'")
        check_frozen(rule, self._initial)
        if self._lasts == "match" and self._type in (tuple, frozenset, type(None)):
            raise RuleError(
                rule, "must name the type of its match memory, as in Memory[tuple[int, ...]](...)"
            )
        owned = copy.copy(self)
        owned._rule = rule
        return owned


def check_frozen(rule: str, value: object, what: str = "memory") -> None:
    """Refuse a value that could change behind an old state's back."""
    if value is None or isinstance(value, _ATOMS):
        return
    kind: Any = type(value)
    parts: typing.Iterable[object]
    if isinstance(value, tuple | frozenset):
        parts = value
    elif attrs.has(kind) and _is_frozen(value, kind):
        parts = [getattr(value, field.name) for field in attrs.fields(kind)]
    elif dataclasses.is_dataclass(kind) and _is_frozen(value, kind):
        parts = [getattr(value, field.name) for field in dataclasses.fields(kind)]
    else:
        raise RuleError(
            rule,
            f"has mutable {what} (a {kind.__name__}): use a tuple, a frozenset"
            " or an attrs.frozen class",
        )
    for part in parts:
        check_frozen(rule, part, what)


def _is_frozen(value: object, kind: Any) -> bool:
    hashes_by_value = kind.__hash__ not in (None, object.__hash__)
    return hashes_by_value and type(value).__setattr__ is not object.__setattr__
