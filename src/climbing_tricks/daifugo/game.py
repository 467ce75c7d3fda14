"""Daifugō's parts, as the core looks them up."""

from __future__ import annotations

from typing import Final

from climbing_tricks.core.engine import Game
from climbing_tricks.core.moves import Choice
from climbing_tricks.daifugo import clues, dealing, finishing, flow, judge, notation, view
from climbing_tricks.daifugo.context import Context
from climbing_tricks.daifugo.engine import Engine
from climbing_tricks.daifugo.moves import Pass, Play
from climbing_tricks.daifugo.position import Position
from climbing_tricks.daifugo.presets import PRESETS
from climbing_tricks.daifugo.rules import CATALOGUE
from climbing_tricks.daifugo.state import State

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
