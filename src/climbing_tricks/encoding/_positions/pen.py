"""Writing observations: every segment, in the order in which ``_segments.py`` lists them.

The pen reads only the public fields of a position, the viewer's own hand, and their
:class:`Knowledge`. A view is written by way of a position that holds nothing else.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from climbing_tricks._core.values.bits import count
from climbing_tricks._core.values.cards import SUITS, CardSet, Suit
from climbing_tricks._core.values.masks import Mask
from climbing_tricks.daifugo._engine.position import Position as DaifugoPosition
from climbing_tricks.daifugo._model.classes import classes_of
from climbing_tricks.encoding._actions import FRIEND_WORDS
from climbing_tricks.encoding._segments import CLASSES, DAIFUGO_PHASES, MIGHTY_PHASES, SIDES, TRUMPS
from climbing_tricks.mighty._engine.position import Position as MightyPosition
from climbing_tricks.mighty._model.moves import Bid

if TYPE_CHECKING:
    from collections.abc import Iterable

    import numpy as np
    from numpy.typing import NDArray

    from climbing_tricks._core.engine.position import Position
    from climbing_tricks.daifugo._model.moves import Play
    from climbing_tricks.encoding._layout import Layout
    from climbing_tricks.encoding._positions.knowledge import Knowledge
    from climbing_tricks.mighty._engine.records import TrickRecord

_CARDS: Final[int] = 54
_BIT_AT: Final = bytes([{2**at % 67: at for at in range(64)}.get(rest, 0) for rest in range(67)])
"""Which bit a power of two has, by its remainder after 67: no two have the same."""
_SUIT_CARDS: Final = tuple([suit.cards._mask for suit in SUITS])
_SUIT_BITS: Final = {suit: 1 << at for at, suit in enumerate(SUITS)}


class Pen:
    """Writes observations one after another into a flat array of zeros.

    Each method moves on past what it has written. Players go in as their seats, counted from the
    viewer's.
    """

    __slots__ = ("_array", "_at", "_layout", "_players", "_ring", "_seats")

    def __init__(self, layout: Layout, array: NDArray[np.float32]) -> None:
        self._layout = layout
        self._array = array
        self._at = 0
        self._players = layout.players
        self._ring = bytearray(self._players)
        """The player in each seat."""
        self._seats = bytearray(self._players)
        """Each player's seat."""

    def write(self, position: Position, known: Knowledge, steps: tuple[int, ...]) -> None:
        """Write one player's observation."""
        seating = position.seating
        first = 0 if known.player is None else seating.index(known.player)
        for seat in range(self._players):
            player = seating[(first + seat) % self._players]
            self._ring[seat], self._seats[player] = player, seat
        if isinstance(position, DaifugoPosition):
            self._daifugo(position, known, steps)
        else:
            assert isinstance(position, MightyPosition)
            self._mighty(position, known, steps)
        for rule, first_value in self._layout.facts:
            self._fact(first_value, position.memory[rule])

    # Both games

    def _shared(
        self, position: Position, known: Knowledge, steps: tuple[int, ...], face_up: Mask
    ) -> None:
        self._cards(0 if known.player is None else position.hand(known.player))
        for seat in range(self._players):
            self._number(count(position.hand(self._ring[seat])) / _CARDS)
        self._seat(position.turn)
        for seat in range(self._players):
            self._cards(known.played[self._ring[seat]])
        for seat in range(self._players):
            player = self._ring[seat]
            self._cards(known.places.get(player, 0) if player != known.player else 0)
        face_down = 0
        for zone in position.turned_up:
            face_up |= position.cards_in(zone) if isinstance(zone, str) else 0
        for zone, cards in known.places.items():
            face_down |= cards if isinstance(zone, str) and not position.is_face_up(zone) else 0
        self._cards(face_up)
        self._cards(face_down)
        totals = position.match.totals
        for seat in range(self._players):
            self._squashed(totals[self._ring[seat]])
        rules = self._layout.rules
        asked_by, bounds = self._skip(len(rules)), self._skip(2)
        if position.question is not None:
            decision = position.question.as_seen_by(known.player)
            if decision.rule is not None:
                self._put(asked_by + rules.index(decision.rule), 1)
            self._put(bounds, decision.least / _CARDS)
            self._put(bounds + 1, decision.most / _CARDS)
        start = self._skip(self._layout.steps)
        for step in steps:
            self._put(start + step, 1)

    def _fact(self, first: object, value: object) -> None:
        if isinstance(first, CardSet):
            self._cards(value._mask if isinstance(value, CardSet) else 0)
        elif not isinstance(value, (int, float)):
            self._skip(1)
        elif isinstance(first, bool):
            self._number(max(-1, min(value, 1)))
        else:
            self._squashed(value)

    # Daifugō

    def _daifugo(self, position: DaifugoPosition, known: Knowledge, steps: tuple[int, ...]) -> None:
        self._shared(position, known, steps, position.table | position.pile)
        self._one_of(DAIFUGO_PHASES, position.phase)
        self._number(position.is_revolution)
        self._number(position.is_reversed)
        self._number(position.is_clockwise)
        if position.top is None:
            self._skip(_CARDS + len(self._layout.shapes) + 1 + 15 + 4 + self._players)
        else:
            self._table(position.top)
            self._seat(position.owner)
        trick = 0
        for play in position.trick:
            trick |= play._mask
        self._cards(trick)
        rules = self._layout.rules
        start = self._skip(len(rules))
        for lock in position.locks:
            self._put(start + rules.index(lock.rule), 1)
        self._some_seats(position.waiting & position.active)
        self._some_seats(position.sitting_out)
        self._some_seats(position.active)
        start = self._skip(self._players)
        for place in range(len(position.finishers)):
            self._put(start + self._seats[position.finishers[place]], (place + 1) / self._players)
        start = self._skip(self._players)
        for player in position.demoted + position.disqualified:
            self._put(start + self._seats[player], 1)
        classes = classes_of(position.classes, self._players)
        for seat in range(self._players):
            self._one_of(CLASSES, classes[self._ring[seat]])

    def _table(self, play: Play) -> None:
        self._cards(play._mask)
        self._one_of(self._layout.shapes, play.shape)
        self._number(count(play._mask) / _CARDS)
        start = self._skip(15)
        if play.size > play.jokers:
            for step in range(play.low, play.high + 1):
                self._put(start + step + 1, 1)
        self._mark(self._skip(4), _suit_bits(play.suits))

    # Mighty

    def _mighty(self, position: MightyPosition, known: Knowledge, steps: tuple[int, ...]) -> None:
        setup, face_up = position.engine.setup, position.table
        for pile in position.taken if setup.open_piles else ():
            face_up |= pile
        self._shared(position, known, steps, face_up)
        self._one_of(MIGHTY_PHASES, position.phase)
        self._seat(position.opener)
        self._auction(position, setup.highest_bid)
        friend = position.sides.call
        self._cards(0 if friend is None else friend.cards._mask)
        self._seat(None if friend is None else friend.player)
        start = self._skip(len(FRIEND_WORDS) + 1)
        if friend is not None and friend.word is not None:
            self._put(start + (*FRIEND_WORDS, friend.word).index(friend.word), 1)
        for seat in range(self._players):
            self._one_of(SIDES, known.sides[self._ring[seat]])
        total = max(position.engine.total, 1)
        for seat in range(self._players):
            self._number(known.points[self._ring[seat]] / total)
        self._number(len(position.tricks) / setup.tricks)
        trick = position.open_trick()
        if trick is None:
            self._skip(self._players * (_CARDS + 1) + 4 + 2 * _CARDS)
        else:
            self._open_trick(trick, position.engine.powerless_in(trick)._mask)
            self._off_suit(trick)
        for trick in position.tricks:
            self._off_suit(trick)
        self._skip(self._players * 4)

    def _auction(self, position: MightyPosition, highest: int) -> None:
        bids, passed = self._skip(self._players * 5), self._skip(self._players)
        for player, call in position.auction.calls:
            seat = self._seats[player]
            if isinstance(call, Bid):
                self._put(bids + seat * 5 + _place(TRUMPS, call.trump), call.number / highest)
            self._put(passed + seat, not isinstance(call, Bid))
        standing, start, trump = position.contract or position.auction.bid, self._skip(5), None
        if standing is not None:
            trump = standing.trump
            self._put(start + _place(TRUMPS, trump), standing.number / highest)
        self._cards(self._layout.mighty[trump])
        self._cards(self._layout.callers[trump])

    def _open_trick(self, trick: TrickRecord, powerless: Mask) -> None:
        start = self._skip(self._players * _CARDS)
        for at in range(len(trick.plays)):
            self._mark(start + self._seats[trick.players[at]] * _CARDS, trick.plays[at]._mask)
        self._seat(trick.players[0])
        self._mark(self._skip(4), _suits_led(trick))
        self._cards(trick.terms.called)
        self._cards(powerless)

    def _off_suit(self, trick: TrickRecord) -> None:
        """Add a trick to the segment that comes next, without moving on."""
        suits, following = _suits_led(trick), self._layout.mighty[trick.terms.trump]
        for at in range(4):
            following |= _SUIT_CARDS[at] if suits >> at & 1 else 0
        for at in range(len(trick.plays)):
            play = trick.plays[at]
            if not play._mask & following and not play._mask >> 52:
                self._mark(self._at + self._seats[trick.players[at]] * 4, suits)

    # Strokes

    def _skip(self, width: int) -> int:
        """Move on past some numbers, and return where they start."""
        self._at += width
        return self._at - width

    def _put(self, at: int, value: float) -> None:
        self._array[at] = max(-1.0, min(value, 1.0))

    def _mark(self, start: int, bits: int) -> None:
        while bits:
            self._array[start + _BIT_AT[(bits & -bits) % 67]] = 1
            bits &= bits - 1

    def _cards(self, cards: Mask) -> None:
        self._mark(self._skip(_CARDS), cards)

    def _number(self, value: float) -> None:
        self._put(self._skip(1), value)

    def _squashed(self, number: float) -> None:
        self._number(number / (10 + abs(number)) if number else 0)

    def _one_of(self, things: tuple[object, ...], thing: object) -> None:
        self._put(self._skip(len(things)) + _place(things, thing), 1)

    def _seat(self, player: int | None) -> None:
        start = self._skip(self._players)
        if player is not None:
            self._put(start + self._seats[player], 1)

    def _some_seats(self, players: int) -> None:
        for seat in range(self._players):
            self._number(players >> self._ring[seat] & 1)


def _place(things: tuple[object, ...], thing: object) -> int:
    """Return an item's index. It is usually the very object, and ``is`` costs less than ``==``."""
    for at in range(len(things)):
        if things[at] is thing:
            return at
    return things.index(thing)


def _suit_bits(suits: Iterable[Suit]) -> int:
    bits = 0
    for suit in suits:
        bits |= _SUIT_BITS[suit]
    return bits


def _suits_led(trick: TrickRecord) -> int:
    if trick.terms.suit is not None:
        return _SUIT_BITS[trick.terms.suit]
    return 0 if trick.terms.is_lead else _suit_bits(trick.plays[0].suits)
