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

The winning card comes from the first tier that has a card in the trick. Within a tier the ace is
high and the two is low, and of two cards of equal rank the one played first wins. If no card of the
trick is in any tier, the leader wins.
"""


@attrs.frozen
class Trick(Probeable):
    """A trick, finished or not. It holds only what everybody knows."""

    number: int
    """The trick's number, from 1."""
    remaining: int
    """How many tricks come after this one."""
    trump: Suit | None
    """The trump suit; ``None`` at no-trump."""
    mighty: Card
    """The mighty under that trump."""
    is_lead: bool
    """Whether the trick is still waiting for its first card."""
    suit: Suit | None
    """The suit to follow, set by the first card that has or names a suit. See :attr:`suits`."""
    called: CardSet
    """The joker that the lead called out. It is empty if no joker was called."""
    powerless: CardSet
    """The jokers, and the mighty, if they have no special power in this trick."""
    players: tuple[int, ...]
    """The players in the order in which they play to the trick, from the leader on."""
    plays: tuple[Play, ...]
    """The plays so far, in the same order."""
    winner: int | None
    """Who took the trick; ``None`` until it is finished."""

    @property
    def is_first(self) -> bool:
        """Whether this is the game's first trick."""
        return self.number == 1

    @property
    def is_last(self) -> bool:
        """Whether this is the game's last trick."""
        return self.remaining == 0

    @property
    def suits(self) -> tuple[Suit, ...]:
        """The suits that count as following: :attr:`suit`, or two if a led joker named a colour."""
        if self.suit is not None:
            return (self.suit,)
        return () if self.is_lead else self.plays[0].suits

    @property
    def leader(self) -> int:
        """Who leads to the trick."""
        return self.players[0]

    @property
    def cards(self) -> CardSet:
        """The cards played so far."""
        return cards_of(sum(play._mask for play in self.plays))

    @property
    def trumps(self) -> CardSet:
        """All the cards of the trump suit, except the mighty."""
        return CardSet() if self.trump is None else self.trump.cards - CardSet(self.mighty)


def cards_of_suits(suits: tuple[Suit, ...]) -> CardSet:
    """Return every card of some suits."""
    return cards_of(sum([suit.cards._mask for suit in suits]))


@attrs.frozen
class Limit:
    """A restriction on which cards a player may play or discard.

    A rule states a limit without looking at the hand, and the engine applies it. For example,
    following hearts is ``Limit(hearts, reason, if_holding=hearts)``. That lets the engine work out
    what a play shows about a hidden hand.

    Limits apply from the highest priority down, and following suit has priority 0. Limits of equal
    priority apply together. If they would leave the player no card, they are all ignored.
    """

    to: CardSet
    """The cards that stay allowed."""
    reason: Text | str
    """What a player who tries another card is told."""
    if_holding: CardSet = attrs.field(default=ALL_CARDS, kw_only=True)
    """The limit applies only to a hand that holds some of these cards."""
    at_least: int = attrs.field(default=1, kw_only=True)
    """How many of the cards in ``if_holding`` the hand must hold for the limit to apply."""
    priority: int = attrs.field(default=-10, kw_only=True)
    """Limits of higher priority apply first. By default a limit gives way to following suit."""
    final: bool = attrs.field(default=False, kw_only=True)
    """Whether limits of lower priority are ignored when this limit applies."""
