"""A position in the tricks of Mighty, as the numbers that the quick search starts from."""

from __future__ import annotations

from typing import NamedTuple

import climbing_tricks as ct
from climbing_tricks import mighty
from climbing_tricks.analysis._internals.mighty_rulings import Untabled, in_places
from climbing_tricks.mighty._engine.ending import points_of_side


class Layout(NamedTuple):
    """Where the cards are. A *seat* is a player's number among those who are in the game."""

    hands: tuple[int, ...]
    """Each seat's cards, as they were before the open trick."""
    leader: int
    lead: mighty.Play | None
    cards: tuple[int, ...]
    """Those of the open trick, in order."""
    numbers: range
    """The numbers of the open trick and those that follow it."""
    trump: ct.Suit | None
    gone: int
    """The jokers of the finished tricks: 1 for the black and 2 for the red."""
    side: int
    """A bit for each seat of the declarer's side."""
    points: int
    """The points that the declarer's side has."""
    piles: tuple[int, ...]
    """The points that each seat has won."""
    point_cards: int
    per_trick: int
    """The points for winning a trick, whatever its cards."""


def layout_of(state: mighty.State) -> Layout:
    """Return a state's layout.

    :raises Untabled: Unless it is an ordinary turn to play a card, with nothing else pending.
    """
    position = state._position
    engine, terms, active = position.engine, position.terms, position.active
    is_pending = position.question is not None or position.agenda or position.next_lead
    if terms is None or not position.is_trick_open or is_pending:
        raise Untabled
    in_trick = {
        player: play._mask for player, play in zip(position.order, position.plays, strict=False)
    }
    hands = [position.hand(player) | in_trick.get(player, 0) for player in active]
    numbers = range(terms.number, terms.number + hands[0].bit_count())
    if numbers[-1] > engine.trick_count or position.order != position.in_turn(position.order[0]):
        raise Untabled
    side, piles = (position.declarer, *position.sides.friends), position.points()
    return Layout(
        hands=tuple(map(in_places, hands)),
        leader=active.index(position.order[0]),
        lead=next(iter(position.plays), None),
        cards=tuple(map(in_places, in_trick.values())),
        numbers=numbers,
        trump=terms.trump,
        gone=position.jokers_gone >> 52,
        side=sum([1 << seat for seat, player in enumerate(active) if player in side]),
        points=points_of_side(position),
        piles=tuple([piles[player] for player in active]),
        point_cards=0 if engine.counts_tricks else in_places(engine.point_cards),
        per_trick=int(engine.counts_tricks),
    )
