# cython: binding=True
"""The functions that play either game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast, overload

from climbing_tricks._core.engine import wrong_answers
from climbing_tricks._core.engine.chance import BY_SECRET
from climbing_tricks._core.engine.flow import advance, is_legal, moves_at
from climbing_tricks._core.engine.game import game_named
from climbing_tricks._core.engine.holder import Holder, hold
from climbing_tricks._core.engine.log import backwards, secrets_of
from climbing_tricks._core.engine.position import Position
from climbing_tricks._core.values.arguments import as_int, check_seat
from climbing_tricks._core.values.errors import (
    IllegalMoveError,
    Refusal,
    SetupError,
    one,
    quote,
    refusal,
)
from climbing_tricks._core.values.events import Event, MoveMade
from climbing_tricks._core.values.moves import DECLINE, M, Move
from climbing_tricks._core.view import View

if TYPE_CHECKING:
    from climbing_tricks import daifugo, mighty
    from climbing_tricks._core.state import State


def legal_moves(state: State[M]) -> Sequence[M]:
    """Return the moves that :func:`apply` accepts: in a fixed order, and none only at the end."""
    return moves_at(position_of(state))  # type: ignore[return-value]


@overload
def apply(
    state: daifugo.State,
    move: daifugo.Move,
    *,
    player: int | None = None,
    move_number: int | None = None,
) -> daifugo.State: ...
@overload
def apply(
    state: mighty.State,
    move: mighty.Move,
    *,
    player: int | None = None,
    move_number: int | None = None,
) -> mighty.State: ...
@overload
def apply(
    state: State[M], move: M, *, player: int | None = None, move_number: int | None = None
) -> State[M]: ...
def apply(
    state: Holder, move: Move, *, player: int | None = None, move_number: int | None = None
) -> Holder:
    """Return the state after a legal move. The old state is untouched.

    A server passes the sender as ``player`` and the ``move_number`` that they saw. A wrong player
    or a repeated click is then refused before the move is looked at.

    :raises IllegalMoveError: If the move is not among :func:`legal_moves`.
    """
    position = position_of(state)
    if player is not None or move_number is not None or not is_legal(position, move):
        refused = _refuse(position, move, player, move_number)
        if refused is not None:
            raise IllegalMoveError(refused)
    return hold(advance(position, move, BY_SECRET))


def why_illegal(
    state: State[M], move: M, *, player: int | None = None, move_number: int | None = None
) -> Refusal | None:
    """Return why :func:`apply` would refuse a move, or ``None`` if it would not."""
    return _refuse(position_of(state), move, player, move_number)


def parse_move(state: State[M], text: str, *, player: int | None = None) -> M:
    """Read a typed move. It need not be legal, but the legal moves settle what a joker means.

    :raises NotationError: If the text is no move, or could be several.
    :raises IllegalMoveError: If the game is over, or it is not ``player``'s turn.
    """
    position = position_of(state)
    if refused := _refuse_sender(position, player, None):
        raise IllegalMoveError(refused)
    moves_at(position)
    move: M = position.engine.game.parse(position, text)
    return move


def position_of(state: object) -> Position:
    """Return the position inside a state."""
    if not isinstance(state, Holder):
        hint = ". A view has its own .legal_moves" if isinstance(state, View) else ""
        kind = one(type(state))  # not the text itself, which may be a save
        raise SetupError(f"Expected a state from new_game(), apply() or loads(), not {kind}{hint}")
    holder: Holder = state
    return holder._position


def _refuse(position: Position, move: Move, player: object, move_number: object) -> Refusal | None:
    """Return why a move may not be made, or ``None`` if it may."""
    refused = _refuse_sender(position, player, move_number)
    if refused is not None or is_legal(position, move):
        return refused
    game = position.engine.game
    if not isinstance(move, Move):
        return refusal("core.not-a-move", given=quote(move))
    if not isinstance(move, game.move_types):
        return refusal("core.wrong-game")
    if position.question is not None:
        return wrong_answers.refuse(position, position.question, move)
    assert position.turn is not None
    return game.explain(position, position.turn, move)


def _refuse_sender(position: Position, player: object, move_number: object) -> Refusal | None:
    if position.turn is None:
        return refusal("core.game-over")
    if player is not None and as_int(player) != position.turn:
        return refusal("core.not-your-turn", player=position.turn)
    if move_number is not None and as_int(move_number) != position.number:
        return refusal("core.stale-move", move_number=position.number)
    return None


@overload
def view(state: daifugo.State, player: int | None) -> daifugo.View: ...
@overload
def view(state: mighty.State, player: int | None) -> mighty.View: ...
@overload
def view(state: State[M], player: int | None) -> View[M]: ...
def view(state: Holder, player: int | None) -> object:
    """Return what a player may know, or with ``None`` what a spectator may."""
    position = position_of(state)
    return position.engine.game.view(position, _viewer(position, player))


def events(state: State[M], player: int | None) -> tuple[Event, ...]:
    """Return the events since the latest move, which comes first, with only that player's secrets.

    Before any move they are those of the deal. ``None`` stands for a spectator.
    """
    position = position_of(state)
    latest = []
    for event in backwards(position.log, secrets_of(position.secrets, _viewer(position, player))):
        latest.append(event)
        if isinstance(event, MoveMade):
            break
    return tuple(reversed(latest))


def _viewer(position: Position, player: int | None) -> int | None:
    return None if player is None else check_seat(player, position.engine.players)


def default_move(view: View[M]) -> M:
    """Return a harmless legal move, for a player who has run out of time.

    :raises IllegalMoveError: If it is not the viewer's turn.
    """
    if not isinstance(view, View):
        raise SetupError(f"default_move takes view(state, player), not {one(type(view))}")
    if not view.legal_moves:
        over = view.turn is None
        raise IllegalMoveError(
            refusal("core.game-over") if over else refusal("core.not-your-turn", player=view.turn)
        )
    declines = DECLINE in view.legal_moves
    return cast("M", DECLINE if declines else game_named(view.rules.game).default_move(view))
