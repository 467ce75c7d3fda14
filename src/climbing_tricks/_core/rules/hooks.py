"""Calling the code of rules, and naming the rule when that code fails."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn, Protocol, TypeAlias, TypeVar

from climbing_tricks._core.values.errors import RuleError, SetupError, one

if TYPE_CHECKING:
    from climbing_tricks._core.rules.ruleset import RuleSet
    from climbing_tricks._core.values.moves import M


class _Setup(Protocol):
    @property
    def players(self) -> int: ...


T = TypeVar("T")
S = TypeVar("S", bound=_Setup)
Answers: TypeAlias = Sequence[tuple[str, object]]
"""What hooks gave, unchecked: pairs of a rule's id and one thing that the rule gave."""
Code: TypeAlias = Callable[..., Any]
"""A function of a rule. It may be a user's, so nothing is known of what it takes or returns."""


class Hook(NamedTuple):
    """A rule's id with a function of that rule."""

    rule: str
    function: Code


def gather(rules: RuleSet[M], name: str) -> tuple[Hook, ...]:
    """Return the hook of that name from every rule that overrides it, in running order."""
    found = []
    for rule in rules:
        owner = next(base for base in type(rule).__mro__ if name in vars(base))
        # A rule may have had an option of this name before there was such a hook.
        if "_declares_hooks" not in vars(owner) and callable(getattr(rule, name)):
            found.append(Hook(rule.id, getattr(rule, name)))
    return tuple(found)


def call(rule: str, function: Callable[..., T], *args: object) -> T:
    """Run a rule's code, turning an exception into a :class:`RuleError`."""
    try:
        return function(*args)
    except Exception as error:
        blame(rule, function, error)


def yielded(rule: str, function: Code, *args: object) -> Answers:
    """Return all that a hook yields."""
    answers = []
    try:
        for item in function(*args) or ():
            answers.append((rule, item))  # noqa: PERF401 - a comprehension costs a call
    except Exception as error:
        blame(rule, function, error)
    return answers


def objection(rule: str, function: Code, *args: object) -> Answers:
    """Return the reason that a hook such as ``forbids`` gives, or nothing if it has none."""
    reason = call(rule, function, *args)
    return [(rule, reason)] if reason else ()


def collect(hooks: Iterable[Hook], *args: object) -> Answers:
    """Return all that some hooks yield."""
    answers: list[tuple[str, object]] = []
    for hook in hooks:
        answers += yielded(hook.rule, hook.function, *args)
    return answers


def expect(rule: str, value: object, kind: type[T]) -> T:
    """Return a hook's answer if it has the right type."""
    if not isinstance(value, kind):
        raise RuleError(rule, f"gave {one(type(value))} where {one(kind)} belongs")
    return value


def fold(hooks: Iterable[Hook], value: T, *args: object) -> T:
    """Pass a value through each hook in turn."""
    for hook in hooks:
        value = expect(hook.rule, call(hook.rule, hook.function, value, *args), type(value))
    return value


def configure(hook: Hook, setup: S) -> S:
    """Pass a game's setup through a hook, which may refuse it with a :class:`SetupError`."""
    try:
        changed = expect(hook.rule, hook.function(setup), type(setup))
    except SetupError:
        raise
    except Exception as error:
        blame(hook.rule, hook.function, error)
    if changed.players != setup.players:
        raise RuleError(hook.rule, "may not change the number of players")
    return changed


def blame(rule: str, function: object, error: Exception) -> NoReturn:
    """Report an exception in a rule's code as that rule's fault."""
    if isinstance(error, RuleError):
        raise error
    # The cause's own message may name hidden cards, so it stays in the traceback.
    where = getattr(getattr(function, "func", function), "__name__", "a hook")
    raise RuleError(rule, f"raised {type(error).__name__} in {where}") from error
