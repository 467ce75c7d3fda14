"""Daifugō's part of an observation."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Final

from climbing_tricks import daifugo
from climbing_tricks.encoding._layout import CARDS, SUITS, Part, Pen
from climbing_tricks.encoding._shared_segments import rule_ids

_PHASES: Final = ("exchange", "play", "over")
_CLASSES: Final = tuple(daifugo.SocialClass)


def parts(sample: daifugo.View, shapes: Sequence[str]) -> Iterator[Part]:
    """Yield the segments."""
    seats = len(sample.seating)
    yield "phase", (len(_PHASES),), ", ".join(_PHASES)
    yield "order", (3,), "A revolution is in force, low ranks are strong, play goes clockwise"
    yield "table", (CARDS,), "The cards of the play to beat"
    yield "table_shape", (len(shapes),), "Its shape: a group, then those that the rules add"
    yield "table_size", (1,), "Its number of cards, over 54"
    yield "table_ranks", (15,), "The ranks that it spans, from below the 3 to above the 2"
    yield "table_suits", (len(SUITS),), "Its natural and declared suits"
    yield "owner", (seats,), "Who made it"
    yield "trick", (CARDS,), "The cards played to this trick"
    yield "locks", (len(sample.rules),), "The rules whose lock is in force"
    yield "waiting", (seats,), "Who has yet to answer the table"
    yield "sitting_out", (seats,), "Whose pass holds for the rest of the trick"
    yield "active", (seats,), "Who is still in the game"
    yield "finishers", (seats,), "For those who went out legally, their place over the seats"
    yield "losers", (seats,), "Who was demoted or disqualified"
    yield "classes", (seats, len(_CLASSES)), "Each seat's class, from daifugō to daihinmin"


def fill(pen: Pen, view: daifugo.View, shapes: Sequence[str]) -> None:
    """Write the segments."""
    pen.put("phase", _PHASES.index(view.phase))
    for index, flag in enumerate((view.is_revolution, view.is_reversed, view.is_clockwise)):
        pen.put("order", index, flag)
    if (table := view.table) is not None:
        pen.cards("table", table.cards)
        pen.put("table_shape", shapes.index(table.shape))
        pen.put("table_size", 0, table.size / CARDS)
        for step in range(table.low, table.high + 1) if table.cards.naturals else ():
            pen.put("table_ranks", step + 1)
        for suit in table.suits:
            pen.put("table_suits", SUITS.index(suit))
    pen.players("owner", view.owner)
    for play in view.trick:
        pen.cards("trick", play.cards)
    for rule in view.locks:
        pen.put("locks", rule_ids(view).index(rule))
    pen.players("waiting", *view.waiting)
    pen.players("sitting_out", *view.sitting_out)
    pen.players("active", *view.active)
    seats = len(view.seating)
    pen.each("finishers", {player: at / seats for at, player in enumerate(view.finishers, 1)})
    pen.players("losers", *view.losers)
    for player, held in enumerate(view.classes):
        pen.put("classes", _CLASSES.index(held), player=player)
