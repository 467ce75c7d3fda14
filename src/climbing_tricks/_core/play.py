# cython: binding=True
"""The functions that play either game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, cast, overload

from climbing_tricks._core.engine import wrong_answers
from climbing_tricks._core.engine.at_once import answered, keeping_answers, turns_at, with_answers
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
from climbing_tricks._core.values.resignation import Resignation
from climbing_tricks._core.view import View

if TYPE_CHECKING:
    from climbing_tricks import daifugo, mighty
    from climbing_tricks._core.state import State


def legal_moves(state: State[M]) -> Sequence[M]:
    """Return every move that the player to move may make.

    These are exactly the moves that :func:`apply` accepts, and the same state always lists them in
    the same order. The list is empty only when the game is over.

    >>> from climbing_tricks import daifugo
    >>> state = daifugo.new_game(seed=1)
    >>> apply(state, legal_moves(state)[0]).move_number
    1
    """
    return moves_at(position_of(state))  # type: ignore[return-value]


@overload
def apply(
    state: daifugo.State,
    move: daifugo.Move,
    *,
    player: int | None = None,
    move_number: int | None = None,
    at_once: bool = False,
) -> daifugo.State: ...
@overload
def apply(
    state: mighty.State,
    move: mighty.Move,
    *,
    player: int | None = None,
    move_number: int | None = None,
    at_once: bool = False,
) -> mighty.State: ...
@overload
def apply(
    state: State[M],
    move: M,
    *,
    player: int | None = None,
    move_number: int | None = None,
    at_once: bool = False,
) -> State[M]: ...
def apply(
    state: State[Any],
    move: Move,
    *,
    player: int | None = None,
    move_number: int | None = None,
    at_once: bool = False,
) -> State[Any]:
    """Make a move, and return the new state. The old state does not change.

    :param player: For a server: who sent the move. The move is refused if it is not their turn.
    :param move_number: For a server: the ``move_number`` of the view that the sender saw. The move
        is refused if the game has moved on since, as it has after a double click.
    :param at_once: Accept the move from any ``player`` whom :func:`waiting_for` lists, even out of
        turn. Their answer is held, unseen by the others, until everybody listed has answered.
    :raises IllegalMoveError: If the move is not among :func:`legal_moves`.
    """
    position = position_of(state)
    if at_once:
        return hold(_answer_at_once(position, move, player, move_number))
    if player is not None or move_number is not None or not is_legal(position, move):
        refused = _refuse(position, move, player, move_number)
        if refused is not None:
            raise IllegalMoveError(refused)
    after = advance(position, move, BY_SECRET)
    return hold(keeping_answers(position, after, BY_SECRET) if position.held else after)


def why_illegal(
    state: State[M] | View[M],
    move: M,
    *,
    player: int | None = None,
    move_number: int | None = None,
    at_once: bool = False,
) -> Refusal | None:
    """Return why :func:`apply` would refuse a move, or ``None`` if the move is legal.

    The arguments are those of :func:`apply`. A client can pass its view in place of the state, and
    the move is then judged as a move by the view's player.
    """
    position, player = _position_and_sender(state, player)
    return _refuse(_as_asked(position, player) if at_once else position, move, player, move_number)


def parse_move(
    state: State[M] | View[M], text: str, *, player: int | None = None, at_once: bool = False
) -> M:
    """Turn text that a player typed, such as ``"7S 7H"`` or ``"bid 14S"``, into a move.

    The move that comes back may be illegal: :func:`apply` checks that. Where the text leaves
    something open, such as the card that a joker stands for, the legal moves decide. A client can
    pass its view in place of the state, and the text is then read as a move by the view's player.

    :param player: Who typed the text; by default the player to move.
    :param at_once: Allow ``player`` to be anybody whom :func:`waiting_for` lists.
    :raises NotationError: If the text is not a move, or could mean several moves.
    :raises IllegalMoveError: If the game is over, or it is not ``player``'s turn.
    """
    position, player = _position_and_sender(state, player)
    position = _as_asked(position, player) if at_once else position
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


def _position_and_sender(game: object, player: int | None) -> tuple[Position, int | None]:
    """Return the position of a state and a sender, or a stand-in for a view and its own player."""
    if not isinstance(game, View):
        return position_of(game), player
    from climbing_tricks._core.following.stand_ins import own_turn

    return own_turn(game, player)


def _as_asked(position: Position, player: object) -> Position:
    """Return the position as a player meets it when all who can be asked are asked at once."""
    number = position.turn if player is None else as_int(player)
    asked = None if number is None else turns_at(position).get(number)
    if asked is None:
        return position
    return answered(asked) if number in dict(position.held) else asked


def _answer_at_once(
    position: Position, move: Move, player: object, move_number: object
) -> Position:
    asked = _as_asked(position, player)
    if refused := _refuse(asked, move, player, move_number):
        raise IllegalMoveError(refused)
    assert asked.turn is not None
    return with_answers(position, {asked.turn: move}, BY_SECRET)


def _refuse(position: Position, move: Move, player: object, move_number: object) -> Refusal | None:
    """Return why a move may not be made, or ``None`` if it may."""
    refused = _refuse_sender(position, player, move_number)
    if refused is not None or is_legal(position, move):
        return refused
    game = position.engine.game
    if not isinstance(move, Move):
        return refusal("core.not-a-move", given=quote(move))
    if isinstance(move, Resignation):
        return refusal("core.not-offered", move=move)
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
    if position.held and not position.moves:
        return refusal("core.already-answered")
    return None


@overload
def view(state: daifugo.State, player: int | None, *, at_once: bool = False) -> daifugo.View: ...
@overload
def view(state: mighty.State, player: int | None, *, at_once: bool = False) -> mighty.View: ...
@overload
def view(state: State[M], player: int | None, *, at_once: bool = False) -> View[M]: ...
def view(state: State[Any], player: int | None, *, at_once: bool = False) -> object:
    """Return the game as one player may see it, without the cards that are hidden from them.

    :param player: The player's number, or ``None`` for a spectator.
    :param at_once: If :func:`waiting_for` lists the player, show them their own question and its
        answers, as if it were their turn. After answering, they have no legal moves until the other
        players have answered too.
    """
    position = position_of(state)
    viewer = _viewer(position, player)
    if at_once and viewer is not None:
        position = _as_asked(position, viewer)
    return position.engine.game.view(position, viewer)


def events(state: State[M], player: int | None, *, since: int | None = None) -> tuple[Event, ...]:
    """Return the latest move and everything that it caused, as one player may see them.

    The first event is the move itself, a :class:`MoveMade`. Before the first move, the events are
    those of the deal. Cards that are hidden from the player are left out.

    :param player: The player's number, or ``None`` for a spectator.
    :param since: The ``move_number`` of an earlier state of this game, to get the events of every
        move since then. Use it with ``at_once=True``, where one call of :func:`apply` may carry out
        several answers, or none yet.
    """
    position = position_of(state)
    viewer, number = _viewer(position, player), as_int(since)
    if since is not None and (number is None or not 0 <= number <= position.number):
        raise SetupError(f"since is a move number from 0 to {position.number}, not {quote(since)}")
    moves_wanted = 1 if number is None else position.number - number
    latest = []
    for event in backwards(position.log, secrets_of(position.secrets, viewer)):
        if not moves_wanted:
            break
        latest.append(event)
        moves_wanted -= isinstance(event, MoveMade)
    return tuple(reversed(latest))


def _viewer(position: Position, player: int | None) -> int | None:
    return None if player is None else check_seat(player, position.engine.players)


def default_move(view: View[M]) -> M:
    """Return a harmless legal move, for a player who has run out of time.

    The move declines or passes where that is allowed, and otherwise gives up cheap cards.

    :raises IllegalMoveError: If it is not the viewer's turn.
    """
    if not isinstance(view, View):
        raise SetupError(f"default_move takes view(state, player), not {one(type(view))}")
    if not view.legal_moves:
        if view.turn is not None and view.turn == view.player:
            raise IllegalMoveError(refusal("core.already-answered"))
        over = view.turn is None
        raise IllegalMoveError(
            refusal("core.game-over") if over else refusal("core.not-your-turn", player=view.turn)
        )
    declines = DECLINE in view.legal_moves
    return cast("M", DECLINE if declines else game_named(view.rules.game).default_move(view))
