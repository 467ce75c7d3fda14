"""Putting a play on the table, giving the next turn, and clearing the table."""

from __future__ import annotations

from functools import partial
from typing import Final

from climbing_tricks._core.engine.position import MOST_PLAYERS
from climbing_tricks._core.rules.hooks import Answers
from climbing_tricks._core.values.events import LeadGiven
from climbing_tricks.daifugo._engine.effects import flip, turn_round
from climbing_tricks.daifugo._engine.position import Delayed, Handover, Position
from climbing_tricks.daifugo._engine.settling import perform
from climbing_tricks.daifugo._model.events import Skipped, TableCleared
from climbing_tricks.daifugo._model.moves import Play

# Nearly every trick has these events, so they are made once.
_CLEARED: Final = TableCleared(None)
_LEADS: Final = tuple([LeadGiven(None, player) for player in range(MOST_PLAYERS)])


def put_down(position: Position, player: int, play: Play) -> None:
    """Move a play to the table, for all who are in the trick to answer."""
    engine = position.engine
    position.take_from_hand(player, play._mask)
    position.table |= play._mask
    position.trick += (play,)
    position.top, position.owner, position.passes = play, player, 0
    position.waiting = position.active & ~position.sitting_out
    if not engine.owner_answers:
        position.waiting &= ~(1 << player)


def perform_then_move_on(position: Position, effects: Answers, player: int) -> None:
    """Carry out a move's effects, and queue the next turn behind whatever they queue."""
    position.agenda += (move_on,)
    perform(position, effects, player)


def move_on(position: Position) -> None:
    """Give the next turn, once a move's effects and questions are through."""
    clear, given = position.pending_clear, position.pending_turn
    if clear is not None:
        _clear_table(position, clear.rule, clear.player, given)
        return
    position.waiting &= position.active
    skipped_all = _skip(position) if position.pending_skips else None
    if given is not None and position.active >> given.player & 1:
        position.turn = given.player
    elif position.waiting and skipped_all is None:
        position.turn = position.after(position.mover, position.waiting)
    else:
        _clear_table(position, skipped_all, position.owner, None)


def give_lead(position: Position) -> None:
    """Give the lead to whom an effect has named, or else to the mover."""
    given = position.pending_turn
    leader = position.mover if given is None else given.player
    if not position.active >> leader & 1:
        leader = position.after(leader, position.active)
    position.turn = position.owner = leader
    position.waiting = position.active & ~position.sitting_out
    position.note(_LEADS[leader] if given is None else partial(LeadGiven, given.rule, leader))


def _skip(position: Position) -> str | None:
    """Take their turns from the skipped. If nobody else is left, return the rule behind that."""
    others = position.waiting & ~(1 << position.mover)
    for skipped, skip in zip(position.to_be_skipped(), position.pending_skips, strict=False):
        position.waiting &= ~(1 << skipped)
        if skip.as_pass and position.engine.pass_is_final:
            position.sitting_out |= 1 << skipped
        position.note(Skipped(skip.rule, skipped))
    return None if position.waiting & others else position.pending_skips[0].rule


def _clear_table(position: Position, rule: str | None, leader: int, given: Handover | None) -> None:
    """End the trick, and give the lead once whatever that causes is done."""
    engine, winner = position.engine, position.owner
    has_effects = engine.after_trick.hooks and position.top is not None
    effects = engine.after_trick.answers(position, winner, position.top) if has_effects else ()
    position.note(_CLEARED if rule is None else partial(TableCleared, rule))
    position.pile |= position.table
    position.table = position.sitting_out = 0
    position.top = None
    position.trick = position.locks = ()
    position.is_reversed = position.is_revolution
    position.forget_trick()
    if position.later_flips:
        _count_down_flips(position)
    if position.turns_back is not None:
        turn_round(position, position.turns_back, None)
    position.begin_move(leader)
    position.pending_turn = given
    if effects or position.delayed:
        held_back = [partial(land_late, delayed) for delayed in position.delayed]
        position.delayed, position.agenda = (), (*held_back, give_lead, *position.agenda)
        perform(position, effects, winner)
    else:
        give_lead(position)


def land_late(delayed: Delayed, position: Position) -> None:
    """Carry out effects that have had to wait."""
    perform(position, delayed.effects, delayed.player)


def _count_down_flips(position: Position) -> None:
    """Carry out the revolutions that were waiting for this clear."""
    flips = [later._replace(clears_left=later.clears_left - 1) for later in position.later_flips]
    position.later_flips = tuple([later for later in flips if later.clears_left])
    for later in flips:
        if not later.clears_left:
            flip(position, later.rule, later.invert_classes)
