"""The plain plays of any cards, from tables."""

from __future__ import annotations

from typing import Final

from climbing_tricks.core.cards import CARDS, JOKER_MASK, NATURAL_MASK, Suit
from climbing_tricks.core.containers import Memo
from climbing_tricks.mighty.moves import Play

PLAYS: Final = tuple(Play(card) for card in CARDS)
HEIGHTS: Final = (*((index // 4 + 1) % 13 for index in range(52)), 13, 13)
"""Each card's rank as Mighty counts it: 0 for a two, 12 for an ace."""

_SPADES, _HEARTS, _DIAMONDS, _CLUBS = (suit.cards._mask for suit in Suit)
_IN_ORDER: Final = sorted(PLAYS, key=lambda play: HEIGHTS[play._index])

ONE_SUIT: Final[Memo[int, tuple[Play, ...]]] = Memo(
    lambda cards: tuple([play for play in _IN_ORDER if play._bit & cards]), 1 << 15
)
"""The plays of cards of one suit, or of jokers. Whole hands are too many to keep."""


def plays_of(cards: int) -> tuple[Play, ...]:
    """Return a play for each card: by suit from the two up, and then the jokers."""
    plays = (
        ONE_SUIT[cards & _SPADES]
        + ONE_SUIT[cards & _HEARTS]
        + ONE_SUIT[cards & _DIAMONDS]
        + ONE_SUIT[cards & _CLUBS]
    )
    return plays + ONE_SUIT[cards & JOKER_MASK] if cards > NATURAL_MASK else plays
