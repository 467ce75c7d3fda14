"""The facts of a game of Daifugō that have few enough values to foresee hooks by."""

from __future__ import annotations

from operator import methodcaller
from typing import Final, cast

from climbing_tricks._core.cache.foresight import Facts
from climbing_tricks._core.cache.probes import OTHER, Probe
from climbing_tricks._core.rules.hooks import Hook
from climbing_tricks._core.values.cards import CARDS
from climbing_tricks.daifugo._engine.engine import Engine
from climbing_tricks.daifugo._engine.position import Position
from climbing_tricks.daifugo._model.context import Context


class DaifugoProbe(Probe):
    """Stands in for a position of Daifugō."""

    def will_clear(self) -> object:
        """Say whether the table is going to be cleared."""
        return self.fact("will_clear")

    def groups(self, player: int, size: int) -> object:
        """Return a player's groups of a size."""
        return self.fact("groups", player, size)


class StrengthHooks:
    """Spares an engine the ``strength`` hooks that never answer, as when their option is off."""

    def __init__(self, engine: Engine) -> None:
        self._engine, self._hooks = engine, engine.strength
        engine.strength = tuple([hook for hook in self._hooks if self._may_answer(hook)])

    def clear(self) -> None:
        """Give the engine all the hooks back, since one may have been edited."""
        self._engine.strength = self._hooks

    def _may_answer(self, hook: Hook) -> bool:
        probe = DaifugoProbe(self._engine, {})
        game = Context(cast("Position", probe), None)
        return not probe.attempt(lambda: all(hook.function(card, game) is None for card in CARDS))


def _groups(player: int, size: int, position: Position) -> object:
    """Tell hands apart only by their large groups, of which most have none."""
    groups = position.groups(player, size)
    return groups if not groups or size >= 4 else OTHER


def _locks(position: Position) -> object:
    return OTHER if position.locks else ()


FACTS: Final[Facts] = {
    **dict.fromkeys(("top", "is_revolution", "is_reversed", "can_revolt", "phase")),
    **dict.fromkeys(("finishers", "classes")),
    "will_clear": methodcaller("will_clear"),
    "groups": _groups,
    "locks": _locks,
}
