"""The stake of a result: its base, its multipliers and its cap."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, TypeAlias

from climbing_tricks._core.rules.hooks import collect, fold, probe
from climbing_tricks._core.values.cards import Suit
from climbing_tricks._core.values.errors import RuleError
from climbing_tricks.mighty._engine.judge import CONTRACTS, context_knowing, foreseen
from climbing_tricks.mighty._model.context import Context
from climbing_tricks.mighty._model.outcome import Multiplier, Result

if TYPE_CHECKING:
    from climbing_tricks.mighty._engine.engine import Engine

Stake: TypeAlias = tuple[int, tuple[Multiplier, ...], int]
StakeKey: TypeAlias = tuple[int, Suit | None, bool, int, int, int, int]
"""All of a result but its players."""


def stake_of(engine: Engine, result: Result, game: Context) -> Stake:
    """Return the base, the multipliers and the final stake."""
    base = stake = max(fold(engine.base_stake, 1, result, game), 0)
    multipliers = []
    for rule, factor in collect(engine.multipliers, result, game):
        if type(factor) not in (int, float) or not 0 <= factor < math.inf:
            raise RuleError(rule, "must yield multipliers that are numbers, 0 or more")
        multipliers.append(Multiplier(rule, engine.titles[rule], factor))
        stake *= factor
    # Rounding first keeps 100 x 1.15 from falling just short of 115.
    return base, tuple(multipliers), fold(engine.final_stake, int(round(stake, 6)), result, game)


def foresee_stake(engine: Engine, key: StakeKey) -> Stake | None:
    """Return a stake, unless some rule asks who the players are, or how they played."""
    facts = dict(zip(("alone", "points", "total", "needed", "minimum"), key[2:], strict=True))
    result = probe(Result, contract=CONTRACTS[key[:2]], **facts)
    return foreseen(stake_of, engine, result, context_knowing(engine=engine))
