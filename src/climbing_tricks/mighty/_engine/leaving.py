"""The side of a player who resigns loses the remaining tricks."""

from __future__ import annotations

from climbing_tricks._core.engine.position import EVERYBODY
from climbing_tricks.mighty._engine import ending
from climbing_tricks.mighty._engine.position import Position
from climbing_tricks.mighty._engine.tricks import take_rest
from climbing_tricks.mighty._model.names import KITTY, TAKEN


def resign(before: Position, position: Position, player: int) -> None:
    """Give the other side every card that is left. Before there is a contract, deal again."""
    if position.phase == "score":  # no trick is left, and only the rules' last questions are
        return
    position.turn = position.question = position.moves = None
    position.agenda = ()
    declarer = position.declarer
    side = (declarer, *position.sides.friends)
    others = [other for other in position.active if (other in side) != (player in side)]
    if declarer not in position.active or position.contract is None or not others:
        ending.redeal(position)
        return
    taker = declarer if declarer in others else others[0]
    if position.phase != "play":
        position.transfer(None, KITTY, TAKEN[taker], position.cards_in(KITTY), EVERYBODY)
    left = min(max(map(int.bit_count, position.hands())), position.engine.trick_count)
    position.set_taken(taker, position.taken[taker] | position.table)
    position.table, position.plays = 0, ()
    take_rest(None, taker, position, left)


def clear_away(position: Position) -> None:
    """Do nothing: the other side has taken the cards of a player who resigned."""
