"""The events that only Daifugō has."""

from __future__ import annotations

import attrs

from climbing_tricks._core.values.events import Event
from climbing_tricks._core.values.text import Text, phrase
from climbing_tricks.daifugo._model.answers import Lock
from climbing_tricks.daifugo._model.moves import Play


@attrs.frozen
class TableCleared(Event):
    """The trick ended and its cards went to the pile. Locks and any :class:`ReverseOrder` ended."""

    @property
    def text(self) -> Text:
        """A sentence such as "The table is cleared"."""
        return phrase("daifugo.cleared")


@attrs.frozen
class CountedAs(Event):
    """The play to beat counts as something other than what was put down."""

    play: Play
    """What the table now counts as. If it took over another play's rank, this is that play."""

    @property
    def text(self) -> Text:
        """A sentence such as "The table counts as ♠7 ♥7"."""
        return phrase("daifugo.counts-as", play=self.play)


@attrs.frozen
class LockedOut(Event):
    """A player has no more turns until the table clears."""

    player: int
    """Who sits out."""

    @property
    def text(self) -> Text:
        """A sentence such as "Ann has no more turns in this trick"."""
        return phrase("daifugo.sits-out", player=self.player)


@attrs.frozen
class Revolted(Event):
    """A revolution began or ended."""

    is_revolution: bool
    """Whether a revolution is in force now."""

    @property
    def text(self) -> Text:
        """A sentence such as "Revolution! The ranks turn over"."""
        return phrase("daifugo.revolution" if self.is_revolution else "daifugo.counter-revolution")


@attrs.frozen
class RevolutionsBlocked(Event):
    """No further revolution will have any effect in this game."""

    @property
    def text(self) -> Text:
        """A sentence such as "There will be no more revolutions in this game"."""
        return phrase("daifugo.revolutions-blocked")


@attrs.frozen
class OrderReversed(Event):
    """The strength of the ranks was reversed for the rest of the trick, or was put back."""

    is_reversed: bool
    """Whether low cards are strong now, counting any revolution."""

    @property
    def text(self) -> Text:
        """A sentence such as "Low cards are strong until the table clears"."""
        return phrase("daifugo.low-is-strong" if self.is_reversed else "daifugo.high-is-strong")


@attrs.frozen
class Locked(Event):
    """A lock came into force. It replaces any earlier lock of the same rule."""

    lock: Lock
    """The lock."""

    @property
    def text(self) -> Text:
        """The lock's own :attr:`Lock.text`, which says what it demands."""
        return self.lock.text


@attrs.frozen
class Unlocked(Event):
    """A lock was lifted before the end of the trick."""

    lock: Lock
    """The lock."""

    @property
    def text(self) -> Text:
        """A sentence such as "A lock is lifted"."""
        return phrase("daifugo.unlocked")


@attrs.frozen
class DirectionChanged(Event):
    """The direction of play was reversed."""

    is_clockwise: bool
    """Whether play now goes clockwise, in the order of ``seating``."""

    @property
    def text(self) -> Text:
        """A sentence such as "Play now goes anticlockwise"."""
        return phrase("daifugo.clockwise" if self.is_clockwise else "daifugo.anticlockwise")


@attrs.frozen
class Skipped(Event):
    """A player lost a turn."""

    player: int
    """Who was skipped."""

    @property
    def text(self) -> Text:
        """A sentence such as "Ann is skipped"."""
        return phrase("daifugo.skipped", player=self.player)


@attrs.frozen
class WentOut(Event):
    """A player has no cards left, and did not foul."""

    player: int
    """Who went out."""
    place: int | None
    """Their place, where 0 is first; ``None`` if they had already been demoted."""

    @property
    def text(self) -> Text:
        """A sentence such as "Ann goes out in place 1"."""
        if self.place is None:
            return phrase("daifugo.went-out-demoted", player=self.player)
        return phrase("daifugo.went-out", player=self.player, place=self.place + 1)


@attrs.frozen
class Demoted(Event):
    """A player was sent to the bottom of this game's ranking: see :class:`Demote`."""

    player: int
    """Who was demoted."""
    plays_on: bool
    """Whether they keep playing."""

    @property
    def text(self) -> Text:
        """A sentence such as "Ann falls to the bottom"."""
        return phrase("daifugo.demoted", player=self.player)


@attrs.frozen
class Disqualified(Event):
    """A player fouled, and took the lowest place that was still free."""

    player: int
    """Who fouled."""

    @property
    def text(self) -> Text:
        """A sentence such as "Ann has fouled and takes the worst free place"."""
        return phrase("daifugo.disqualified", player=self.player)


@attrs.frozen
class ClassesChanged(Event):
    """A rule changed the current classes or, after the game, the next game's."""

    standings: tuple[int, ...] | None
    """The players from the Daifugō down; ``None`` if there are no classes."""

    @property
    def text(self) -> Text:
        """A sentence such as "The classes are now, from the top: Bo, Ann, Cy"."""
        if self.standings is None:
            return phrase("daifugo.classes-reset")
        return phrase("daifugo.classes-changed", standings=self.standings)


@attrs.frozen
class Ranked(Event):
    """The game has ended, and every player has a place."""

    standings: tuple[int, ...]
    """The players, best first."""
    titles: tuple[Text, ...]
    """The title that each player has earned, by player."""

    @property
    def text(self) -> Text:
        """A sentence such as "The places: Ann (Daifugō), Bo (Daihinmin)"."""
        each = (phrase("daifugo.titled", player=p, title=self.titles[p]) for p in self.standings)
        return phrase("daifugo.ranked", places=tuple(each))
