"""Bundles: runs that differ only in their natural cards, counted instead of listed.

A bundle's plays cover the same steps with the same jokers, and each takes one entry of every slot.
They are in the order of their masks, so the highest slot changes the slowest. A *tally* says in how
many ways the lower slots can be filled, which is enough to count the plays and to find the nth.

To keep only some of its plays, a bundle *watches* a few sets of cards, such as the hearts. A play's
*kind* has a bit for each of those sets that it touches, and the bundle lists the kinds that it has.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator, Sequence
from typing import Final, TypeAlias

import attrs

from climbing_tricks._core.values.masks import JOKER_MASK, NATURAL_MASK, Mask
from climbing_tricks.daifugo._model.moves import Play
from climbing_tricks.daifugo._model.runs import (
    SUIT_MASKS,
    Frame,
    RunShape,
    Slot,
    at_step,
    filled_in,
    jokers_for,
    play_in,
    stretches,
    subsets,
)

Kind: TypeAlias = int
Tally: TypeAlias = tuple[dict[Kind, int], ...]
"""By the number of jokers that they need, the ways to fill some slots, counted by kind."""

_DECLARED: Final = 56
"""A watched set has bits from here on for the suits that jokers declare within a rank."""
WITH_SUIT: Final = tuple(cards | 1 << _DECLARED + suit for suit, cards in enumerate(SUIT_MASKS))
"""The sets to watch in order to know a play's suits."""
_ONE_KIND: Final = frozenset([0])


@attrs.define(unsafe_hash=True)  # its plays never change, and a frozen class is much slower to make
class Bundle:
    """The runs in one frame with the same jokers."""

    frame: Frame
    jokers: Mask
    slots: tuple[Slot, ...]
    watched: tuple[Mask, ...] = ()
    kinds: frozenset[Kind] = _ONE_KIND
    _count: int | None = attrs.field(default=None, init=False, eq=False)
    _pool: Mask = attrs.field(default=0, init=False, eq=False)

    @property
    def size(self) -> int:
        """How many cards each play has."""
        return self.frame.length * self.frame.width

    @property
    def pool(self) -> Mask:
        """The cards that the plays are made from. Some may be in no play."""
        self._pool = self._pool or _pool(self.slots) | self.jokers
        return self._pool

    def __len__(self) -> int:
        if self._count is None:
            self._count = self._ways(len(self.slots), self.jokers.bit_count(), 0)
        return self._count

    def __iter__(self) -> Iterator[Play]:
        ways = functools.cache(self._ways)

        def below(slots: int, gaps: int, kind: Kind, cards: Mask) -> Iterator[Play]:
            if not slots:
                yield play_in(self.frame, cards)
                return
            for some, needs, marks in self._entries(slots - 1):
                if ways(slots - 1, gaps - needs, kind | marks):
                    yield from below(slots - 1, gaps - needs, kind | marks, cards | some)

        return below(len(self.slots), self.jokers.bit_count(), 0, self.jokers)

    def __getitem__(self, index: int) -> Play:
        gaps, kind, cards = self.jokers.bit_count(), 0, self.jokers
        for at in reversed(range(len(self.slots))):
            for some, needs, marks in self._entries(at):
                ways = self._ways(at, gaps - needs, kind | marks)
                if index < ways:
                    gaps, kind, cards = gaps - needs, kind | marks, cards | some
                    break
                index -= ways
        return play_in(self.frame, cards)

    def play_of(self, cards: Mask) -> Play | None:
        """Return the play that has exactly these cards, if it is here."""
        if cards.bit_count() != self.size or cards & JOKER_MASK != self.jokers:
            return None
        if cards & ~self.pool:
            return None
        kind = 0
        for at, slot in enumerate(self.slots):
            if (here := cards & at_step(self.frame.low + at)) not in slot:
                return None
            kind |= self._entries(at)[slot.index(here)][2]
        return play_in(self.frame, cards) if kind in self.kinds else None

    def narrowed(self, fits: Callable[[Mask, Mask], bool]) -> Bundle:
        """Keep the plays of which each rank fits. The test gets the rank, and the play's part."""
        slots = [
            tuple([some for some in slot if fits(at_step(step), some)])
            for step, slot in enumerate(self.slots, self.frame.low)
        ]
        return Bundle(self.frame, self.jokers, tuple(slots), self.watched, self.kinds)

    def holding(self, cards: Mask) -> Bundle:
        """Keep the plays that have all these cards, which must be in the pool."""
        return self.narrowed(lambda rank, some: not cards & rank & ~some)

    def watching(self, more: Sequence[Mask]) -> Bundle:
        """Return the same plays, told apart by whether they touch some more sets of cards."""
        watched, old = (*self.watched, *more), (1 << len(self.watched)) - 1
        found = _tally(self.slots, self.frame.width, watched)[self.jokers.bit_count()]
        kinds = frozenset([kind for kind in found if kind & old in self.kinds])
        return Bundle(self.frame, self.jokers, self.slots, watched, kinds)

    def only(self, kinds: Sequence[Kind]) -> Bundle:
        """Keep the plays of some kinds."""
        return Bundle(self.frame, self.jokers, self.slots, self.watched, frozenset(kinds))

    def _entries(self, at: int) -> tuple[tuple[Mask, int, Kind], ...]:
        return _entries(self.slots[at], self.frame.width, self.watched)

    def _ways(self, slots: int, gaps: int, kind: Kind) -> int:
        """Count the ways to finish a play of some kind so far, in the lowest slots."""
        if gaps < 0:
            return 0
        total = 0
        for rest, ways in _tally(self.slots[:slots], self.frame.width, self.watched)[gaps].items():
            if rest | kind in self.kinds:
                total += ways
        return total


def bundles_of(run: RunShape, cards: Mask) -> Iterator[Bundle]:
    """Yield the runs that some cards make, in the order in which plays are listed."""
    picks = subsets(jokers_for(run, cards))
    for low, slots in stretches(run, cards):
        for length in range(run.shortest, len(slots) + 1):
            frame = Frame(run.name, low, length, run.width, run.suits_differ)
            for jokers in picks:
                yield Bundle(frame, jokers, slots[:length])


def with_different_suits(bundle: Bundle) -> Bundle:
    """Keep those of a new bundle's plays whose natural cards have different suits."""
    by_suits, naturals = bundle.watching(WITH_SUIT), bundle.size - bundle.jokers.bit_count()
    return by_suits.only([kind for kind in by_suits.kinds if kind.bit_count() == naturals])


@functools.lru_cache(maxsize=1024)
def _pool(slots: tuple[Slot, ...]) -> Mask:
    return functools.reduce(int.__or__, sum(slots, ()), 0) & NATURAL_MASK


@functools.lru_cache(maxsize=1024)
def _entries(
    slot: Slot, width: int, watched: tuple[Mask, ...]
) -> tuple[tuple[Mask, int, Kind], ...]:
    """Return each way to fill a slot: its cards, the jokers that it needs, and its kind."""
    found = []
    for some in slot:
        declared = sum([1 << _DECLARED + suit for suit in filled_in(some, width) if width > 1])
        kind = sum([1 << at for at, cards in enumerate(watched) if (some | declared) & cards])
        found.append((some, width - some.bit_count(), kind))
    return tuple(found)


@functools.lru_cache(maxsize=4096)
def _tally(slots: tuple[Slot, ...], width: int, watched: tuple[Mask, ...]) -> Tally:
    if not slots:
        return {0: 1}, {}, {}
    lower = _tally(slots[:-1], width, watched)
    tally: Tally = {}, {}, {}
    for _, needs, marks in _entries(slots[-1], width, watched):
        for before, after in zip(lower, tally[needs:], strict=False):
            for kind, ways in before.items():
                after[kind | marks] = after.get(kind | marks, 0) + ways
    return tally
