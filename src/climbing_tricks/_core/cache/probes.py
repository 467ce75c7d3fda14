"""Probes: positions of which only a few facts are known.

Hooks are pure. So if a hook answers without reading more than a probe knows, it gives that answer
in every position that has those facts. The hook gets an ordinary context around the probe. A probe
notes each reading that it cannot serve, so a hook that catches the error is found out all the same.
"""

from __future__ import annotations

import types
from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Final, NamedTuple, NoReturn, TypeVar

import attrs

from climbing_tricks._core.rules.frozen import ATOMS, parts_of
from climbing_tricks._core.rules.memory import Memory
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.values.masks import HasCards

if TYPE_CHECKING:
    from climbing_tricks._core.engine.engine import Engine

T = TypeVar("T")


class Fact(NamedTuple):
    """Something that a hook can read: a position's field, or a method with its arguments."""

    name: str
    args: tuple[Hashable, ...] = ()


PLAYER: Final = Fact("player")
"""Whom a stage is about."""
MOVE: Final = Fact("move")
"""The move that a stage is about."""
OTHER: Final = object()
"""Stands for all the values of a fact that are too many to tell apart. A probe does not know it."""


class Probe:
    """Stands in for a position. A game's subclass adds the methods that a probe can answer."""

    def __init__(self, engine: Engine, known: Mapping[Fact, object]) -> None:
        self.engine = engine
        self.missed: Fact | None = None
        """The first fact that was read but is not known."""
        self._known = known

    def fact(self, name: str, *args: Hashable) -> object:
        """Return a fact, or raise :class:`LookupError` if this probe does not know it."""
        value = self._known.get(Fact(name, args), OTHER)
        if value is OTHER:
            raise self.lacking(name, *args)
        return value

    def lacking(self, name: str, *args: Hashable) -> LookupError:
        """Note that a fact is not known, and return the error that stops the hook."""
        self.missed = self.missed or Fact(name, args)
        return LookupError(f"the engine is trying this hook out without {name!r}")

    def recall(self, rule: str) -> object:
        """Return a rule's memory."""
        return self.fact("recall", rule)

    def __getattr__(self, name: str) -> object:
        return self.fact(name)

    def attempt(self, function: Callable[..., T], *args: object) -> T | None:
        """Return what a function makes of this probe, or ``None`` if it needs more or fails."""
        self.missed = None
        try:
            answer = function(*args)
        except Exception:  # if the hook is at fault, a real call will say so
            return None
        return answer if self.missed is None else None


class Probeable:
    """The base of a value that a probe can hand out with some of its fields left unset."""

    __slots__ = ("_probe",)

    @classmethod
    def _knowing(cls: type[T], probe: Probe, **known: object) -> T:
        made = object.__new__(cls)
        for name, value in {"_probe": probe, **known}.items():
            object.__setattr__(made, name, value)
        return made

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> NoReturn:
            if name in type(self).__slots__ and hasattr(self, "_probe"):
                raise self._probe.lacking(f"{type(self).__name__}.{name}")
            raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")


def can_be_kept(answer: object) -> bool:
    """Say whether a hook's answer can be used again: it cannot change, and it holds no probe."""
    if not attrs.has(type(answer)) or isinstance(answer, Probeable):
        return _is_inert(answer)
    # An effect may hold a list or a set, which the engine only reads.
    parts = parts_of(answer)
    return parts is not None and all(
        all(map(_is_inert, part)) if type(part) in (list, set) else _is_inert(part)  # type: ignore[call-overload]
        for part in parts
    )


def _is_inert(value: object) -> bool:
    if isinstance(value, (*ATOMS, HasCards, RuleSet, Memory, range)):
        return True
    if isinstance(value, types.MethodType):
        return isinstance(value.__self__, RuleSet)
    if isinstance(value, types.FunctionType):
        # What a function has captured may be the context, or may change from call to call.
        return not (value.__closure__ or value.__defaults__ or value.__kwdefaults__ or vars(value))
    if type(value) is partial:
        return _is_inert((value.func, *value.args, *value.keywords.values()))
    parts = None if isinstance(value, Probeable) else parts_of(value)
    return parts is not None and all(map(_is_inert, parts))
