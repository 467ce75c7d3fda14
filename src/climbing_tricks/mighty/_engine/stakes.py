"""The stake of a result: its base, its multipliers and its cap."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, NamedTuple

from climbing_tricks._core.rules.hooks import collect, fold
from climbing_tricks._core.values.errors import RuleError
from climbing_tricks.mighty._model.context import Context
from climbing_tricks.mighty._model.outcome import Multiplier, Result

if TYPE_CHECKING:
    from climbing_tricks.mighty._engine.engine import Engine


class Stake(NamedTuple):
    """What one defender pays or receives, and how that comes about."""

    base: int
    multipliers: tuple[Multiplier, ...]
    final: int


def stake_of(engine: Engine, result: Result, game: Context) -> Stake:
    """Return the base, the multipliers and the final stake."""
    base = max(fold(engine.base_stake, 1, result, game), 0)
    stake: float = base
    multipliers = []
    for rule, factor in collect(engine.multipliers, result, game):
        if (
            not isinstance(factor, int | float)
            or isinstance(factor, bool)
            or not 0 <= factor < math.inf
        ):
            raise RuleError(rule, "must yield multipliers that are numbers, 0 or more")
        multipliers.append(Multiplier(rule, engine.titles[rule], factor))
        stake *= factor
    # Rounding first keeps 100 x 1.15 from falling just short of 115.
    final = fold(engine.final_stake, int(round(stake, 6)), result, game)
    return Stake(base, tuple(multipliers), final)
