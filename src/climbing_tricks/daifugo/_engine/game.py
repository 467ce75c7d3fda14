"""Daifugō's parts, as the core looks them up."""

from __future__ import annotations

from typing import Final

from climbing_tricks._core.engine.game import Game
from climbing_tricks._core.values.moves import Choice
from climbing_tricks.daifugo._engine import clues, flow, judge
from climbing_tricks.daifugo._engine import ending as finishing
from climbing_tricks.daifugo._engine import start as dealing
from climbing_tricks.daifugo._engine.engine import Engine
from climbing_tricks.daifugo._engine.position import Position
from climbing_tricks.daifugo._model import notation, view
from climbing_tricks.daifugo._model.context import Context
from climbing_tricks.daifugo._model.moves import Pass, Play
from climbing_tricks.daifugo._model.state import State
from climbing_tricks.daifugo.presets import PRESETS
from climbing_tricks.daifugo.rules import CATALOGUE

GAME: Final = Game[Position](
    name="daifugo",
    rules=CATALOGUE,
    presets=PRESETS,
    players=range(2, 13),
    move_types=(Play, Pass, Choice),
    state=State,
    context=Context,
    engine=Engine,
    start=dealing.start,
    list_moves=judge.list_moves,
    advance=flow.advance,
    perform=finishing.perform,
    explain=judge.explain,
    parse=notation.parse,
    view=view.view_of,
    default_move=view.default_move,
    carry_on=dealing.carry_on,
    play_type=Play,
    public_zones=frozenset({"table", "pile"}),
    clues=clues.clues,
)
