"""Listing a turn's moves, and making one."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final

import attrs

from climbing_tricks._core.engine import agenda, questions
from climbing_tricks._core.rules.hooks import collect
from climbing_tricks._core.values.cards import FOLD
from climbing_tricks._core.values.moves import CardChoices
from climbing_tricks.mighty._cache.plays import plays_of
from climbing_tricks.mighty._cache.spots import spot_after
from climbing_tricks.mighty._engine import auction, exchange, sides, tricks
from climbing_tricks.mighty._engine import ending as scoring
from climbing_tricks.mighty._engine.effects import perform
from climbing_tricks.mighty._engine.judge import menu
from climbing_tricks.mighty._engine.position import Position, successor
from climbing_tricks.mighty._model.context import PlayContext
from climbing_tricks.mighty._model.moves import Bid, Contract, Discard, FriendCall, Move, Pass, Play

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
        moves, hooks = tricks.playable(position, spot, player), spot.offers
    else:
        moves, hooks = menu(position, player), position.engine.offers
    if hooks and (extra := tuple(questions.offers(position, hooks))):
        if isinstance(moves, CardChoices):
            return attrs.evolve(moves, others=extra)
        return (*moves, *extra)
    return moves


def advance(old: Any, move: Any) -> Position:
    """Return the position after a legal move. A card that wakes no rule is the hot path."""
    if type(move) is not Play or old.question is not None:
        return _advance_slowly(old, move)
    new = successor(old)
    player, spot, bit = old.turn, old.spot, move._bit
    hands = [*old.hands]
    hands[player] ^= bit
    new.hands = tuple(hands)
    new.log = (old.log, player, move)
    new.plays = plays = old.plays + (move,)  # noqa: RUF005 - twice as fast as unpacking
    if spot.suit is None:
        new.spot = spot = spot.led.get(move._lead) or spot_after(old.engine, spot, move, old.played)
    if bit & old.watched:
        sides.card_played(new, bit)
    if spot.after_play and (hooks := old.engine.after_card[move]):
        new.agenda = (tricks.next_card,)
        perform(new, collect(hooks, PlayContext(new, player, move)), player)
    elif player != old.order[-1]:
        new.turn = player = old.order[len(plays)]
        if spot.plain:  # the usual case of `playable`, without its calls
            hand, (suit, to, in_suit) = hands[player], spot.plain
            if not (held := hand & suit):
                new.moves = plays_of(hand)
            elif held == hand & to:
                new.moves = in_suit[held % FOLD] or plays_of(held)
            else:
                new.moves = plays_of(hand & to)
        return new
    else:
        tricks.collect_trick(new, spot)
    if new.agenda:
        agenda.run(new)
    return new


def _advance_slowly(old: Any, move: Any) -> Position:
    position, player = successor(old), old.turn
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
