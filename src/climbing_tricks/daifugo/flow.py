"""Making a move. A play or a pass that no rule cares about takes the short way through."""

from __future__ import annotations

from typing import Final

from climbing_tricks.core import agenda, questions
from climbing_tricks.core.agenda import MAX_MOVES
from climbing_tricks.core.hooks import collect
from climbing_tricks.core.moves import Choice
from climbing_tricks.daifugo.context import Context, PlayContext
from climbing_tricks.daifugo.finishing import end_by_cards_left, end_by_lot, perform
from climbing_tricks.daifugo.foresight import face, trigger
from climbing_tricks.daifugo.moves import Move, Pass, Play
from climbing_tricks.daifugo.position import Pending, Position, successor
from climbing_tricks.daifugo.reactions import Window
from climbing_tricks.daifugo.tricks import clear_table, move_on, put_down

MAX_PASSES: Final = 20
"""This many passes in a row, which takes leaders who may pass, end a game by lot."""
_AFTER: Final = tuple(Pending(player) for player in range(12))


def advance(old: Position, move: Move) -> Position:
    """Return the position after a legal move."""
    position, player = successor(old), old.turn
    assert player is not None
    if old.question is not None:
        old.question.resolve(position, move)
    elif type(move) is Pass:
        position.log = (old.log, player, move)
        _pass(old, position, player)
    elif type(move) is Play:
        position.log = (old.log, player, move)
        _play(old, position, player, move)
    else:
        assert isinstance(move, Choice)
        position.pending, position.agenda = Pending(player, turn=(None, player)), (_resume,)
        position.passes = 0
        questions.take_offer(position, questions.offers(old, old.engine.offers)[move], player, move)
    if position.turn is None:
        agenda.run(position)
    if position.number >= MAX_MOVES and position.turn is not None:
        end_by_cards_left(position, position.turn)
    return position


def _play(old: Position, position: Position, player: int, play: Play) -> None:
    engine, top, order = old.engine, old.top, old.order
    facing = engine.facings[order].get("" if top is None else top._key) or face(engine, top, order)
    hooks, effects, reactions = facing.triggers.get(play._key) or trigger(
        engine, facing, top, order, play
    )
    if hooks:
        effects = collect(hooks, PlayContext(old, player, play, []))
    is_last = not put_down(position, player, play)
    if effects or reactions or is_last:
        position.pending = _AFTER[player]
        position.agenda = (Window(reactions, effects), move_on) if reactions else (move_on,)
        if is_last and engine.after_last_play:
            last = PlayContext(old, player, play, effects)
            effects = effects + collect(engine.after_last_play, last)
        perform(position, effects, player)
    elif waiting := position.waiting:
        position.turn = position.after(player, waiting)
    else:
        clear_table(position, None, player)


def _pass(old: Position, position: Position, player: int) -> None:
    engine, bit = old.engine, 1 << player
    position.waiting = waiting = old.waiting & ~bit
    position.passes = passes = old.passes + 1
    if engine.pass_is_final:
        position.sitting_out |= bit
    if passes >= MAX_PASSES:
        end_by_lot(position)
    elif engine.after_pass and (effects := collect(engine.after_pass, Context(old, player))):
        position.pending, position.agenda = _AFTER[player], (move_on,)
        perform(position, effects, player)
    elif waiting:
        position.turn = position.after(player, waiting)
    else:
        clear_table(position, None, old.owner)


def _resume(position: Position) -> None:
    """Go on after an extra move, whose player keeps the turn unless it clears the table."""
    pending = position.pending
    if pending.clear is not None and pending.turn == (None, pending.mover):
        position.pending = pending._replace(turn=None)
    move_on(position)
