"""Making an ordinary move: a play, a pass, or an extra move that a rule offers.

Each move changes the position, lands the effects that the rules have for it, and moves on to the
next turn. Effects may queue questions, and those come before the next turn.
"""

from __future__ import annotations

from functools import partial
from typing import Final

from climbing_tricks._core.engine.questions import take_offer
from climbing_tricks._core.rules.hooks import Answers
from climbing_tricks._core.values.masks import PlayedCards
from climbing_tricks._core.values.moves import Choice
from climbing_tricks.daifugo._engine.ending import end_by_lot
from climbing_tricks.daifugo._engine.position import Handover, Position
from climbing_tricks.daifugo._engine.reactions import Tasks, Window, ask_for_interruptions
from climbing_tricks.daifugo._engine.settling import with_last_play
from climbing_tricks.daifugo._engine.tricks import move_on, perform_then_move_on, put_down
from climbing_tricks.daifugo._model.moves import Move, Pass, Play

MAX_PASSES: Final = 20
"""This many passes in a row, which takes leaders who may pass, end a game by lot."""


def make_move(before: Position, position: Position, player: int, move: Move) -> None:
    """Make a legal move on ``position``, a copy of ``before``. The hooks read ``before``."""
    position.begin_move(player)
    if isinstance(move, PlayedCards):
        _play(before, position, player, move)
    elif isinstance(move, Pass):
        _pass(before, position, player, move)
    else:
        _take_offer(before, position, player, move)


def _play(before: Position, position: Position, player: int, play: Play) -> None:
    engine = position.engine
    position.note_move(player, play)
    put_down(position, player, play)
    effects = engine.after_play.answers(before, player, play)
    if engine.before_effects.hooks:
        effects = [*effects, *engine.before_effects.answers(before, player, play)]
    if engine.interruptions.hooks:
        ask_for_interruptions(position, effects, partial(_take_effect, before, player, play))
    else:
        _take_effect(before, player, play, effects, (), position)


def _take_effect(
    before: Position, player: int, play: Play, effects: Answers, then: Tasks, position: Position
) -> None:
    """Land a play's effects. Then come some further tasks, the reactions and the next turn."""
    engine = position.engine
    position.agenda = (*then, Window(effects)) if engine.reactions.hooks else then
    if play._mask == before.hand(player):
        perform_then_move_on(position, with_last_play(before, player, play, effects), player)
    elif effects or position.agenda:
        perform_then_move_on(position, effects, player)
    else:
        move_on(position)


def _pass(before: Position, position: Position, player: int, move: Move) -> None:
    engine = position.engine
    position.note_move(player, move)
    position.waiting &= ~(1 << player)
    position.passes += 1
    if engine.pass_is_final:
        position.sitting_out |= 1 << player
    if position.passes >= MAX_PASSES:
        end_by_lot(position)
    elif engine.after_pass.hooks:
        perform_then_move_on(position, engine.after_pass.answers(before, player), player)
    else:
        move_on(position)


def _take_offer(before: Position, position: Position, player: int, move: Choice) -> None:
    position.pending_turn, position.agenda = Handover(None, player), (_after_offer,)
    position.passes = 0
    take_offer(position, position.engine.offers.answers(before, player), player, move)


def _after_offer(position: Position) -> None:
    """Go on after an extra move, whose player keeps the turn unless the move clears the table."""
    keeps_turn = position.pending_turn == Handover(None, position.mover)
    if keeps_turn and position.pending_clear is not None:
        position.pending_turn = None
    move_on(position)
