"""Listing the legal moves and making one, as far as that is the same in both games."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from climbing_tricks._core.engine.agenda import run_agenda

if TYPE_CHECKING:
    from climbing_tricks._core.engine.chance import Chance
    from climbing_tricks._core.engine.position import P, Position
    from climbing_tricks._core.values.moves import Move

MAX_MOVES: Final = 10_000
"""Every game stops after this many moves, whatever its rules do."""


def moves_at(position: Position) -> Sequence[Move]:
    """Return the legal moves, which are listed once for each position."""
    if position.moves is None:
        assert position.turn is not None  # a finished game has its empty list
        position.moves = position.engine.list_moves(position, position.turn)
    return position.moves


def is_legal(position: Position, move: object) -> bool:
    """Say whether a move is among the legal ones."""
    moves = moves_at(position) if position.moves is None else position.moves
    # The usual move is the very object that was listed, and `is` costs far less than `==`.
    if type(moves) is tuple:
        for legal in moves:
            if legal is move:
                return True
    return isinstance(move, position.engine.game.move_types) and move in moves


def advance(before: P, move: Move, chance: Chance) -> P:
    """Return the position after a legal move. The position before it is untouched."""
    position = before.successor()
    position.chance = chance
    if before.question is None:
        assert before.turn is not None
        before.engine.make_move(before, position, before.turn, move)
    else:
        before.question.query.resolve(position, move)
    if position.agenda:
        run_agenda(position)
    if position.resigned or position.number >= MAX_MOVES:
        wind_up(position)
    return position


def wind_up(position: Position) -> None:
    """End a game that has gone on too long, or put away the cards of those who have resigned."""
    if position.turn is None:
        return
    if position.number >= MAX_MOVES:
        position.engine.game.cut_short(position, position.turn)
    elif position.question is None:
        position.engine.game.clear_away(position)
