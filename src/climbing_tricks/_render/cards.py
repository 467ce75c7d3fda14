"""Pictures of cards. Suits are shapes, not letters, so they look the same in every font."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Final
from xml.etree.ElementTree import Element

import climbing_tricks as ct
from climbing_tricks._render.plain import width
from climbing_tricks._render.svg import COLUMN, add, finish, picture, write
from climbing_tricks._render.words import cards_in

WIDE: Final = 56
TALL: Final = 80
_STEP: Final = 30
_PER_ROW: Final = 20
_RED, _BLACK = "#c62828", "#1c2430"
_STEM: Final = "M-1 2Q-1 8-4.5 10H4.5Q1 8 1 2Z"
# Each is drawn round the origin, 20 units high. The jokers have a star.
_SHAPES: Final = {
    ct.Suit.SPADES: "M0-10C3-5 9-2 9 2.5C9 7 2.5 8 0 3C-2.5 8-9 7-9 2.5C-9-2-3-5 0-10Z" + _STEM,
    ct.Suit.HEARTS: "M0 10C-3 5-9.5 1-9.5-4C-9.5-10.5-1.5-11 0-4.5"
    "C1.5-11 9.5-10.5 9.5-4C9.5 1 3 5 0 10Z",
    ct.Suit.DIAMONDS: "M0-10.5Q3.5-4.5 8 0Q3.5 4.5 0 10.5Q-3.5 4.5-8 0Q-3.5-4.5 0-10.5Z",
    ct.Suit.CLUBS: "M-2-1.4A4.5 4.5 0 1 1 2-1.4L1.5-.5A4.5 4.5 0 1 1 1 3.5H-1"
    "A4.5 4.5 0 1 1-1.5-.5Z" + _STEM,
    None: "M0-10L2.6-3.2L10-2.8L4.2 1.8L6.2 9L0 5L-6.2 9L-4.2 1.8L-10-2.8L-2.6-3.2Z",
}


def draw_cards(cards: Iterable[ct.Card], caption: str = "") -> str:
    """Return a picture of some cards in their order, or of an empty place."""
    hand = [(card, False) for card in cards]
    root = picture(caption or " ".join(str(card.label) for card, _ in hand) or "No cards")
    across, down = fan_size(len(hand))
    fan(root, hand, 2, 2)
    if caption:
        # Grey can be read on a light page and on a dark one.
        write(root, caption, 2, down + 20, 13, fill="#808890")
        across, down = max(across, width(caption) * 13 * COLUMN), down + 22
    return finish(root, across + 4, down + 4)


def draw_move(move: ct.Move) -> str | None:
    """Return a picture of a move's cards, with words if it is more than them. Some have none."""
    if not move.cards:
        return None
    is_bare = len(str(move)) == len(str(move.cards))
    return draw_cards(cards_in(move), "" if is_bare else str(move.label))


def fan_size(count: int) -> tuple[float, float]:
    """Return the room that :func:`fan` takes."""
    last = max(count, 1) - 1
    return WIDE + _STEP * min(last, _PER_ROW - 1), TALL + (TALL + 6) * (last // _PER_ROW)


def fan(parent: Element, cards: Sequence[tuple[ct.Card, bool]], x: float, y: float) -> None:
    """Add overlapping cards, each with whether it is greyed."""
    if not cards:
        empty_place(parent, x, y)
    for at, (card, is_grey) in enumerate(cards):
        row, place = divmod(at, _PER_ROW)
        face(parent, card, x + _STEP * place, y + (TALL + 6) * row, is_grey=is_grey)


def face(parent: Element, card: ct.Card, x: float, y: float, *, is_grey: bool = False) -> None:
    """Add one card, face up."""
    ink, paper = _RED if card.is_red else _BLACK, "#b4bfb9" if is_grey else "#fffefa"
    group = add(parent, "g", transform=f"translate({x:g} {y:g})", fill=ink, data_card=str(card))
    add(group, "rect", width=WIDE, height=TALL, rx=6, fill=paper, stroke="#78828c")
    if card.rank is None:
        for at, letter in enumerate("JOKER"):
            write(group, letter, 13, 17 + 13.5 * at, 13, font_weight="bold", text_anchor="middle")
    else:
        write(group, str(card.rank.label), 15, 22, 19, font_weight="bold", text_anchor="middle")
        add(group, "path", d=_SHAPES[card.suit], transform="translate(15 36) scale(.8)")
    add(group, "path", d=_SHAPES[card.suit], transform="translate(41 62) scale(1.15)")


def empty_place(parent: Element, x: float, y: float) -> None:
    """Add the outline of a card."""
    outline = add(parent, "rect", x=x, y=y, width=WIDE, height=TALL, rx=6, fill="none")
    outline.attrib |= {"stroke": "#8fa89b", "stroke-dasharray": "4 4"}
