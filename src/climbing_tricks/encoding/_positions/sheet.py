# cython: overflowcheck=False
"""What everybody sees of a game, as plain numbers for a pen.

A position replaces a field and never changes it, so a sheet reads a field again only when it holds
another object.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from climbing_tricks._core.cache.tables import Results
from climbing_tricks._core.values.cards import SUITS, CardSet, Suit
from climbing_tricks._core.values.masks import NATURAL_MASK, Mask
from climbing_tricks._core.values.shortcuts import below, place_of
from climbing_tricks.daifugo._model.classes import classes_of
from climbing_tricks.encoding._actions import FRIEND_WORDS
from climbing_tricks.encoding._segments import CLASSES, TRUMPS
from climbing_tricks.mighty._model.moves import Pass

if TYPE_CHECKING:
    from collections.abc import Iterable

    from climbing_tricks._core.engine.position import Position
    from climbing_tricks.daifugo._engine.position import Position as DaifugoPosition
    from climbing_tricks.daifugo._model.moves import Play as DaifugoPlay
    from climbing_tricks.encoding._layout import Layout
    from climbing_tricks.mighty._engine.position import Position as MightyPosition
    from climbing_tricks.mighty._engine.records import Auction, Terms
    from climbing_tricks.mighty._model.moves import Bid, Contract, FriendCall, Play

_SPADES: Final = Suit.SPADES.cards._mask
_NATURALS: Final = NATURAL_MASK


class Fact:
    """What a rule remembers in public: some cards, or else a number from -1 to 1."""

    __slots__ = ("cards", "is_cards", "number")

    def __init__(self, value: object, is_cards: bool, is_flag: bool) -> None:
        self.is_cards, self.cards, self.number = is_cards, 0, 0.0
        if is_cards:
            self.cards = value._mask if isinstance(value, CardSet) else 0
        elif isinstance(value, (int, float)) and value:
            self.number = max(-1, min(value, 1)) if is_flag else _squashed(value)


class Sheet:
    """The seats, the totals and the rules' facts. Lists are by player, with room for twelve."""

    __slots__ = (
        "_layout", "_match", "_memory", "_seating", "chairs", "facts", "players", "totals",
    )  # fmt: skip

    def __init__(self, layout: Layout) -> None:
        self._layout, self.players = layout, below(layout.players, 13)
        self._seating: object = None
        self._match: object = None
        self._memory: object = None
        self.chairs = [0] * 12
        """Each player's place in the seating."""
        self.totals = [0.0] * 12
        self.facts: list[Fact] = []

    def read(self, position: Position) -> None:
        """Bring the sheet up to date."""
        if position.seating is not self._seating:
            for chair in range(self.players):
                self.chairs[below(position.seating[chair], self.players)] = chair
            self._seating = position.seating
        if position.match is not self._match:
            totals = position.match.totals
            for player in range(self.players):
                self.totals[player] = _squashed(totals[player]) if totals[player] else 0
            self._match = position.match
        if position.memory is not self._memory:
            memory, facts = position.memory, self._layout.facts
            self.facts = [Fact(memory[rule], cards, flag) for rule, cards, flag in facts]
            self._memory = memory


class DaifugoSheet(Sheet):
    """Adds the trick, the play to beat and the classes."""

    __slots__ = (
        "_shapes", "_standings", "_top", "_trick", "classes", "ranks", "shape", "suits", "top",
        "trick",
    )  # fmt: skip

    def __init__(self, layout: Layout) -> None:
        Sheet.__init__(self, layout)
        self._shapes = layout.shapes
        self._standings: object = ()
        self._top: object = None
        self._trick: object = None
        self.trick: Mask = 0
        self.top: Mask = 0
        self.shape = self.ranks = self.suits = 0
        """The place of the top play's shape, and a bit for each of its ranks and suits."""
        self.classes = [0] * 12
        """Each player's place in ``CLASSES``."""

    def read_own(self, position: DaifugoPosition) -> None:
        """Bring Daifugō's part of the sheet up to date."""
        if position.trick is not self._trick:
            self.trick, self._trick = 0, position.trick
            for play in position.trick:
                self.trick |= play._mask
        if position.top is not self._top and position.top is not None:
            play = position.top
            shape, self.ranks, self.suits = _TRAITS.get(play)
            self.shape, self.top, self._top = place_of(self._shapes, shape), play._mask, play
        if position.classes is not self._standings:
            classes = classes_of(position.classes, self.players)
            for player in range(self.players):
                self.classes[player] = place_of(CLASSES, classes[player])
            self._standings = position.classes


class MightySheet(Sheet):
    """Adds the bids, the contract, the friend call and the tricks.

    A trump is its place in ``TRUMPS``.
    """

    __slots__ = (
        "_auction", "_call", "_following", "_heard", "_roles", "_sides", "_standing", "_taken",
        "_terms", "_tricks", "bids", "callers", "friend_cards", "friend_seat", "friend_word",
        "mighty", "number", "off_suit", "passed", "piles", "suits", "trump", "trumps_bid",
    )  # fmt: skip

    def __init__(self, layout: Layout) -> None:
        Sheet.__init__(self, layout)
        self._roles = layout.roles
        self._auction: Auction | None = None
        self._terms: Terms | None = None
        self._sides: object = None
        self._taken: object = None
        self._tricks = self._heard = self._following = 0
        self.bids = [0.0] * 60
        """The number of the latest bid, by player and then by trump."""
        self.trumps_bid = [0] * 12
        """For each player, a bit for each trump that they have bid."""
        self.passed = 0
        """A bit for each player whose latest call is a pass."""
        self.off_suit = 0
        """Four bits for each player, for the suits that they did not follow in finished tricks."""
        self.piles: Mask = 0
        """The cards that have been won."""
        self.suits = 0
        """The suits to follow, in the trick that was read last."""
        self._read_standing(None)
        self._read_call(None)

    def read_own(self, position: MightyPosition) -> None:
        """Bring Mighty's part of the sheet up to date."""
        if position.auction is not self._auction:
            self._read_auction(position.auction)
        standing = position.auction.bid if position.contract is None else position.contract
        if standing is not self._standing:
            self._read_standing(standing)
        if position.sides is not self._sides:
            self._sides = position.sides
            if position.sides.call is not self._call:
                self._read_call(position.sides.call)
        if position.taken is not self._taken:
            self.piles, self._taken = 0, position.taken
            for pile in position.taken:
                self.piles |= pile
        while self._tricks < len(position.tricks):
            trick = position.tricks[self._tricks]
            self.off_suit |= self.off_suit_in(trick.terms, trick.players, trick.plays)
            self._tricks += 1

    def off_suit_in(self, terms: Terms, order: tuple[int, ...], plays: tuple[Play, ...]) -> int:
        """Read a trick, and return who did not follow which suits in it, as in ``off_suit``."""
        if terms is not self._terms:
            self._read_lead(terms, plays)
        found = 0
        for at in range(len(plays)):
            play = plays[at]
            if play._mask & _NATURALS & ~self._following:
                found |= self.suits << 4 * below(order[at], self.players)
        return found

    def _read_lead(self, terms: Terms, plays: tuple[Play, ...]) -> None:
        if terms.suit is not None:
            self.suits = 1 << place_of(SUITS, terms.suit)
        else:
            self.suits = 0 if terms.is_lead else _suit_bits(plays[0].suits)
        self._following, _ = self._roles[place_of(TRUMPS, terms.trump)]
        for suit in range(4):
            self._following |= _SPADES << suit if self.suits >> suit & 1 else 0
        self._terms = terms  # they hold the trick's number, so no other trick of a game has them

    def _read_auction(self, auction: Auction) -> None:
        if self._auction is not None and auction.number != self._auction.number:
            self._heard, self.passed, self.trumps_bid = 0, 0, [0] * 12
        while self._heard < len(auction.calls):
            caller, call = auction.calls[self._heard]
            player = below(caller, self.players)
            if isinstance(call, Pass):
                self.passed |= 1 << player
            else:
                trump = place_of(TRUMPS, call.trump)
                self.passed &= ~(1 << player)
                self.trumps_bid[player] |= 1 << trump
                self.bids[5 * player + trump] = call.number
            self._heard += 1
        self._auction = auction

    def _read_standing(self, standing: Bid | Contract | None) -> None:
        self.trump = place_of(TRUMPS, None if standing is None else standing.trump)
        self.number = 0.0 if standing is None else standing.number
        self.mighty, self.callers = self._roles[self.trump]
        self._standing = standing

    def _read_call(self, call: FriendCall | None) -> None:
        self.friend_cards = 0 if call is None else call.cards._mask
        self.friend_seat = None if call is None else call.player
        word = None if call is None else call.word
        self.friend_word = -1 if word is None else (*FRIEND_WORDS, word).index(word)
        self._call = call


def sheet_for(layout: Layout) -> Sheet:
    """Return a blank sheet for one game."""
    return MightySheet(layout) if layout.roles else DaifugoSheet(layout)


def _suit_bits(suits: Iterable[Suit]) -> int:
    bits = 0
    for suit in suits:
        bits |= 1 << place_of(SUITS, suit)
    return bits


def _squashed(number: float) -> float:
    return number / (10 + abs(number))


def _traits(play: DaifugoPlay) -> tuple[str, int, int]:
    steps = range(play.low, play.high + 1) if play.cards.naturals else ()
    return play.shape, sum([1 << step + 1 for step in steps]), _suit_bits(play.suits)


_TRAITS: Final = Results(_traits, 4096)
