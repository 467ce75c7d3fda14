"""Daifugō's parts, as the core looks them up."""

from __future__ import annotations

from typing import Final

from climbing_tricks import daifugo
from climbing_tricks._core.engine.game import Game
from climbing_tricks._core.values.moves import Choice
from climbing_tricks.daifugo._cache.engine import CachedEngine
from climbing_tricks.daifugo._engine import (
    clues,
    ending,
    explain,
    flow,
    judge,
    leaving,
    settling,
    start,
)
from climbing_tricks.daifugo._engine.engine import Engine
from climbing_tricks.daifugo._engine.position import Position
from climbing_tricks.daifugo._model import default, notation, view
from climbing_tricks.daifugo._model.context import Context
from climbing_tricks.daifugo._model.moves import Move, Pass, Play
from climbing_tricks.daifugo._model.state import State
from climbing_tricks.daifugo.presets import PRESETS
from climbing_tricks.daifugo.rules import RULES

GAME: Final[Game[Move, Position, Engine, view.View]] = Game(
    name="daifugo",
    usual_rules=RULES,
    rare_rules=lambda: daifugo.rare.RULES,
    presets=PRESETS,
    players=range(2, 13),
    usual_players=lambda rules: 4,
    move_types=(Play, Pass, Choice),
    play_type=Play,
    public_zones=frozenset({"table", "pile"}),
    state=State,
    context=Context,
    engine=Engine,
    cached_engine=CachedEngine,
    first_carry=start.first_carry,
    start=start.start,
    carry_on=start.carry_on,
    list_moves=judge.list_moves,
    surely_legal=judge.surely_legal,
    explain=explain.explain,
    make_move=flow.make_move,
    perform=settling.perform,
    cut_short=ending.end_by_cards_left,
    resign=leaving.resign,
    clear_away=leaving.clear_away,
    parse=notation.parse,
    view=view.view_of,
    default_move=default.default_move,
    clues=clues.clues,
)
