"""The declarer's turns: the kitty, the contract, the discard and the friend call."""

from __future__ import annotations

from functools import partial

from climbing_tricks._core.engine.agenda import run_stage
from climbing_tricks._core.values.events import MoveMade
from climbing_tricks.mighty._engine import ending, sides, tricks
from climbing_tricks.mighty._engine.judge import discard_size
from climbing_tricks.mighty._engine.position import Position
from climbing_tricks.mighty._engine.records import Sides
from climbing_tricks.mighty._model.context import known
from climbing_tricks.mighty._model.events import ContractChanged
from climbing_tricks.mighty._model.moves import Contract, Discard, FriendCall
from climbing_tricks.mighty._model.names import DISCARD, KITTY


def take_kitty(position: Position) -> None:
    """Hand the kitty to the declarer, who must then state the contract."""
    declarer = known(position.declarer, "declarer")
    if declarer not in position.active:
        ending.redeal(position)
        return
    position.transfer(None, KITTY, declarer, position.cards_in(KITTY))
    position.phase, position.turn = "contract", declarer


def set_contract(position: Position, rule: str | None, contract: Contract) -> None:
    """Replace the contract."""
    if contract != position.contract:
        position.contract = contract
        position.note(partial(ContractChanged, rule, contract))


def state_contract(position: Position, player: int, move: Contract) -> None:
    """Take the declarer's contract."""
    position.note_move(player, move)
    set_contract(position, None, move)
    run_stage(position, position.engine.after_contract, player, _ask_discard)


def discard(position: Position, player: int, move: Discard) -> None:
    """Bury the declarer's cards."""
    seen, unseen = partial(MoveMade, None, player, move), partial(MoveMade, None, player, None)
    position.confide(1 << player, seen, unseen)
    position.transfer(None, player, DISCARD, move.cards._mask, 0, "player")
    run_stage(position, position.engine.after_discard, player, _ask_friend)


def call_friend(position: Position, player: int, move: FriendCall) -> None:
    """Take the friend call."""
    position.note_move(player, move)
    sides.take_call(position, move)
    run_stage(position, position.engine.after_friend, player, tricks.first_lead)


def _ask_discard(position: Position) -> None:
    declarer = known(position.declarer, "declarer")
    position.phase = "discard"
    if discard_size(position, declarer) > 0:
        position.turn = declarer
    else:
        run_stage(position, position.engine.after_discard, declarer, _ask_friend)


def _ask_friend(position: Position) -> None:
    declarer = known(position.declarer, "declarer")
    position.phase = "friend"
    if position.engine.has_friend_calls(position, declarer):
        position.turn = declarer
    else:
        position.sides = Sides(settled=True)
        run_stage(position, position.engine.after_friend, declarer, tricks.first_lead)
