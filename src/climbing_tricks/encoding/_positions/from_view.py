"""A view as a position that holds nothing else, so that one pen writes both."""

from __future__ import annotations

from typing import cast

from climbing_tricks import daifugo, mighty
from climbing_tricks._core.engine.chance import BY_SECRET
from climbing_tricks._core.engine.position import Position, audience_of
from climbing_tricks._core.engine.questions import Query, Question
from climbing_tricks._core.values.match import Origin
from climbing_tricks._core.values.moves import M
from climbing_tricks._core.view import View
from climbing_tricks.daifugo._engine.locks import HeldLock
from climbing_tricks.daifugo._engine.position import Phase
from climbing_tricks.daifugo._engine.position import Position as DaifugoPosition
from climbing_tricks.encoding._positions.knowledge import Knowledge
from climbing_tricks.mighty._engine.position import Position as MightyPosition
from climbing_tricks.mighty._engine.records import Sides


def as_shown(view: View[M]) -> tuple[Position, Knowledge]:
    """Return what a pen needs. The position cannot be played on: other hands have only a size."""
    known, origin = Knowledge(len(view.seating)), Origin(view._carry, b"")
    viewer = view.player or 0
    for event in view.history:
        known.see(1 << viewer, event)
    position: Position
    if isinstance(view, daifugo.View):
        position = _daifugo(view, origin)
    else:
        assert isinstance(view, mighty.View)
        position = _mighty(view, origin)
        known.see_sides(viewer, view.sides)
        known.see_points(view.points)
    position.seating, position.turn, position.match = view.seating, view.turn, view.match
    position.memory = dict(view.facts)
    for player, size in enumerate(view.hand_sizes):
        position.set_hand(player, view.hand._mask if player == view.player else 2**size - 1)
    position.turned_up = frozenset(view.face_up)
    for zone, cards in view.face_up.items():
        position.put(zone, cards._mask)
    if (asked := view.decision) is not None:
        rule, bounds = cast(str, asked.rule), (asked.least, asked.most)
        position.question = Question(rule, asked.player, asked.prompt, (), Query(), bounds)
    return position, known


def _daifugo(view: daifugo.View, origin: Origin) -> DaifugoPosition:
    position = DaifugoPosition(view._engine(), origin, BY_SECRET)
    position.phase, position.classes = cast(Phase, view.phase), view.standings
    position.is_revolution, position.is_reversed = view.is_revolution, view.is_reversed
    position.is_clockwise = view.is_clockwise
    position.top, position.owner, position.trick = view.table, view.owner or 0, view.trick
    position.locks = tuple(HeldLock(*held) for held in view.locks.items())
    position.waiting, position.active = audience_of(view.waiting), audience_of(view.active)
    position.sitting_out = audience_of(view.sitting_out)
    position.finishers, position.demoted = view.finishers, view.losers
    return position


def _mighty(view: mighty.View, origin: Origin) -> MightyPosition:
    position = MightyPosition(view._engine(), origin, BY_SECRET)
    position.phase, position.opener, position.contract = view.phase, view.opener, view.contract
    for player, call in view.auction:
        if isinstance(call, mighty.Bid):
            position.auction = position.auction.after_bid(player, call, True)
        else:
            position.auction = position.auction.after_pass(player, call)
    position.sides, position.tricks = Sides(view.friend_call), view._tricks
    position.table = view.face_up["table"]._mask
    if (trick := view._open) is not None:
        position.terms, position.order, position.plays = trick.terms, trick.players, trick.plays
        position.is_trick_open = True
    return position
