"""Who moves next, and clearing the table."""

from __future__ import annotations

from typing import Final

from climbing_tricks._core.rules.hooks import collect
from climbing_tricks._core.values.containers import Memo
from climbing_tricks._core.values.events import LeadGiven
from climbing_tricks.daifugo._engine import effects as handlers
from climbing_tricks.daifugo._engine.ending import perform
from climbing_tricks.daifugo._engine.position import REVOLUTION, Pending, Position
from climbing_tricks.daifugo._model.context import PlayContext
from climbing_tricks.daifugo._model.events import Skipped, TableCleared
from climbing_tricks.daifugo._model.moves import Play

# The commonest events are made once, which keeps them off the hot path.
_CLEARED: Final = Memo[str | None, TableCleared](TableCleared)
_LEADS: Final = tuple(LeadGiven(None, player) for player in range(12))


def put_down(position: Position, player: int, play: Play) -> int:
    """Move a play to the table, for all who are in the trick to answer. Return the hand left."""
    hands = [*position.hands]
    hands[player] ^= play._mask
    position.hands = tuple(hands)
    position.table |= play._mask
    position.trick += (play,)
    position.top, position.facing = play, None
    position.owner = player
    position.passes = 0
    owner = 0 if position.engine.owner_answers else 1 << player
    position.waiting = position.active & ~(position.sitting_out | owner)
    return hands[player]


def move_on(position: Position) -> None:
    """Give the next turn, after a move whose effects may have a say in it."""
    pending = position.pending
    turn = pending.turn
    if pending.clear is not None:
        clear_table(position, pending.clear[0], pending.clear[1], turn)
        return
    position.waiting &= position.active
    skipped_by = _skip(position) if pending.skips else None
    if turn is not None and position.active >> turn[1] & 1:
        position.turn = turn[1]
    elif position.waiting and skipped_by is None:
        position.turn = position.after(pending.mover, position.waiting)
    else:
        clear_table(position, skipped_by, position.owner)


def _skip(position: Position) -> str | None:
    """Take their turns from the skipped. If nobody else is left, return the rule behind that."""
    mover, skips = position.pending.mover, position.pending.skips
    others = position.waiting & ~(1 << mover)
    for rule, as_pass in skips[: others.bit_count()]:
        skipped = position.after(mover, position.waiting)
        position.waiting ^= 1 << skipped
        if as_pass and position.engine.pass_is_final:
            position.sitting_out |= 1 << skipped
        position.note(Skipped(rule, skipped))
    return None if position.waiting & others else skips[0][0]


def clear_table(
    position: Position, rule: str | None, leader: int, turn: tuple[str | None, int] | None = None
) -> None:
    """End the trick, and give the lead once whatever that causes is done."""
    engine, top, slow, effects = position.engine, position.top, position.slow, None
    if engine.after_trick and top is not None:
        effects = collect(engine.after_trick, PlayContext(position, position.owner, top, []))
    position.log = (position.log, None, _CLEARED[rule])
    position.pile |= position.table
    position.table = position.sitting_out = 0
    position.top = position.facing = None
    position.trick = position.locks = ()
    position.order &= REVOLUTION
    if position.memory is not engine.initial_memory and engine.trick_memory:
        position.forget_trick()
    if slow.flips or slow.turns_back:
        _expire(position)
    if effects or turn:
        position.pending = Pending(leader, turn=turn)
        position.agenda = (begin_trick, *position.agenda)
        perform(position, effects or [], position.owner)
    else:
        _give_lead(position, None, leader)


def begin_trick(position: Position) -> None:
    """Give the lead to whom an effect has named, or else to the pending mover."""
    _give_lead(position, *position.pending.turn or (None, position.pending.mover))


def _give_lead(position: Position, rule: str | None, leader: int) -> None:
    position.waiting = active = position.active
    if not active >> leader & 1:
        leader = position.after(leader, active)
    position.turn = position.owner = leader
    position.log = (position.log, None, _LEADS[leader] if rule is None else LeadGiven(rule, leader))


def _expire(position: Position) -> None:
    """Carry out the flips and the turning back that were waiting for this clear."""
    flips = [flip._replace(clears_left=flip.clears_left - 1) for flip in position.slow.flips]
    position.edit().flips = tuple(flip for flip in flips if flip.clears_left)
    for flip in flips:
        if not flip.clears_left:
            handlers.flip(position, flip.rule, flip.invert_classes)
    if position.slow.turns_back:
        handlers.turn_round(position, position.slow.turns_back, None)
