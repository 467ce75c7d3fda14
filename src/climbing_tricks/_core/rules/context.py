"""What a hook of either game can read."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final, Generic, TypeVar, cast

from climbing_tricks._core.engine.position import P_co
from climbing_tricks._core.values.cards import CardSet, cards_of

if TYPE_CHECKING:
    from climbing_tricks._core.rules.memory import Memory
    from climbing_tricks._core.rules.ruleset import RuleSet
    from climbing_tricks._core.values.events import Event, Zone
    from climbing_tricks._core.values.match import Match
    from climbing_tricks._core.values.moves import Move

T = TypeVar("T")


class Context(Generic[P_co]):
    """The game as a rule's hook reads it, with nothing hidden. Do not keep it after the call.

    Take care with hidden cards: if they decide who is asked a question, or what is announced, the
    other players can work them out.
    """

    __slots__ = ("_player", "_position")

    def __init__(self, position: P_co, player: int | None) -> None:
        self._position: Final = position
        self._player: Final = player

    @property
    def player(self) -> int:
        """The player whom the hook is about: for example, who moves, answers or goes out."""
        if self._player is None:
            raise self._position.lacking("player")
        return self._player

    @property
    def hand(self) -> CardSet:
        """The cards of :attr:`player`."""
        return self._position.card_set(self.player)

    @property
    def players(self) -> range:
        """Every player's number."""
        return range(self._position.engine.players)

    @property
    def seating(self) -> tuple[int, ...]:
        """The players' numbers, in clockwise order round the table."""
        return self._position.seating

    @property
    def deck(self) -> CardSet:
        """Every card that these rules use."""
        return cards_of(self._position.engine.deck)

    @property
    def rules(self) -> RuleSet[Move]:
        """The rules in force."""
        return self._position.engine.rules

    @property
    def match(self) -> Match:
        """The totals and the game number of the match that this game belongs to."""
        return self._position.match

    @property
    def history(self) -> Sequence[Event]:
        """This game's events so far, with nothing hidden."""
        return self._position.history()

    def cards(self, zone: Zone) -> CardSet:
        """Return a player's hand, or the cards in a named zone."""
        return self._position.card_set(self.players[zone] if isinstance(zone, int) else zone)

    def holder(self, cards: CardSet) -> int | None:
        """Return the first player who holds any of these cards, or ``None`` if nobody does."""
        return self._position.holder(cards._mask)

    def recall(self, memory: Memory[T]) -> T:
        """Return what a rule remembers. A hook calls it as ``game.recall(self.memory)``."""
        return cast("T", self._position.recall(memory._rule))
