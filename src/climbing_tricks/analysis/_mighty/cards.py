# distutils: extra_compile_args = -O2
"""What the quick search knows of cards before it plays them: their runs, and the sure winners."""

from __future__ import annotations

from typing import TYPE_CHECKING

from climbing_tricks.analysis._internals.mighty_rulings import count
from climbing_tricks.analysis._mighty.bits import lowest_place

if TYPE_CHECKING:
    from collections.abc import Sequence


class Runs:
    """The runs while certain jokers are gone."""

    def __init__(self, ends: int, hands: Sequence[int]) -> None:
        self.of = [0] * 54
        """The run of each place."""
        self.weights = [0] * 54
        """The cards' weights add up to a number with a digit for each seat's share of each run."""
        self._lay_out(ends, hands)

    def _lay_out(self, ends: int, hands: Sequence[int]) -> None:
        weight, first = 1, 1
        while ends:
            run = 2 * (ends & -ends) - first
            for hand in hands:
                cards = hand & run
                digits = count(cards) + 1
                while cards:
                    self.of[lowest_place(cards)], self.weights[lowest_place(cards)] = run, weight
                    cards &= cards - 1
                weight *= digits
            first += run
            ends &= ends - 1

    def series(self, card: int, others: int) -> int:
        """Return the places from a card's up to the next that is another's, or in another run."""
        beyond = (others | ~self.of[lowest_place(card)]) & -card
        return (beyond & -beyond) - card

    def from_up(self, card: int) -> int:
        """Return a card and those above it in its run."""
        return self.of[lowest_place(card)] & -card

    def packed(self, cards: int, live: int) -> int:
        """Return a mask with a bit for each live card, from the lowest on, that is among these."""
        packed = 0
        while live:
            packed = packed + packed + (cards & live & -live != 0)
            live &= live - 1
        return packed

    def unpacked(self, packed: int, live: int) -> int:
        """Return the cards of a packed mask, each with those above it in its run."""
        cards, at = 0, count(live)
        while live:
            at -= 1
            if packed >> at & 1:
                cards |= self.from_up(live & -live)
            live &= live - 1
        return cards

    def outranking(self, cards: int, rivals: int) -> int:
        """Return the cards whose rank matters, if these are to beat their rivals."""
        found = 0
        while cards:
            if rivals & self.of[lowest_place(cards)]:
                found |= self.from_up(cards & -cards)
            cards &= cards - 1
        return found


class Beaters:
    """For each card, the cards that may beat it."""

    def __init__(self, beaters: Sequence[int]) -> None:
        self._beaters = [*beaters]

    def unbeaten(self, cards: int, rivals: int) -> int:
        """Return those of some cards that none of their rivals can beat."""
        found = 0
        while cards:
            if not self._beaters[lowest_place(cards)] & rivals:
                found |= cards & -cards
            cards &= cards - 1
        return found
