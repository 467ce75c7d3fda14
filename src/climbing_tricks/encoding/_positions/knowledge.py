"""What each player has learnt in a game, kept up as the game goes on."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Final, cast

from climbing_tricks._core.values.events import CardsMoved, CardsShown, MoveMade
from climbing_tricks._core.values.makers import maker_of
from climbing_tricks._core.values.masks import PlayedCards
from climbing_tricks.mighty._engine.position import Position as MightyPosition
from climbing_tricks.mighty._engine.sides import as_seen_by

if TYPE_CHECKING:
    from collections.abc import Callable

    from climbing_tricks._core.engine.log import Link
    from climbing_tricks._core.engine.position import Position
    from climbing_tricks._core.values.events import Zone
    from climbing_tricks._core.values.masks import Mask

_ABOUT_CARDS: Final[dict[object, Callable[..., object]]] = {
    MoveMade: maker_of(MoveMade),
    CardsMoved: maker_of(CardsMoved),
    CardsShown: maker_of(CardsShown),
}
"""The events that tell of cards, each with what makes it."""


class Knowledge:
    """Who played what, and where the cards are that each viewer has not lost sight of.

    An *audience* has a bit for each viewer who sees an event.
    """

    __slots__ = (
        "_active", "_declarer", "_link", "_openly", "_played", "_players", "_secrets", "_sides",
        "_taken", "calls", "off_suit", "places", "points", "sides", "tricks",
    )  # fmt: skip

    def __init__(self, players: int) -> None:
        if not 0 < players <= 12:  # compiled, nothing else guards the array
            raise IndexError("no game has so many players")
        self._players = players
        self._played: list[Mask] = [0] * 144
        """By viewer and player, where not everybody saw the play."""
        self._openly: list[Mask] = [0] * 12
        self.places: dict[int, dict[Zone, Mask]] = {}
        """For each viewer who has seen any, the cards that they know to be in each zone."""
        self._link: Link | None = None
        self._secrets = 0

        # Mighty
        self.sides: list[tuple[str, ...] | None] = [None] * players
        """Each player's part, as far as each viewer who has looked can tell."""
        self.points: tuple[int, ...] = ()
        """What each player has won, even if the cards lie face down."""
        self._sides = self._active = self._declarer = cast("object", None)
        self._taken: tuple[Mask, ...] = ()
        self.off_suit = self.tricks = 0
        """The pen's note of the suits that were not followed in the first so many tricks."""
        self.calls: object = None
        """The pen's note of the bids, the contract and the friend call."""

    def played(self, viewer: int, player: int) -> Mask:
        """Return the cards that a viewer has seen a player play."""
        cell = self._cell(viewer, player)
        return self._played[cell] | self._openly[player]

    def catch_up(self, position: Position, viewer: int) -> None:
        """Take in what has happened since the last call, as far as a viewer's observation needs."""
        links, link = [], position.log
        while link is not self._link:
            links.append(link)
            link = link[0]  # type: ignore[assignment]
        self._link, secrets = position.log, position.secrets
        for link in reversed(links):
            first, audience = self._secrets, -1
            while self._secrets < len(secrets) and secrets[self._secrets].link is link:
                if secrets[self._secrets].replaces:
                    audience &= ~secrets[self._secrets].audience
                self._secrets += 1
            if link[1] is None:
                self.see(audience, link[2])
            else:
                self._see_move(audience, link[1], link[2])
            for at in range(first, self._secrets):
                self.see(secrets[at].audience, secrets[at].event)
        if isinstance(position, MightyPosition):
            self._see_sides(position, viewer)

    def see(self, audience: int, event: object) -> None:
        """Take in an event, or an entry of the log that makes one."""
        make = _ABOUT_CARDS.get(event.func if type(event) is partial else type(event))
        if make is None:
            return
        event = make(*event.args) if type(event) is partial else event
        if isinstance(event, MoveMade):
            self._see_move(audience, event.player, event.move)
            return
        assert isinstance(event, (CardsShown, CardsMoved))
        cards = 0 if event.cards is None else event.cards._mask
        for viewer in range(self._players):
            if audience >> viewer & 1 and (cards or viewer in self.places):
                _follow(self.places.setdefault(viewer, {}), event, cards)

    def _see_move(self, audience: int, player: int, move: object) -> None:
        if not isinstance(move, PlayedCards):
            return
        play = move
        if audience == -1:
            self._openly[self._cell(0, player)] |= play._mask
        else:
            for viewer in range(self._players):
                if audience >> viewer & 1:
                    self._played[self._cell(viewer, player)] |= play._mask
        for viewer, places in self.places.items():
            if audience >> viewer & 1 and player in places:
                places[player] &= ~play._mask

    def _see_sides(self, position: MightyPosition, viewer: int) -> None:
        is_same = position.sides is self._sides and position.active is self._active
        if not is_same or position.declarer is not self._declarer:
            self._sides, self._active = position.sides, position.active
            self.sides, self._declarer = [None] * self._players, position.declarer
        if self.sides[viewer] is None:
            self.sides[viewer] = as_seen_by(position, viewer)
        engine = position.engine
        if position.taken is not self._taken or engine.counts_tricks:
            self.points, self._taken = position.points(), position.taken

    def _cell(self, viewer: int, player: int) -> int:
        if not (0 <= viewer < self._players and 0 <= player < self._players):
            raise IndexError("there is no such player")
        return viewer * self._players + player


def _follow(places: dict[Zone, Mask], event: CardsShown | CardsMoved, cards: Mask) -> None:
    """Keep track of an event's cards, which are none if the viewer did not see them."""
    if isinstance(event, CardsShown):
        places[event.zone] = places.get(event.zone, 0) | cards
        return
    there = places.pop(event.source, 0)  # any of them may have left unseen
    if cards:
        places[event.source] = there & ~cards
        places[event.target] = places.get(event.target, 0) | cards
