"""Luck as a record states it."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from climbing_tricks._core.engine.chance import Chance
from climbing_tricks._core.engine.log import backwards
from climbing_tricks._core.engine.position import Position
from climbing_tricks._core.values.cards import cards_of
from climbing_tricks._core.values.events import CardsMoved, Event, MoveMade
from climbing_tricks._core.values.masks import Mask, indexes
from climbing_tricks._core.values.zones import Zone
from climbing_tricks._records.written.errors import at_line, fault
from climbing_tricks._records.written.outline import Draw, Lots, Step


class Stated(Chance):
    """Gives a record's draws and lots in their order, and never makes one up."""

    def __init__(self, steps: Iterable[Step]) -> None:
        self.left = [step for step in steps if isinstance(step, Draw | Lots)]
        """What the game has not needed yet."""
        self._used: list[Draw | Lots] = []

    def run(self, act: Callable[[], Position]) -> Position:
        """Deal or make a move. Draws that say whose they are may stand in any order."""
        self._used = []
        position = act()
        draws = [step for step in self._used if isinstance(step, Draw)]
        if not draws:
            return position
        targets = [
            event.target
            for event in latest_events(position)
            if isinstance(event, CardsMoved) and event.picked_by == "chance"
        ]
        if (in_order := _in_order(draws, targets)) != draws:
            self.left[:0] = [in_order.pop(0) if isinstance(s, Draw) else s for s in self._used]
            position = act()
        return position

    def draw_cards(self, position: Position, cards: Mask, count: int) -> tuple[int, ...]:
        """Return the next draw. It may name cards that its place holds already."""
        draw = self._next()
        if not isinstance(draw, Draw):
            raise fault("needs-draw", count=count)
        held = 0 if draw.target is None else position.cards_in(draw.target) & ~cards
        drawn = draw.cards.known & ~held
        with at_line(draw.line):
            if draw.cards.unseen:
                raise fault("unseen")
            if drawn & ~cards:
                raise fault("not-drawable", cards=cards_of(drawn & ~cards))
            if drawn.bit_count() != count:
                raise fault("draw-size", count=count, given=drawn.bit_count())
        return tuple(indexes(drawn))

    def draw_lots(self, position: Position, count: int) -> tuple[int, ...]:
        """Return the next order of lots."""
        lots = self._next()
        if not isinstance(lots, Lots):
            raise fault("needs-lots", count=count)
        with at_line(lots.line):
            if sorted(lots.order) != [*range(count)]:
                raise fault("bad-lots", last=count - 1)
        return lots.order

    def _next(self) -> Draw | Lots | None:
        if not self.left:
            return None
        self._used.append(self.left.pop(0))
        return self._used[-1]


def latest_events(position: Position) -> list[Event]:
    """Return the latest move and all that it caused, or before any move the events of the deal."""
    events = []
    for event in backwards(position.log, position.secrets):
        events.append(event)
        if isinstance(event, MoveMade):
            break
    return events[::-1]


def _in_order(draws: list[Draw], targets: list[Zone]) -> list[Draw]:
    left, in_order = [*draws], []
    for target in targets:
        fitting = [draw for draw in left if draw.target in (target, None)]
        if not fitting:
            with at_line(left[0].line):
                raise fault("draw-target")
        in_order.append(fitting[0])
        left.remove(fitting[0])
    return in_order
