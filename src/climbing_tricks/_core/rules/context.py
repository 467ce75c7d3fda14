"""What a hook of either game can read."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from climbing_tricks._core.engine.log import History
from climbing_tricks._core.values.cards import CardSet, cards_of

if TYPE_CHECKING:
    from climbing_tricks._core.rules.memory import Memory
    from climbing_tricks._core.values.events import Event, Zone
    from climbing_tricks._core.values.match import Match

T = TypeVar("T")


class Context:
    """The game as a rule reads it, with nothing hidden. Use it only during the call that got it.

    A rule that lets hidden cards decide who is asked, or what is announced, gives them away.
    """

    __slots__ = ("_player", "_position")

    def __init__(self, position: Any, player: int | None) -> None:
        self._position = position
        self._player = player

    @property
    def player(self) -> int:
        """Whom the call is about: the player who moves, answers or goes out."""
        if self._player is None:
            raise LookupError("this stage is about no player in particular")
        return self._player

    @property
    def hand(self) -> CardSet:
        """The cards of :attr:`player`."""
        return cards_of(self._position.hands[self.player])

    @property
    def players(self) -> range:
        """Every player's number."""
        return range(self._position.engine.players)

    @property
    def seating(self) -> tuple[int, ...]:
        """The players, clockwise."""
        seating: tuple[int, ...] = self._position.seating
        return seating

    @property
    def deck(self) -> CardSet:
        """Every card that these rules use."""
        return cards_of(self._position.engine.deck)

    @property
    def match(self) -> Match:
        """Where the match stands."""
        match: Match = self._position.match
        return match

    @property
    def history(self) -> Sequence[Event]:
        """This game's events so far, with nothing hidden."""
        return History(self._position.log, self._position.secrets)

    def cards(self, zone: Zone) -> CardSet:
        """Return a player's hand, or the cards in a named zone."""
        return cards_of(self._position.mask(zone))

    def holder(self, cards: CardSet) -> int | None:
        """Return the first player who holds any of these cards, if somebody does."""
        hands: tuple[int, ...] = self._position.hands
        return next((player for player, hand in enumerate(hands) if hand & cards._mask), None)

    def recall(self, memory: Memory[T]) -> T:
        """Return the value of ``self.memory``."""
        value: T = self._position.memory[memory._rule]
        return value
