"""What the cached engines of both games share: making caches, and keeping track of them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from climbing_tricks._core.cache.edits import Cache, Caches, Source
from climbing_tricks._core.cache.foresight import Facts, ForeseenStage, Remembered
from climbing_tricks._core.cache.probes import OTHER, Probe
from climbing_tricks._core.cache.tables import Results

if TYPE_CHECKING:
    from climbing_tricks._core.engine.engine import Engine
    from climbing_tricks._core.engine.position import Position
    from climbing_tricks._core.engine.stage import Stage
    from climbing_tricks._core.rules.ruleset import RuleSet
    from climbing_tricks._core.values.moves import M

C = TypeVar("C", bound=Cache)
V = TypeVar("V")


class Keeper:
    """Makes the caches of one engine."""

    def __init__(self, engine: Engine, rules: RuleSet[M], probe: type[Probe], facts: Facts) -> None:
        self._make_probe = partial(probe, engine)
        self._facts = {**facts, "recall": _initial_memory}
        self._caches = Caches()
        if Source(rules):
            self._caches.clear_after_each_cell()

    def track(self, cache: C) -> C:
        """Take charge of a cache, so that it is cleared when a rule may have been edited."""
        self._caches.append(cache)
        return cache

    def stage(self, plain: Stage) -> Stage:
        """Return a stage that answers as the plain one does."""
        return self.track(ForeseenStage(plain, self._make_probe, self._facts))

    def remembered(self, work_out: Callable[..., object]) -> Remembered:
        """Return the foreseen results of a function of a position and a player."""
        results = Remembered(partial(_without_move, work_out), self._make_probe, self._facts)
        self.track(results.foresight)
        return results

    def remembered_by_move(self, work_out: Callable[..., object]) -> Remembered:
        """Return the same for a function that takes a move too. The caller tracks the results."""
        return Remembered(partial(_with_move, work_out), self._make_probe, self._facts)

    def results(self, work_out: Callable[..., object], limit: int) -> Results:
        """Return the results of a function, by its one argument."""
        return self.track(Results(work_out, limit))


def _without_move(work_out: Callable[..., V], probe: Probe, player: object, _: object) -> V:
    return work_out(probe, player)


def _with_move(work_out: Callable[..., V], probe: Probe, player: object, move: object) -> V:
    if move is None:
        raise probe.lacking("move")
    return work_out(probe, player, move)


def _initial_memory(rule: str, position: Position) -> object:
    """Return a rule's memory as long as it has not changed: later values may be many."""
    value = position.recall(rule)
    return value if value is position.engine.initial_memory[rule] else OTHER
