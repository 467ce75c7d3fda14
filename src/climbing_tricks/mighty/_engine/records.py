"""The engine's records of an auction, a trick and the sides. None changes once it is in use."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, NamedTuple

from climbing_tricks._core.values.cards import Suit
from climbing_tricks._core.values.shortcuts import place_of

if TYPE_CHECKING:
    from climbing_tricks._core.values.masks import Mask
    from climbing_tricks.mighty._model.moves import Bid, FriendCall, Pass, Play


class Auction:
    """An auction so far."""

    __slots__ = ("bid", "bidder", "bidders", "calls", "lowest", "number", "passed")

    def __init__(self, number: int, lowest: int, bidders: tuple[int, ...]) -> None:
        self.number = number
        """How many auctions the game has opened, with this one."""
        self.lowest = lowest
        self.bidders = bidders
        self.passed = 0
        """A bit for each player who is out of the bidding."""
        self.calls: tuple[tuple[int, Bid | Pass], ...] = ()
        self.bid: Bid | None = None
        self.bidder: int | None = None

    def after_pass(self, player: int, move: Pass) -> Auction:
        """Return the auction once a player has passed."""
        after = self._after(player, move)
        after.passed |= 1 << player
        return after

    def after_bid(self, player: int, bid: Bid, pass_is_final: bool) -> Auction:
        """Return the auction once a player has bid."""
        after = self._after(player, bid)
        after.bid, after.bidder = bid, player
        if not pass_is_final:
            after.passed = 0
        return after

    def next_bidder(self, player: int) -> int | None:
        """Return who speaks after a player, or ``None`` if nobody is left to."""
        at, size = place_of(self.bidders, player), len(self.bidders)
        for step in range(1, size):
            other = self.bidders[(at + step) % size]
            if other != self.bidder and not self.passed >> other & 1:
                return other
        return None

    def _after(self, player: int, call: Bid | Pass) -> Auction:
        after = Auction(self.number, self.lowest, self.bidders)
        after.passed, after.bid, after.bidder = self.passed, self.bid, self.bidder
        after.calls = (*self.calls, (player, call))
        return after


class Terms:
    """What governs a trick, apart from who plays which cards to it.

    :func:`terms_of` makes each once, so equal terms are the same object and quick to look up.
    """

    __slots__ = ("called", "colour", "is_lead", "number", "suit", "trump")

    trump: Suit | None
    number: int
    is_lead: bool
    suit: Suit | None
    """The suit to follow, once a card has set it."""
    called: Mask
    """The joker that the lead has called."""
    colour: bool
    """Whether the lead named a colour, so that no later card sets a suit."""

    def __reduce__(self) -> tuple[object, ...]:
        fields = self.trump, self.number, self.is_lead, self.suit, self.called, self.colour
        return terms_of, fields


def terms_of(
    trump: Suit | None,
    number: int,
    is_lead: bool,
    suit: Suit | None,
    called: Mask,
    colour: bool = False,
) -> Terms:
    """Return the terms with these fields."""
    key = (5 * number + place_of(_SUITS, trump)) * 5 + place_of(_SUITS, suit)
    key = 16 * key + 4 * (called >> 52) + 2 * is_lead + colour
    terms = _TERMS.get(key)
    if terms is None:
        terms = Terms()
        terms.trump, terms.number, terms.is_lead = trump, number, is_lead
        terms.suit, terms.called, terms.colour = suit, called, colour
        terms = _TERMS.setdefault(key, terms)  # another thread may have been quicker
    return terms


_SUITS: Final = (None, *Suit)
_TERMS: Final[dict[int, Terms]] = {}


class TrickRecord:
    """A trick, open or finished."""

    __slots__ = ("players", "plays", "terms", "winner")

    def __init__(
        self, terms: Terms, players: tuple[int, ...], plays: tuple[Play, ...], winner: int | None
    ) -> None:
        self.terms = terms
        self.players = players
        self.plays = plays
        self.winner = winner

    def _fields(self) -> tuple[object, ...]:
        return self.terms, self.players, self.plays, self.winner

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TrickRecord) and self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash(self._fields())

    def __reduce__(self) -> tuple[object, ...]:
        return TrickRecord, self._fields()


class CalledCard(NamedTuple):
    """A card of the friend call that has yet to show who held it at the call."""

    card: Mask
    holder: int
    """The declarer stands in for nobody."""
    holder_knows: bool
    """The declarer does not know of a card that was never dealt."""


class Sides(NamedTuple):
    """Who is with the declarer, and how much of that is public."""

    call: FriendCall | None = None
    friends: tuple[int, ...] = ()
    known: tuple[int, ...] = ()
    """The friends whom everybody knows."""
    called: tuple[CalledCard, ...] = ()
    settled: bool = False
    """Whether everybody knows that ``known`` are all the friends."""
    alone: bool = False


class Handover(NamedTuple):
    """A rule's choice of who leads next."""

    rule: str
    player: int
