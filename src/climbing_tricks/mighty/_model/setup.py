"""The fixed terms of a game, which rules shape before any card is dealt."""

from __future__ import annotations

from typing import Any, Final

import attrs
from attrs import validators

from climbing_tricks._core.values.cards import ALL_CARDS, Card, CardSet, Rank, Suit

_HONOURS: Final = (Rank.TEN, Rank.JACK, Rank.QUEEN, Rank.KING, Rank.ACE)


def _cards(count: int) -> Any:
    return validators.deep_iterable(
        validators.instance_of(Card),
        validators.and_(
            validators.instance_of(tuple), validators.min_len(count), validators.max_len(count)
        ),
    )


@attrs.frozen(kw_only=True)
class Setup:
    """The deck and the other settings that stay the same for a whole match.

    A rule changes them in :meth:`Rule.configure`, by returning a copy from :func:`attrs.evolve`.
    """

    players: int
    """The number of players at the table. A rule can read this, but cannot change it."""
    dealt_to: int
    """How many of the players are dealt cards."""
    hand_size: int | None
    """How many cards each player is dealt. The cards left over are the kitty.

    It starts as 10 for five players. For any other number it is ``None`` until a rule sets it.
    """
    deck: CardSet = ALL_CARDS - CardSet("JR")
    """The cards in use."""
    tricks: int = 10
    """How many tricks are played. The declarer discards down to this many cards."""
    point_cards: CardSet = CardSet(card for rank in _HONOURS for card in rank.cards)
    """The cards that are worth a point each."""
    counts_tricks: bool = False
    """Whether each trick is worth a point, in place of the point cards."""
    lowest_bid: int = 13
    """The lowest opening bid."""
    highest_bid: int = 20
    """The highest bid or contract."""
    par: int | None = None
    """The minimum bid that the score formulas use, or ``None`` to use :attr:`lowest_bid`."""
    no_trump: bool = True
    """Whether no-trump can be bid."""
    pass_is_final: bool = True
    """Whether a player who has passed stays out when somebody bids."""
    mighty: tuple[Card, Card] = attrs.field(default=(Card("AS"), Card("AD")), validator=_cards(2))
    """Two cards: the usual mighty, and the mighty when the usual mighty's suit is trump."""
    callers: tuple[tuple[Card, Card, Card], ...] = attrs.field(
        default=(), validator=validators.deep_iterable(_cards(3))
    )
    """Three cards for each joker that can be called.

    They are the joker, the card that usually calls it, and the card that calls it when the usual
    caller's suit is trump.
    """
    friends: int = attrs.field(default=1, validator=validators.in_(range(8)))
    """How many friends the declarer may have. With 0 there is no friend call."""
    card_reveals_friend: bool = True
    """Whether playing the called card makes the friend known."""
    open_piles: bool = True
    """Whether the cards that players have won lie face up."""
    discard_counts: bool = True
    """Whether the points in the discard count for the declarer's side."""
    shows_discard: bool = False
    """Whether the discard is shown when the game is scored."""

    @property
    def trumps(self) -> tuple[Suit | None, ...]:
        """The trumps that a bid can name, where ``None`` is no-trump."""
        return (*Suit, None) if self.no_trump else tuple(Suit)

    @property
    def total(self) -> int:
        """How many points a game has."""
        return self.tricks if self.counts_tricks else len(self.point_cards & self.deck)

    def mighty_for(self, trump: Suit | None) -> Card:
        """Return the mighty under that trump."""
        return _role(*self.mighty, trump)

    def callers_for(self, trump: Suit | None) -> tuple[tuple[Card, Card], ...]:
        """Return each joker that can be called, with its caller under that trump."""
        return tuple([(joker, _role(usual, other, trump)) for joker, usual, other in self.callers])


def _role(usual: Card, other: Card, trump: Suit | None) -> Card:
    return other if trump is not None and usual.suit is trump else usual
