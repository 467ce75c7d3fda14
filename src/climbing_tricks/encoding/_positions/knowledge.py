"""What one player has learnt in a game, beyond what lies open."""

from __future__ import annotations

from functools import partial
from typing import Final

from climbing_tricks import daifugo, mighty
from climbing_tricks._core.engine.log import Link
from climbing_tricks._core.engine.position import Position
from climbing_tricks._core.values.events import CardsMoved, CardsShown, MoveMade, Zone
from climbing_tricks._core.values.masks import Mask
from climbing_tricks.mighty._engine.position import Position as MightyPosition
from climbing_tricks.mighty._engine.sides import as_seen_by

_PLAYS: Final = (daifugo.Play, mighty.Play)
_ABOUT_CARDS: Final = (MoveMade, CardsMoved, CardsShown)


class Knowledge:
    """Who played what, and where the cards are that a player has not lost sight of."""

    __slots__ = (
        "_link",
        "_secrets",
        "_sides_from",
        "places",
        "played",
        "player",
        "points",
        "sides",
    )

    def __init__(self, player: int | None, players: int) -> None:
        self.player = player
        self.played: list[Mask] = [0] * players
        self.places: dict[Zone, Mask] = {}
        self.sides: tuple[str, ...] = ()
        """In Mighty, each player's part as far as this one can tell."""
        self.points: tuple[int, ...] = ()
        """In Mighty, what each player has won, even if the cards lie face down."""
        self._sides_from: tuple[object, ...] = ()
        self._link: Link | None = None
        self._secrets = 0

    def catch_up(self, position: Position) -> None:
        """Take in what the player has seen since the last call, which was earlier in this game."""
        links, link, player = [], position.log, self.player
        assert player is not None
        while link is not self._link:
            links.append(link)
            link = link[0]  # type: ignore[assignment]
        own = [each for each in position.secrets[self._secrets :] if each.audience >> player & 1]
        self._link, self._secrets = position.log, len(position.secrets)
        for link in reversed(links):
            if link[1] is not None:
                self._see_move(link[1], link[2])
            elif not (own and own[0].link is link and own[0].replaces):
                self.see(link[2])
            while own and own[0].link is link:
                self.see(own.pop(0).event)
        if isinstance(position, MightyPosition):
            self._see_sides(position)

    def see(self, event: object) -> None:
        """Take in an event, or an entry of the log that makes one."""
        if isinstance(event, partial):
            if event.func not in _ABOUT_CARDS:
                return
            event = event()
        if isinstance(event, MoveMade):
            self._see_move(event.player, event.move)
        elif isinstance(event, CardsShown) and event.cards:
            self.places[event.zone] = self.places.get(event.zone, 0) | event.cards._mask
        elif isinstance(event, CardsMoved):
            there = self.places.pop(event.source, 0)  # any of them may have left unseen
            if event.cards:
                self.places[event.source] = there & ~event.cards._mask
                self.places[event.target] = self.places.get(event.target, 0) | event.cards._mask

    def _see_sides(self, position: MightyPosition) -> None:
        self.points, grounds = (
            position.points(),
            (position.sides, position.active, position.declarer),
        )
        if grounds != self._sides_from:
            self.sides, self._sides_from = as_seen_by(position, self.player), grounds

    def _see_move(self, player: int, move: object) -> None:
        if isinstance(move, _PLAYS):
            self.played[player] |= move._mask
            if player in self.places:
                self.places[player] &= ~move._mask
