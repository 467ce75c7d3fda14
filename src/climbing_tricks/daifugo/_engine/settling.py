"""Landing a stage's effects and settling what follows: empty hands, and the end of the game."""

from __future__ import annotations

from functools import partial

from climbing_tricks._core.engine.questions import is_passing_cards
from climbing_tricks._core.rules.hooks import Answers
from climbing_tricks._core.values.bits import count
from climbing_tricks.daifugo._engine.effects import land
from climbing_tricks.daifugo._engine.ending import end_game
from climbing_tricks.daifugo._engine.position import Position
from climbing_tricks.daifugo._model.events import WentOut
from climbing_tricks.daifugo._model.moves import Play


def perform(position: Position, effects: Answers, player: int | None) -> None:
    """Carry out a stage's effects, give each empty hand its place, and end the game if it is due.

    Every movement of cards comes through here, so no empty hand is ever missed.
    """
    if effects:
        land(position, effects, player)
    if position.phase in ("deal", "over"):
        return
    first = position.seating[0] if player is None else player
    while position.ending is None:
        out = _first_out(position, first)
        if out is None:
            break
        _go_out(position, out)
    if position.ending is not None:
        end_game(position, position.ending.rule, position.ending.order)
    elif count(position.active) <= 1:
        end_game(position, None, position.seating)


def with_last_play(before: Position, player: int, play: Play, effects: Answers) -> Answers:
    """Return the effects of a play that empties a hand, with what the rules add for that."""
    engine = before.engine
    if not engine.after_last_play:
        return effects
    return [*effects, *engine.on_last_play(before, player, play, effects)]


def _first_out(position: Position, first: int) -> int | None:
    """Return the first active player in turn who has no cards, and none on their way."""
    player = first
    while position.hand(player) or not position.active >> player & 1:
        player = position.ring[player]
        if player == first:
            return None
    return None if is_passing_cards(position) else player


def _go_out(position: Position, player: int) -> None:
    position.active &= ~(1 << player)
    if player in position.demoted:
        position.note(WentOut(None, player, None))
    elif player not in position.disqualified:
        position.note(partial(WentOut, None, player, len(position.finishers)))
        position.finishers += (player,)
    engine = position.engine
    if effects := engine.after_finish.answers(position, player):
        land(position, effects, player)
