"""The stake of a result: its base, its multipliers and its cap."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from climbing_tricks._core.rules.hooks import Hook, collect, fold
from climbing_tricks._core.values.errors import RuleError
from climbing_tricks.mighty._model.context import Context
from climbing_tricks.mighty._model.outcome import Multiplier, Result
from climbing_tricks.mighty._model.workings import Step, Workings

if TYPE_CHECKING:
    from climbing_tricks.mighty._engine.engine import Engine


class Stake(NamedTuple):
    """What one defender pays or receives, and how that comes about."""

    base: int
    multipliers: tuple[Multiplier, ...]
    final: int
    workings: Workings


def stake_of(engine: Engine, result: Result, game: Context) -> Stake:
    """Return the base, the multipliers and the final stake."""
    base, steps = _fold_in_steps(engine.base_stake, 1, result, game)
    if not steps:  # a formula that comes to 1 changes nothing, so it shows only from another start
        steps = tuple(
            [s for s in _fold_in_steps(engine.base_stake, 0, result, game)[1] if s.value == 1]
        )
    base = max(base, 0)
    stake: float = base
    multipliers = []
    for rule, factor in collect(engine.multipliers, result, game):
        if (
            not isinstance(factor, int | float)
            or isinstance(factor, bool)
            or not 0 <= factor < math.inf
        ):
            raise RuleError(rule, "must yield multipliers that are numbers, 0 or more")
        multipliers.append(Multiplier(rule, engine.by_id[rule].title, factor))
        stake *= factor
    # Rounding first keeps 100 x 1.15 from falling just short of 115.
    final, limits = _fold_in_steps(engine.final_stake, int(round(stake, 6)), result, game)
    return Stake(base, tuple(multipliers), final, Workings(steps, limits))


def _fold_in_steps(
    hooks: Iterable[Hook], value: int, result: Result, game: Context
) -> tuple[int, tuple[Step, ...]]:
    """Pass a number through each hook, and note every rule that changes it."""
    steps = []
    for hook in hooks:
        before, value = value, fold([hook], value, result, game)
        if value != before:
            steps.append(Step(game._position.engine.by_id[hook.rule], value))
    return value, tuple(steps)
