"""The plain plays of any cards, from tables."""

from __future__ import annotations

from typing import Any, Final

from climbing_tricks._core.values.cards import CARDS, FOLD, Suit, indexes
from climbing_tricks.mighty._model.moves import Play

PLAYS: Final = tuple(Play(card) for card in CARDS)
HEIGHTS: Final = (*((index // 4 + 1) % 13 for index in range(52)), 13, 13)
"""Each card's rank as Mighty counts it: 0 for a two, 12 for an ace."""

IN_SUIT: Final[dict[Suit, list[Any]]] = {suit: [None] * FOLD for suit in Suit}
"""The plays of some cards of one suit, at their mask modulo :data:`FOLD`; ``None`` until needed."""

_S, _H, _D, _C = IN_SUIT.values()
_SPADES, _HEARTS, _DIAMONDS, _CLUBS = (suit.cards._mask for suit in Suit)
_JOKERS: Final = ((), PLAYS[52:53], PLAYS[53:], PLAYS[52:])


def plays_of(cards: int) -> tuple[Play, ...]:
    """Return a play for each card: by suit from the two up, and then the jokers."""
    try:
        plays: tuple[Play, ...] = (
            _S[(cards & _SPADES) % FOLD]
            + _H[(cards & _HEARTS) % FOLD]
            + _D[(cards & _DIAMONDS) % FOLD]
            + _C[(cards & _CLUBS) % FOLD]
            + _JOKERS[cards >> 52]
        )
    except TypeError:
        for table, suit in (_S, _SPADES), (_H, _HEARTS), (_D, _DIAMONDS), (_C, _CLUBS):
            if table[at := (cards & suit) % FOLD] is None:
                order = sorted(indexes(cards & suit), key=HEIGHTS.__getitem__)
                table[at] = tuple([PLAYS[index] for index in order])
        return plays_of(cards)
    return plays
