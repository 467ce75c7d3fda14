"""The positions that stand in for a view's state. They are kept beside the view, never in it."""

from __future__ import annotations

import weakref
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from random import Random
from typing import Final, TypeAlias

from climbing_tricks._core.engine.at_once import turns_at
from climbing_tricks._core.engine.log import backwards, secrets_of
from climbing_tricks._core.engine.position import Position
from climbing_tricks._core.play import position_of
from climbing_tricks._core.sampling.sample import sample_state
from climbing_tricks._core.values.arguments import as_int
from climbing_tricks._core.values.errors import SetupError
from climbing_tricks._core.values.events import CardsMoved, CardsShown, Dealt, Event, MoveMade
from climbing_tricks._core.values.masks import Mask
from climbing_tricks._core.values.moves import M
from climbing_tricks._core.values.zones import Zone
from climbing_tricks._core.view import View

Places: TypeAlias = dict[Zone, Mask]
"""The cards in some hands and zones."""

ENOUGH: Final = 24
"""This many guesses miss one chance in four once in a thousand times."""
_NOBODY: Final = -1
_KEPT: Final[dict[int, tuple[Position, ...]]] = {}
"""By the view's ``id``, since hashing a view reads all its history."""


def keep(view: View[M], stand_ins: Iterable[Position]) -> None:
    """Remember a view's stand-ins for as long as it lives: one for each guess at its secrets."""
    first, *others = stand_ins
    different = {_secrets(position): position for position in (*others, first)} if others else {}
    if id(view) not in _KEPT:
        weakref.finalize(view, _KEPT.pop, id(view), None)
    _KEPT[id(view)] = first, *[position for position in different.values() if position is not first]


def stand_ins_for(view: View[M]) -> tuple[Position, ...]:
    """Return positions that give a view. The cards of the first fit all that the view shows."""
    if id(view) not in _KEPT:
        rng = Random(view.move_number)
        found = [position_of(sample_state(view, rng))]
        if has_secrets(view, found[0]):
            found += [position_of(sample_state(view, rng)) for _ in range(ENOUGH - 1)]
        keep(view, found)
    return _KEPT[id(view)]


def own_turn(view: View[M], player: int | None) -> tuple[Position, int]:
    """Return a stand-in on which to judge the moves of a view's player, and that player."""
    if player is not None and as_int(player) != view.player:
        raise SetupError("A view can judge only the moves of its own player")
    [position, *_] = _KEPT.get(id(view)) or [position_of(sample_state(view, Random(0)))]
    if view.turn is not None and view.turn != position.turn:
        position = turns_at(position)[view.turn]
    if view.turn is not None and view.turn == view.player and not view.legal_moves:
        position = position.copy()
        position.held, position.moves = ((view.turn, next(iter(position.moves or ()))),), ()
    return position, _NOBODY if view.player is None else view.player


def has_secrets(view: View[M], position: Position) -> bool:
    """Say whether a view may hide more than where the cards are, such as who is the friend."""
    engine = position.engine
    for rule, first in engine.initial_memory.items():
        if rule not in engine.public_memory and position.memory[rule] != first:
            return True
    hidden, events = sum(hidden_places(position, view.player).values()), (*view.history, None)
    return any(
        event.move is None or event.move.cards._mask & hidden
        for event, following in pairwise(events)
        if isinstance(event, MoveMade) and not isinstance(following, CardsMoved | CardsShown)
    )


def hidden_places(position: Position, viewer: int | None) -> Places:
    """Return the hands and zones that hold cards, but not in the viewer's sight."""
    public = position.engine.game.public_zones
    everywhere: list[tuple[Zone, Mask]] = [*enumerate(position.hands()), *position.zones.items()]
    return {
        zone: cards
        for zone, cards in everywhere
        if cards and zone != viewer and zone not in public and zone not in position.turned_up
    }


def with_places(position: Position, places: Mapping[Zone, Mask]) -> Position:
    """Return a position with other cards in some places. Its past stays as it was."""
    other = position.copy()
    for zone, cards in places.items():
        other.put(zone, cards)
    other.moves = None
    if position.question is not None:  # its answers were listed for the cards that were there
        asked = other.copy()
        asked.turn = asked.question = None
        position.question.query(asked)
        other.moves = asked.moves or ()
    return other


def swapped_into(places: Places, zone: Zone, cards: Mask) -> Places:
    """Return the places with some of their cards brought to one zone, in exchange for others."""
    places = dict(places)
    for other in places if zone in places else ():
        while other != zone and (wanted := places[other] & cards):
            if not (spare := places[zone] & ~cards):
                return places
            both = wanted & -wanted | spare & -spare
            places[other] ^= both
            places[zone] ^= both
    return places


def latest_events(position: Position, viewer: int | None) -> tuple[Event, ...]:
    """Return what a viewer saw from the latest move on, or before any move from the start."""
    latest = []
    for event in backwards(position.log, secrets_of(position.secrets, viewer)):
        latest.append(event)
        if isinstance(event, MoveMade):
            break
    return tuple(reversed(latest))


def _secrets(position: Position) -> tuple[object, ...]:
    """Return what the players and the rules know, apart from which cards are where."""
    return *position.memory.values(), *_confided(position)


def _confided(position: Position) -> Iterator[tuple[int, Event]]:
    for secret in position.secrets:
        if getattr(secret.event, "func", type(secret.event)) not in (Dealt, CardsMoved, CardsShown):
            event = secret.event if isinstance(secret.event, Event) else secret.event()
            if not (isinstance(event, MoveMade) and event.move and event.move.cards):
                yield secret.audience, event
