"""Making a save's moves, each of which must be among the legal ones."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Final

from climbing_tricks._core.engine.at_once import awaited, with_answers
from climbing_tricks._core.engine.chance import Chance
from climbing_tricks._core.engine.flow import moves_at
from climbing_tricks._core.engine.holder import hold
from climbing_tricks._core.engine.leaving import advance_or_resign, why_not_resign
from climbing_tricks._core.engine.position import Position
from climbing_tricks._core.play import parse_move, why_illegal
from climbing_tricks._core.values.cards import CARDS, mask_of
from climbing_tricks._core.values.errors import ClimbingTricksError, RecordError
from climbing_tricks._core.values.moves import LazyMoves, Move
from climbing_tricks._core.values.resignation import Resignation

_CARD_MASKS: Final = {str(card): mask_of(card) for card in CARDS}
_RESIGNATION: Final = re.compile("resign ([0-9]{1,2})")
_BIG_HAND: Final = 14
"""A smaller hand's moves are quick to list."""
_MOST_KEPT: Final = 1 << 14
_NOTATION: Final[dict[int, tuple[Move, str]]] = {}
"""By a move's ``id``, the move and its text. While a move is kept, no other can get its id."""


def positions_from(position: Position, moves: tuple[str, ...], chance: Chance) -> list[Position]:
    """Return a position, and the one after each move."""
    positions = [position]
    for text in moves:
        position = advance_or_resign(position, _saved_move(position, text, len(positions)), chance)
        positions.append(position)
    return positions


def holding(position: Position, answers: Sequence[tuple[int, str]], chance: Chance) -> Position:
    """Return a position with the answers that were being held when it was saved."""
    turns, held = awaited(position), {}
    for player, text in answers:
        if player in turns and not _RESIGNATION.fullmatch(text):
            held[player] = _saved_move(turns[player], text, position.number + 1)
    if not len(answers) == len(held) < len(turns):
        raise RecordError("The save's 'answers' are not some of those that its game waits for")
    return with_answers(position, held, chance)


def notation(move: Move) -> str:
    """Return ``str(move)``, worked out once: the engine lists the same objects game after game."""
    known = _NOTATION.get(id(move))
    if known is None:
        if len(_NOTATION) >= _MOST_KEPT:
            _NOTATION.clear()
        known = _NOTATION[id(move)] = move, str(move)
    return known[1]


def saved_cards(text: str) -> int:
    """Look up cards that are written as a save writes them. Others go to the full reader."""
    names = text.split(" ")
    mask = 0
    for name in names:
        mask |= _CARD_MASKS.get(name, 0)
    return mask if mask.bit_count() == len(names) else mask_of(text)


def _saved_move(position: Position, text: str, number: int) -> Move:
    if position.turn is None:
        raise RecordError(f"Move {number} of the save comes after the end of its game")
    if position.question is None and position.hand(position.turn).bit_count() > _BIG_HAND:
        game, cards = position.engine.game, _cards_in(text)
        sure: Sequence[Move] = game.surely_legal(position, position.turn, cards)
        for move in sure:
            if notation(move) == text:
                return move
    moves = moves_at(position)
    # A rule's own move need not be one that the reader of typed input can tell apart.
    for move in moves if type(moves) is tuple else _candidates(moves, text):
        if notation(move) == text:
            return move
    if named := _RESIGNATION.fullmatch(text):
        if why_not_resign(position, int(named[1])):
            raise RecordError(f"Move {number} of the save is a resignation by nobody in the game")
        return Resignation(int(named[1]))
    return _typed_move(position, text, number)


def _candidates(moves: Sequence[Move], text: str) -> Sequence[Move]:
    """Return the few of very many moves that have the cards which a text names."""
    if not isinstance(moves, LazyMoves):
        return moves
    return (*moves.like(_cards_in(text)), *moves.others)


def _cards_in(text: str) -> int:
    cards = 0
    for word in text.split(" "):
        cards |= _CARD_MASKS.get(word.partition("=")[0], 0)
    return cards


def _typed_move(position: Position, text: str, number: int) -> Move:
    """Read a move in another spelling. An error gives a refusal's code, as its words name cards."""
    state = hold(position)
    try:
        move: Move = parse_move(state, text)
    except ClimbingTricksError:
        raise RecordError(f"Move {number} of the save cannot be read as one move") from None
    if refused := why_illegal(state, move):
        by = f", by rule {refused.rule!r}" if refused.rule else ""
        raise RecordError(f"Move {number} of the save is not legal ({refused.code}{by})")
    return move
