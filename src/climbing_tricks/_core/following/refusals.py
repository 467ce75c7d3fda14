"""Why a move cannot have happened. No reason rests on a guess."""

from __future__ import annotations

from climbing_tricks._core.engine.position import Position
from climbing_tricks._core.following.facts import Facts
from climbing_tricks._core.following.happenings import Moving
from climbing_tricks._core.following.reading import Unseen, source_of
from climbing_tricks._core.following.stand_ins import hidden_places
from climbing_tricks._core.sampling.placing import possibilities
from climbing_tricks._core.values.cards import Suit, cards_of
from climbing_tricks._core.values.errors import Refusal, refusal
from climbing_tricks._core.values.masks import Mask
from climbing_tricks._core.values.moves import CardChoices, M, Move
from climbing_tricks._core.values.zones import name_of
from climbing_tricks._core.view import View


def why_impossible(
    view: View[M], position: Position, seen: Move | Unseen, moving: Moving
) -> Refusal | None:
    """Return why a move's cards cannot be where it takes them from."""
    source, cards = source_of(position), moving.taken
    places, place = hidden_places(position, view.player), name_of(source)
    if source not in places:
        return None
    size = seen.size or 0 if isinstance(seen, Unseen) else cards.bit_count()
    if size > places[source].bit_count():
        return refusal("following.too-many", place=place, count=places[source].bit_count())
    if refused := _why_not_hidden(view, cards, sum(places.values())):
        return refused
    possible = possibilities(moving.trail, position.engine.deck, ())
    if possible is None or not cards:
        return None
    if lacked := cards & ~possible.final[source]:
        elsewhere = [zone for zone in places if possible.final[zone] & lacked]
        for suit in Suit:
            unseen = suit.cards._mask & sum(places.values())
            if lacked & unseen and not unseen & possible.final[source] and len(elsewhere) > 1:
                return refusal("following.void", place=place, suit=suit, cards=cards_of(lacked))
        return refusal("following.not-there", place=place, cards=cards_of(lacked))
    if not moving.may_hold(()):
        return refusal("following.not-there", place=place, cards=cards_of(cards))
    return None


def why_none_fits(
    view: View[M], position: Position, seen: Move | Unseen, facts: Facts, moving: Moving
) -> Refusal:
    """Return why a move, with its facts, worked on no guess."""
    if moving.times_legal:
        hidden = sum(hidden_places(position, view.player).values())
        for source, place, cards, _ in facts.sightings:
            lying = 0 if place is None else position.cards_in(place)
            if source != view.player and (refused := _why_not_hidden(view, cards & ~lying, hidden)):
                return refused
        return refusal("following.facts-do-not-fit")
    if isinstance(seen, Unseen):
        legal = position.moves
        if position.question is None and not isinstance(legal, CardChoices):
            return refusal("following.seen-by-all")
        return refusal("following.no-such-unseen-move", player=view.turn)
    first, *others = moving.refusals or [None]
    if first is not None and all(other == first for other in others):
        return first
    return refusal("following.no-hand-allows", player=view.turn, move=seen)


def _why_not_hidden(view: View[M], cards: Mask, hidden: Mask) -> Refusal | None:
    if foreign := cards & ~view.deck._mask:
        return refusal("following.not-in-deck", cards=cards_of(foreign))
    if own := cards & view.hand._mask:
        return refusal("following.in-own-hand", cards=cards_of(own))
    if gone := cards & ~hidden:
        return refusal("following.already-seen", cards=cards_of(gone))
    return None
