"""The events that only Daifugō has."""

from __future__ import annotations

import attrs

from climbing_tricks._core.values.events import Event
from climbing_tricks._core.values.text import Text, phrase
from climbing_tricks.daifugo._model.answers import Lock
from climbing_tricks.daifugo._model.moves import Play


@attrs.frozen
class TableCleared(Event):
    """The trick's cards went to the pile. Its locks, passes and temporary reversal are over."""

    @property
    def text(self) -> Text:
        """The event as a sentence."""
        return phrase("daifugo.cleared")


@attrs.frozen
class CountedAs(Event):
    """The play to beat counts as something other than what was put down."""

    play: Play
    """What it counts as; where it has taken over another play's rank, that play."""

    @property
    def text(self) -> Text:
        """The event as a sentence."""
        return phrase("daifugo.counts-as", play=self.play)


@attrs.frozen
class LockedOut(Event):
    """A player has no more turns until the table clears."""

    player: int
    """Who sits out."""

    @property
    def text(self) -> Text:
        """The event as a sentence."""
        return phrase("daifugo.sits-out", player=self.player)


@attrs.frozen
class Revolted(Event):
    """A revolution began or ended."""

    is_revolution: bool
    """Whether one is in force now."""

    @property
    def text(self) -> Text:
        """The event as a sentence."""
        return phrase("daifugo.revolution" if self.is_revolution else "daifugo.counter-revolution")


@attrs.frozen
class RevolutionsBlocked(Event):
    """No further revolution will have any effect in this game."""

    @property
    def text(self) -> Text:
        """The event as a sentence."""
        return phrase("daifugo.revolutions-blocked")


@attrs.frozen
class OrderReversed(Event):
    """The ranks turned over for the rest of the trick."""

    is_reversed: bool
    """Whether low cards are strong now, counting any revolution."""

    @property
    def text(self) -> Text:
        """The event as a sentence."""
        return phrase("daifugo.low-is-strong" if self.is_reversed else "daifugo.high-is-strong")


@attrs.frozen
class Locked(Event):
    """A lock came into force, or replaced the same rule's."""

    lock: Lock
    """The lock."""

    @property
    def text(self) -> Text:
        """The event as a sentence."""
        return self.lock.text


@attrs.frozen
class Unlocked(Event):
    """A lock was lifted before the end of the trick."""

    lock: Lock
    """The lock."""

    @property
    def text(self) -> Text:
        """The event as a sentence."""
        return phrase("daifugo.unlocked")


@attrs.frozen
class DirectionChanged(Event):
    """Play turned round."""

    is_clockwise: bool
    """Whether it follows the seating now."""

    @property
    def text(self) -> Text:
        """The event as a sentence."""
        return phrase("daifugo.clockwise" if self.is_clockwise else "daifugo.anticlockwise")


@attrs.frozen
class Skipped(Event):
    """A player lost a turn."""

    player: int
    """Who did."""

    @property
    def text(self) -> Text:
        """The event as a sentence."""
        return phrase("daifugo.skipped", player=self.player)


@attrs.frozen
class WentOut(Event):
    """A player has no cards left, and did not foul."""

    player: int
    """Who went out."""
    place: int | None
    """Their place, from 0; ``None`` if they had already been demoted."""

    @property
    def text(self) -> Text:
        """The event as a sentence."""
        if self.place is None:
            return phrase("daifugo.went-out-demoted", player=self.player)
        return phrase("daifugo.went-out", player=self.player, place=self.place + 1)


@attrs.frozen
class Demoted(Event):
    """A player fell to the worst place above the disqualified."""

    player: int
    """Who fell."""
    plays_on: bool
    """Whether they keep playing."""

    @property
    def text(self) -> Text:
        """The event as a sentence."""
        return phrase("daifugo.demoted", player=self.player)


@attrs.frozen
class Disqualified(Event):
    """A player fouled, and took the worst free place."""

    player: int
    """Who did."""

    @property
    def text(self) -> Text:
        """The event as a sentence."""
        return phrase("daifugo.disqualified", player=self.player)


@attrs.frozen
class ClassesChanged(Event):
    """A rule changed the current classes or, after the game, the next game's."""

    standings: tuple[int, ...] | None
    """The players from the Daifugō down; ``None`` if there are no classes."""

    @property
    def text(self) -> Text:
        """The event as a sentence."""
        if self.standings is None:
            return phrase("daifugo.classes-reset")
        return phrase("daifugo.classes-changed", standings=self.standings)


@attrs.frozen
class Ranked(Event):
    """Every player has a place."""

    standings: tuple[int, ...]
    """The players, best first."""
    titles: tuple[Text, ...]
    """The title that each player has earned, by player."""

    @property
    def text(self) -> Text:
        """The event as a sentence."""
        each = (phrase("daifugo.titled", player=p, title=self.titles[p]) for p in self.standings)
        return phrase("daifugo.ranked", places=tuple(each))
