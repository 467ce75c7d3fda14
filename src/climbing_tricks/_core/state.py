"""A game's state, as users hold it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, Generic, Self

import attrs

from climbing_tricks._core.engine.game import engine_for
from climbing_tricks._core.engine.log import backwards
from climbing_tricks._core.engine.position import Draw, Position
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.values.cards import CardSet, cards_of
from climbing_tricks._core.values.containers import FrozenMap
from climbing_tricks._core.values.errors import RecordError, SetupError
from climbing_tricks._core.values.events import MoveMade
from climbing_tricks._core.values.match import Match, Origin, Outcome
from climbing_tricks._core.values.moves import M, Move


@attrs.frozen(eq=False, repr=False, init=False)
class State(Generic[M]):
    """One moment of a game, secrets included. Give players a :func:`view`, never this.

    States are immutable, and equal when their rules, match, deal, chance and moves are. They come
    from ``new_game``, :func:`apply`, :func:`next_game` and :func:`loads`.
    """

    _position: Any

    def __init__(self) -> None:
        raise TypeError("A state comes from new_game(), apply(), next_game() or loads()")

    @property
    def rules(self) -> RuleSet[M]:
        """The rules in force."""
        rules: RuleSet[M] = self._position.engine.rules
        return rules

    @property
    def turn(self) -> int | None:
        """The player to move, or ``None`` once the game is over."""
        turn: int | None = self._position.turn
        return turn

    @property
    def move_number(self) -> int:
        """How many moves this game has had."""
        number: int = self._position.number
        return number

    @property
    def moves(self) -> tuple[M, ...]:
        """This game's moves so far, hidden ones included."""
        return moves_of(self._position)

    @property
    def is_over(self) -> bool:
        """Whether this game has ended. The match may go on."""
        return self._position.outcome is not None

    @property
    def seating(self) -> tuple[int, ...]:
        """The players, clockwise."""
        seating: tuple[int, ...] = self._position.seating
        return seating

    @property
    def hands(self) -> tuple[CardSet, ...]:
        """Each player's cards."""
        return tuple(map(cards_of, self._position.hands))

    @property
    def zones(self) -> Mapping[str, CardSet]:
        """Every place that holds cards, with its cards. Hands are ``"hand 0"`` and so on."""
        hands = {f"hand {player}": hand for player, hand in enumerate(self._position.hands)}
        zones = hands | self._position.named_zones()
        return FrozenMap({zone: cards_of(mask) for zone, mask in zones.items()})

    @property
    def outcome(self) -> Outcome:
        """How the game ended. Raises :class:`SetupError` until it has."""
        outcome: Outcome | None = self._position.outcome
        if outcome is None:
            raise SetupError("The game is not over, so it has no outcome yet: check is_over first")
        return outcome

    @property
    def match(self) -> Match:
        """Where the match stands."""
        match: Match = self._position.match
        return match

    def _record(self) -> tuple[RuleSet[M], Origin, tuple[Draw, ...], tuple[M, ...]]:
        return self.rules, self._position.origin, self._position.draws, self.moves

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, State):
            return NotImplemented
        return self.move_number == other.move_number and self._record() == other._record()

    def __hash__(self) -> int:
        return hash(self._record())

    def __reduce__(self) -> tuple[object, ...]:
        return replay, self._record()

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, _: object) -> Self:
        return self

    def __repr__(self) -> str:
        moment = "over" if self.is_over else f"player {self.turn} to move"
        return (
            f"<{self.rules.game}.State: {len(self.seating)} players,"
            f" game {self.match.game_number}, move {self.move_number}, {moment}>"
        )


class Unsealed(State[Any]):
    """A state being made. Filling this and then giving it its class is the fastest way."""

    __slots__ = ()
    __init__ = object.__init__
    __setattr__ = object.__setattr__
    __delattr__ = object.__delattr__


def wrap(position: Position) -> State[Any]:
    """Publish a position, which must not change from here on."""
    state: Any = Unsealed()
    state._position = position
    state.__class__ = position.engine.game.state
    return state  # type: ignore[no-any-return]


def moves_of(position: Position) -> tuple[Any, ...]:
    """Return a game's moves, from the first."""
    events = backwards(position.log, position.secrets)
    return tuple(event.move for event in events if isinstance(event, MoveMade))[::-1]


def begin(rules: RuleSet[Any], origin: Origin, draws: tuple[Draw, ...] = ()) -> Position:
    """Start a game. While ``position.pinned`` holds ``draws``, chance gives those results."""
    engine = engine_for(rules, len(origin.carry.seating))
    position: Position = engine.game.start(engine, origin, draws)
    return position


def replay(
    rules: RuleSet[Any], origin: Origin, draws: tuple[Draw, ...], moves: Iterable[Move]
) -> State[Any]:
    """Rebuild a state from moves that are known to be legal."""
    position = begin(rules, origin, draws)
    game = position.engine.game
    for move in moves:
        if position.outcome is not None:
            raise RecordError("The record goes on after the end of its game")
        position = game.advance(position, move)
    position.pinned = ()
    return wrap(position)
