"""Reading from a rule's code, attributes and options which cards and effects it is about.

This is only a guess at where to steer, so a wrong one costs time and nothing else.
"""

from __future__ import annotations

import contextlib
import functools
import types
from collections.abc import Iterable, Iterator
from typing import Final, get_args

import attrs

from climbing_tricks import daifugo, mighty
from climbing_tricks._core.rules.rule import Rule
from climbing_tricks._core.values.cards import Card, CardSet, Rank, Suit
from climbing_tricks._core.values.errors import ClimbingTricksError
from climbing_tricks._core.values.moves import M

_MOST_VALUES: Final = 2_000
_MOST_CARDS: Final = 14
_EFFECTS: Final = frozenset([*get_args(daifugo.Effect), *get_args(mighty.Effect)])
_IMPLIED: Final = {"is_joker": "JK JR", "jokers": "JK JR"}
"""The cards that an attribute is about."""


@attrs.frozen
class Mentions:
    """What some rules name."""

    cards: tuple[CardSet, ...]
    effects: frozenset[str]
    """The names of the types of effect."""


def mentions_of(rules: Iterable[Rule[M]]) -> Mentions:
    """Go through all that some rules refer to, short of the engine itself."""
    queue: list[object] = [*rules]
    seen: set[int] = set()
    cards: set[CardSet] = set()
    effects: set[str] = set()
    for value in queue:
        if id(value) not in seen and len(seen) < _MOST_VALUES:
            seen.add(id(value))
            if named := _cards_named(value):
                cards.add(named)
            elif isinstance(value, type) and value in _EFFECTS:
                effects.add(value.__name__)
            else:
                queue += _parts(value)
    few = [named for named in cards if len(named) <= _MOST_CARDS]
    return Mentions(tuple(sorted(few, key=str)), frozenset(effects))


def _cards_named(value: object) -> CardSet | None:
    if isinstance(value, Rank | Suit):
        return value.cards
    if isinstance(value, CardSet):
        return value
    if isinstance(value, Card | str):
        with contextlib.suppress(ClimbingTricksError):
            return CardSet(str(value))
        with contextlib.suppress(ValueError):
            return Rank(str(value)).cards
    return None


def _parts(value: object) -> Iterator[object]:
    if isinstance(value, tuple | list | set | frozenset):
        is_scale = len(value) >= len(Rank) and all(isinstance(item, Rank) for item in value)
        yield from () if is_scale else value
    elif isinstance(value, dict):
        yield from value.items()
    elif isinstance(value, property):
        yield value.fget
    elif isinstance(value, staticmethod | classmethod | types.MethodType):
        yield value.__func__
    elif isinstance(value, functools.partial):
        yield from (value.func, value.args, value.keywords)
    elif isinstance(value, types.FunctionType) and _is_of_rules(value):
        yield from _used_by(value, value.__code__)
        for cell in value.__closure__ or ():
            with contextlib.suppress(ValueError):  # an empty cell
                yield cell.cell_contents
    elif isinstance(value, type) and _is_of_rules(value):
        yield from value.__bases__
        yield from (item for name, item in vars(value).items() if not name.startswith("__"))
    elif attrs.has(kind := type(value)):
        yield kind
        yield from (getattr(value, field.name, None) for field in attrs.fields(kind))


def _used_by(function: types.FunctionType, code: types.CodeType) -> Iterator[object]:
    """Yield a function's constants, and whatever its names stand for in its modules and enums."""
    for constant in code.co_consts:
        is_inner = isinstance(constant, types.CodeType)
        yield from _used_by(function, constant) if is_inner else [constant]
    known = function.__globals__
    modules = [known[n] for n in code.co_names if isinstance(known.get(n), types.ModuleType)]
    for scope in (known, Rank.__members__, Suit.__members__, _IMPLIED, *map(vars, modules)):
        yield from (scope[name] for name in code.co_names if name in scope)


def _is_of_rules(value: object) -> bool:
    """Say whether a class or a function is a user's, or belongs to the built-in rules."""
    package, *inside = str(getattr(value, "__module__", "")).split(".")
    if package != "climbing_tricks":
        return package not in ("builtins", "attr", "attrs", "typing", "enum", "collections")
    if isinstance(value, type) and issubclass(value, Rule):
        return "_declares_hooks" not in vars(value)
    return (inside[1:2] in (["rules"], ["rare"]) and inside[0] != "_core") or _is_answer(value)


def _is_answer(value: object) -> bool:
    kinds = daifugo.Shape, daifugo.Lock
    return isinstance(value, type) and issubclass(value, kinds) and value not in kinds
