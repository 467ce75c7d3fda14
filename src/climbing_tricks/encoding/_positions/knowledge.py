# cython: overflowcheck=False
"""What each player has learnt in a game, kept up as the game goes on."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Final, cast

from climbing_tricks._core.values.events import CardsMoved, CardsShown, MoveMade
from climbing_tricks._core.values.makers import maker_of
from climbing_tricks._core.values.masks import PlayedCards
from climbing_tricks._core.values.shortcuts import below, place_of
from climbing_tricks.encoding._segments import SIDES
from climbing_tricks.mighty._engine.position import Position as MightyPosition
from climbing_tricks.mighty._engine.sides import as_seen_by

if TYPE_CHECKING:
    from collections.abc import Callable

    from climbing_tricks._core.engine.log import Link, Secret
    from climbing_tricks._core.engine.position import Position
    from climbing_tricks._core.values.cards import CardSet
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

    An *audience* has a bit for each viewer who sees an event. A list of *cells* has an entry for
    each viewer and player, at ``viewer * players + player``.
    """

    __slots__ = (
        "_active", "_declarer", "_link", "_looked", "_players", "_secrets", "_sides", "_taken",
        "held", "insiders", "played", "played_openly", "points", "sides", "zones",
    )  # fmt: skip

    def __init__(self, players: int) -> None:
        self._players = below(players, 13)
        self._link: Link | None = None
        self._secrets = 0
        self.played_openly: list[Mask] = [0] * 12
        """The cards that everybody has seen each player play."""
        self.insiders = 0
        """The audience who have anything in ``played`` or ``held``. Most viewers never have."""
        self.played: list[Mask] = [0] * 144
        """Cells of cards that the viewer saw the player play, to add to ``played_openly``."""
        self.held: list[Mask] = [0] * 144
        """Cells of the cards that the viewer knows the player to hold."""
        self.zones: list[dict[str, Mask] | None] = [None] * players
        """For each viewer who has seen any, the cards that they know to be in each named zone."""

        # Mighty
        self.sides = [0] * 144
        """Cells of the player's part as far as the viewer can tell, as its place in ``SIDES``."""
        self.points = [0] * 12
        """What each player has won, even if the cards lie face down."""
        self._looked = 0
        """The audience whose ``sides`` are up to date."""
        self._sides = self._active = self._declarer = self._taken = cast("object", None)

    def catch_up(self, position: Position, viewer: int) -> None:
        """Take in what has happened since the last call, as far as a viewer's observation needs."""
        link = position.log
        if link[0] is self._link:
            self._see_link(link, position.secrets)
        else:
            links = []
            while link is not self._link:
                links.append(link)
                link = link[0]  # type: ignore[assignment]
            for link in reversed(links):
                self._see_link(link, position.secrets)
        self._link = position.log
        if isinstance(position, MightyPosition):
            self._look_round(position, viewer)

    def see(self, audience: int, event: object) -> None:
        """Take in an event, or an entry of the log that makes one."""
        make = _ABOUT_CARDS.get(event.func if type(event) is partial else type(event))
        if make is None:
            return
        event = make(*event.args) if type(event) is partial else event
        if isinstance(event, MoveMade):
            self._see_move(audience, event.player, event.move)
        elif isinstance(event, CardsShown):
            self._see_cards(audience, None, event.zone, event.cards)
        else:
            assert isinstance(event, CardsMoved)
            self._see_cards(audience, event.source, event.target, event.cards)

    def see_sides(self, viewer: int, sides: tuple[str, ...]) -> None:
        """Take in each player's part, as far as a viewer can tell."""
        row = below(viewer, self._players) * self._players
        for player in range(self._players):
            self.sides[row + player] = place_of(SIDES, sides[player])
        self._looked |= 1 << viewer

    def see_points(self, points: tuple[int, ...]) -> None:
        """Take in what each player has won."""
        for player in range(self._players):
            self.points[player] = points[player]

    def _see_link(self, link: Link, secrets: tuple[Secret, ...]) -> None:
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

    def _see_move(self, audience: int, player: int, move: object) -> None:
        if not isinstance(move, PlayedCards):
            return
        play, player = move, below(player, self._players)
        if audience == -1:
            self.played_openly[player] |= play._mask
        else:
            self.insiders |= audience
        insiders = self.insiders & audience
        for viewer in range(self._players if insiders else 0):
            if insiders >> viewer & 1:
                self.played[viewer * self._players + player] |= play._mask
                self.held[viewer * self._players + player] &= ~play._mask

    def _see_cards(
        self, audience: int, source: Zone | None, target: Zone, seen: CardSet | None
    ) -> None:
        """Keep track of cards that were shown in ``target``, or moved there from a ``source``."""
        cards = 0 if seen is None else seen._mask
        for viewer in range(self._players):
            if audience >> viewer & 1:
                if source is not None:  # if the cards went unseen, any of them may have left
                    self._put(viewer, source, self._in(viewer, source) & ~cards if cards else 0)
                if cards:
                    self._put(viewer, target, self._in(viewer, target) | cards)

    def _in(self, viewer: int, zone: Zone) -> Mask:
        if not isinstance(zone, str):
            return self.held[viewer * self._players + below(zone, self._players)]
        zones = self.zones[viewer]
        return 0 if zones is None else zones.get(zone, 0)

    def _put(self, viewer: int, zone: Zone, cards: Mask) -> None:
        zones = self.zones[viewer]
        if not isinstance(zone, str):
            self.held[viewer * self._players + below(zone, self._players)] = cards
            self.insiders |= (cards != 0) << viewer
        elif cards:
            self.zones[viewer] = {zone: cards} if zones is None else {**zones, zone: cards}
        elif zones is not None:
            zones.pop(zone, None)

    def _look_round(self, position: MightyPosition, viewer: int) -> None:
        is_same = position.sides is self._sides and position.active is self._active
        if not is_same or position.declarer is not self._declarer:
            self._sides, self._active = position.sides, position.active
            self._looked, self._declarer = 0, position.declarer
        if not self._looked >> below(viewer, self._players) & 1:
            self.see_sides(viewer, as_seen_by(position, viewer))
        engine = position.engine
        if position.taken is not self._taken or engine.counts_tricks:
            self.see_points(position.points())
            self._taken = position.taken
