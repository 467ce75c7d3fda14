"""A JSON Schema of all the data that the library writes, for programs in other languages."""

from __future__ import annotations

import enum
import re
import typing
from collections.abc import Iterable, Mapping, Sequence, Set
from typing import Final, Literal

import attrs

import climbing_tricks
from climbing_tricks import daifugo, mighty
from climbing_tricks._core.engine.game import GAMES
from climbing_tricks._core.published import docstring_of
from climbing_tricks._core.rules.annotations import UNIONS, type_of_field
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.values.cards import CARDS, Card, CardSet, Rank, Suit
from climbing_tricks._core.values.data import names_of_fields
from climbing_tricks._core.values.errors import Refusal
from climbing_tricks._core.values.events import Event
from climbing_tricks._core.values.moves import Move
from climbing_tricks._core.values.text import Text
from climbing_tricks._core.view import View
from climbing_tricks._records import file_schemas
from climbing_tricks._records.file_schemas import any_of, list_of, map_of, record, ref, tuple_of
from climbing_tricks._records.files import JsonObject
from climbing_tricks._records.registry import RuleClass, check_custom

_PLAIN: Final[dict[object, str]] = {
    type(None): "null",
    bool: "boolean",
    int: "integer",
    float: "number",
    str: "string",
}


def json_schema(*, custom: Iterable[RuleClass] = ()) -> JsonObject:
    """Return one JSON Schema (draft 2020-12) for the data of this release, in both games.

    Its ``$defs`` include ``View``, ``Event``, ``Refusal``, ``RuleFile`` and ``Save``. The schema
    as a whole accepts any of those five.

    :param custom: Your own rule classes, so that ``RuleFile`` knows their names and options too.
    """
    classes, types = check_custom(custom), _Types()
    modules = (climbing_tricks, daifugo, mighty)
    public = [vars(module).get(name) for module in modules for name in module.__all__]
    events = [kind for kind in public if isinstance(kind, type) and Event in kind.__mro__[1:]]
    for kind in (Card, CardSet, Rank, Suit, Refusal):
        types.of(kind)
    definitions = {
        "View": _about(View) | any_of(types.of(daifugo.View), types.of(mighty.View)),
        "Event": _about(Event) | any_of(*map(types.of, events)),
        **file_schemas.rule_files(classes),
        **file_schemas.saves(),
        **types.definitions,
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "ClimbingTricks",
        **any_of(*map(ref, ("View", "Event", "Refusal", "RuleFile", "Save"))),
        "$defs": definitions,
    }


class _Types:
    """Turns annotations into schemas of what :class:`Writer` writes, defining each class once."""

    def __init__(self) -> None:
        self.definitions: dict[str, JsonObject] = {}

    def of(self, hint: object) -> JsonObject:
        """Return the schema of a type."""
        kind, args = typing.get_origin(hint) or hint, typing.get_args(hint)
        if isinstance(hint, typing.TypeVar):
            return self.of(hint.__bound__ or object)
        if kind in UNIONS:
            return any_of(*map(self.of, args))
        if kind is Literal:
            return {"enum": list(args)}
        if kind is object:
            return {}
        if kind in _PLAIN:
            return {"type": _PLAIN[kind]}
        assert isinstance(kind, type), hint
        if kind is Event:
            return ref("Event")
        if kind is tuple and args[-1] is not ...:
            return tuple_of([*map(self.of, args)])
        if args and issubclass(kind, Mapping):
            return map_of(self.of(args[1]))
        if args and issubclass(kind, Sequence | Set):
            return list_of(self.of(args[0]))
        return self._named(Move if issubclass(kind, Move) else kind)

    def _named(self, kind: type) -> JsonObject:
        name = _game_of(kind).capitalize() + kind.__name__
        if name not in self.definitions:
            self.definitions[name] = {}  # a class may lead back to itself
            self.definitions[name] = _about(kind) | self._define(kind)
        return ref(name)

    def _define(self, kind: type) -> JsonObject:
        text, values = self.of(str), map_of({})
        written_otherwise: dict[type, JsonObject] = {
            Move: text | {"description": "A move in notation, such as '7S 7H' or 'bid 14S'."},
            Card: {"description": "A card in notation.", "enum": [*map(str, CARDS)]},
            CardSet: list_of(ref("Card")) | {"uniqueItems": True},
            RuleSet: record({"game": {"enum": [*GAMES]}, "rules": map_of(map_of({}))}),
            Text: record({"code": self.of(str | None), "params": values, "text": text}),
            Refusal: record(
                {"code": text, "rule": self.of(str | None), "params": values, "message": text}
            ),
        }
        if kind in written_otherwise:
            return written_otherwise[kind]
        if issubclass(kind, enum.StrEnum):
            return {"enum": [*map(str, kind)]}
        fields = {name: self.of(_type_of(kind, name)) for name in names_of_fields(kind)}
        if issubclass(kind, Event):
            return record({"kind": {"const": kind.__new__(kind).kind}, **fields, "message": text})
        if issubclass(kind, View):
            lists = {"legal_moves": fields["legal_moves"], "move_labels": list_of(text)}
            fields |= {key: any_of(listed, self.of(type(None))) for key, listed in lists.items()}
            return record({"game": {"const": _game_of(kind)}, **fields, "start": self._start()})
        # A lock is a rule's own subclass, with whatever fields the rule gives it.
        return record(fields) | {"additionalProperties": kind is daifugo.Lock}

    def _start(self) -> JsonObject:
        """Define what a view's game inherited from its match."""
        numbers = self.of(tuple[int, ...])
        return record(
            dict.fromkeys(("game_number", "games_played"), self.of(int))
            | dict.fromkeys(("totals", "seating", "resting"), numbers)
            | {"standings": self.of(tuple[int, ...] | None), "opener": self.of(int | None)}
            | {"memory": map_of({}), "staged": self.of(tuple[str, ...] | None)}
        )


def _type_of(kind: type, name: str) -> object:
    if name in attrs.fields_dict(kind):
        return type_of_field(kind, name)
    return typing.get_type_hints(getattr(kind, name).fget)["return"]


def _game_of(kind: type) -> str:
    return next((game for game in GAMES if game in kind.__module__.split(".")), "")


def _about(kind: type) -> JsonObject:
    summary = docstring_of(kind).partition("\n")[0]
    return {"description": re.sub(r":[a-z]+:(?=`)|`", "", summary)}
