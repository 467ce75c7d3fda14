"""A view as a picture: the seats along the top, then the table, then the viewer's hand."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Final, TypeVar
from xml.etree.ElementTree import Element

import climbing_tricks as ct
from climbing_tricks._core.values.text import phrase
from climbing_tricks._render import cards
from climbing_tricks._render.board import Seat, board_of, hand_of, status_of
from climbing_tricks._render.plain import wrap
from climbing_tricks._render.svg import COLUMN, add, finish, picture, shorten, write
from climbing_tricks._render.words import game_title, name_of

M = TypeVar("M", bound=ct.Move)

_ACROSS: Final = 680
_MARGIN: Final = 18
_ROOM: Final = _ACROSS - 2 * _MARGIN
_GAP: Final = 8
_SEAT_TALL: Final = 84
_SEATS_PER_ROW: Final = 6
_FELT, _PANEL, _WHITE, _PALE, _GOLD = "#1d5c43", "#164a35", "#ffffff", "#c3dccf", "#ffd66b"


def draw_view(view: ct.View[M]) -> str:
    """Return a picture of what a player or a spectator sees."""
    board, title = board_of(view), str(game_title(view.rules, view.match))
    root = picture(title)
    felt = add(root, "rect", width=_ACROSS, rx=14, fill=_FELT)
    write(root, title, _MARGIN, 32, 18, fill=_WHITE, font_weight="bold")
    y = _paragraph(root, " · ".join(map(str, board.facts)), 38, _PALE) + 10
    is_trick = view.rules.game == "mighty" and bool(str(board.caption))
    y = _seats(root, view, board.seats, y, with_cards=is_trick)
    if str(board.caption) and not is_trick:
        y = _centred(root, [(card, False) for card in board.table], y + 6)
    y = _paragraph(root, str(board.caption), y, _PALE, is_centred=True)
    if view.hand:
        y = _centred(root, hand_of(view), y + 18)
    y = _paragraph(root, str(status_of(view)), y + 4, _GOLD, is_centred=True) + 14
    felt.set("height", f"{y:g}")
    return finish(root, _ACROSS, y)


def _paragraph(root: Element, words: str, y: float, ink: str, *, is_centred: bool = False) -> float:
    """Add lines below ``y``. Like the other parts, it returns where the next one starts."""
    x, anchor = (_ACROSS / 2, "middle") if is_centred else (_MARGIN, "start")
    for line in wrap(words, int(_ROOM / (13 * COLUMN))) if words else ():
        y += 19
        write(root, shorten(line.strip(), _ROOM, 13), x, y, 13, fill=ink, text_anchor=anchor)
    return y


def _centred(root: Element, hand: Sequence[tuple[ct.Card, bool]], y: float) -> float:
    across, down = cards.fan_size(len(hand))
    cards.fan(root, hand, (_ACROSS - across) / 2, y)
    return y + down


def _seats(
    root: Element, view: ct.View[M], seats: Sequence[Seat], y: float, *, with_cards: bool
) -> float:
    rows = math.ceil(len(seats) / _SEATS_PER_ROW)
    per_row = math.ceil(len(seats) / rows)
    wide = (_ROOM + _GAP) / per_row - _GAP
    tall = _SEAT_TALL + _GAP + with_cards * (cards.TALL + _GAP)
    for at, seat in enumerate(seats):
        row, place = divmod(at, per_row)
        x, top = _MARGIN + place * (wide + _GAP), y + row * tall
        _seat(add(root, "g", transform=f"translate({x:g} {top:g})"), view, seat, wide)
        spot = x + (wide - cards.WIDE) / 2, top + _SEAT_TALL + _GAP
        if seat.card is not None:
            cards.face(root, seat.card, *spot)
        elif with_cards:
            cards.empty_place(root, *spot)
    return y + rows * tall


def _seat(panel: Element, view: ct.View[M], seat: Seat, wide: float) -> None:
    def line(words: str, y: float, size: float, ink: str, **more: str) -> None:
        write(panel, shorten(words, wide - 10, size), 9, y, size, fill=ink, **more)

    player = seat.player
    edge = _GOLD if player == view.turn else _PANEL
    add(panel, "rect", width=wide, height=_SEAT_TALL, rx=8, fill=_PANEL, stroke=edge)
    name = phrase("render.you", player=player) if player == view.player else name_of(player)
    line(str(name), 20, 12, _WHITE, font_weight="bold")
    line(" · ".join(filter(None, map(str, (seat.role, seat.note)))), 37, 11, _GOLD)
    size = view.hand_sizes[player]
    step = min(5, (wide - 52) / max(size, 1))
    for at in range(size):
        back = add(panel, "rect", x=9 + step * at, y=44, width=12, height=17, rx=2)
        back.attrib |= {"fill": "#3f66ad", "stroke": "#dfe7f5", "stroke-width": ".7"}
    write(panel, str(size), 21 + step * size if size else 9, 57, 12, fill=_WHITE)
    figures = {"points": seat.points, "total": view.match.totals[player]}
    known = (f"{phrase(f'render.{name}')} {n}" for name, n in figures.items() if n is not None)
    line(" · ".join(known), 76, 10, _PALE)
