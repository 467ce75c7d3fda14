"""A lock that is in force."""

from __future__ import annotations

from typing import TYPE_CHECKING

from climbing_tricks._core.rules.frozen import check_frozen
from climbing_tricks._core.rules.hooks import call
from climbing_tricks._core.values.errors import RuleError
from climbing_tricks.daifugo._model.answers import Lock
from climbing_tricks.daifugo._model.context import Context

if TYPE_CHECKING:
    from climbing_tricks.daifugo._engine.position import Position
    from climbing_tricks.daifugo._model.moves import Play


class HeldLock:
    """A lock, checked, with the rule that holds it."""

    def __init__(self, rule: str, lock: Lock) -> None:
        check_frozen(rule, lock, "data in a lock")
        if type(lock).admits is Lock.admits:
            raise RuleError(rule, "yielded a lock that does not define admits()")
        self.rule = rule
        self.lock = lock

    def admits(self, position: Position, player: int, play: Play) -> bool:
        """Say whether a player's play gets past the lock."""
        return bool(call(self.rule, self.lock.admits, play, Context(position, player)))
