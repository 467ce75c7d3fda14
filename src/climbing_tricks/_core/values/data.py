"""Values in JSON's types. Imported on first use, since it loads cattrs."""

from __future__ import annotations

import enum
import functools
from collections.abc import Mapping, Sequence
from typing import Any

import attrs
import cattrs

from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.values.cards import Card, CardSet
from climbing_tricks._core.values.events import Event
from climbing_tricks._core.values.match import Match
from climbing_tricks._core.values.moves import Move
from climbing_tricks._core.values.text import Text, check_language, check_names, natural_order


def to_data(value: object, lang: str = "en", names: Sequence[str] | None = None) -> Any:
    """Return a value in JSON's types, going by what it is rather than by its declared type."""
    check_language(lang)
    check_names(names)
    return _converter(lang, None if names is None else tuple(names)).unstructure(value)


def fields_to_data(value: Any, lang: str, names: Sequence[str] | None) -> dict[str, Any]:
    """Return the public fields of an attrs instance in JSON's types."""
    fields = (field.name for field in attrs.fields(type(value)) if not field.name.startswith("_"))
    return {name: to_data(getattr(value, name), lang, names) for name in fields}


@functools.lru_cache(maxsize=64)
def _converter(lang: str, names: tuple[str, ...] | None) -> cattrs.BaseConverter:
    converter = cattrs.BaseConverter()
    plain = converter.unstructure

    def text(value: Text) -> dict[str, Any]:
        return {
            "code": value.code,
            "params": plain(value.params),
            "text": value.render(lang, names),
        }

    converter.register_unstructure_hook(enum.StrEnum, str)
    converter.register_unstructure_hook(bytes, bytes.hex)
    # Later entries win.
    for kind, hook in (
        (Sequence, lambda items: [plain(item) for item in items]),
        (frozenset, lambda items: [plain(item) for item in sorted(items, key=natural_order)]),
        (Mapping, lambda items: {str(key): plain(item) for key, item in items.items()}),
        (_Record, lambda value: fields_to_data(value, lang, names)),
        (Match, lambda value: fields_to_data(value, lang, names) | {"winners": [*value.winners]}),
        (Card | Move, str),
        (CardSet, lambda cards: [str(card) for card in cards]),
        (Text, text),
        (Event, lambda event: event.to_dict(lang, names)),
        (RuleSet, lambda rules: rules.to_dict()),
    ):
        converter.register_unstructure_hook_func(functools.partial(_is_a, kind), hook)
    return converter


class _Record:
    """Stands for any attrs class that is not a container."""


def _is_a(kind: Any, cls: Any) -> bool:
    if kind is _Record:
        return attrs.has(cls) and not issubclass(cls, Sequence)
    return isinstance(cls, type) and issubclass(cls, kind)
