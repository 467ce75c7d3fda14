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
    """Return the players who can move now with ``at_once=True``, and have not yet done so.

    That is the player whose turn it is and, where questions do not depend on each other, all who
    would be asked next: those who pay a tax, say, or who might react to a play. Who has answered
    can hint at their cards, so keep this list on the server.
    """
    return tuple(awaited(position_of(state)))


def resign(state: S, player: int) -> S:
    """Return the state after a player gives up this game, in or out of turn.

    In Daifugō they take the worst free place, and the game goes on. In Mighty their side loses the
    remaining tricks; until the auction has been won, the hand is redealt. A rule's questions to
    the player are declined from then on, or given their first legal answer.

    :raises IllegalMoveError: If the game is over, or the player is no longer in it.
    """
    before = position_of(state)
    player = check_seat(player, before.engine.players)
    if refused := why_not_resign(before, player):
        raise IllegalMoveError(refused)
    after = advance_or_resign(before, Resignation(player), BY_SECRET)
    return cast("S", hold(keeping_answers(before, after, BY_SECRET)))
