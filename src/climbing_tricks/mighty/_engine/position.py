"""The engine's working record of a game of Mighty."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from climbing_tricks._core.engine.position import Position as SharedPosition
from climbing_tricks._core.values.bits import count
from climbing_tricks._core.values.masks import JOKER_MASK, Mask
from climbing_tricks._core.values.shortcuts import place_of
from climbing_tricks.mighty._engine.records import Auction, Handover, Sides, Terms, TrickRecord
from climbing_tricks.mighty._model.names import DISCARD, KITTY, TABLE, TAKEN, Phase

if TYPE_CHECKING:
    from climbing_tricks._core.engine.chance import Chance
    from climbing_tricks._core.values.match import Origin
    from climbing_tricks._core.values.zones import Zone
    from climbing_tricks.mighty._engine.engine import Engine
    from climbing_tricks.mighty._model.moves import Contract, Play
    from climbing_tricks.mighty._model.outcome import Outcome
    from climbing_tricks.mighty._model.trick import Trick

_NO_AUCTION: Final = Auction(0, 0, ())
_NO_SIDES: Final = Sides()


class Position(SharedPosition):
    """A game of Mighty."""

    __slots__ = (
        "active", "auction", "called_cards", "claimed", "contract", "declarer", "is_trick_open",
        "next_lead", "opener", "order", "phase", "played", "plays", "sides", "table", "taken",
        "terms", "tricks",
    )  # fmt: skip

    if TYPE_CHECKING:
        engine: Engine
        outcome: Outcome | None

    def __init__(self, engine: Engine, origin: Origin, chance: Chance) -> None:
        SharedPosition.__init__(self, engine, origin, chance)
        self.phase: Phase = "seating"
        self.opener = origin.carry.opener or 0
        self.active = origin.carry.seating
        """The players who are in this game, clockwise."""
        self.auction = _NO_AUCTION
        self.declarer: int | None = None
        self.contract: Contract | None = None
        self.sides = _NO_SIDES
        self.called_cards: Mask = 0
        """The cards of the friend call that are still to be played."""

        # The latest trick
        self.is_trick_open = False
        self.terms: Terms | None = None
        """Those of the open trick, or between tricks of the one just finished."""
        self.order: tuple[int, ...] = ()
        """Who plays to the trick, from the leader on."""
        self.plays: tuple[Play, ...] = ()
        self.table: Mask = 0
        self.next_lead: Handover | None = None

        # The finished tricks
        self.tricks: tuple[TrickRecord, ...] = ()
        self.claimed: tuple[int, ...] = ()
        """The winner of each trick that was not played out."""
        self.taken: tuple[Mask, ...] = (0,) * engine.players
        self.played: Mask = 0

    def successor(self) -> Position:
        """Return a copy for the next move to work on, in which it is nobody's turn."""
        after = Position.__new__(Position)
        self.hand_on_to(after)
        after.phase = self.phase
        after.opener = self.opener
        after.active = self.active
        after.auction = self.auction
        after.declarer = self.declarer
        after.contract = self.contract
        after.sides = self.sides
        after.called_cards = self.called_cards
        after.is_trick_open = self.is_trick_open
        after.terms = self.terms
        after.order = self.order
        after.plays = self.plays
        after.table = self.table
        after.next_lead = self.next_lead
        after.tricks = self.tricks
        after.claimed = self.claimed
        after.taken = self.taken
        after.played = self.played
        return after

    # Where the cards are

    def cards_in(self, zone: Zone) -> Mask:
        """Return the cards in a hand or a named zone."""
        engine = self.engine
        if zone in engine.pile_owners:
            return self.taken[engine.pile_owners[zone]]
        return self.table if zone == TABLE else SharedPosition.cards_in(self, zone)

    def put(self, zone: Zone, cards: Mask) -> None:
        """Replace the cards in a zone other than the table."""
        engine = self.engine
        if zone in engine.pile_owners:
            self.set_taken(engine.pile_owners[zone], cards)
        else:
            SharedPosition.put(self, zone, cards)

    def set_taken(self, player: int, cards: Mask) -> None:
        """Replace the cards that a player has won."""
        taken = list(self.taken)
        taken[player] = cards
        self.taken = tuple(taken)

    def named_zones(self) -> dict[str, Mask]:
        """Return every zone that is not a hand."""
        zones = {KITTY: 0, DISCARD: 0, **self.zones, TABLE: self.table}
        zones.update(zip(TAKEN, self.taken, strict=False))
        return zones

    def is_face_up(self, zone: Zone) -> bool:
        """Say whether everybody sees the cards in a zone."""
        engine = self.engine
        return zone in engine.face_up or SharedPosition.is_face_up(self, zone)

    @property
    def jokers_gone(self) -> Mask:
        """The jokers of the finished tricks."""
        return self.played & JOKER_MASK

    # Players and tricks

    def still_playing(self) -> tuple[int, ...]:
        """Return the players who are in the game, clockwise."""
        return self.active

    def in_turn(self, first: int) -> tuple[int, ...]:
        """Return the players in the game, clockwise from the seat of ``first``."""
        at = place_of(self.seating, first)
        everybody = self.seating[at:] + self.seating[:at]
        if len(self.active) == len(everybody):
            return everybody
        return tuple([player for player in everybody if player in self.active])

    def open_trick(self) -> TrickRecord | None:
        """Return the trick that is being played."""
        if self.terms is None or not self.is_trick_open:
            return None
        return TrickRecord(self.terms, self.order, self.plays, None)

    def latest_trick(self) -> Trick:
        """Return the open trick, or between tricks the one just finished."""
        if self.terms is None:
            raise LookupError("no trick has begun")
        return self.engine.trick(self.open_trick() or self.tricks[-1])

    def abandon_trick(self) -> None:
        """Stop the open trick, if there is one, with no winner."""
        self.is_trick_open = False
        self.terms = self.tricks[-1].terms if self.tricks else None

    def winners(self) -> tuple[int, ...]:
        """Return who took each trick so far."""
        return tuple([t.winner for t in self.tricks if t.winner is not None]) + self.claimed

    def points(self) -> tuple[int, ...]:
        """Return what each player has won in tricks."""
        engine = self.engine
        if engine.counts_tricks:
            return tuple(map(self.winners().count, range(engine.players)))
        return tuple([count(cards & engine.point_cards) for cards in self.taken])
