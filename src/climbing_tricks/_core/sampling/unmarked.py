"""Views of a player who first saw their hand when other players' cards had joined it.

Some servers show the rich their hand with the tribute in it, and never say which cards it was. Such
a history has no cards in ``Dealt`` nor in the tribute, and then shows the player their whole hand.
"""

from __future__ import annotations

from collections.abc import Sequence

import attrs

from climbing_tricks._core.engine.log import History
from climbing_tricks._core.engine.position import Position
from climbing_tricks._core.values.cards import NO_CARDS
from climbing_tricks._core.values.events import CardsMoved, CardsShown, Dealt, Event, MoveMade
from climbing_tricks._core.values.moves import M
from climbing_tricks._core.view import View


def seen_like(view: View[M], position: Position) -> View[M]:
    """Return a player's view of a position, with no more known of the deal than ``view`` has."""
    whole: View[M] = position.engine.game.view(position, view.player)
    if isinstance(view.history, History):  # only the engine makes these
        return whole
    for at, event in enumerate(view.history):
        if type(event) is CardsShown and event.rule is None and event.zone == view.player:
            return unmarked(whole, at)
    return whole


def unmarked(view: View[M], first_look: int) -> View[M]:
    """Return a view as it is if its player first saw their hand after that many events."""
    assert view.player is not None
    events, hand, latest_move = [*view.history[:first_look]], NO_CARDS, 0
    for at, event in enumerate(events):
        if isinstance(event, MoveMade):
            latest_move = at
        elif isinstance(event, Dealt):
            hand, events[at] = event.cards or NO_CARDS, attrs.evolve(event, cards=None)
        elif isinstance(event, CardsMoved) and event.cards and event.source == view.player:
            hand -= event.cards
        elif isinstance(event, CardsMoved) and event.cards and event.target == view.player:
            hand, events[at] = hand | event.cards, attrs.evolve(event, cards=None)
            if event.picked_by == "player" and isinstance(move := events[latest_move], MoveMade):
                events[latest_move] = attrs.evolve(move, move=None)
    look = CardsShown(None, view.player, len(hand), hand)
    history: Sequence[Event] = (*events, look, *view.history[first_look:])
    return attrs.evolve(view, history=history)
