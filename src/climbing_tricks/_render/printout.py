"""A view as lines of text."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias, TypeVar

import climbing_tricks as ct
from climbing_tricks._core.values.text import phrase
from climbing_tricks._render.board import BLANK, Board, board_of, status_of
from climbing_tricks._render.plain import columns, printable
from climbing_tricks._render.words import game_title, in_order, name_of

M = TypeVar("M", bound=ct.Move)

Words: TypeAlias = Callable[[ct.Text], str]
"""Puts a text into the reader's language."""


def print_view(view: ct.View[M]) -> str:
    """Return what ``str(view)`` shows."""
    board = board_of(view)
    lines = [str(game_title(view.rules, view.match))]
    lines += [" · ".join(map(str, board.facts)), *seat_lines(view, board, str), str(board.caption)]
    lines += [str(hand_line(view)), str(status_of(view))]
    return "\n".join(printable(line) for line in lines if line)


def seat_lines(view: ct.View[M], board: Board, words: Words) -> list[str]:
    """Return a head, then a line for each seat. A column that says nothing is left out."""
    has_points = board.seats[0].points is not None
    has_totals = any(view.match.totals)
    head = [
        *[BLANK] * 2,
        phrase("render.cards"),
        phrase("render.points") if has_points else BLANK,
        phrase("render.total") if has_totals else BLANK,
    ]
    rows = [[words(cell) for cell in head]]
    rows += [
        [
            ("> " if seat.player == view.turn else "  ") + words(name_of(seat.player)),
            words(seat.role),
            str(view.hand_sizes[seat.player]),
            str(seat.points) if has_points else "",
            str(view.match.totals[seat.player]) if has_totals else "",
            words(seat.card.label) if seat.card else "",
            words(seat.note),
        ]
        for seat in board.seats
    ]
    return columns(rows)


def hand_line(view: ct.View[M]) -> ct.Text:
    """Return the viewer's cards, if there are any."""
    return phrase("render.hand", cards=in_order(view.rules, view.hand)) if view.hand else BLANK
