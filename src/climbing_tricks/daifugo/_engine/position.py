"""The engine's working record of a game of Daifugō."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from climbing_tricks._core.engine.position import Position as SharedPosition
from climbing_tricks._core.values.bits import count
from climbing_tricks._core.values.masks import has_of_a_rank
from climbing_tricks._core.values.shortcuts import place_of

if TYPE_CHECKING:
    from climbing_tricks._core.engine.chance import Chance
    from climbing_tricks._core.rules.hooks import Answers
    from climbing_tricks._core.values.masks import Mask
    from climbing_tricks._core.values.match import Origin
    from climbing_tricks._core.values.zones import Zone
    from climbing_tricks.daifugo._engine.engine import Engine
    from climbing_tricks.daifugo._engine.locks import HeldLock
    from climbing_tricks.daifugo._model.moves import Play

Phase: TypeAlias = Literal["deal", "exchange", "play", "over"]
Players: TypeAlias = int
"""A set of players, with a bit for each."""


class Handover(NamedTuple):
    """A rule's choice of who moves or leads next."""

    rule: str | None
    player: int


class PendingSkip(NamedTuple):
    """A turn that a rule takes from the next player."""

    rule: str
    as_pass: bool


class LaterFlip(NamedTuple):
    """A revolution that begins or ends at a later clear."""

    rule: str
    clears_left: int
    invert_classes: bool


class Delayed(NamedTuple):
    """Effects that have to wait, as for the table to clear."""

    effects: Answers
    player: int | None
    """The player whose move caused these effects."""


class Ending(NamedTuple):
    """A rule's call to stop the game."""

    rule: str
    order: tuple[int, ...]
    """The order in which the open places are given."""


class Position(SharedPosition):
    """A game of Daifugō."""

    __slots__ = (
        "active", "can_revolt", "classes", "deal_sizes", "delayed", "demoted", "disqualified",
        "ending", "finishers", "is_clockwise", "is_reversed", "is_revolution", "later_flips",
        "locks", "mover", "next_classes", "owner", "passes", "pending_clear", "pending_skips",
        "pending_turn", "phase", "pile", "ring", "sitting_out", "table", "top", "trick",
        "turns_back", "waiting",
    )  # fmt: skip

    if TYPE_CHECKING:
        engine: Engine

    def __init__(self, engine: Engine, origin: Origin, chance: Chance) -> None:
        SharedPosition.__init__(self, engine, origin, chance)
        self.phase: Phase = "deal"
        self.deal_sizes: tuple[int, ...] | None = None
        """The size of each hand, if a rule has chosen them."""

        # The trick
        self.top: Play | None = None
        """The play to beat."""
        self.owner = 0
        """Who played ``top`` or, on an empty table, was given the lead."""
        self.trick: tuple[Play, ...] = ()
        self.table: Mask = 0
        self.pile: Mask = 0
        self.waiting: Players = 0
        """Who has yet to answer ``top``."""
        self.sitting_out: Players = 0
        self.locks: tuple[HeldLock, ...] = ()
        self.delayed: tuple[Delayed, ...] = ()
        self.passes = 0
        """How many moves in a row were passes."""

        # The order of the ranks, and of the players
        self.is_revolution = False
        self.is_reversed = False
        """Whether low ranks are strong: under a revolution or a temporary reversal, not both."""
        self.can_revolt = True
        self.later_flips: tuple[LaterFlip, ...] = ()
        self.is_clockwise = True
        self.turns_back: str | None = None
        """The rule whose change of direction ends with the trick."""
        self.ring: tuple[int, ...] = ()
        """For each player, the next player in the current direction."""
        self.follow_seating()

        # Places and classes
        self.active: Players = (1 << engine.players) - 1
        self.finishers: tuple[int, ...] = ()
        self.demoted: tuple[int, ...] = ()
        self.disqualified: tuple[int, ...] = ()
        self.classes = origin.carry.standings
        """The players from the Daifugō down. Once the game is over, see ``next_classes``."""
        self.next_classes: tuple[int, ...] | None = None
        self.ending: Ending | None = None

        # What the effects of the move being resolved have decided about the next turn
        self.mover = 0
        self.pending_clear: Handover | None = None
        self.pending_skips: tuple[PendingSkip, ...] = ()
        self.pending_turn: Handover | None = None

    def successor(self) -> Position:
        """Return a copy for the next move to work on, in which it is nobody's turn."""
        return self.fill(Position.__new__(Position))

    def fill(self, after: Position) -> Position:
        """Make a blank position, which may be of a subclass, the successor of this one."""
        self.hand_on_to(after)
        after.phase = self.phase
        after.deal_sizes = self.deal_sizes
        after.top = self.top
        after.owner = self.owner
        after.trick = self.trick
        after.table = self.table
        after.pile = self.pile
        after.waiting = self.waiting
        after.sitting_out = self.sitting_out
        after.locks = self.locks
        after.delayed = self.delayed
        after.passes = self.passes
        after.is_revolution = self.is_revolution
        after.is_reversed = self.is_reversed
        after.can_revolt = self.can_revolt
        after.later_flips = self.later_flips
        after.is_clockwise = self.is_clockwise
        after.turns_back = self.turns_back
        after.ring = self.ring
        after.active = self.active
        after.finishers = self.finishers
        after.demoted = self.demoted
        after.disqualified = self.disqualified
        after.classes = self.classes
        after.next_classes = self.next_classes
        after.ending = self.ending
        after.mover = self.mover
        after.pending_clear = self.pending_clear
        after.pending_skips = self.pending_skips
        after.pending_turn = self.pending_turn
        return after

    def in_order(self, is_revolution: bool) -> Position:
        """Return this position as it would be with or without a revolution, and no reversal."""
        copy = self.copy()
        copy.is_revolution = copy.is_reversed = is_revolution
        return copy

    def begin_move(self, mover: int) -> None:
        """Forget what earlier effects decided about the next turn."""
        self.mover = mover
        self.pending_clear = self.pending_turn = None
        self.pending_skips = ()

    def will_clear(self) -> bool:
        """Say whether an effect that has landed is going to clear the table."""
        return self.turn is None and self.pending_clear is not None

    def to_be_skipped(self) -> list[int]:
        """Return the players whose turns the pending skips take."""
        others = self.waiting & self.active & ~(1 << self.mover)
        return self.in_turn(self.mover, others)[: len(self.pending_skips)]

    # Where the cards are

    def cards_in(self, zone: Zone) -> Mask:
        """Return the cards in a hand or a named zone."""
        if zone == "table":
            return self.table
        return self.pile if zone == "pile" else SharedPosition.cards_in(self, zone)

    def put(self, zone: Zone, cards: Mask) -> None:
        """Replace the cards in a zone."""
        if zone == "table":
            self.table = cards
        elif zone == "pile":
            self.pile = cards
        else:
            SharedPosition.put(self, zone, cards)

    def named_zones(self) -> dict[str, Mask]:
        """Return every zone that is not a hand."""
        return {"table": self.table, "pile": self.pile, **self.zones}

    def is_face_up(self, zone: Zone) -> bool:
        """Say whether everybody sees the cards in a zone."""
        return zone in ("table", "pile") or SharedPosition.is_face_up(self, zone)

    def groups(self, player: int, size: int) -> tuple[Play, ...]:
        """Return the groups of that size in a player's hand."""
        hand, wanted = self.hand(player), min(size, 7)
        if not has_of_a_rank(hand, wanted - count(hand >> 52)):
            return ()
        return self.engine.groups(size)(hand)

    # The order of the players

    def after(self, player: int, among: Players) -> int:
        """Return the next of some players, of whom there is at least one."""
        player = self.ring[player]
        while not among >> player & 1:
            player = self.ring[player]
        return player

    def in_turn(self, first: int, among: Players) -> list[int]:
        """Return some players in the current direction, from the seat of ``first`` on."""
        order = self.seating if self.is_clockwise else self.seating[::-1]
        at = place_of(order, first)
        return [player for player in order[at:] + order[:at] if among >> player & 1]

    def still_playing(self) -> tuple[int, ...]:
        """Return the players who are in the game, clockwise."""
        return self.clockwise(self.active)

    def clockwise(self, among: Players) -> tuple[int, ...]:
        """Return some players in the order of their seats."""
        return tuple([player for player in self.seating if among >> player & 1])

    def follow_seating(self) -> None:
        """Work out who comes after whom, once the seats or the direction have changed."""
        order = self.seating if self.is_clockwise else self.seating[::-1]
        ring = [0] * len(order)
        for at in range(len(order)):
            ring[order[at - 1]] = order[at]
        self.ring = tuple(ring)
