"""Turning the rulings on a trick into tables, and finding the cards that they treat alike.

A *run* is a series of neighbouring cards of one suit that no rule tells apart, such as the two to
the nine of a plain suit. Only their order matters, and only when two meet in one trick. The runs
are given by their *ends*: a mask of the highest card of each.
"""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator, Mapping
from operator import or_
from typing import Final

import attrs

import climbing_tricks as ct
from climbing_tricks import mighty
from climbing_tricks.analysis._internals.mighty_probe import Lookahead
from climbing_tricks.analysis._internals.mighty_rulings import (
    CARD_AT,
    Bar,
    Ruling,
    Rulings,
    Untabled,
    engine_limits,
    to_places,
)
from climbing_tricks.analysis._mighty.trick import Step

_SUITS: Final = [to_places(suit.cards) for suit in ct.Suit]
_HIGHEST: Final = to_places(ct.Rank.ACE.cards | ct.JOKERS)
PLACES: Final = range(54)


@attrs.frozen(eq=False)
class Table:
    """One trick's rules, once certain jokers are gone."""

    start: Step
    leads: Mapping[mighty.Play, Step]
    """The step that follows each lead."""
    ends: int
    ever: tuple[int, ...]
    """By a card's place, the cards that may beat it in some trick."""
    when_led: tuple[int, ...]
    """Those that may beat it if it is led, in the first of its ways."""
    bars: int
    """The cards that can keep their holder from leading another."""


@attrs.frozen(eq=False)
class Outlook:
    """The tables of all the tricks that are left, taken together."""

    starts: tuple[tuple[Step, ...], ...]
    """The step before each lead, from the last trick back, by the jokers that are gone."""
    ends: tuple[int, ...]
    """The ends of the runs, by the jokers that are gone."""
    ever: tuple[int, ...]
    when_led: tuple[int, ...]
    bars: int
    """Like the two above, this is as in :class:`Table`, for the tricks after the open one."""
    strong: int
    """The cards that may be sure to win without the lead."""


@functools.lru_cache(maxsize=256)
def outlook_of(tricks: tuple[tuple[Table, ...], ...], by_runs: bool) -> Outlook:
    """Join the tables of some tricks, the last first. Without runs, every card is told apart."""
    ends = [_union(tables[gone].ends for tables in tricks) for gone in range(4)]
    ends = [_union(ends[more] for more in range(4) if more & gone == gone) for gone in range(4)]
    later = {table for tables in tricks[:-1] or tricks for table in tables}
    return Outlook(
        starts=tuple([tuple([table.start for table in tables]) for tables in tricks]),
        ends=tuple(ends) if by_runs else (sum(CARD_AT),) * 4,
        ever=_unions(table.ever for table in later),
        when_led=_unions(table.when_led for table in later),
        bars=_union(table.bars for table in later),
        strong=_union(table.start.trumps | table.start.masters for table in later),
    )


def tables_for(
    probe: Lookahead, trump: ct.Suit | None, seats: int, number: int
) -> tuple[Table, ...] | None:
    """Return a trick's table for each set of jokers that may be gone, if the rules allow."""
    jokers = to_places(probe.engine.setup.deck.jokers)
    rulings = Rulings(probe, trump, seats, number)

    @functools.cache
    def table(gone: int) -> Table:
        return _table(probe, *rulings.at_lead(gone))

    try:
        return tuple([table(gone << 52 & jokers) for gone in range(4)])
    except Untabled:
        return None


def _table(probe: Lookahead, start: Ruling, leads: Mapping[mighty.Play, Ruling]) -> Table:
    @functools.cache
    def step(ruling: Ruling) -> Step:
        after = tuple([tuple(map(step, ways)) for ways in ruling.after])
        return Step(engine_limits(ruling.limits), _strengths(ruling.tiers), after or None)

    first = step(start)
    # The tiers that stand whatever is led hold the cards that are worth keeping.
    tiers = [set(leads[play].tiers) for play in leads if not (play.card.is_joker or play.call)]
    for tier in set.intersection(*tiers or [set()]):
        if tier.bit_count() > 2:
            first.trumps |= tier
        else:
            first.masters |= tier
    first.trumps &= ~first.masters
    ends = _HIGHEST | _ends(start) | _edges(to_places(probe.engine.setup.point_cards))
    return Table(
        start=first,
        leads={play: step(ruling) for play, ruling in leads.items()},
        ends=ends,
        ever=_beaters(start),
        when_led=tuple(
            [_beaters(ways[0])[at] if ways else 0 for at, ways in enumerate(start.after)]
        ),
        bars=_union(held for group in start.limits for _, held, _, _ in group),
    )


def _union(masks: Iterable[int]) -> int:
    return functools.reduce(or_, masks, 0)


def _unions(rows: Iterable[tuple[int, ...]]) -> tuple[int, ...]:
    return tuple(map(_union, zip(*set(rows), strict=True)))


@functools.lru_cache(maxsize=1024)
def _beaters(ruling: Ruling) -> tuple[int, ...]:
    """Return by each card's place the cards that are as strong or stronger, however it goes on."""
    if ruling.after:
        return _unions(_beaters(way) for ways in ruling.after for way in ways)
    strengths, beaters = _strengths(ruling.tiers), {}
    stronger = 0
    for place in sorted(PLACES, key=strengths.__getitem__, reverse=True):
        beaters[strengths[place]] = stronger = stronger | CARD_AT[place]
    return tuple([beaters[strength] for strength in strengths])


def _strengths(tiers: tuple[int, ...]) -> list[int]:
    """Return each card's strength, by its place. The jokers are equal, and above the aces."""
    found = [0] * len(PLACES)
    for height, tier in enumerate(reversed(tiers), 1):
        for place in PLACES:
            if tier >> place & 1:
                found[place] = 16 * height + (place % 13 if place < 52 else 13)
    return found


def _edges(cards: int) -> int:
    """Return the places after which a set of cards begins or ends."""
    return cards ^ cards >> 1


@functools.lru_cache(maxsize=1024)
def _ends(ruling: Ruling) -> int:
    """Return the cards that a ruling does not treat as it does their higher neighbours."""
    ends = 0
    for cards in _card_sets(ruling):
        ends |= _edges(cards)
    for tier in ruling.tiers:
        if sum([bool(tier & suit) for suit in _SUITS]) > 1:  # here ranks count across suits
            ends |= tier
    for place, ways in enumerate(ruling.after):
        for way in ways:
            ends |= _ends(way) & ~(3 << place >> 1)  # what is played is compared just below
        if place + 1 in PLACES and _swapped(ways, place) != ruling.after[place + 1]:
            ends |= 1 << place
    return ends


def _card_sets(ruling: Ruling) -> Iterator[int]:
    yield from ruling.tiers
    for group in ruling.limits:
        for to, if_holding, _, _ in group:
            yield from (to, if_holding)


def _swapped(rulings: tuple[Ruling, ...], place: int) -> tuple[Ruling, ...]:
    """Return some rulings with a card and its higher neighbour in each other's roles."""

    def swap(cards: int) -> int:
        return cards ^ 3 << place if _edges(cards) >> place & 1 else cards

    def swap_bars(group: tuple[Bar, ...]) -> tuple[Bar, ...]:
        return tuple([(swap(to), swap(held), least, final) for to, held, least, final in group])

    found = []
    for limits, tiers, after in rulings:
        later = [_swapped(ways, place) for ways in after]
        later[place : place + 2] = reversed(later[place : place + 2])
        found.append(Ruling(tuple(map(swap_bars, limits)), tuple(map(swap, tiers)), tuple(later)))
    return tuple(found)
