"""A rule's options: read from its annotated fields, checked on every instance, and described."""

from __future__ import annotations

import operator
import re
import typing
import unicodedata
from collections import abc
from typing import TYPE_CHECKING, Final, Literal, Required, TypedDict, TypeVar

import attrs

from climbing_tricks._core.rules.annotations import UNIONS, type_of_field
from climbing_tricks._core.values.cards import Card, CardSet, Rank, Suit
from climbing_tricks._core.values.containers import Memo
from climbing_tricks._core.values.errors import (
    NotationError,
    RuleError,
    RuleSetError,
    quote,
    quoted,
)
from climbing_tricks._core.values.text import Text, natural_order, phrase, phrases, verbatim

if TYPE_CHECKING:
    from climbing_tricks._core.rules.rule import Rule
    from climbing_tricks._core.values.moves import M

T = TypeVar("T")

MAX_NUMBER: Final = 1_000_000
"""The bound, either way, of a numeric option that states none."""
MAX_ITEMS: Final = 100
"""The most characters in a text option, and the most items in a list."""
MAX_NORMALISED: Final = 4 * MAX_ITEMS
"""Normalising takes quadratic time, so text is measured first. It joins at most four characters."""

# What could break a line, drive a terminal or turn the text around it backwards.
_CONTROLS = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
)
_SETS = (frozenset, abc.Set)
_LISTS = (tuple, abc.Sequence)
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
    kw_only: bool = False,
    choice_labels: abc.Mapping[str, Text] | None = None,
) -> T:
    """Declare a rule's option, with a label for players and a range for its numbers.

    For example, ``size: int = option(4, "Cards needed", low=2, high=6)``. A plain annotated field
    is an option too, with a label made from its name.

    An option's type can be ``bool``, ``int``, ``str``, ``Literal``, :class:`Rank`, :class:`Suit`,
    :class:`Card` or :class:`CardSet`, a tuple or a set of these, or any of them ``| None``. Type
    aliases work too.

    :param label: What the option means. A rule sheet shows it as "label: value".
    :param low: The lowest number allowed.
    :param high: The highest number allowed.
    :param kw_only: Whether the option can only be passed by name.
    :param choice_labels: For a ``Literal``, the words that players read for each choice.
    """
    choices = dict(choice_labels or {})
    metadata = {"label": label, "low": low, "high": high, "choice_labels": choices}
    if kw_only:  # False would override a class that is kw_only as a whole
        return attrs.field(default=default, metadata=metadata, kw_only=True)
    return attrs.field(default=default, metadata=metadata)


class Schema(TypedDict, total=False):
    """An option's type, as a rule picker needs it. Which keys it has depends on ``type``."""

    type: Required[str]
    optional: bool
    min: int
    max: int
    choices: list[object]
    choice_labels: list[str]
    item: Schema
    items: list[Schema]


@attrs.frozen
class Option:
    """One option of a rule class."""

    name: str
    hint: object
    default: object
    label: Text
    low: int
    high: int
    owner: type
    """The rule class."""
    choice_labels: abc.Mapping[str, Text] = attrs.field(eq=False)

    def label_of(self, choice: object) -> Text:
        """Return a choice in a player's words. A subclass of a built-in rule inherits them."""
        keys = (f"{getattr(base, 'id', '')}={choice}" for base in self.owner.__mro__)
        ours = next(filter(None, map(phrases("values").get, keys)), None)
        plainly = choice.replace("-", " ") if isinstance(choice, str) else str(choice)
        return self.choice_labels.get(str(choice)) or ours or verbatim(plainly)

    def check(self, rule: str, value: object) -> object:
        """Return the value in its one canonical, immutable form."""
        try:
            return self._convert(self.hint, value)
        except (_MismatchError, NotationError):
            shown = value
            if isinstance(value, list | tuple | abc.Set) and len(value) <= 8:
                shown = "[" + ", ".join(sorted(map(quote, value))) + "]"
            raise RuleSetError(
                f"Option {self.name!r} of rule {rule!r} must be {self.expected(self.hint)},"
                f" not {quote(value) if shown is value else shown}",
                phrase(
                    "errors.wrong-value",
                    rule=getattr(self.owner, "title", rule),
                    option=self.label,
                    expected=self._for_players(self.schema(self.hint)),
                ),
            ) from None

    def schema(self, hint: object) -> Schema:
        """Describe a type for a rule picker. Raise :class:`TypeError` if no option can have it."""
        origin, args = typing.get_origin(hint), typing.get_args(hint)
        if origin in UNIONS and len(args) == 2 and type(None) in args:
            return self.schema(_not_none(args)) | {"optional": True}
        if origin is Literal:
            return {"type": "choice", "choices": list(args)}
        if origin is tuple and args and args[-1] is not ...:
            return {"type": "tuple", "items": [self.schema(arg) for arg in args]}
        if origin in _SETS + _LISTS and args:
            return {"type": "set" if origin in _SETS else "list", "item": self.schema(args[0])}
        if hint is int:
            return {"type": "int", "min": self.low, "max": self.high}
        if hint is Rank or hint is Suit:
            return {"type": _PLAIN[hint][0], "choices": [*(Rank if hint is Rank else Suit)]}
        if hint in _PLAIN:
            return {"type": _PLAIN[hint][0]}
        raise TypeError(hint)

    def expected(self, hint: object) -> str:
        """Say in words which values are right."""
        origin, args = typing.get_origin(hint), typing.get_args(hint)
        if origin in UNIONS:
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

    def _for_players(self, schema: Schema) -> Text:
        """Say which values are right, with labels in place of what a rule file holds."""
        kind = "list" if schema["type"] == "set" else schema["type"]
        text = phrase(
            f"errors.{kind}",
            low=self.low,
            high=self.high,
            most=MAX_ITEMS,
            choices=tuple([quoted(self.label_of(choice)) for choice in schema.get("choices", ())]),
            item=self._for_players(schema["item"]) if "item" in schema else None,
            items=tuple(map(self._for_players, schema.get("items", ()))),
        )
        return phrase("errors.optional", value=text) if schema.get("optional") else text

    def _convert(self, hint: object, value: object) -> object:
        origin, args = typing.get_origin(hint), typing.get_args(hint)
        if origin in UNIONS:
            inner = _not_none(args)
            says_none = isinstance(value, str) and inner is not str and spelling(value) == "none"
            return None if value is None or says_none else self._convert(inner, value)
        if origin is Literal:
            return _one_of(args, value)
        if origin is None:
            return self._convert_plain(hint, value)
        if not isinstance(value, list | tuple | abc.Set):
            raise _MismatchError
        _expect(len(value) <= MAX_ITEMS and (origin in _SETS or not isinstance(value, abc.Set)))
        if origin is tuple and args[-1] is not ...:
            _expect(len(value) == len(args))
            return tuple(map(self._convert, args, value))
        items = (self._convert(args[0], item) for item in value)
        return frozenset(items) if origin in _SETS else tuple(items)

    def _convert_plain(self, hint: object, value: object) -> object:
        if hint is int and isinstance(value, (int, typing.SupportsIndex)):  # a protocol is slow
            _expect(not isinstance(value, bool) and self.low <= operator.index(value) <= self.high)
            return operator.index(value)
        if hint is str and isinstance(value, str):
            _expect(len(value) <= MAX_NORMALISED)
            text = unicodedata.normalize("NFC", value)
            _expect(len(text) <= MAX_ITEMS and not _CONTROLS.search(value))
            return text
        if isinstance(hint, type) and isinstance(value, hint):
            return value
        if hint in (Rank, Suit):
            from climbing_tricks._core.values.notation import Reader

            _expect(isinstance(value, str) or (type(value) is int and 0 < value < 14))
            reader = Reader(str(value))
            found = reader.rank() if hint is Rank else reader.suit()
            _expect(found is not None and not reader.tokens)
            return found
        if hint is Card and isinstance(value, str):
            return Card(value)
        if hint is CardSet and isinstance(value, Card | abc.Iterable):
            _expect(not isinstance(value, abc.Mapping))
            return CardSet(value)
        raise _MismatchError


class _MismatchError(Exception):
    pass


def _expect(condition: bool) -> None:
    if not condition:
        raise _MismatchError


def _not_none(args: tuple[object, ...]) -> object:
    return next(arg for arg in args if arg is not type(None))


def _one_of(choices: tuple[object, ...], value: object) -> object:
    for choice in choices:
        if isinstance(choice, str) and isinstance(value, str):
            if spelling(choice) == spelling(value):
                return choice
        elif type(choice) is type(value) and choice == value:
            return choice
    raise _MismatchError


def plain(value: object) -> object:
    """Return an option's value as a rule file holds it."""
    if value is None or type(value) in (bool, int, str):
        return value
    if isinstance(value, frozenset):
        return [plain(item) for item in sorted(value, key=natural_order)]
    if isinstance(value, tuple | CardSet):
        return [plain(item) for item in value]
    return str(value) if isinstance(value, Card | Rank | Suit) else value


def spelling(name: str) -> str:
    """Return a name in lower case with hyphens, which is how typed names are compared."""
    if len(name := name.strip()) <= MAX_NORMALISED:
        name = unicodedata.normalize("NFKC", name).strip()
    return name.lower().replace("_", "-")


def options_of(rule: type[Rule[M]]) -> tuple[Option, ...]:
    """Return the options of a rule class, in the order of its fields."""
    return _OPTIONS[rule]


def _read_options(rule: type[Rule[M]]) -> tuple[Option, ...]:
    options = []
    for field in attrs.fields(rule):
        label = field.metadata.get("label") or field.name.replace("_", " ").capitalize()
        try:
            found = Option(
                field.name,
                type_of_field(rule, field.name),
                field.default,
                Text(label) if isinstance(label, str) else label,
                field.metadata.get("low", -MAX_NUMBER),
                field.metadata.get("high", MAX_NUMBER),
                rule,
                field.metadata.get("choice_labels", {}),
            )
            found.schema(found.hint)
        except (NameError, AttributeError) as error:
            raise RuleError(rule.id, f"has an option of unknown type: {error}") from None
        except TypeError:
            raise RuleError(
                rule.id, f"has an option {field.name!r} whose type a rule file cannot hold"
            ) from None
        if field.default is attrs.NOTHING or isinstance(field.default, _FACTORY):
            raise RuleError(rule.id, f"needs a plain default value for its option {field.name!r}")
        for choice, text in found.choice_labels.items():
            if choice not in _choices_in(found.hint) or not isinstance(text, Text):
                fault = f"must label the choices of {field.name!r} with texts: see {quote(choice)}"
                raise RuleError(rule.id, fault)
        options.append(attrs.evolve(found, default=found.check(rule.id, field.default)))
    return tuple(options)


def _choices_in(hint: object) -> list[str]:
    args = typing.get_args(hint)
    if typing.get_origin(hint) is Literal:
        return [*map(str, args)]
    return [choice for arg in args for choice in _choices_in(arg)]


_OPTIONS: Final = Memo[type, tuple[Option, ...]](_read_options, limit=1024)
_FACTORY: Final[type] = type(
    attrs.Factory(tuple)
)  # attrs tells type checkers that it is a function
