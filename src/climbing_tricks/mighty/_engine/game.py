"""Mighty's parts, as the core sees them."""

from __future__ import annotations

from typing import Final

from climbing_tricks._core.engine.game import Game
from climbing_tricks._core.values.moves import Choice
from climbing_tricks.mighty._cache.engine import CachedEngine
from climbing_tricks.mighty._engine import (
    clues,
    effects,
    ending,
    explain,
    flow,
    judge,
    leaving,
    start,
)
from climbing_tricks.mighty._engine.engine import Engine
from climbing_tricks.mighty._engine.position import Position
from climbing_tricks.mighty._model import default, notation, view
from climbing_tricks.mighty._model.context import Context
from climbing_tricks.mighty._model.moves import Bid, Contract, Discard, FriendCall, Move, Pass, Play
from climbing_tricks.mighty._model.names import TABLE, TAKEN
from climbing_tricks.mighty._model.state import State
from climbing_tricks.mighty.presets import PRESETS
from climbing_tricks.mighty.rules import RULES

GAME: Final[Game[Move, Position, Engine, view.View]] = Game(
    name="mighty",
    usual_rules=RULES,
    presets=PRESETS,
    players=range(2, 9),
    usual_players=start.usual_players,
    move_types=(Play, Pass, Bid, Contract, Discard, FriendCall, Choice),
    play_type=Play,
    public_zones=frozenset({TABLE, *TAKEN}),
    state=State,
    context=Context,
    engine=Engine,
    cached_engine=CachedEngine,
    first_carry=start.first_carry,
    start=start.start,
    carry_on=start.carry_on,
    list_moves=judge.list_moves,
    explain=explain.explain,
    make_move=flow.make_move,
    perform=effects.perform,
    cut_short=ending.cut_short,
    resign=leaving.resign,
    clear_away=leaving.clear_away,
    parse=notation.parse,
    view=view.view_of,
    default_move=default.default_move,
    clues=clues.clues,
)
