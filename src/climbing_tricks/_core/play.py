"""The functions that play either game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypeVar, overload

import attrs

from climbing_tricks._core.engine import questions
from climbing_tricks._core.engine.game import engine_for, game_named
from climbing_tricks._core.engine.log import backwards, secrets_of
from climbing_tricks._core.engine.position import Position
from climbing_tricks._core.state import State, Unsealed, begin, replay, wrap
from climbing_tricks._core.values.arguments import Hands, as_int, check_seat, read_hands
from climbing_tricks._core.values.errors import (
    IllegalMoveError,
    Refusal,
    SetupError,
    one,
    quote,
    refusal,
)
from climbing_tricks._core.values.events import Event, MoveMade
from climbing_tricks._core.values.match import Carry, Origin
from climbing_tricks._core.values.moves import DECLINE, M, Move
from climbing_tricks._core.view import View

if TYPE_CHECKING:
    from climbing_tricks import daifugo, mighty

S = TypeVar("S", bound=State[Any])


def legal_moves(state: State[M]) -> Sequence[M]:
    """Return the moves that :func:`apply` accepts: in a fixed order, and none only at the end."""
    try:
        position = state._position
    except AttributeError:
        raise _no_state(state) from None
    moves: Sequence[M] | None = position.moves
    if moves is None:
        list_moves = position.engine.game.list_moves
        moves = position.moves = list_moves(position)
    return moves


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
    state: State[Any], move: Any, *, player: int | None = None, move_number: int | None = None
) -> State[Any]:
    """Return the state after a legal move. The old state is untouched.

    A server passes the sender as ``player`` and the ``move_number`` that they saw. A wrong player
    or a repeated click is then refused before the move is looked at.

    :raises IllegalMoveError: If the move is not among :func:`legal_moves`.
    """
    try:
        position = state._position
    except AttributeError:
        raise _no_state(state) from None
    moves = position.moves
    # The usual move is the very object that was listed, and `is` costs far less than `==`.
    for legal in moves if type(moves) is tuple and player is move_number is None else ():
        if legal is move:
            break
    else:
        if refused := why_illegal(state, move, player=player, move_number=move_number):
            raise IllegalMoveError(refused)
    after: Any = Unsealed()
    advance = position.engine.game.advance  # faster than calling it as if it were a method
    after._position = advance(position, move)
    after.__class__ = type(state)
    return after  # type: ignore[no-any-return]


def why_illegal(
    state: State[M], move: M, *, player: int | None = None, move_number: int | None = None
) -> Refusal | None:
    """Return why :func:`apply` would refuse a move, or ``None`` if it would not."""
    position = _position_of(state)
    if refused := _refuse_sender(position, player, move_number):
        return refused
    game = position.engine.game
    if not isinstance(move, game.move_types):
        if isinstance(move, Move):
            return refusal("core.wrong-game")
        return refusal("core.not-a-move", given=quote(move))
    if move in legal_moves(state):
        return None
    if position.question is not None:
        return questions.refuse(position.question, move)
    return game.explain(position, move)


def parse_move(state: State[M], text: str, *, player: int | None = None) -> M:
    """Read a typed move. It need not be legal, but the legal moves settle what a joker means.

    :raises NotationError: If the text is no move, or could be several.
    :raises IllegalMoveError: If the game is over, or it is not ``player``'s turn.
    """
    position = _position_of(state)
    if refused := _refuse_sender(position, player, None):
        raise IllegalMoveError(refused)
    legal_moves(state)
    move: M = position.engine.game.parse(position, text)
    return move


def _position_of(state: State[Any]) -> Position:
    try:
        position: Position = state._position
    except AttributeError:
        raise _no_state(state) from None
    return position


def _no_state(given: object) -> SetupError:
    hint = ". A view has its own .legal_moves" if isinstance(given, View) else ""
    kind = one(type(given))  # not the text itself, which may be a save
    return SetupError(f"Expected a state from new_game(), apply() or loads(), not {kind}{hint}")


def _refuse_sender(position: Position, player: object, move_number: object) -> Refusal | None:
    if position.turn is None:
        return refusal("core.game-over")
    if player is not None and as_int(player) != position.turn:
        return refusal("core.not-your-turn", player=position.turn)
    if move_number is not None and as_int(move_number) != position.number:
        return refusal("core.stale-move", move_number=position.number)
    return None


def next_game(state: S, *, hands: Hands | None = None, players: int | None = None) -> S:
    """Deal the match's next game. Another number of players resets classes and totals.

    :raises SetupError: If this game is not over, or the match is.
    """
    position = _position_of(state)
    if position.outcome is None:
        raise SetupError("This game is not over: play it out before dealing the next")
    if position.match.is_over:
        raise SetupError("The match is over: start another with new_game()")
    engine, number = position.engine, position.match.game_number + 1
    deal = read_hands(hands, players)
    if players is None:
        players = engine.players if deal is None else len(deal)
    players = engine_for(engine.rules, players).players
    if players == engine.players:
        lasting = [rule for rule, memory in engine.memories.items() if memory._lasts == "match"]
        memory = tuple(
            (rule, position.memory[rule])
            for rule in lasting
            if position.memory[rule] != engine.initial_memory[rule]
        )
        match = attrs.evolve(position.match, game_number=number)
        carry = engine.game.carry_on(position, Carry(match, position.seating, memory=memory))
    else:
        carry = Carry.fresh(players, number)
    dealt: Any = wrap(begin(engine.rules, Origin(carry, position.origin.secret, deal)))
    return dealt  # type: ignore[no-any-return]


def undo(state: S) -> S:
    """Return the state before this game's last move. It may take back what a player has seen.

    :raises SetupError: If the game has had no move.
    """
    if not isinstance(state, State):
        raise _no_state(state)
    rules, origin, draws, moves = state._record()
    if not moves:
        raise SetupError("There is no move to undo in this game")
    earlier: Any = replay(rules, origin, draws, moves[:-1])
    return earlier  # type: ignore[no-any-return]


@overload
def view(state: daifugo.State, player: int | None) -> daifugo.View: ...
@overload
def view(state: mighty.State, player: int | None) -> mighty.View: ...
@overload
def view(state: State[M], player: int | None) -> View[M]: ...
def view(state: State[Any], player: int | None) -> View[Any]:
    """Return what a player may know, or with ``None`` what a spectator may."""
    position = _position_of(state)
    return position.engine.game.view(position, _viewer(position, player))


def events(state: State[Any], player: int | None) -> tuple[Event, ...]:
    """Return the events since the latest move, which comes first, with only that player's secrets.

    Before any move they are those of the deal. ``None`` stands for a spectator.
    """
    position = _position_of(state)
    latest = []
    for event in backwards(position.log, secrets_of(position.secrets, _viewer(position, player))):
        latest.append(event)
        if isinstance(event, MoveMade):
            break
    return tuple(reversed(latest))


def _viewer(position: Position, player: int | None) -> int | None:
    return None if player is None else check_seat(player, len(position.hands))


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
    move: Any = DECLINE if declines else game_named(view.rules.game).default_move(view)
    return move  # type: ignore[no-any-return]
