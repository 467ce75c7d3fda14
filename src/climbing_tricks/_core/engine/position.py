"""The engine's working record of a game.

A :class:`Position` changes only while one move is being resolved, on a private copy. Once it is
wrapped in a state, nothing but its cache of legal moves is written again. Its fields hold
immutable values, and its two dicts are replaced rather than changed, so a shallow copy is enough.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, Final, TypeAlias, TypeVar

import attrs

from climbing_tricks._core.engine import chance
from climbing_tricks._core.engine.log import START, Entry, Link, Secret
from climbing_tricks._core.values.cards import cards_of, indexes
from climbing_tricks._core.values.errors import RecordError
from climbing_tricks._core.values.events import CardsMoved, Dealt, LotsDrawn, Zone

if TYPE_CHECKING:
    from climbing_tricks._core.engine.game import Engine
    from climbing_tricks._core.engine.questions import Question
    from climbing_tricks._core.values.match import Match, Origin, Outcome

T = TypeVar("T")
P = TypeVar("P", bound="Position")
Task: TypeAlias = Callable[[Any], None]
Draw: TypeAlias = tuple[int, ...]
"""One result of chance: a lot's order, or the indexes of the cards drawn."""

EVERYBODY: Final = -1
"""The audience, a bit for each player, that takes in spectators too."""


@attrs.define(eq=False, repr=False, kw_only=True, weakref_slot=False)
class Position:
    """What both games keep track of. Each adds fields of its own."""

    engine: Engine
    origin: Origin
    match: Match
    seating: tuple[int, ...]
    hands: tuple[int, ...]
    piles: Mapping[str, int]
    """The zones that have no field of their own."""
    memory: Mapping[str, object]
    turn: int | None = None
    """``None`` while a move is being resolved, and once the game is over."""
    number: int = 0
    log: Link = START
    secrets: tuple[Secret, ...] = ()
    agenda: tuple[Task, ...] = ()
    """What is left to do before the next ordinary turn."""
    question: Question | None = None
    draws: tuple[Draw, ...] = ()
    pinned: tuple[Draw, ...] | Callable[[int, Sequence[int], int], Draw] = ()
    """During a replay, the results that chance must give; or what gives each, from its turn, the
    items and their count."""
    outcome: Outcome | None = None
    moves: Sequence[Any] | None = None

    def mask(self, zone: Zone) -> int:
        """Return the cards in a zone."""
        return self.hands[zone] if isinstance(zone, int) else self.piles.get(zone, 0)

    def put(self, zone: Zone, mask: int) -> None:
        """Replace the cards in a zone."""
        if isinstance(zone, int):
            self.hands = (*self.hands[:zone], mask, *self.hands[zone + 1 :])
        else:
            self.piles = {**self.piles, zone: mask}

    def named_zones(self) -> dict[str, int]:
        """Return every zone that is not a hand."""
        return dict(self.piles)

    def is_face_up(self, zone: Zone) -> bool:
        """Say whether everybody sees the cards in a zone."""
        return False

    def witnesses(self, *zones: Zone) -> int:
        """Return the audience of cards that move between these zones."""
        audience = 0
        for zone in zones:
            if self.is_face_up(zone):
                return EVERYBODY
            if isinstance(zone, int):
                audience |= 1 << zone
        return audience

    def note(self, event: Entry) -> None:
        """Log an event that everybody sees."""
        self.log = (self.log, None, event)

    def confide(self, audience: int, event: Entry, masked: Entry | None = None) -> None:
        """Log an event for some players. The others see ``masked``, or nothing at all."""
        if audience == EVERYBODY:
            self.note(event)
            return
        if masked is not None:
            self.note(masked)
        self.secrets += (Secret(self.log, audience, event, masked is not None),)

    def deal(self, hands: tuple[int, ...], rest: str) -> None:
        """Hand out the deal, and put the rest of the deck in the zone ``rest``."""
        self.origin = attrs.evolve(self.origin, hands=hands)
        self.hands = hands
        self.put(rest, self.engine.deck & ~sum(hands))
        sizes = tuple(hand.bit_count() for hand in hands)
        self.note(Dealt(None, sizes, None))
        self.secrets += tuple(
            Secret(self.log, 1 << player, Dealt(None, sizes, cards_of(hand)), True)
            for player, hand in enumerate(hands)
        )

    def transfer(
        self,
        rule: str | None,
        source: Zone,
        target: Zone,
        mask: int,
        *,
        seen_by: int = 0,
        picked_by: Any = "rule",
    ) -> None:
        """Move cards that are in ``source``, and tell each player what they may know of it."""
        if not mask:
            return
        self.put(source, self.mask(source) ^ mask)
        self.put(target, self.mask(target) | mask)
        count = mask.bit_count()
        self.confide(
            self.witnesses(source, target) | seen_by,
            partial(CardsMoved, rule, source, target, count, cards_of(mask), picked_by),
            partial(CardsMoved, rule, source, target, count, None, picked_by),
        )

    def shuffled(self, items: Iterable[int], purpose: str) -> list[int]:
        """Return items in the order that this game's secret gives for that purpose."""
        return chance.shuffled(items, self.origin.secret, f"{self.match.game_number}/{purpose}")

    def draw_cards(self, mask: int, count: int) -> int:
        """Pick cards by chance."""
        return sum(1 << index for index in self._draw(indexes(mask), count, sorted))

    def draw_lots(self, rule: str | None, count: int) -> Draw:
        """Put ``range(count)`` in a random order, in public."""
        order = self._draw(range(count), count, list)
        self.note(LotsDrawn(rule, order))
        return order

    def _draw(
        self, items: Sequence[int], count: int, arrange: Callable[[Sequence[int]], list[int]]
    ) -> Draw:
        turn = len(self.draws)
        drawn: Draw | None
        if callable(self.pinned):
            drawn = self.pinned(turn, items, count)
        else:
            drawn = self.pinned[turn] if turn < len(self.pinned) else None
        if drawn is None:
            drawn = tuple(self.shuffled(items, f"draw {turn}")[:count])
        elif len(drawn) != count or len(set(drawn) & set(items)) != count:
            raise RecordError(f"Draw {turn + 1} of the record is not one that chance could give")
        self.draws += (tuple(arrange(drawn)),)
        return self.draws[-1]

    def forget_trick(self) -> None:
        """Reset the memory that lasts one trick."""
        self.memory = {**self.memory, **self.engine.trick_memory}


def inherited(engine: Engine, origin: Origin, pinned: tuple[Draw, ...]) -> dict[str, Any]:
    """Return the shared fields of a game that is about to be dealt."""
    carry = origin.carry
    return {
        "engine": engine,
        "origin": origin,
        "match": carry.match,
        "seating": carry.seating,
        "hands": (0,) * engine.players,
        "piles": {},
        "memory": {**engine.initial_memory, **dict(carry.memory)},
        "pinned": pinned,
    }


def audience_of(players: Iterable[int]) -> int:
    """Return a mask with a bit for each of these players."""
    return sum(1 << player for player in set(players))


def successor_of(cls: type[P]) -> Callable[[P], P]:
    """Return a function that copies a position for the next move to work on."""
    return copier(cls, number="old.number + 1", turn="None", moves="None", question="None")


def copier(cls: type[T], **fresh: str) -> Callable[[T], T]:
    """Return a function that copies a mutable attrs class, but for the fields given as code.

    It is generated, as attrs generates ``__init__``: copying field by field is on the hot path,
    and several times faster than any generic way.
    """
    names = [field.name for field in attrs.fields(cls)]  # type: ignore[arg-type]
    lines = [f"new.{name} = {fresh.get(name, 'old.' + name)}" for name in names]
    blank = type(cls.__name__, (cls,), {"__slots__": (), "__init__": object.__init__})
    scope: dict[str, Any] = {"blank": blank}
    exec("\n    ".join(["def copy(old):", "new = blank()", *lines, "return new"]), scope)
    return scope["copy"]  # type: ignore[no-any-return]
