"""The declarer's turns: the kitty, the contract, the discard and the friend call."""

from __future__ import annotations

from functools import partial

from climbing_tricks._core.values.events import MoveMade
from climbing_tricks.mighty._engine import ending as scoring
from climbing_tricks.mighty._engine import sides, tricks
from climbing_tricks.mighty._engine.judge import discard_size, menu
from climbing_tricks.mighty._engine.position import DISCARD, KITTY, Position, Sides
from climbing_tricks.mighty._model.context import known
from climbing_tricks.mighty._model.events import ContractChanged
from climbing_tricks.mighty._model.moves import Contract, Discard, FriendCall


def take_kitty(position: Position) -> None:
    """Hand the kitty to the declarer, who must then state the contract."""
    declarer = known(position.declarer, "declarer")
    if declarer not in position.active:
        scoring.redeal(position)
        return
    position.transfer(None, KITTY, declarer, position.mask(KITTY))
    position.phase, position.turn = "contract", declarer


def set_contract(position: Position, rule: str | None, contract: Contract) -> None:
    """Replace the contract."""
    if contract != position.contract:
        position.contract = contract
        position.note(partial(ContractChanged, rule, contract))


def state_contract(position: Position, player: int, move: Contract) -> None:
    """Take the declarer's contract."""
    position.log = (position.log, player, move)
    set_contract(position, None, move)
    position.stage(position.engine.after_contract, player, _ask_discard)


def discard(position: Position, player: int, move: Discard) -> None:
    """Bury the declarer's cards."""
    seen, unseen = partial(MoveMade, None, player, move), partial(MoveMade, None, player, None)
    position.confide(1 << player, seen, unseen)
    position.transfer(None, player, DISCARD, move.cards._mask, picked_by="player")
    position.stage(position.engine.after_discard, player, _ask_friend)


def call_friend(position: Position, player: int, move: FriendCall) -> None:
    """Take the friend call."""
    position.log = (position.log, player, move)
    sides.take_call(position, move)
    position.stage(position.engine.after_call[move].after_friend, player, tricks.first_lead)


def _ask_discard(position: Position) -> None:
    declarer = known(position.declarer, "declarer")
    position.phase = "discard"
    if discard_size(position, declarer) > 0:
        position.turn = declarer
    else:
        position.stage(position.engine.after_discard, declarer, _ask_friend)


def _ask_friend(position: Position) -> None:
    declarer = known(position.declarer, "declarer")
    position.phase = "friend"
    if calls := menu(position, declarer):
        position.turn, position.moves = declarer, None if position.engine.offers else calls
    else:
        position.sides = Sides(settled=True)
        position.stage(position.engine.after_friend, declarer, tricks.first_lead)
