"""From a game's events to the lines that say what happened after the deal."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from typing import Final

import attrs

from climbing_tricks import daifugo, mighty
from climbing_tricks._core.engine.engine import Engine
from climbing_tricks._core.following.told import words_for, worth_telling
from climbing_tricks._core.values.events import (
    Asked,
    CardsMoved,
    CardsShown,
    Event,
    LeadGiven,
    LotsDrawn,
    MoveMade,
)
from climbing_tricks._core.values.moves import DECLINE, Move
from climbing_tricks._core.values.resignation import Resigned
from climbing_tricks._core.values.zones import Zone
from climbing_tricks._records.written.cards import plays_in, write_some
from climbing_tricks._records.written.outline import Cards
from climbing_tricks._records.written.players import Players
from climbing_tricks._records.written.tricks import is_lead_due

_OWN_LINES: Final = {"contract": "Contract", "discard": "Discard", "friend": "Friend"}


@attrs.define
class _Item:
    """One item of a line."""

    heading: str
    text: str
    player: int | None = None
    """Whose turn it was, for a move."""
    may_go: bool = False
    """Whether it is a pass or a decline that a reader fills in."""
    part: int = 0
    """Goes up when a trick ends or the first auction opens, which a reader also waits for."""
    opens: bool = False
    """Whether it is the first of a trick or of the first auction."""


class Narration:
    """A game's moves and chance, and for a view what its player saw besides."""

    def __init__(
        self, history: Sequence[Event], engine: Engine, players: Players, is_view: bool
    ) -> None:
        self._game, self._players = engine.game, players
        self._to_tell = {*map(id, worth_telling(engine.rules, history))} if is_view else set()
        self._items: list[_Item] = []
        self._heading, self._tricks, self._part = "Moves", 0, 0
        self._is_lead_due, self._is_asked, self._has_auction = True, False, False
        self.first_bidder: int | None = None
        """Who is named first in the line ``Auction``."""
        events = [*history]
        for at, event in enumerate(events):
            if isinstance(event, MoveMade):
                self._add_move(event, events[at + 1 : at + 2])
                if is_view and isinstance(events[at - 1], LeadGiven) and events[at - 1].rule:
                    self._items[-1].may_go = False  # hidden cards may have chosen this player
            elif item := self._of_chance(event) or (self._of_sight(event) if is_view else None):
                self._items.append(item)
            self._move_on(event)

    def lines(self) -> Iterator[str]:
        """Yield the lines. A trick that a draw interrupts goes on without its number."""
        numbered = set()
        for heading, some in itertools.groupby(self._needed(), lambda item: item.heading):
            texts = [item.text for item in some]
            if heading.isdigit():
                yield f"{'Moves:' if heading in numbered else f'{heading}.'} {', '.join(texts)}"
                numbered.add(heading)
            elif heading in ("Lots", "Told", *_OWN_LINES.values()):
                yield from (f"{heading}: {text}" for text in texts)
            else:
                yield f"{heading}: {', '.join(texts)}"

    def _needed(self) -> list[_Item]:
        """Leave out the passes and declines that the next move shows to have been made."""
        needed: list[_Item] = []
        for item in reversed(self._items):
            later = needed[-1] if needed else None
            if item.may_go and later is not None and later.player is not None:
                is_waited_for = later.opens and later.part > item.part
                if later.player != item.player or is_waited_for:
                    continue
            needed.append(item)
        return needed[::-1]

    def _move_on(self, event: Event) -> None:
        was_due = self._is_lead_due
        self._is_lead_due = is_lead_due(was_due, event, self._game.play_type)
        self._is_asked = isinstance(event, Asked) or (
            self._is_asked and not isinstance(event, MoveMade)
        )
        if self._is_lead_due and not was_due:
            self._heading, self._part = "Moves", self._part + 1
        elif isinstance(event, mighty.AuctionOpened):
            self._heading, self._part = "Auction", self._part + (not self._has_auction)
            self._has_auction = True
        elif isinstance(event, mighty.AuctionWon | mighty.AllPassed):
            self._heading = "Moves"

    def _add_move(self, event: MoveMade, following: Sequence[Event]) -> None:
        move, label = event.move, self._players.label(event.player)
        if isinstance(event, Resigned):
            self._items.append(_Item("Resign", label))
            return
        text = _unseen(event, following) if move is None else str(move)
        item = _Item(self._heading, "", event.player, self._may_go(event), self._part)
        if isinstance(move, self._game.play_type) and self._is_lead_due:
            self._tricks += 1
            item.heading = self._heading = str(self._tricks)
            item.opens = True
        elif item.heading == "Auction" and event.rule is None:
            text = text.removeprefix("bid ")
        if item.heading == "Auction" and self.first_bidder is None and not item.may_go:
            self.first_bidder, item.opens = event.player, event.rule is None
            self._keep_declines_in_auction()
        if item.heading.isdigit() and self._game.name == "mighty" and plays_in(text) != [text]:
            item.heading = "Moves"
        item.text = f"{label} {text}"
        verb, _, named = text.partition(" ")
        if event.rule is None and verb in _OWN_LINES and self._players.friend(named) == named:
            item.heading, item.text = _OWN_LINES[verb], self._named(move, named)
        self._items.append(item)

    def _keep_declines_in_auction(self) -> None:
        """Keep the first name in the line ``Auction`` that of its first bidder."""
        for item in self._items:
            if item.heading == "Auction":
                item.heading = "Moves"

    def _named(self, move: Move | None, text: str) -> str:
        is_by_seat = isinstance(move, mighty.FriendCall) and text == f"player {move.player}"
        return self._players.label(int(text.split()[1])) if is_by_seat else text

    def _may_go(self, event: MoveMade) -> bool:
        if self._is_asked:
            return event.move == DECLINE
        return event.rule is None and event.move == daifugo.PASS

    def _of_chance(self, event: Event) -> _Item | None:
        if isinstance(event, LotsDrawn):
            return _Item("Lots", " ".join(map(str, event.order)))
        if isinstance(event, CardsMoved) and event.picked_by == "chance":
            cards = Cards(0, event.count) if event.cards is None else Cards(event.cards._mask)
            return _Item("Draw", self._at(event.target, write_some(cards)))
        return None

    def _of_sight(self, event: Event) -> _Item | None:
        """Return what a player saw, and could not have told from the moves."""
        public = self._game.public_zones
        if isinstance(event, CardsMoved) and event.cards and event.source not in public:
            last = self._items[-1].text if self._items else ""
            if event.picked_by != "player" or "?" in last:
                source = self._players.place_label(event.source)
                return _Item("Seen", f"{source} > {self._at(event.target, str(event.cards))}")
        elif isinstance(event, CardsShown) and event.cards and event.zone not in public:
            return _Item("Seen", self._at(event.zone, str(event.cards)))
        elif isinstance(event, mighty.SatOut) and self._has_auction:
            return _Item("Out", self._players.label(event.player))
        elif id(event) in self._to_tell:
            return _Item("Told", words_for(event))
        return None

    def _at(self, zone: Zone, cards: str) -> str:
        return f"{self._players.place_label(zone)}{':' * isinstance(zone, str)} {cards}"


def _unseen(event: MoveMade, following: Sequence[Event]) -> str:
    """Return a move that the viewer did not see, with a ``?`` for each card that it moved."""
    for moved in following:
        if isinstance(moved, CardsMoved) and moved.picked_by == "player":
            return "discard " * (event.rule is None) + " ".join("?" * moved.count)
    return "unseen"
