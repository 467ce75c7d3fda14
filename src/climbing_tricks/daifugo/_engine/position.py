"""The engine's working record of a game of Daifugō."""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING, Final, Literal, NamedTuple

import attrs

from climbing_tricks._core.engine import position
from climbing_tricks._core.values.events import Zone

if TYPE_CHECKING:
    from climbing_tricks.daifugo._cache.foresight import Facing
    from climbing_tricks.daifugo._engine.engine import Engine
    from climbing_tricks.daifugo._model.answers import Lock
    from climbing_tricks.daifugo._model.moves import Play

REVOLUTION: Final = 1
REVERSAL: Final = 2
IS_REVERSED: Final = (False, True, True, False)
"""By :attr:`Position.order`: a revolution and a temporary reversal cancel out."""


class Flip(NamedTuple):
    """A revolution that begins or ends at a later clear."""

    rule: str
    clears_left: int
    invert_classes: bool


@attrs.define(eq=False, repr=False, weakref_slot=False)
class Slow:
    """The facts that few moves change. Positions share them: change only ``Position.edit()``."""

    phase: Literal["deal", "exchange", "play", "over"]
    classes: tuple[int, ...] | None
    """The players from the Daifugō down. Once the game is over, see ``next_classes``."""
    next_classes: tuple[int, ...] | None = None
    can_revolt: bool = True
    finishers: tuple[int, ...] = ()
    demoted: tuple[int, ...] = ()
    disqualified: tuple[int, ...] = ()
    ending: tuple[str | None, tuple[int, ...]] | None = None
    """The rule that has stopped the game, with its order for the open places."""
    flips: tuple[Flip, ...] = ()
    turns_back: str | None = None
    """The rule whose change of direction ends with the trick."""


@attrs.define(eq=False, repr=False, weakref_slot=False)
class Pending:
    """What effects have decided about the next turn. It is shared, so it is never changed."""

    mover: int
    clear: tuple[str, int] | None = None
    """The rule that clears the table, and the leader."""
    skips: tuple[tuple[str, bool], ...] = ()
    turn: tuple[str | None, int] | None = None
    """The rule that gives somebody the turn, and to whom."""


@attrs.define(eq=False, repr=False, kw_only=True, weakref_slot=False)
class Position(position.Position):
    """Sets of players are masks, with a bit for each."""

    engine: Engine
    slow: Slow
    pending: Pending = Pending(0)
    """Means nothing on an ordinary turn: each move that has effects starts it afresh."""
    is_clockwise: bool = True
    ring: tuple[int, ...]
    """For each player, the next one in the current direction."""
    top: Play | None = None
    owner: int = 0
    """Who played ``top`` or, on an empty table, was given the lead."""
    trick: tuple[Play, ...] = ()
    table: int = 0
    pile: int = 0
    active: int
    waiting: int = 0
    """Who has yet to answer ``top``."""
    sitting_out: int = 0
    order: int = 0
    locks: tuple[tuple[str, Lock], ...] = ()
    passes: int = 0
    """How many moves in a row were passes."""
    facing: Facing | None = None
    """A cache, which whatever changes ``top`` or ``order`` empties."""
    hopeful: int = 0
    """A cache of who may yet be offered a move. A hand that lacks a group does until it grows."""

    def mask(self, zone: Zone) -> int:
        """Return the cards in a zone."""
        if zone == "table":
            return self.table
        return self.pile if zone == "pile" else position.Position.mask(self, zone)

    def put(self, zone: Zone, mask: int) -> None:
        """Replace the cards in a zone."""
        if zone == "table":
            self.table = mask
        elif zone == "pile":
            self.pile = mask
        else:
            position.Position.put(self, zone, mask)
            if self.engine.offers and isinstance(zone, int):
                self.hopeful |= 1 << zone

    def named_zones(self) -> dict[str, int]:
        """Return every zone that is not a hand."""
        return {"table": self.table, "pile": self.pile, **self.piles}

    def is_face_up(self, zone: Zone) -> bool:
        """Say whether everybody sees the cards in a zone."""
        return zone in ("table", "pile")

    def after(self, player: int, among: int) -> int:
        """Return the next of some players, of whom there is at least one."""
        ring = self.ring
        while not among >> (player := ring[player]) & 1:
            pass
        return player

    def in_turn(self, first: int, among: int) -> list[int]:
        """Return some players in the current direction, from ``first`` on."""
        order = self.seating if self.is_clockwise else self.seating[::-1]
        at = order.index(first)
        return [player for player in order[at:] + order[:at] if among >> player & 1]

    def clockwise(self, among: int) -> tuple[int, ...]:
        """Return some players in the order of their seats."""
        return tuple([player for player in self.seating if among >> player & 1])

    def edit(self) -> Slow:
        """Return the slow facts as a copy of this position's own, to be changed."""
        self.slow = _copy_slow(self.slow)
        return self.slow

    def toggle(self, flag: int) -> None:
        """Start or end a revolution, or a temporary reversal."""
        self.order ^= flag
        self.facing = None

    def refresh_ring(self) -> None:
        """Follow a change of seats or of direction."""
        self.ring = ring_of(self.seating if self.is_clockwise else self.seating[::-1])


@functools.lru_cache(maxsize=1024)
def ring_of(seating: tuple[int, ...]) -> tuple[int, ...]:
    """Return, for each player, the one who sits next."""
    return tuple(seating[seating.index(player) + 1 - len(seating)] for player in sorted(seating))


_copy_slow: Final = position.copier(Slow)
successor: Final = position.successor_of(Position)
