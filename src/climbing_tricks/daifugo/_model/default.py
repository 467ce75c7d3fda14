"""A harmless move for a player who has run out of time."""

from __future__ import annotations

from climbing_tricks.daifugo._engine.many import ManyMoves
from climbing_tricks.daifugo._model.moves import PASS, Move, Play
from climbing_tricks.daifugo._model.view import View


def default_move(view: View) -> Move:
    """Pass, or else part with as little as possible."""
    moves = view.legal_moves
    if view.decision is not None:
        return moves[0]
    if PASS in moves:
        return PASS
    direction = -1 if view.is_reversed else 1

    def cost(play: Play) -> tuple[int, int, int]:
        return play.jokers, play.size, direction * play.low

    if isinstance(moves, ManyMoves):
        return moves.least(cost)
    return min([move for move in moves if isinstance(move, Play)], key=cost)
