"""A trick as everybody sees it, and the limits on what may be played to one."""

from __future__ import annotations

from typing import TypeAlias

import attrs

from climbing_tricks._core.cache.probes import Probeable
from climbing_tricks._core.values.cards import ALL_CARDS, Card, CardSet, Suit, cards_of
from climbing_tricks._core.values.text import Text
from climbing_tricks.mighty._model.moves import Play

Ranking: TypeAlias = tuple[CardSet, ...]
"""The cards that can win a trick, in tiers from the strongest down.

The first tier with a card in the trick decides. Within it the ace is high and the two low, and the
earlier of equal ranks wins. If no card of the trick is in any tier, the leader wins.
"""


@attrs.frozen
class Trick(Probeable):
    """A trick, finished or not. It holds only what everybody knows."""

    number: int
    """Its number, from 1."""
    remaining: int
    """How many tricks come after it."""
    trump: Suit | None
    """The trump suit; ``None`` at no-trump."""
    mighty: Card
    """The mighty under that trump."""
    is_lead: bool
    """Whether it is still waiting for its first card."""
    suit: Suit | None
    """The suit to follow: that of the first card to have or name one. See :attr:`suits`."""
    called: CardSet
    """The joker that the lead called, if any."""
    powerless: CardSet
    """The jokers and the mighty that have no special power in it."""
    players: tuple[int, ...]
    """Who plays to it, from the leader on."""
    plays: tuple[Play, ...]
    """The plays so far, in the same order."""
    winner: int | None
    """Who took it, once it is finished."""

    @property
    def is_first(self) -> bool:
        """Whether it is the game's first trick."""
        return self.number == 1

    @property
    def is_last(self) -> bool:
        """Whether it is the game's last trick."""
        return self.remaining == 0

    @property
    def suits(self) -> tuple[Suit, ...]:
        """The suits that follow: :attr:`suit`, or both of the colour that a led joker named."""
        if self.suit is not None:
            return (self.suit,)
        return () if self.is_lead else self.plays[0].suits

    @property
    def leader(self) -> int:
        """Who leads to it."""
        return self.players[0]

    @property
    def cards(self) -> CardSet:
        """The cards played so far."""
        return cards_of(sum(play._mask for play in self.plays))

    @property
    def trumps(self) -> CardSet:
        """The cards of the trump suit, but for the mighty."""
        return CardSet() if self.trump is None else self.trump.cards - CardSet(self.mighty)


def cards_of_suits(suits: tuple[Suit, ...]) -> CardSet:
    """Return every card of some suits."""
    return cards_of(sum(suit.cards._mask for suit in suits))


@attrs.frozen
class Limit:
    """A restriction on which cards a player may play or discard.

    It is stated without looking at the hand, so that what a play shows about a hand can be worked
    out from it. Limits apply from the highest priority down. Those of one priority apply together,
    and are lifted together if they would leave nothing. Following suit has priority 0.
    """

    to: CardSet
    """The cards that stay allowed."""
    reason: Text | str
    """What a player who tries another card is told."""
    if_holding: CardSet = attrs.field(default=ALL_CARDS, kw_only=True)
    """It binds only a hand that holds some of these cards."""
    at_least: int = attrs.field(default=1, kw_only=True)
    """How many of them the hand must hold."""
    priority: int = attrs.field(default=-10, kw_only=True)
    """Its place among the limits. By default it gives way to following suit."""
    final: bool = attrs.field(default=False, kw_only=True)
    """Whether limits of lower priority are dropped when this one binds."""
