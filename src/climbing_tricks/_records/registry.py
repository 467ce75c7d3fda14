"""The rule classes that a file may name: the built-in ones and the caller's own, and no others."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeAlias

from climbing_tricks._core.engine.game import game_named
from climbing_tricks._core.rules.rule import Rule
from climbing_tricks._core.values.errors import RuleError, RuleSetError, quote

RuleClass: TypeAlias = type[Rule[Any]]


def check_custom(custom: object) -> tuple[RuleClass, ...]:
    """Return the caller's own rule classes, which may be of both games."""
    if isinstance(custom, str | Rule) or not isinstance(custom, Iterable):
        raise RuleSetError("custom is a list of rule classes, as in custom=[SixCut]")
    classes = tuple(custom)
    for item in classes:
        if isinstance(item, Rule):
            raise RuleSetError(f"custom lists classes: write {type(item).__name__} without ()")
        if not isinstance(item, type) or not issubclass(item, Rule):
            raise RuleSetError(f"custom lists rule classes, not {quote(item)}")
        item()  # reports a class without an id or a decorator
    return classes


def rule_classes(game: str, custom: Iterable[RuleClass]) -> dict[str, RuleClass]:
    """Return one game's rule classes by id, the built-in ones first."""
    classes = {rule.id: rule for rule in game_named(game).rules}
    for rule in custom:
        if rule._game == game and (twin := classes.setdefault(rule.id, rule)) is not rule:
            names = f"{twin.__qualname__} and {rule.__qualname__}"
            raise RuleError(rule.id, f"is the id of two classes, {names}: give each its own")
    return classes
