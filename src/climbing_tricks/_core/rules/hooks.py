"""Calling rules: gathering their hooks, naming them when they fail, and skipping idle ones."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn, TypeVar, cast

from climbing_tricks._core.values.errors import RuleError, SetupError, one

if TYPE_CHECKING:
    from climbing_tricks._core.rules.ruleset import RuleSet

T = TypeVar("T")


class Hook(NamedTuple):
    """A rule's id with some code of that rule."""

    rule: str
    function: Callable[..., Any]


def gather(rules: RuleSet[Any], name: str) -> tuple[Hook, ...]:
    """Return one hook of every rule that overrides it, in running order."""
    found = []
    for rule in rules:
        owner = next(base for base in type(rule).__mro__ if name in vars(base))
        if "_game" not in vars(owner) and owner.__module__ != "climbing_tricks._core.rules.rule":
            found.append(Hook(rule.id, getattr(rule, name)))
    return tuple(found)


def call(rule: str, function: Callable[..., T], *args: object) -> T:
    """Run a rule's code, turning an exception into a :class:`RuleError`."""
    try:
        return function(*args)
    except Exception as error:
        blame(rule, function, error)


def collect(hooks: Iterable[Hook], *args: object) -> list[tuple[str, Any]]:
    """Return all that the hooks yield, each item with its rule's id."""
    items = []
    for rule, function in hooks:
        try:
            for item in function(*args) or ():
                items.append((rule, item))  # noqa: PERF401 - most hooks yield nothing
        except Exception as error:
            blame(rule, function, error)
    return items


def expect(rule: str, value: object, kind: type[T]) -> T:
    """Return a hook's answer if it has the right type."""
    if not isinstance(value, kind):
        raise RuleError(rule, f"gave {one(type(value))} where {one(kind)} belongs")
    return value


def fold(hooks: Iterable[Hook], value: T, *args: object) -> T:
    """Pass a value through each hook in turn."""
    for rule, function in hooks:
        try:
            value = expect(rule, function(value, *args), type(value))
        except Exception as error:
            blame(rule, function, error)
    return value


def configure(hook: Hook, setup: T) -> T:
    """Pass a game's setup through a hook, which may refuse it with a :class:`SetupError`."""
    try:
        changed: Any = expect(hook.rule, hook.function(setup), type(setup))
    except SetupError:
        raise
    except Exception as error:
        blame(hook.rule, hook.function, error)
    if changed.players != cast("Any", setup).players:
        raise RuleError(hook.rule, "may not change the number of players")
    return cast("T", changed)


def blame(rule: str, function: object, error: Exception) -> NoReturn:
    """Report an exception in a rule's code as that rule's fault."""
    if isinstance(error, RuleError):
        raise error
    # The cause's own message may name hidden cards, so it stays in the traceback.
    where = getattr(getattr(function, "func", function), "__name__", "a hook")
    raise RuleError(rule, f"raised {type(error).__name__} in {where}") from error


class _Unknown(BaseException):
    """A hook asked for more than a probe knows. No ``except Exception`` can swallow this."""


class Partial:
    """Stands in for a position of which only some fields are known."""

    def __init__(self, **known: object) -> None:
        vars(self).update(known)

    def __getattr__(self, name: str) -> NoReturn:
        raise _Unknown


@functools.cache
def _probe_class(context: Any) -> Any:
    return type("Probe", (context,), {"__getattr__": Partial.__getattr__})


def probe(context: type[T], **known: object) -> T:
    """Return a context that knows only these fields."""
    kind: Any = context
    made: T = object.__new__(_probe_class(kind))
    for name, value in known.items():
        object.__setattr__(made, name, value)
    return made


def foresee(hook: Hook, *args: object) -> list[Any] | None:
    """Return what a hook answers to a probe, or ``None`` if that depends on more than it knows.

    Hooks are pure, so the answer holds wherever the probe's fields do. Functions inside the answer
    may have captured the probe, and must not be kept.
    """
    try:
        answer = hook.function(*args)
        return list(answer) if isinstance(answer, Iterable) else [] if answer is None else [answer]
    except (_Unknown, Exception):  # a real call will report the exception
        return None


def awake(hooks: Iterable[Hook], *args: object) -> tuple[Hook, ...]:
    """Drop the hooks that say nothing wherever a probe's fields hold."""
    return tuple(hook for hook in hooks if foresee(hook, *args) != [])
