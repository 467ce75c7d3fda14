"""A player's giving up, which can come at any moment of a game."""

from __future__ import annotations

from climbing_tricks._core.engine.agenda import run_agenda
from climbing_tricks._core.engine.chance import Chance
from climbing_tricks._core.engine.flow import advance, wind_up
from climbing_tricks._core.engine.position import P, Position
from climbing_tricks._core.values.errors import Refusal, refusal
from climbing_tricks._core.values.moves import Move
from climbing_tricks._core.values.resignation import Resignation, Resigned


def why_not_resign(position: Position, player: int) -> Refusal | None:
    """Return why a player cannot give up, or ``None`` if they can."""
    if position.turn is None:
        return refusal("core.game-over")
    if player not in position.still_playing() or position.resigned >> player & 1:
        return refusal("core.not-playing", player=player)
    return None


def advance_or_resign(before: P, move: Move, chance: Chance) -> P:
    """Return the position after a legal move or a resignation, as a record has them."""
    if not isinstance(move, Resignation):
        return advance(before, move, chance)
    position = before.successor()
    position.chance = chance
    position.resigned |= 1 << move.player
    position.note(Resigned(None, move.player, move))
    question = before.question
    if question is not None and question.player == move.player:
        # Ask again, since a resigned player's question is answered automatically.
        position.agenda = (question.query, *position.agenda)
    elif question is not None:
        position.question, position.turn, position.moves = question, before.turn, before.moves
    position.engine.game.resign(before, position, move.player)
    run_agenda(position)
    wind_up(position)
    return position
