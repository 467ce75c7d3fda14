"""Runs: the shapes that are regular enough for the engine to count their plays."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple, TypeAlias

import attrs
from attrs import validators

from climbing_tricks._core.values.cards import SUITS, CardSet, cards_of
from climbing_tricks._core.values.masks import JOKER_MASK, NATURAL_MASK, Mask, indexes
from climbing_tricks.daifugo._model.answers import Shape
from climbing_tricks.daifugo._model.moves import STAND_INS, Play, StandIn

Slot: TypeAlias = tuple[Mask, ...]
"""The natural cards that can go to one step of a run, in rising order. Jokers make up the rest."""

SUIT_MASKS: Final = tuple(suit.cards._mask for suit in SUITS)
_STEPS: Final = validators.deep_iterable(
    validators.in_(range(-1, 14)), validators.instance_of(frozenset)
)


@attrs.frozen
class RunShape(Shape):
    """A shape made of consecutive ranks, such as a sequence or a run of pairs.

    A subclass need only set ``name``. Jokers can stand in at any place of a run.

    A big hand can make millions of runs, so the engine counts them instead of listing them. It
    cannot do so if a subclass overrides :meth:`~Shape.plays`.

    A joker takes the suit of the lowest natural card. Where the suits must differ, or a rank has
    several cards, it takes the first missing suit in the order ♠ ♥ ♦ ♣.
    """

    steps: frozenset[int] = attrs.field(default=frozenset(range(13)), validator=_STEPS)
    """The ranks that a run may cover, as indexes into :data:`ORDER`; -1 or 13 for a joker."""
    shortest: int = attrs.field(default=3, validator=validators.ge(2), kw_only=True)
    """The fewest ranks in a play."""
    longest: int = attrs.field(default=15, validator=validators.le(15), kw_only=True)
    """The most ranks in a play."""
    width: int = attrs.field(default=1, validator=validators.in_(range(1, 5)), kw_only=True)
    """How many cards each rank has: 2 for a run of pairs."""
    with_jokers: bool = attrs.field(default=True, kw_only=True)
    """Whether jokers may stand in for cards."""
    suits_differ: bool = attrs.field(default=False, kw_only=True)
    """Whether no two cards may share a suit."""

    def __attrs_post_init__(self) -> None:
        if self.shortest * self.width < 3:
            raise ValueError("A run has three cards or more")
        if self.suits_differ and (self.width > 1 or self.longest > len(SUITS)):
            raise ValueError("A run of different suits has at most four ranks, one card of each")

    @property
    def ignores_other_cards(self) -> bool:
        """``True``: a joker may replace a card that is held."""
        return True

    def plays(self, cards: CardSet) -> Iterable[Play]:
        """Yield every run that some of these cards make."""
        jokers = jokers_for(self, cards._mask)
        spare, picks = jokers.bit_count(), subsets(jokers)
        for low, slots in stretches(self, cards._mask):
            so_far = [0]
            for length, slot in enumerate(slots, 1):
                size = length * self.width
                longer = [some | more for more in slot for some in so_far]
                so_far = [some for some in longer if size - some.bit_count() <= spare]
                if self.suits_differ:
                    so_far = [some for some in so_far if _all_differ(some)]
                if length >= self.shortest:
                    frame = Frame(self.name, low, length, self.width, self.suits_differ)
                    masks = [some | pick for pick in picks for some in so_far]
                    yield from [play_in(frame, m) for m in masks if m.bit_count() == size]


class Frame(NamedTuple):
    """All that makes a run but its cards."""

    shape: str
    low: int
    length: int
    width: int
    suits_differ: bool


def jokers_for(run: RunShape, cards: Mask) -> Mask:
    """Return the jokers among some cards that may help in a run."""
    return cards & JOKER_MASK if run.with_jokers else 0


def stretches(run: RunShape, cards: Mask) -> Iterator[tuple[int, tuple[Slot, ...]]]:
    """Yield each step at which a run can begin, with the slots as far as the cards can go."""
    width, spare = run.width, jokers_for(run, cards).bit_count()
    if cards.bit_count() < run.shortest * width:
        return
    slots = {step: _slot(cards & at_step(step), width, spare) for step in run.steps}
    for low in sorted(slots):
        found, gaps = [], 0
        for step in range(low, low + run.longest):
            gaps += width - min((cards & at_step(step)).bit_count(), width)
            if step not in slots or gaps > spare:
                break
            found.append(slots[step])
        if len(found) >= run.shortest:
            yield low, tuple(found)


@functools.lru_cache(maxsize=1 << 14)
def play_in(frame: Frame, cards: Mask) -> Play:
    """Return the run that these cards make, with the jokers in its gaps."""
    naturals, stand_ins = cards & NATURAL_MASK, list[StandIn]()
    free = _lacking(naturals) if frame.suits_differ else [indexes(naturals)[0] % 4] * 2
    for step in range(frame.low, frame.low + frame.length) if cards & JOKER_MASK else ():
        here = naturals & at_step(step)
        if frame.width > 1:
            stand_ins += [STAND_INS[4 * step + suit] for suit in filled_in(here, frame.width)]
        elif not here:
            stand_ins.append(STAND_INS[4 * step + free.pop(0)])
    return Play(cards_of(cards), frame.shape, stand_ins)


def filled_in(naturals: Mask, size: int) -> list[int]:
    """Return the suits that jokers take to bring some cards of different suits up to a size."""
    return _lacking(naturals)[: size - naturals.bit_count()]


def at_step(step: int) -> Mask:
    """Return the cards of a step: none past the ends."""
    return 15 << 4 * step if 0 <= step < 13 else 0


@functools.cache
def subsets(cards: Mask) -> tuple[Mask, ...]:
    """Return every part of a few cards, such as one rank's, in rising order."""
    found = [0]
    for index in indexes(cards):
        found += [some | 1 << index for some in found]
    return tuple(found)


@functools.cache
def _slot(held: Mask, width: int, spare: int) -> Slot:
    return tuple([some for some in subsets(held) if 0 <= width - some.bit_count() <= spare])


def _lacking(naturals: Mask) -> list[int]:
    return [suit for suit, cards in enumerate(SUIT_MASKS) if not naturals & cards]


def _all_differ(naturals: Mask) -> bool:
    return len(_lacking(naturals)) + naturals.bit_count() == len(SUITS)
