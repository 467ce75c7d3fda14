"""The engine's working record of a game of Mighty."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final, Literal, NamedTuple, TypeAlias

import attrs

from climbing_tricks._core.engine import position as core
from climbing_tricks._core.rules.hooks import Hook, collect
from climbing_tricks._core.values.cards import Suit
from climbing_tricks._core.values.events import Zone
from climbing_tricks.mighty._model.moves import Bid, Contract, FriendCall, Pass, Play

if TYPE_CHECKING:
    from climbing_tricks.mighty._cache.spots import Spot
    from climbing_tricks.mighty._engine.engine import Engine
    from climbing_tricks.mighty._model.outcome import Outcome
    from climbing_tricks.mighty._model.trick import Trick

Phase: TypeAlias = Literal[
    "seating", "deal", "auction", "kitty", "contract", "discard", "friend", "play", "score", "over"
]
"""The parts of a game, in order. Only rules ask anything in ``"deal"``, which lasts until the
auction, in ``"kitty"``, from the auction's end until the kitty is taken, and in ``"score"``."""

SpotKey: TypeAlias = tuple[Suit | None, int, bool, Suit | None, int]
"""The trump, the trick's number, whether it awaits its lead, its suit and the called jokers."""
TrickRecord: TypeAlias = tuple[SpotKey, tuple[int, ...], tuple[Play, ...], int | None]
"""A trick's spot, players, plays and winner."""

KITTY: Final = "kitty"
DISCARD: Final = "discard"
TABLE: Final = "table"
TAKEN: Final = tuple(f"taken {player}" for player in range(8))


class Auction(NamedTuple):
    """The latest auction."""

    number: int = 0
    lowest: int = 0
    bidders: tuple[int, ...] = ()
    passed: int = 0
    """A bit for each player."""
    calls: tuple[tuple[int, Bid | Pass], ...] = ()
    bid: Bid | None = None
    bidder: int | None = None


class Sides(NamedTuple):
    """Who is with the declarer, and how much of that is public."""

    call: FriendCall | None = None
    friends: tuple[int, ...] = ()
    known: tuple[int, ...] = ()
    marks: tuple[tuple[int, int, bool], ...] = ()
    """Each called card that has yet to show who held it at the call, that player, and whether they
    know. The declarer stands in for nobody, and does not know of a card that was never dealt."""
    settled: bool = False
    """Whether everybody knows that ``known`` are all the friends."""
    alone: bool = False


@attrs.define(eq=False, repr=False, kw_only=True, weakref_slot=False)
class Position(core.Position):
    """A game of Mighty."""

    engine: Engine
    outcome: Outcome | None = None
    phase: Phase = "seating"
    opener: int
    active: tuple[int, ...]
    """The players who are in this game, clockwise."""
    auction: Auction = Auction()
    declarer: int | None = None
    contract: Contract | None = None
    sides: Sides = Sides()
    watched: int = 0
    """The called cards that are still to be played."""
    spot: Spot | None = None
    """The open trick's situation; ``None`` between tricks."""
    leader: tuple[str, int] | None = None
    """The rule that has given the next lead away, and to whom."""
    order: tuple[int, ...] = ()
    plays: tuple[Play, ...] = ()
    tricks: tuple[TrickRecord, ...] = ()
    claimed: tuple[int, ...] = ()
    """The winner of each trick that was not played out."""
    taken: tuple[int, ...]
    played: int = 0
    """The cards of the finished tricks."""

    def mask(self, zone: Zone) -> int:
        """Return the cards in a zone."""
        if isinstance(zone, int):
            return self.hands[zone]
        if zone in self.engine.piles:
            return self.taken[self.engine.piles[zone]]
        return sum([play._bit for play in self.plays]) if zone == TABLE else self.piles.get(zone, 0)

    def put(self, zone: Zone, mask: int) -> None:
        """Replace the cards in a zone other than the table."""
        if isinstance(zone, int):
            self.hands = _replaced(self.hands, zone, mask)
        elif zone in self.engine.piles:
            self.taken = _replaced(self.taken, self.engine.piles[zone], mask)
        else:
            self.piles = {**self.piles, zone: mask}

    def named_zones(self) -> dict[str, int]:
        """Return every zone that is not a hand."""
        zones = {KITTY: 0, DISCARD: 0, **self.piles, TABLE: self.mask(TABLE)}
        zones.update(zip(TAKEN, self.taken, strict=False))
        return zones

    def is_face_up(self, zone: Zone) -> bool:
        """Say whether everybody sees the cards in a zone."""
        return zone in self.engine.face_up

    def in_turn(self, player: int) -> tuple[int, ...]:
        """Return the players in the game, clockwise from that player's seat."""
        seating = self.active if player in self.active else self.seating
        at = seating.index(player)
        ring = seating[at:] + seating[:at]
        return ring if seating is self.active else tuple(p for p in ring if p in self.active)

    def open_record(self) -> TrickRecord | None:
        """Return the trick that is being played."""
        return None if self.spot is None else (self.spot.key, self.order, self.plays, None)

    def latest_trick(self) -> Trick:
        """Return the open trick, or between tricks the one just finished."""
        if self.spot is None and not self.tricks:
            raise LookupError("no trick has begun")
        return self.engine.trick(self.open_record() or self.tricks[-1])

    def winners(self) -> tuple[int, ...]:
        """Return who took each trick so far."""
        return (*[trick[3] for trick in self.tricks if trick[3] is not None], *self.claimed)

    def points(self) -> tuple[int, ...]:
        """Return what each player has won in tricks."""
        if self.engine.setup.counts_tricks:
            return tuple(map(self.winners().count, range(len(self.hands))))
        point_cards = self.engine.point_cards
        return tuple([(pile & point_cards).bit_count() for pile in self.taken])

    def stage(self, hooks: Sequence[Hook], player: int | None, then: core.Task) -> None:
        """Run a stage of hooks, and go on with ``then`` once their effects are through."""
        if hooks and (effects := collect(hooks, self.engine.game.context(self, player))):
            self.agenda = (then, *self.agenda)
            self.engine.game.perform(self, effects, player)
        else:
            then(self)


def _replaced(masks: tuple[int, ...], at: int, mask: int) -> tuple[int, ...]:
    changed = [*masks]
    changed[at] = mask
    return tuple(changed)


successor: Final = core.successor_of(Position)
