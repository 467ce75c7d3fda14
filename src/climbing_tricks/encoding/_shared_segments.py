"""The part of an observation that both games have."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Final, TypeVar

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks.encoding._layout import CARDS, Part, Pen

M = TypeVar("M", bound=ct.Move)

_NONE: Final = ct.CardSet()


def parts(sample: ct.View[M], steps: int) -> Iterator[Part]:
    """Yield the segments that come first."""
    seats = len(sample.seating)
    yield "hand", (CARDS,), "The viewer's cards"
    yield "hand_sizes", (seats,), "How many cards each seat holds, over 54"
    yield "turn", (seats,), "The seat to move"
    yield "played", (seats, CARDS), "The cards that each seat has played"
    yield "known", (seats, CARDS), "The cards that the viewer saw go to, or lie in, another hand"
    yield "face_up", (CARDS,), "The cards that lie face up"
    yield "face_down", (CARDS,), "The cards that the viewer knows to lie face down, in no hand"
    yield "totals", (seats,), "Each seat's match total x, as x / (10 + abs(x))"
    yield "asked_by", (len(sample.rules),), "The rule whose question is waiting"
    yield "bounds", (2,), "That question's least and most, over 54"
    yield "steps", (steps,), "The viewer's steps so far in an unfinished move, by action id"


def fact_parts(sample: ct.View[M]) -> Iterator[Part]:
    """Yield a segment for each public memory that starts as cards, a flag or a number."""
    for rule, value in sample.facts.items():
        if isinstance(value, ct.CardSet):
            yield f"fact:{rule}", (CARDS,), "The cards that the rule remembers"
        elif isinstance(value, bool):
            yield f"fact:{rule}", (1,), "The flag that the rule remembers"
        elif isinstance(value, int | float):
            yield f"fact:{rule}", (1,), "The number x that the rule remembers, as x / (10 + abs(x))"


def fill(pen: Pen, view: ct.View[M], steps: Sequence[int], sample: ct.View[M]) -> None:
    """Write the shared segments and the rules' facts."""
    pen.cards("hand", view.hand)
    pen.each("hand_sizes", {player: size / CARDS for player, size in enumerate(view.hand_sizes)})
    pen.players("turn", view.turn)
    for cards in view.face_up.values():
        pen.cards("face_up", cards)
    pen.each("totals", dict(enumerate(map(_squashed, view.match.totals))))
    if view.decision is not None:
        if view.decision.rule is not None:
            pen.put("asked_by", rule_ids(view).index(view.decision.rule))
        pen.put("bounds", 0, view.decision.least / CARDS)
        pen.put("bounds", 1, view.decision.most / CARDS)
    for step in steps:
        pen.put("steps", step)
    _follow_cards(pen, view)
    for rule, value in view.facts.items():
        first = sample.facts[rule]
        if isinstance(first, ct.CardSet) and isinstance(value, ct.CardSet):
            pen.cards(f"fact:{rule}", value)
        elif isinstance(first, int | float) and isinstance(value, int | float):
            pen.put(f"fact:{rule}", 0, value if isinstance(first, bool) else _squashed(value))


def rule_ids(view: ct.View[M]) -> list[str]:
    """Return the rules in the order of the segments that have a number for each."""
    return [rule.id for rule in view.rules]


def _squashed(number: float) -> float:
    return number / (10 + abs(number))


def _follow_cards(pen: Pen, view: ct.View[M]) -> None:
    """Write who played what, and where the cards are that the viewer has not lost sight of."""
    places: dict[ct.Zone, ct.CardSet] = {}
    for event in view.history:
        if isinstance(event, ct.MoveMade):
            if isinstance(event.move, daifugo.Play | mighty.Play):
                pen.cards("played", event.move.cards, player=event.player)
                if event.player in places:
                    places[event.player] -= event.move.cards
        elif isinstance(event, ct.CardsShown) and event.cards:
            places[event.zone] = places.get(event.zone, _NONE) | event.cards
        elif isinstance(event, ct.CardsMoved):
            there = places.pop(event.source, _NONE)
            if event.cards:
                places[event.source] = there - event.cards
                places[event.target] = places.get(event.target, _NONE) | event.cards
    for zone, cards in places.items():
        if isinstance(zone, int):
            pen.cards("known", cards if zone != view.player else (), player=zone)
        elif zone not in view.face_up:
            pen.cards("face_down", cards)
