"""Listing a turn's moves, and making one."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final

import attrs

from climbing_tricks.core import agenda, questions
from climbing_tricks.core.moves import CardChoices
from climbing_tricks.mighty import auction, exchange, scoring, tricks
from climbing_tricks.mighty.context import known
from climbing_tricks.mighty.menus import menu
from climbing_tricks.mighty.moves import Bid, Contract, Discard, FriendCall, Move, Pass, Play
from climbing_tricks.mighty.position import Position, successor
from climbing_tricks.mighty.tricks import play_card, playable

_STEPS: Final[Mapping[type, Callable[[Position, int, Any], None]]] = {
    Pass: auction.speak,
    Bid: auction.speak,
    Contract: exchange.state_contract,
    Discard: exchange.discard,
    FriendCall: exchange.call_friend,
}


def list_moves(position: Position) -> Sequence[Move]:
    """Return the moves of an ordinary turn: the game's own, then those that rules offer."""
    spot, player = position.spot, position.turn
    if player is None:
        return ()
    moves: Sequence[Move]
    if spot is not None:
        moves, hooks = playable(position, spot, player), spot.offers
    else:
        moves, hooks = menu(position, player), position.engine.offers
    if hooks and (extra := tuple(questions.offers(position, hooks))):
        if isinstance(moves, CardChoices):
            return attrs.evolve(moves, others=extra)
        return (*moves, *extra)
    return moves


def advance(old: Position, move: Any) -> Position:
    """Return the position after a legal move."""
    if type(move) is Play and old.question is None:
        return play_card(old, move)
    position, player = successor(old), known(old.turn, "player to move")
    if old.question is not None:
        old.question.resolve(position, move)
    elif type(move) in _STEPS:
        _STEPS[type(move)](position, player, move)
    else:
        position.agenda = (lambda later: _resume(later, player),)
        offer = questions.offers(old, old.engine.offers)[move]
        questions.take_offer(position, offer, player, move)
    if position.agenda:
        agenda.run(position)
    if position.number >= agenda.MAX_MOVES and position.outcome is None:
        position.turn = position.question = None
        scoring.redeal(position)
    return position


def _resume(position: Position, player: int) -> None:
    if position.phase == "play":
        tricks.check_hands(position)
        if not position.hands[player]:
            scoring.finish(position)
            return
    position.turn = player
