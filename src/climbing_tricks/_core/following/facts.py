"""What a player saw of a move's outcome, and whether a stand-in's outcome fits it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import attrs

from climbing_tricks._core.engine.chance import Draw
from climbing_tricks._core.engine.position import Position
from climbing_tricks._core.following.stand_ins import Places
from climbing_tricks._core.values.events import CardsMoved, CardsShown, Event, LotsDrawn
from climbing_tricks._core.values.masks import Mask
from climbing_tricks._core.values.zones import Zone


class Trial(NamedTuple):
    """A move, or the deal, as it went on one stand-in."""

    places: Places
    """Where the hidden cards were before it."""
    playing: tuple[int, ...]
    """Who was in the game before it."""
    after: Position
    events: tuple[Event, ...]
    """What the viewer saw of it."""
    named: Mask = 0
    """The cards that the move's own text names."""

    @property
    def put_out(self) -> frozenset[int]:
        """The players who have left the game."""
        return frozenset(self.playing) - frozenset(self.after.still_playing())


class Sighting(NamedTuple):
    """Cards that were seen in a place, or on their way there from ``source``."""

    source: Zone | None
    place: Zone | None
    """``None`` for wherever chance put them."""
    cards: Mask
    by_chance: bool = False

    def events_for(self, events: Sequence[Event]) -> list[CardsMoved | CardsShown]:
        """Return the events that it may be about, which are the most like it."""
        found = [e for e in events if isinstance(e, CardsMoved | CardsShown) and self._may_be(e)]
        found = [e for e in found if e.count == self.cards.bit_count()] or found
        return [e for e in found if is_draw(e) == self.by_chance] or found

    def _may_be(self, event: CardsMoved | CardsShown) -> bool:
        if not event.cards:
            return False
        if isinstance(event, CardsShown):
            return self.source is None and self.place == event.zone
        if self.place is None:
            return is_draw(event)
        return self.source in (None, event.source) and self.place == event.target


class Comparison(NamedTuple):
    """How a trial differs from a sighting."""

    lacking: Mask
    """The cards that were seen there, but that the trial has elsewhere."""
    instead: Mask
    """The cards that it has there instead."""


def is_draw(event: Event) -> bool:
    """Say whether an event moves cards that chance has picked."""
    return isinstance(event, CardsMoved) and event.picked_by == "chance"


@attrs.frozen(kw_only=True)
class Facts:
    """All that is said of an outcome."""

    sightings: tuple[Sighting, ...] = ()
    lots: tuple[Draw, ...] = ()
    out: frozenset[int] = frozenset()
    turn: int | None = None
    checks: tuple[Callable[[Trial], bool], ...] = ()
    """Whatever else must hold."""
    is_complete: bool = False
    """Whether nothing more happened that hidden cards decide. If not, that is left open."""
    next_mover: int | None = None
    """Who is next to move in a record, which may leave out other players' passes."""
    ending: Callable[[Trial], bool] | None = None
    """Says if a trial ends the game as a record does, whose last passes may be left out."""

    @property
    def stated(self) -> Mask:
        """The cards of all the sightings."""
        cards = 0
        for sighting in self.sightings:
            cards |= sighting.cards
        return cards

    def fit_the_players(self, trial: Trial) -> bool:
        """Say whether a trial puts the right players out, and draws the right lots."""
        lots = [event.order for event in trial.events if isinstance(event, LotsDrawn)]
        return self.out <= trial.put_out and tuple(lots[: len(self.lots)]) == self.lots

    def fit(self, trial: Trial) -> bool:
        """Say whether a trial has all that is said."""
        if not self.fit_the_players(trial) or self.turn not in (None, trial.after.turn):
            return False
        if any(lacking for lacking, _ in self.compare(trial)):
            return False
        return all(check(trial) for check in self.checks)

    def compare(self, trial: Trial) -> Iterator[Comparison]:
        """Hold each sighting against a trial. Those that are alike take its events in turn."""
        taken: list[Event] = []
        for sighting in self.sightings:
            source, place, cards, _ = sighting
            events = sighting.events_for(trial.events)
            is_whole = bool(events) and events[0].count == cards.bit_count()
            if is_whole:
                events = [e for e in events if not any(e is t for t in taken)][:1] or events[-1:]
                taken += events
            there = sum({1 << card._index for event in events for card in event.cards or ()})
            if source is None and place is not None and not is_whole:  # it may just lie there
                lying = trial.after.cards_in(place)
                yield Comparison(cards & ~there & ~lying, (there or lying) & ~cards)
            else:
                yield Comparison(cards & ~there, there & ~cards)

    def unstated(self, trial: Trial) -> list[CardsMoved | CardsShown]:
        """Return a trial's events that show hidden cards of which nothing is said."""
        unsaid = sum(trial.places.values()) & ~self.stated & ~trial.named
        return [
            event
            for event in trial.events
            if isinstance(event, CardsMoved | CardsShown) and event.cards
            if event.cards._mask & unsaid or (is_draw(event) and event.cards._mask & ~self.stated)
        ]
