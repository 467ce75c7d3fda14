"""What ``hint`` says: a bot's best few moves."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Mapping
from typing import Final

import climbing_tricks as ct
from climbing_tricks import bots

ADVISER: Final[Callable[..., bots.Bot]] = bots.ExpertBot
_FEW: Final = 3


def advice(bot: bots.Bot, view: ct.View[ct.Move]) -> tuple[ct.Move, Mapping[ct.Move, float]]:
    """Return the best move, and the values of the best few if the bot can give any."""
    choice = bot.choose(view)
    values: Mapping[ct.Move, float] = {}
    with contextlib.suppress(ct.SamplingError):
        if isinstance(bot, bots.ExpertBot | bots.SearchBot):
            # Values that were picked as the highest of many are too high, so they are taken afresh.
            values = bot.evaluate(view, [*dict.fromkeys([choice, *bot.evaluate(view)])][:_FEW])
        elif hasattr(bot, "evaluate"):
            values = bot.evaluate(view)
    best = sorted(values, key=values.__getitem__, reverse=True)[:_FEW]
    return best[0] if best else choice, {move: values[move] for move in best}
