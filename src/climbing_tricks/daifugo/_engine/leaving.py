"""A player who resigns takes the worst free place, and the game goes on."""

from __future__ import annotations

from climbing_tricks.daifugo._engine.effects import take_place_away
from climbing_tricks.daifugo._engine.ending import end_game
from climbing_tricks.daifugo._engine.position import Position
from climbing_tricks.daifugo._engine.tricks import give_lead, move_on


def resign(before: Position, position: Position, player: int) -> None:
    """Take a player out of the game. If the turn was theirs, it goes on as after a pass."""
    take_place_away(position, player)
    position.disqualified += (player,)
    position.active &= ~(1 << player)
    if position.active.bit_count() <= 1:
        clear_away(position)
        end_game(position, None, position.seating)
    elif before.question is None and before.turn != player:
        position.turn = before.turn
    elif before.question is None:
        position.begin_move(player)
        if position.top is None and position.owner == player:
            give_lead(position)
        else:
            move_on(position)


def clear_away(position: Position) -> None:
    """Discard the hands of those who have resigned, face down.

    That waits until no question is open, so that a tribute which is due is still paid.
    """
    for player in position.clockwise(position.resigned):
        position.transfer(None, player, "aside", position.hand(player))
