"""The plain plays of any cards, from tables."""

from __future__ import annotations

from typing import Final

from climbing_tricks.core.cards import CARDS, Suit
from climbing_tricks.core.containers import Memo
from climbing_tricks.mighty.moves import Play

PLAYS: Final = tuple(Play(card) for card in CARDS)
HEIGHTS: Final = (*((index // 4 + 1) % 13 for index in range(52)), 13, 13)
"""Each card's rank as Mighty counts it: 0 for a two, 12 for an ace."""

FOLD: Final = (1 << 15) - 1
"""Modulo this, the cards of one suit fall on distinct low bits. As dict keys the masks themselves
would nearly all collide, since their low bits are mostly zero."""


def _table(suit: Suit) -> Memo[int, tuple[Play, ...]]:
    cards = sorted(suit.cards, key=lambda card: HEIGHTS[card._index])
    folded = [(PLAYS[card._index], (1 << card._index) % FOLD) for card in cards]
    return Memo(lambda key: tuple([play for play, bit in folded if bit & key]))


IN_SUIT: Final = {suit: _table(suit) for suit in Suit}
"""The plays of any cards of one suit, by their mask modulo :data:`FOLD`."""

_S, _H, _D, _C = IN_SUIT.values()
_SPADES, _HEARTS, _DIAMONDS, _CLUBS = (suit.cards._mask for suit in Suit)
_JOKERS: Final = ((), PLAYS[52:53], PLAYS[53:], PLAYS[52:])


def plays_of(cards: int) -> tuple[Play, ...]:
    """Return a play for each card: by suit from the two up, and then the jokers."""
    return (
        _S[(cards & _SPADES) % FOLD]
        + _H[(cards & _HEARTS) % FOLD]
        + _D[(cards & _DIAMONDS) % FOLD]
        + _C[(cards & _CLUBS) % FOLD]
        + _JOKERS[cards >> 52]
    )
