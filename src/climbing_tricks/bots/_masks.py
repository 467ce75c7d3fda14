"""Sets of cards as plain ints. A search spends most of its time on them."""

from __future__ import annotations

import functools
from typing import Final

import climbing_tricks as ct

BIT: Final = {card: 1 << place for place, card in enumerate(ct.ALL_CARDS)}
"""Four bits a rank from the threes up to the twos, then the jokers."""


@functools.lru_cache(maxsize=1024)
def mask(cards: ct.CardSet) -> int:
    """Return cards as a mask."""
    return sum(map(BIT.__getitem__, cards))


def cards_in(bits: int) -> ct.CardSet:
    """Return a mask as cards."""
    return ct.CardSet([card for card, bit in BIT.items() if bit & bits])


JOKERS: Final = mask(ct.JOKERS)
