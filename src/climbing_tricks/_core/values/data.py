"""Values in JSON's types, going by what a value is rather than by its declared type."""

from __future__ import annotations

import dataclasses
import enum
import functools
import operator
import pickle
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from itertools import islice
from typing import Any, Final, NamedTuple

import attrs

from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.values.cards import Card, CardSet, cards_of
from climbing_tricks._core.values.containers import Memo
from climbing_tricks._core.values.events import Event
from climbing_tricks._core.values.moves import CardChoices, Move
from climbing_tricks._core.values.text import Speaker, Text, is_ours, natural_order

_JSON_TYPES: Final = frozenset({str, int, float, bool, type(None)})


class Writer:
    """Writes values as fresh lists and dicts, with their sentences in one language."""

    def __init__(self, lang: str, names: Sequence[str] | None) -> None:
        self._speaker = Speaker(lang, names)

    def values(self, values: Iterable[object]) -> list[object]:
        """Write values of any kind."""
        return [v if type(v) in _JSON_TYPES else _METHODS[type(v)](self, v) for v in values]

    def fields(self, record: object) -> dict[str, object]:
        """Write the fields of an attrs instance or a dataclass."""
        names, read = _FIELDS[type(record)]
        return dict(zip(names, self.values(read(record)), strict=False))

    def mapping(self, items: Mapping[str, object]) -> dict[str, object]:
        """Write a mapping, with its keys as text."""
        return dict(zip(map(str, items), self.values(items.values()), strict=False))

    def labels(self, moves: Sequence[Move]) -> list[str]:
        """Write each move in a player's words."""
        if isinstance(moves, CardChoices) and (picks := len(moves) - len(moves.others)):
            # There may be hundreds, whose labels differ only in the cards that they name.
            label, say = moves[0].label, self._speaker.say
            if "named" in label.params:
                labels = [say(label.fill(named=move.cards)) for move in islice(moves, picks)]
                return labels + self.labels(moves.others)
        return [self._speaker._show(move, False) for move in moves]

    def event(self, event: Event) -> dict[str, object]:
        """Write an event's kind, its fields and its message."""
        return {"kind": event.kind, **self.fields(event), "message": self._speaker.say(event.text)}

    def _our_event(self, event: Event) -> object:
        """Copy an event such as a pass, which reads the same in game after game."""
        kind: type = type(event)
        fields, speaker = _FIELDS[kind].read(event), self._speaker
        for field in fields:
            if not _IS_FLAT[type(field)]:
                return self.event(event)
        data, text = _flat_event(speaker.lang, kind, *fields)
        return data.copy() if speaker.names is None else data | {"message": speaker.say(text)}

    def _text(self, text: Text) -> object:
        params = self.mapping(text.params)
        return {"code": text.code, "params": params, "text": self._speaker.say(text)}

    def _set(self, items: Iterable[object]) -> object:
        return self.values(sorted(items, key=natural_order))

    def _other(self, value: object) -> object:
        import cattrs

        return cattrs.unstructure(value)


def _method_for(kind: type) -> Callable[[Writer, Any], object]:
    """Return how to write a class's instances. The first entry that fits wins."""
    methods: dict[type | tuple[type, ...], Callable[[Writer, Any], object]] = {
        (Card, Move, enum.StrEnum): lambda _, value: str(value),
        CardSet: lambda _, cards: [*_card_names(cards._mask)],
        str: lambda _, text: text,
        bytes: lambda _, data: data.hex(),
        RuleSet: lambda _, rules: pickle.loads(_pickled(rules)),
        Event: Writer._our_event if is_ours(kind) else Writer.event,
        Text: Writer._text,
        Sequence: Writer.values,
    }
    for base, method in methods.items():
        if issubclass(kind, base):
            return method
    if attrs.has(kind):
        return Writer.fields
    if issubclass(kind, Mapping):
        return Writer.mapping
    if issubclass(kind, Set):
        return Writer._set
    return Writer.fields if dataclasses.is_dataclass(kind) else Writer._other


class _Fields(NamedTuple):
    names: tuple[str, ...]
    read: Callable[[object], Sequence[object]]


def names_of_fields(kind: type) -> tuple[str, ...]:
    """Return a class's public fields, and the properties that it lists in ``_ALSO_IN_JSON``."""
    if not attrs.has(kind):
        return tuple(field.name for field in dataclasses.fields(kind))
    names = [field.name for field in attrs.fields(kind) if not field.name.startswith("_")]
    return (*names, *getattr(kind, "_ALSO_IN_JSON", ()))


def _fields_of(kind: type) -> _Fields:
    names = names_of_fields(kind)
    if len(names) < 2:  # attrgetter gives a tuple only for several names
        return _Fields(names, lambda record: [getattr(record, name) for name in names])
    return _Fields(names, operator.attrgetter(*names))


@functools.lru_cache(maxsize=64)
def _pickled(rules: RuleSet[Move]) -> bytes:
    """Keep the data of a rule set in the form that is the quickest to make fresh copies from."""
    return pickle.dumps(rules.to_dict())


@functools.lru_cache(maxsize=1024)
def _card_names(mask: int) -> tuple[str, ...]:
    return tuple(str(cards_of(mask)).split())


@functools.lru_cache(maxsize=1 << 14, typed=True)
def _flat_event(
    lang: str, kind: Callable[..., Event], *fields: object
) -> tuple[dict[str, object], Text]:
    """Return an event's data for unnamed players, and the text in which to fill in their names."""
    event = kind(*fields)
    return Writer(lang, None).event(event), event.text


def _is_flat(kind: type) -> bool:
    """Say whether a value is written as no list or dict, which copies would share."""
    if hasattr(kind, "word"):  # equal moves may differ in their rules' own words
        return False
    return kind in _JSON_TYPES or (is_ours(kind) and issubclass(kind, Move))


_IS_FLAT: Final = Memo(_is_flat, limit=1024)
_METHODS: Final = Memo(_method_for, limit=1024)
_FIELDS: Final = Memo(_fields_of, limit=1024)
