"""Making an ordinary move.

A game goes from the auction (``auction.py``) through the declarer's turns (``exchange.py``) and the
tricks (``tricks.py``) to the score (``ending.py``). Each step ends by giving somebody the turn, or
by running a stage and naming the step that comes after the stage's effects.
"""

from __future__ import annotations

from functools import partial

from climbing_tricks._core.engine.questions import take_offer
from climbing_tricks._core.values.masks import PlayedCards
from climbing_tricks.mighty._engine import auction, ending, exchange
from climbing_tricks.mighty._engine.position import Position
from climbing_tricks.mighty._engine.tricks import check_hands, play_card
from climbing_tricks.mighty._model.moves import Bid, Contract, Discard, FriendCall, Move, Pass


def make_move(before: Position, position: Position, player: int, move: Move) -> None:
    """Make a legal move on ``position``, which is a copy of ``before``."""
    if isinstance(move, PlayedCards):
        play_card(position, player, move)
    elif isinstance(move, Bid):
        auction.take_bid(position, player, move)
    elif isinstance(move, Pass):
        auction.take_pass(position, player, move)
    elif isinstance(move, Contract):
        exchange.state_contract(position, player, move)
    elif isinstance(move, Discard):
        exchange.discard(position, player, move)
    elif isinstance(move, FriendCall):
        exchange.call_friend(position, player, move)
    else:
        position.agenda = (partial(_after_offer, player),)
        take_offer(position, position.engine.offers.answers(before, player), player, move)


def _after_offer(player: int, position: Position) -> None:
    """Give the turn back after an extra move, unless that move has emptied the hands."""
    if position.phase == "play":
        check_hands(position)
        if not position.hand(player):
            ending.finish(position)
            return
    position.turn = player
