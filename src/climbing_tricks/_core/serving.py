"""What a server does besides taking moves in turn: asking several players, and losing one."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from climbing_tricks._core.engine.at_once import awaited, keeping_answers
from climbing_tricks._core.engine.chance import BY_SECRET
from climbing_tricks._core.engine.holder import hold
from climbing_tricks._core.engine.leaving import advance_or_resign, why_not_resign
from climbing_tricks._core.play import position_of
from climbing_tricks._core.values.arguments import check_seat
from climbing_tricks._core.values.errors import IllegalMoveError
from climbing_tricks._core.values.moves import M
from climbing_tricks._core.values.resignation import Resignation

if TYPE_CHECKING:
    from climbing_tricks._core.start import S
    from climbing_tricks._core.state import State


def waiting_for(state: State[M]) -> tuple[int, ...]:
    """Return the players from whom :func:`apply` would now take a move with ``at_once=True``.

    Usually that is just the player to move. When several players face questions that do not depend
    on each other, such as which cards to pay as tax, it lists all who have not answered yet. Keep
    this list on the server: who has already answered can hint at their cards.
    """
    return tuple(awaited(position_of(state)))


def resign(state: S, player: int) -> S:
    """Return the state after a player gives up this game, in or out of turn.

    In Daifugō the player takes the lowest place that is still free, and the others play on. In
    Mighty the player's side loses the remaining tricks, or, if nobody has won the auction yet, the
    game ends as a redeal. If a rule asks the player something later, the engine declines for them,
    or gives the first legal answer where declining is not allowed.

    :raises IllegalMoveError: If the game is over, or the player is no longer in it.
    """
    before = position_of(state)
    player = check_seat(player, before.engine.players)
    if refused := why_not_resign(before, player):
        raise IllegalMoveError(refused)
    after = advance_or_resign(before, Resignation(player), BY_SECRET)
    return cast("S", hold(keeping_answers(before, after, BY_SECRET)))
