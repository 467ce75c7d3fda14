"""Making a move. A play or a pass that no rule cares about takes the short way through."""

from __future__ import annotations

from typing import Any, Final

from climbing_tricks._core.engine import agenda, questions
from climbing_tricks._core.engine.agenda import MAX_MOVES
from climbing_tricks._core.rules.hooks import collect
from climbing_tricks.daifugo._cache.foresight import NOTHING, Triggers, face, trigger
from climbing_tricks.daifugo._engine.ending import end_by_cards_left, end_by_lot, perform
from climbing_tricks.daifugo._engine.position import Pending, Position, successor
from climbing_tricks.daifugo._engine.reactions import Window
from climbing_tricks.daifugo._engine.tricks import clear_table, move_on, put_down
from climbing_tricks.daifugo._model.context import Context, PlayContext
from climbing_tricks.daifugo._model.moves import Pass, Play

MAX_PASSES: Final = 20
"""This many passes in a row, which takes leaders who may pass, end a game by lot."""
_AFTER: Final = tuple(Pending(player) for player in range(12))


def advance(old: Any, move: Any) -> Position:
    """Return the position after a legal move. ``Position.after`` is written out, to save a call."""
    position, player = successor(old), old.turn
    if old.question is not None:
        old.question.resolve(position, move)
    elif type(move) is Pass:
        position.log = (old.log, player, move)
        position.waiting = waiting = old.waiting & ~(1 << player)
        position.passes += 1
        engine = old.engine
        if engine.pass_is_final:
            position.sitting_out |= 1 << player
        if engine.after_pass or position.passes >= MAX_PASSES:
            _after_pass(old, position, player)
        elif not waiting:
            clear_table(position, None, old.owner)
        else:
            while not waiting >> (player := old.ring[player]) & 1:
                pass
            position.turn = player
    elif type(move) is Play:
        position.log = (old.log, player, move)
        facing = old.facing or face(old.engine, old.top, old.order)
        triggers = facing.triggers.get(move._key) or trigger(
            old.engine, facing, old.top, old.order, move
        )
        if not put_down(position, player, move) or triggers is not NOTHING:
            _after_play(old, position, player, move, triggers)
        elif not (waiting := position.waiting):
            clear_table(position, None, player)
        else:
            while not waiting >> (player := old.ring[player]) & 1:
                pass
            position.turn = player
    else:
        position.pending, position.agenda = Pending(player, turn=(None, player)), (_resume,)
        position.passes = 0
        questions.take_offer(position, questions.offers(old, old.engine.offers)[move], player, move)
    if position.turn is None:
        agenda.run(position)
    if position.number >= MAX_MOVES and position.turn is not None:
        end_by_cards_left(position, position.turn)
    return position


def _after_play(
    old: Position, position: Position, player: int, play: Play, triggers: Triggers
) -> None:
    effects, handler = triggers.effects, triggers.handler
    position.pending = _AFTER[player]
    if handler is not None and position.hands[player]:
        handler(position, *effects[0])
        move_on(position)
        return
    if triggers.after_play:
        effects = collect(triggers.after_play, PlayContext(old, player, play, []))
    reactions = triggers.reactions
    position.agenda = (Window(reactions, effects), move_on) if reactions else (move_on,)
    if not position.hands[player] and (hooks := old.engine.after_last_play):
        effects = effects + collect(hooks, PlayContext(old, player, play, effects))
    perform(position, effects, player)


def _after_pass(old: Position, position: Position, player: int) -> None:
    if position.passes >= MAX_PASSES:
        end_by_lot(position)
    else:
        position.pending, position.agenda = _AFTER[player], (move_on,)
        perform(position, collect(old.engine.after_pass, Context(old, player)), player)


def _resume(position: Position) -> None:
    """Go on after an extra move, whose player keeps the turn unless it clears the table."""
    pending = position.pending
    if pending.clear is not None and pending.turn == (None, pending.mover):
        position.pending = Pending(pending.mover, pending.clear)
    move_on(position)
