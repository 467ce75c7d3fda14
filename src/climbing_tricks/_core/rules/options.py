"""A rule's options: read from its annotated fields, checked on every instance, and described."""

from __future__ import annotations

import enum
import functools
import inspect
import operator
import re
import types
import typing
import unicodedata
from collections import abc
from typing import Any, Final, Literal, TypeVar

import attrs

from climbing_tricks._core.values.cards import Card, CardSet, Rank, Suit
from climbing_tricks._core.values.errors import NotationError, RuleError, RuleSetError, quote
from climbing_tricks._core.values.text import Text, natural_order

T = TypeVar("T")

MAX_NUMBER: Final = 1_000_000
"""The bound, either way, of a numeric option that states none."""
MAX_ITEMS: Final = 100
"""The most characters in a text option, and the most items in a list."""

# What could break a line, drive a terminal or turn the text around it backwards.
_CONTROLS = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
)
_SETS = (frozenset, abc.Set)
_LISTS = (tuple, abc.Sequence)
_UNIONS = (typing.Union, types.UnionType)
_PLAIN: Final[dict[object, tuple[str, str]]] = {
    bool: ("bool", "true or false"),
    str: ("text", f"text of at most {MAX_ITEMS} characters, with no control characters"),
    Rank: ("rank", "a rank such as '8' or 'K'"),
    Suit: ("suit", "a suit: 'S', 'H', 'D' or 'C'"),
    Card: ("card", "a card such as '3D'"),
    CardSet: ("cards", "cards such as '3S 3C'"),
}


def option(
    default: T,
    label: Text | str | None = None,
    *,
    low: int = -MAX_NUMBER,
    high: int = MAX_NUMBER,
) -> T:
    """Declare a rule's option with a label for rule pickers and a range for its numbers.

    A plain annotated field is an option too. The types that an option can have are ``bool``,
    ``int``, ``str``, ``Literal``, :class:`Rank`, :class:`Suit`, :class:`Card`, :class:`CardSet`,
    tuples and sets of these, and any of them ``| None``.
    """
    return attrs.field(default=default, metadata={"label": label, "low": low, "high": high})


@attrs.frozen
class Option:
    """One option of a rule class."""

    name: str
    hint: Any
    default: Any
    label: Text
    low: int
    high: int

    def check(self, rule: str, value: object) -> Any:
        """Return the value in its one canonical, immutable form."""
        try:
            return self._convert(self.hint, value)
        except (_MismatchError, NotationError):
            shown = value
            if isinstance(value, list | tuple | abc.Set) and len(value) <= 8:
                shown = "[" + ", ".join(sorted(map(quote, value))) + "]"
            raise RuleSetError(
                f"Option {self.name!r} of rule {rule!r} must be {self.expected(self.hint)},"
                f" not {quote(value) if shown is value else shown}"
            ) from None

    def schema(self, hint: Any) -> dict[str, Any]:
        """Describe a type for a rule picker. Raise :class:`TypeError` if no option can have it."""
        origin, args = typing.get_origin(hint), typing.get_args(hint)
        if origin in _UNIONS and len(args) == 2 and type(None) in args:
            return self.schema(_not_none(args)) | {"optional": True}
        if origin is Literal:
            return {"type": "choice", "choices": list(args)}
        if origin is tuple and args and args[-1] is not ...:
            return {"type": "tuple", "items": [self.schema(arg) for arg in args]}
        if origin in _SETS + _LISTS and args:
            return {"type": "set" if origin in _SETS else "list", "item": self.schema(args[0])}
        if hint is int:
            return {"type": "int", "min": self.low, "max": self.high}
        if hint in _PLAIN:
            choices = {"choices": list(hint)} if issubclass(hint, enum.Enum) else {}
            return {"type": _PLAIN[hint][0]} | choices
        raise TypeError(hint)

    def expected(self, hint: Any) -> str:
        """Say in words which values are right."""
        origin, args = typing.get_origin(hint), typing.get_args(hint)
        if origin in _UNIONS:
            return self.expected(_not_none(args)) + ", or 'none'"
        if origin is Literal:
            return "one of " + ", ".join(map(repr, args))
        if origin is tuple and args[-1] is not ...:
            return "a list of " + ", then ".join(map(self.expected, args))
        if origin is not None:
            return f"a list of at most {MAX_ITEMS} items, each {self.expected(args[0])}"
        if hint is int:
            return f"a whole number from {self.low} to {self.high}"
        return _PLAIN[hint][1]

    def _convert(self, hint: Any, value: Any) -> Any:
        origin, args = typing.get_origin(hint), typing.get_args(hint)
        if origin in _UNIONS:
            inner = _not_none(args)
            says_none = isinstance(value, str) and inner is not str and spelling(value) == "none"
            return None if value is None or says_none else self._convert(inner, value)
        if origin is Literal:
            return _one_of(args, value)
        if origin is None:
            return self._convert_plain(hint, value)
        _expect(isinstance(value, (list, tuple, abc.Set) if origin in _SETS else (list, tuple)))
        _expect(len(value) <= MAX_ITEMS)
        if origin is tuple and args[-1] is not ...:
            _expect(len(value) == len(args))
            return tuple(map(self._convert, args, value))
        items = (self._convert(args[0], item) for item in value)
        return frozenset(items) if origin in _SETS else tuple(items)

    def _convert_plain(self, hint: Any, value: Any) -> Any:
        if hint is int:
            _expect(isinstance(value, typing.SupportsIndex) and not isinstance(value, bool))
            _expect(self.low <= operator.index(value) <= self.high)
            return operator.index(value)
        if hint is str:
            _expect(isinstance(value, str) and not _CONTROLS.search(value))
            value = unicodedata.normalize("NFC", value)
            _expect(len(value) <= MAX_ITEMS)
        if isinstance(value, hint):
            return value
        if hint in (Rank, Suit):
            from climbing_tricks._core.values.notation import Reader

            _expect(isinstance(value, str) or (type(value) is int and 0 < value < 14))
            reader = Reader(str(value))
            found = reader.rank() if hint is Rank else reader.suit()
            _expect(found is not None and not reader.tokens)
            return found
        _expect(hint is CardSet or (hint is Card and isinstance(value, str)))
        _expect(not isinstance(value, abc.Mapping))
        return hint(value)


class _MismatchError(Exception):
    pass


def _expect(condition: bool) -> None:
    if not condition:
        raise _MismatchError


def _not_none(args: tuple[Any, ...]) -> Any:
    return next(arg for arg in args if arg is not type(None))


def _one_of(choices: tuple[Any, ...], value: object) -> Any:
    for choice in choices:
        if isinstance(choice, str) and isinstance(value, str):
            if spelling(choice) == spelling(value):
                return choice
        elif type(choice) is type(value) and choice == value:
            return choice
    raise _MismatchError


def plain(value: object) -> Any:
    """Return an option's value as a rule file holds it."""
    if isinstance(value, frozenset):
        return [plain(item) for item in sorted(value, key=natural_order)]
    if isinstance(value, tuple | CardSet):
        return [plain(item) for item in value]
    return str(value) if isinstance(value, Card | Rank | Suit) else value


def spelling(name: str) -> str:
    """Return a name in lower case with hyphens, which is how typed names are compared."""
    return unicodedata.normalize("NFKC", name).strip().lower().replace("_", "-")


def options_of(rule: Any) -> tuple[Option, ...]:
    """Return the options of a rule class, in the order of its fields."""
    return _read_options(rule)


@functools.lru_cache(maxsize=1024)
def _read_options(rule: Any) -> tuple[Option, ...]:
    options = []
    for field in attrs.fields(rule):
        label = field.metadata.get("label") or field.name.replace("_", " ").capitalize()
        found = Option(
            field.name,
            _resolve(rule, field.name),
            field.default,
            Text(label) if isinstance(label, str) else label,
            field.metadata.get("low", -MAX_NUMBER),
            field.metadata.get("high", MAX_NUMBER),
        )
        try:
            found.schema(found.hint)
        except TypeError:
            raise RuleError(
                rule.id, f"has an option {field.name!r} whose type a rule file cannot hold"
            ) from None
        if field.default is attrs.NOTHING or isinstance(field.default, _FACTORY):
            raise RuleError(rule.id, f"needs a plain default value for its option {field.name!r}")
        options.append(attrs.evolve(found, default=found.check(rule.id, field.default)))
    return tuple(options)


_FACTORY: Final[Any] = attrs.Factory


def _resolve(rule: type[Any], name: str) -> Any:
    """Resolve one annotation alone: the others may name things imported only for type checkers."""
    for owner in rule.__mro__:
        if name in (annotations := inspect.get_annotations(owner)):
            members = {"__annotations__": {name: annotations[name]}, "__module__": owner.__module__}
            try:
                return typing.get_type_hints(type("Field", (), members))[name]
            except NameError as error:
                raise RuleError(rule.id, f"has an option of unknown type: {error}") from None
    return None
