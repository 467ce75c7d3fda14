"""What the expert's networks are told of the rules of Mighty, worked out once for each table."""

from __future__ import annotations

import functools
from typing import Final, TypeAlias

import climbing_tricks as ct
from climbing_tricks import mighty
from climbing_tricks.bots._masks import BIT, mask
from climbing_tricks.bots._mighty_hands import Trumps
from climbing_tricks.bots._mighty_stakes import stakes_of

Level: TypeAlias = mighty.Bid | mighty.Contract
SUIT_NUMBERS: Final[dict[ct.Suit | None, int]] = {
    None: -1,
    **{ct.Suit(suit): number for number, suit in enumerate("SHDC")},
}


class Terms:
    """Rules and a number of players."""

    def __init__(self, rules: ct.RuleSet[mighty.Move], setup: mighty.Setup) -> None:
        self.rules, self.setup, self.total, self.deck = rules, setup, setup.total, mask(setup.deck)
        points = 0 if setup.counts_tricks else mask(setup.point_cards)
        self.trumps = {
            suit: Trumps(
                number,
                BIT[setup.mighty_for(suit)],
                sum({BIT[caller] for _, caller in setup.callers_for(suit)}),
                points,
                len(setup.deck.jokers),
            )
            for suit, number in SUIT_NUMBERS.items()
        }
        self.by_number = [*self.trumps.values()][1:]
        self.traits = (
            setup.friends == 0,
            not setup.discard_counts,
            setup.counts_tricks,
            len(setup.deck.jokers) > 1,
            not setup.pass_is_final,
        )
        self.is_built_in = all(vars(mighty).get(type(r).__name__) is type(r) for r in rules)
        self._stakes: dict[Level, tuple[float, ...]] = {}
        least = mighty.Contract(min(setup.lowest_bid, setup.highest_bid), ct.Suit.HEARTS)
        self.unit = max((self._paid(least, 2) - self._paid(least, -3)) / 2, 1)
        """A usual score under these rules. The networks count in these."""

    def stakes(self, level: Level) -> tuple[float, ...]:
        """Return how much a contract pays or costs, if it is made or missed by little or much."""
        if (stakes := self._stakes.get(level)) is None:
            sizes = [abs(self._paid(level, over)) / self.unit for over in (0, 2, 99, -1, -3)]
            stakes = self._stakes[level] = tuple([size / 2 for size in sizes])
        return stakes

    def _paid(self, level: Level, over: int) -> int:
        points = max(0, min(level.number + over, self.total))
        return stakes_of(self.rules, self.setup, level).declarer[points]


terms_for: Final = functools.lru_cache(maxsize=64)(Terms)
