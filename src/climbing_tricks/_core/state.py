"""A game's state, as users hold it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from types import GenericAlias
from typing import TYPE_CHECKING, Generic, NamedTuple, Self, cast

from climbing_tricks._core.cache.engines import engine_for
from climbing_tricks._core.engine.at_once import with_answers
from climbing_tricks._core.engine.chance import BY_SECRET, Chance, Draw, Recorded
from climbing_tricks._core.engine.holder import Holder, hold
from climbing_tricks._core.engine.leaving import advance_or_resign
from climbing_tricks._core.engine.log import moves_in
from climbing_tricks._core.engine.position import P_co, Position
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.values.cards import CardSet, cards_of
from climbing_tricks._core.values.containers import FrozenMap
from climbing_tricks._core.values.errors import RecordError, SetupError
from climbing_tricks._core.values.match import Match, Origin, Outcome
from climbing_tricks._core.values.moves import M


class Record(NamedTuple, Generic[M]):
    """All that decides a state."""

    rules: RuleSet[M]
    origin: Origin
    draws: tuple[Draw, ...]
    moves: tuple[M, ...]


class State(Holder, Generic[M, P_co]):
    """One moment of a game, with every hidden card. Send players a :func:`view`, never a state.

    A state is immutable. Two states are equal if they have the same rules, match, deal, random
    draws and moves. States come from each game's ``new_game``, and from :func:`apply`,
    :func:`next_game` and :func:`loads`.
    """

    __slots__ = ("__weakref__",)

    if TYPE_CHECKING:

        @property
        def _position(self) -> P_co: ...  # type: ignore[override]

    else:
        __class_getitem__ = classmethod(GenericAlias)  # so that State[Move] needs no position

    def __init__(self) -> None:
        raise TypeError("A state comes from new_game(), apply(), next_game() or loads()")

    @property
    def rules(self) -> RuleSet[M]:
        """The rules in force."""
        return self._position.engine.rules

    @property
    def turn(self) -> int | None:
        """The player to move, or ``None`` once the game is over."""
        return self._position.turn

    @property
    def move_number(self) -> int:
        """How many moves this game has had."""
        return self._position.number

    @property
    def moves(self) -> tuple[M, ...]:
        """This game's moves so far, including hidden moves and any :class:`Resignation`."""
        return cast("tuple[M, ...]", moves_in(self._position.log, self._position.secrets))

    @property
    def is_over(self) -> bool:
        """Whether this game has ended. The match may go on."""
        return self._position.outcome is not None

    @property
    def seating(self) -> tuple[int, ...]:
        """The players' numbers, in clockwise order round the table."""
        return self._position.seating

    @property
    def hands(self) -> tuple[CardSet, ...]:
        """The cards in each hand, by player number."""
        return tuple(map(cards_of, self._position.hands()))

    @property
    def zones(self) -> Mapping[str, CardSet]:
        """Every place that holds cards, with its cards. Hands are ``"hand 0"`` and so on."""
        hands = {f"hand {player}": hand for player, hand in enumerate(self._position.hands())}
        zones = hands | self._position.named_zones()
        return FrozenMap({zone: cards_of(cards) for zone, cards in zones.items()})

    @property
    def outcome(self) -> Outcome:
        """How the game ended. Reading it before the end raises :class:`SetupError`."""
        if self._position.outcome is None:
            raise SetupError("The game is not over, so it has no outcome yet: check is_over first")
        return self._position.outcome

    @property
    def match(self) -> Match:
        """The totals and the game number of the match that this game belongs to."""
        return self._position.match

    def _record(self) -> Record[M]:
        return Record(self.rules, self._position.origin, self._position.draws, self.moves)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, State):
            return NotImplemented
        same_moment = (self.move_number, self._position.held) == (
            other.move_number,
            other._position.held,
        )
        return same_moment and self._record() == other._record()

    def __hash__(self) -> int:
        return hash(self._record())

    def __reduce__(self) -> tuple[object, ...]:
        return replay, (*self._record(), self._position.held)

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


def begin(rules: RuleSet[M], origin: Origin, chance: Chance = BY_SECRET) -> Position:
    """Deal a game, and run it up to its first decision."""
    engine = engine_for(rules, len(origin.carry.seating))
    position: Position = engine.game.start(engine, origin, chance)
    return position


def replay(
    rules: RuleSet[M],
    origin: Origin,
    draws: tuple[Draw, ...],
    moves: Iterable[M],
    held: Iterable[tuple[int, M]] = (),
) -> State[M]:
    """Rebuild a state from moves, and answers that are being held, that are known to be legal."""
    chance = Recorded(draws)
    position = begin(rules, origin, chance)
    for move in moves:
        if position.outcome is not None:
            raise RecordError("The record goes on after the end of its game")
        position = advance_or_resign(position, move, chance)
    return hold(with_answers(position, dict(held), chance) if held else position)
