"""Turning the rulings on a trick into tables, and finding the cards that they treat alike.

A *run* is a series of neighbouring cards of one suit that no rule tells apart, such as the two to
the nine of a plain suit. Only their order matters, and only when two meet in one trick. The runs
are given by their *ends*: a mask of the highest card of each.
"""

from __future__ import annotations

import functools
from collections.abc import Iterator, Mapping
from typing import Final, NamedTuple

import climbing_tricks as ct
from climbing_tricks import mighty
from climbing_tricks.analysis._internals.mighty_probe import Lookahead
from climbing_tricks.analysis._internals.mighty_rulings import (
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


class Table(NamedTuple):
    """One trick's rules, once certain jokers are gone."""

    start: Step
    leads: Mapping[mighty.Play, Step]
    """The step that follows each lead."""
    ends: int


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
    return Table(first, {play: step(ruling) for play, ruling in leads.items()}, ends)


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
