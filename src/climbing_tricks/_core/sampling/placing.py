"""Placing the hidden cards so that they fit a trail.

A pass forwards finds where each card may be at every step. The cards are then dealt into the final
zones, and a pass backwards undoes each movement, choosing the unseen ones, to arrive at a deal.
"""

from __future__ import annotations

from collections.abc import Collection
from random import Random
from typing import NamedTuple, TypeVar

from climbing_tricks._core.sampling.trail import Step, Trail
from climbing_tricks._core.values.masks import indexes
from climbing_tricks._core.values.zones import Zone

T = TypeVar("T")
Masks = dict[Zone, int]


class Ban(NamedTuple):
    """A guess that some cards were not in a zone just after a step, and that others stayed put."""

    step: Step
    zone: Zone
    cards: int
    unmoved: int = 0


class Possibilities(NamedTuple):
    """Where the cards may be."""

    final: Masks
    sizes: dict[Zone, int]
    before: dict[Step, tuple[int, int]]
    """What the source and the target of each unseen movement may have held."""


class Placing(NamedTuple):
    """One account of the hidden cards."""

    deal: Masks
    moved: dict[Step, int]
    """The cards of each movement."""


def possibilities(trail: Trail, deck: int, bans: Collection[Ban]) -> Possibilities | None:
    """Follow the steps forwards. Return ``None`` if they contradict each other or the bans."""
    sizes = dict(trail.dealt)
    may = {zone: deck if size else 0 for zone, size in sizes.items()}
    before = {}
    for step in trail.steps:
        source, target, cards = step.source, step.target, step.cards
        there = may.get(source, 0)
        if cards is None:
            for ban in bans:
                there &= ~ban.unmoved if ban.step is step else -1
            before[step] = there, may[target]
            may[target] |= there
        elif step.kind == "lacks":
            if there:
                may[source] = there & ~cards
        elif cards & ~there:
            return None
        elif cards:
            for zone in may:
                may[zone] &= ~cards
            if step.kind == "holds":
                may[source] = cards if cards.bit_count() == sizes[source] else there
            else:
                may[source] &= ~_earlier(step.order, cards)
                may[target] |= cards
        if step.count:
            sizes[source] -= step.count
            sizes[target] += step.count
            if not sizes[source]:
                may[source] = 0
        for ban in bans:
            if ban.step is step:
                may[ban.zone] &= ~ban.cards
    return Possibilities(may, sizes, before)


def deal_out(possible: Possibilities, deck: int, rng: Random) -> Masks | None:
    """Put each card into a zone that it may be in, those with the fewest choices first."""
    room = dict(possible.sizes)
    classes: list[tuple[list[Zone], int]] = [([], deck)]
    for zone, may in possible.final.items():
        if may:
            inside = [([*zones, zone], cards & may) for zones, cards in classes if cards & may]
            classes = inside + [(zones, cards & ~may) for zones, cards in classes if cards & ~may]
    placed = dict.fromkeys(room, 0)
    for zones, cards in sorted(classes, key=lambda entry: len(entry[0])):
        if len(zones) == 1 and room[zones[0]] >= cards.bit_count():
            placed[zones[0]] |= cards
            room[zones[0]] -= cards.bit_count()
            continue
        spaces = [zone for zone in zones for _ in range(room[zone])]
        each = indexes(cards)
        for index in each if len(each) <= len(spaces) else _shuffled(each, rng):
            if spaces:
                zone = spaces.pop(int(rng.random() * len(spaces)))
                placed[zone] |= 1 << index
                room[zone] -= 1
            elif not _make_room(1 << index, possible.final, placed, room, set(), rng):
                return None
    return placed


def undo_steps(trail: Trail, possible: Possibilities, placed: Masks, rng: Random) -> Placing | Ban:
    """Follow the steps backwards to a deal. At a dead end, return a guess that would avoid it."""
    moved = {}
    for step in reversed(trail.steps):
        if step.kind == "moves":
            cards = step.cards
            if cards is None:
                picked = _pick(step, possible, placed, rng)
                if isinstance(picked, Ban):
                    return picked
                cards = picked
            moved[step] = cards
            placed[step.target] ^= cards
            placed[step.source] |= cards
    return Placing(placed, moved)


def _pick(step: Step, possible: Possibilities, placed: Masks, rng: Random) -> int | Ban:
    """Choose which of the target's cards an unseen movement brought."""
    in_source, in_target = possible.before[step]
    arrived, kept = placed[step.target], placed[step.source]
    must, can = arrived & ~in_target, arrived & in_source
    if must.bit_count() > step.count:
        return Ban(step, step.target, _any(must, rng))
    if can.bit_count() < step.count:
        return Ban(step, step.target, _any(arrived & ~can, rng))
    for place, equals in enumerate(step.order):
        if kept & equals:
            early = can & ~sum(step.order[place + 1 :])
            if must & ~early or early.bit_count() < step.count:
                return _dividing_line(step, kept | can, rng)
            can = early
            break
    others = rng.sample(indexes(can & ~must), step.count - must.bit_count())
    return must | sum([1 << index for index in others])


def _dividing_line(step: Step, cards: int, rng: Random) -> Ban:
    """Guess where in its order a movement stopped: near where it would among these cards."""
    places = [at for at, equals in enumerate(step.order) for _ in indexes(equals & cards)]
    line = places[min(int(rng.expovariate(1 / (step.count + 1))), len(places) - 1)]
    line = min(max(line + rng.choice((-1, 0, 0, 1)), 0), len(step.order) - 1)
    return Ban(step, step.source, sum(step.order[:line]), sum(step.order[line + 1 :]))


def _make_room(
    card: int, may: Masks, placed: Masks, room: dict[Zone, int], tried: set[Zone], rng: Random
) -> bool:
    """Place a card, moving others along if its zones are full."""
    zones = [zone for zone in may if may[zone] & card and zone not in tried]
    tried.update(zones)
    for zone in sorted(_shuffled(zones, rng), key=lambda zone: not room[zone]):
        if room[zone] > 0:
            room[zone] -= 1
            placed[zone] |= card
            return True
        for index in _shuffled(indexes(placed[zone]), rng):
            if _make_room(1 << index, may, placed, room, tried, rng):
                placed[zone] ^= 1 << index | card
                return True
    return False


def _earlier(order: tuple[int, ...], cards: int) -> int:
    """Return the cards that come strictly before the last of these."""
    last = max((place for place, equals in enumerate(order) if equals & cards), default=0)
    return sum(order[:last])


def _any(cards: int, rng: Random) -> int:
    return 1 << rng.choice(indexes(cards))


def _shuffled(items: list[T], rng: Random) -> list[T]:
    return rng.sample(items, len(items))
