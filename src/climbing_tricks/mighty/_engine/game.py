"""Mighty's parts, as the core sees them."""

from __future__ import annotations

from typing import Final

from climbing_tricks._core.engine.game import Game
from climbing_tricks._core.values.moves import Choice
from climbing_tricks.mighty._engine import clues, explain, flow
from climbing_tricks.mighty._engine import effects as perform
from climbing_tricks.mighty._engine import start as deal
from climbing_tricks.mighty._engine.engine import Engine
from climbing_tricks.mighty._engine.position import TABLE, TAKEN, Position
from climbing_tricks.mighty._model import default, notation, view
from climbing_tricks.mighty._model.context import Context
from climbing_tricks.mighty._model.moves import Bid, Contract, Discard, FriendCall, Pass, Play
from climbing_tricks.mighty._model.state import State
from climbing_tricks.mighty.presets import PRESETS
from climbing_tricks.mighty.rules import RULES

GAME: Final[Game[Position]] = Game(
    name="mighty",
    rules=RULES,
    presets=PRESETS,
    players=range(2, 9),
    move_types=(Play, Pass, Bid, Contract, Discard, FriendCall, Choice),
    state=State,
    context=Context,
    engine=Engine,
    start=deal.start,
    list_moves=flow.list_moves,
    advance=flow.advance,
    perform=perform.perform,
    explain=explain.explain,
    parse=notation.parse,
    view=view.make_view,
    default_move=default.default_move,
    carry_on=deal.carry_on,
    play_type=Play,
    public_zones=frozenset({TABLE, *TAKEN}),
    clues=clues.clues,
)
