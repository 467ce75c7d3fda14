"""A harmless move for a player who has run out of time."""

from __future__ import annotations

from climbing_tricks._core.values.cards import Card, CardSet
from climbing_tricks._core.values.moves import CardChoices
from climbing_tricks.mighty._engine.ranking import HEIGHTS
from climbing_tricks.mighty._model.moves import Discard, FriendCall, Move, Play
from climbing_tricks.mighty._model.view import View


def default_move(view: View) -> Move:
    """Pass, keep the contract, call the best missing card, and part with the cheapest cards."""
    moves = view.legal_moves
    first = moves[0]

    def worth(card: Card) -> tuple[bool, bool, bool, int]:
        is_trump = view.contract is not None and card.suit is view.contract.trump
        return card == view.mighty, card.is_joker, is_trump, HEIGHTS[card._index]

    if isinstance(first, Discard) and isinstance(moves, CardChoices):
        return Discard(CardSet(sorted(view.can_add(), key=worth)[: len(first.cards)]))
    if plays := [move for move in moves if isinstance(move, Play)]:
        return min(plays, key=lambda play: (worth(play.card), play.call))
    own = view.hand | view.discard
    calls = [m for m in moves if isinstance(m, FriendCall) and m.cards and not m.cards & own]
    if calls:
        return max(calls, key=lambda call: sorted(map(worth, call.cards), reverse=True))
    return first
