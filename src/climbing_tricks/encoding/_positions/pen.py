# distutils: extra_compile_args = -O2
"""Writing observations: every segment, in the order in which ``_segments.py`` lists them.

The pen reads only the public fields of a position, the viewer's own hand, and their
:class:`Knowledge`. A view is written by way of a position that holds nothing else.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from climbing_tricks._core.cache.tables import Results
from climbing_tricks._core.values.bits import count, lowest_index
from climbing_tricks._core.values.cards import SUITS, CardSet, Suit
from climbing_tricks._core.values.masks import NATURAL_MASK, Mask
from climbing_tricks._core.values.shortcuts import place_of
from climbing_tricks.daifugo._engine.position import Position as DaifugoPosition
from climbing_tricks.daifugo._model.classes import classes_of
from climbing_tricks.encoding._actions import FRIEND_WORDS
from climbing_tricks.encoding._segments import CLASSES, DAIFUGO_PHASES, MIGHTY_PHASES, SIDES, TRUMPS
from climbing_tricks.mighty._engine.position import Position as MightyPosition
from climbing_tricks.mighty._model.moves import Pass

if TYPE_CHECKING:
    from collections.abc import Iterable

    import numpy as np
    from numpy.typing import NDArray

    from climbing_tricks._core.engine.position import Position
    from climbing_tricks.daifugo._model.moves import Play
    from climbing_tricks.encoding._actions import Path
    from climbing_tricks.encoding._layout import Layout
    from climbing_tricks.encoding._positions.knowledge import Knowledge
    from climbing_tricks.mighty._engine.records import TrickRecord
    from climbing_tricks.mighty._model.moves import Bid, Contract, FriendCall

_CARDS: Final[int] = 54
_SPADES: Final = Suit.SPADES.cards._mask
_NATURALS: Final = NATURAL_MASK


class _Calls:
    """The bids, the contract and the friend call as numbers. They hold for most of a game."""

    __slots__ = ("_auction", "_call", "_contract", "bids", "cards", "seat", "standing", "word")

    def __init__(self, position: MightyPosition, call: FriendCall | None) -> None:
        self._auction, self._contract, self._call = position.auction, position.contract, call
        self.bids = [(player, *_level_of(bid)) for player, bid in position.auction.calls]
        """Each player who spoke, with the level of what they said."""
        self.standing = _level_of(position.contract or position.auction.bid)
        self.cards = 0 if call is None else call.cards._mask
        self.seat = None if call is None else call.player
        word = None if call is None else call.word
        self.word = -1 if word is None else (*FRIEND_WORDS, word).index(word)

    def fit(self, position: MightyPosition, call: FriendCall | None) -> bool:
        is_same = position.auction is self._auction and position.contract is self._contract
        return is_same and call is self._call


class Pen:
    """Writes observations one after another into a flat array of zeros.

    Each stroke moves on past what it has written. Players go in as their seats, counted from the
    viewer's.
    """

    __slots__ = (
        "_array", "_at", "_classes", "_facts", "_highest_bid", "_known", "_open_piles", "_players",
        "_points", "_ring", "_roles", "_rules", "_seats", "_shapes", "_standings", "_steps",
        "_tricks", "_viewer", "_width",
    )  # fmt: skip

    def __init__(self, layout: Layout, array: NDArray[np.float32]) -> None:
        if not 0 < layout.players <= 12:  # compiled, nothing else guards the arrays of seats
            raise IndexError("no game has so many players")
        self._array = array
        self._players, self._steps, self._width = layout.players, layout.steps, layout.size
        self._rules, self._shapes = layout.rules, layout.shapes
        self._facts, self._roles = layout.facts, layout.roles
        self._highest_bid, self._points = layout.highest_bid, layout.points
        self._tricks, self._open_piles = layout.tricks, layout.open_piles
        self._standings: tuple[int, ...] | None = ()
        self._classes: tuple[object, ...] = ()
        """The classes that go with the standings that were written last."""
        self._ring = [0] * 12
        """The player in each seat."""
        self._seats = [0] * 12
        """Each player's seat."""

    def write(
        self, row: int, position: Position, known: Knowledge, viewer: int | None, steps: Path
    ) -> None:
        """Write one observation. A spectator's knowledge is taken to be player 0's."""
        self._at, self._known, self._viewer = row * self._width, known, viewer or 0
        first = 0 if viewer is None else place_of(position.seating, viewer)
        for seat in range(self._players):
            player = self._checked(position.seating[(first + seat) % self._players])
            self._ring[seat], self._seats[player] = player, seat
        self._cards(0 if viewer is None else position.hand(self._viewer))
        if isinstance(position, DaifugoPosition):
            self._daifugo(position, viewer, steps)
        else:
            assert isinstance(position, MightyPosition)
            self._mighty(position, viewer, steps)
        for rule, is_cards, is_flag in self._facts:
            self._fact(position.memory[rule], is_cards, is_flag)

    # Both games

    def _shared(self, position: Position, viewer: int | None, steps: Path, face_up: Mask) -> None:
        for seat in range(self._players):
            self._number(count(position.hand(self._ring[seat])) / _CARDS)
        self._seat(position.turn)
        for seat in range(self._players):
            self._cards(self._known.played(self._viewer, self._ring[seat]))
        known, up, down = self._skip(self._players * _CARDS), self._skip(_CARDS), self._skip(_CARDS)
        self._mark(up, face_up)
        if position.turned_up:
            for zone in position.turned_up:
                self._mark(up, position.cards_in(zone) if isinstance(zone, str) else 0)
        if self._viewer in self._known.places:
            places = self._known.places[self._viewer]
            for zone, cards in places.items():
                if isinstance(zone, str):
                    self._mark(down, 0 if position.is_face_up(zone) else cards)
                elif zone != viewer:
                    self._mark(known + self._seat_of(zone) * _CARDS, cards)
        totals = position.match.totals
        start = self._skip(self._players)
        for player in range(self._players):
            if totals[player]:
                self._put(start + self._seat_of(player), _squashed(totals[player]))
        asked_by, bounds = self._skip(len(self._rules)), self._skip(2)
        if position.question is not None:
            decision = position.question.as_seen_by(viewer)
            if decision.rule is not None:
                self._put(asked_by + self._rules.index(decision.rule), 1)
            self._put(bounds, decision.least / _CARDS)
            self._put(bounds + 1, decision.most / _CARDS)
        start = self._skip(self._steps)
        for step in steps:
            self._put(start + step, 1)

    def _fact(self, value: object, is_cards: bool, is_flag: bool) -> None:
        if is_cards:
            self._cards(value._mask if isinstance(value, CardSet) else 0)
        elif not isinstance(value, (int, float)) or not value:
            self._skip(1)
        elif is_flag:
            self._number(max(-1, min(value, 1)))
        else:
            self._number(_squashed(value))

    # Daifugō

    def _daifugo(self, position: DaifugoPosition, viewer: int | None, steps: Path) -> None:
        self._shared(position, viewer, steps, position.table | position.pile)
        self._one_of(DAIFUGO_PHASES, position.phase)
        self._number(position.is_revolution)
        self._number(position.is_reversed)
        self._number(position.is_clockwise)
        if position.top is None:
            self._skip(_CARDS + len(self._shapes) + 1 + 15 + 4 + self._players)
        else:
            self._table(position.top)
            self._seat(position.owner)
        trick = 0
        for play in position.trick:
            trick |= play._mask
        self._cards(trick)
        start = self._skip(len(self._rules))
        for lock in position.locks:
            self._put(start + self._rules.index(lock.rule), 1)
        self._some_seats(position.waiting & position.active)
        self._some_seats(position.sitting_out)
        self._some_seats(position.active)
        start = self._skip(self._players)
        for place in range(len(position.finishers)):
            self._put(start + self._seat_of(position.finishers[place]), (place + 1) / self._players)
        start = self._skip(self._players)
        for player in position.demoted + position.disqualified:
            self._put(start + self._seat_of(player), 1)
        if (standings := position.classes) is not self._standings:
            self._standings, self._classes = standings, classes_of(standings, self._players)
        for seat in range(self._players):
            self._one_of(CLASSES, self._classes[self._ring[seat]])

    def _table(self, play: Play) -> None:
        self._cards(play._mask)
        shape, low, high, suits = _TRAITS.get(play)
        self._one_of(self._shapes, shape)
        self._number(count(play._mask) / _CARDS)
        start = self._skip(15)
        if play._mask & _NATURALS:
            for step in range(low, high + 1):
                self._put(start + step + 1, 1)
        self._mark(self._skip(4), suits)

    # Mighty

    def _mighty(self, position: MightyPosition, viewer: int | None, steps: Path) -> None:
        face_up = position.table
        if self._open_piles:
            for pile in position.taken:
                face_up |= pile
        self._shared(position, viewer, steps, face_up)
        self._one_of(MIGHTY_PHASES, position.phase)
        self._seat(position.opener)
        known, call = self._known, position.sides.call
        calls: _Calls | None = known.calls  # type: ignore[assignment]
        if calls is None or not calls.fit(position, call):
            known.calls = calls = _Calls(position, call)
        self._calls(calls)
        sides = known.sides[self._viewer]
        assert sides is not None
        for seat in range(self._players):
            self._one_of(SIDES, sides[self._ring[seat]])
        for seat in range(self._players):
            won = known.points[self._ring[seat]]
            self._number(won / self._points)
        self._number(len(position.tricks) / self._tricks)
        while known.tricks < len(position.tricks):
            known.off_suit |= self._off_suit(position.tricks[known.tricks])
            known.tricks += 1
        engine, trick, off_suit = position.engine, position.open_trick(), known.off_suit
        if trick is None:
            self._skip(self._players * (_CARDS + 1) + 4 + 2 * _CARDS)
        else:
            powerless = engine.powerless_in(trick)
            self._open_trick(trick, powerless._mask)
            off_suit |= self._off_suit(trick)
        for seat in range(self._players):
            self._mark(self._skip(4), off_suit >> 4 * self._ring[seat] & 15)

    def _calls(self, calls: _Calls) -> None:
        bids, passed = self._skip(self._players * 5), self._skip(self._players)
        for player, trump, number in calls.bids:
            seat = self._seat_of(player)
            if number >= 0:
                self._put(bids + seat * 5 + trump, number / self._highest_bid)
            self._put(passed + seat, number < 0)
        trump, number = calls.standing
        self._put(self._skip(5) + trump, max(number, 0) / self._highest_bid)
        mighty, callers = self._roles[trump]
        self._cards(mighty)
        self._cards(callers)
        self._cards(calls.cards)
        self._seat(calls.seat)
        start = self._skip(len(FRIEND_WORDS) + 1)
        if calls.word >= 0:
            self._put(start + calls.word, 1)

    def _open_trick(self, trick: TrickRecord, powerless: Mask) -> None:
        start = self._skip(self._players * _CARDS)
        for at in range(len(trick.plays)):
            play = trick.plays[at]
            self._mark(start + self._seat_of(trick.players[at]) * _CARDS, play._mask)
        self._seat(trick.players[0])
        self._mark(self._skip(4), _suits_led(trick))
        self._cards(trick.terms.called)
        self._cards(powerless)

    def _off_suit(self, trick: TrickRecord) -> int:
        """Return four bits for each player, with the suits that they did not follow in a trick."""
        suits, found = _suits_led(trick), 0
        following, _ = self._roles[place_of(TRUMPS, trick.terms.trump)]
        for at in range(4):
            following |= _SPADES << at if suits >> at & 1 else 0
        for at in range(len(trick.plays)):
            play, player = trick.plays[at], trick.players[at]
            if play._mask & _NATURALS & ~following:
                found |= suits << 4 * player
        return found

    # Strokes

    def _skip(self, width: int) -> int:
        """Move on past some numbers, and return where they start."""
        self._at += width
        return self._at - width

    def _put(self, at: int, value: float) -> None:
        self._array[at] = max(-1.0, min(value, 1.0))

    def _mark(self, start: int, bits: int) -> None:
        while bits:
            self._array[start + lowest_index(bits)] = 1
            bits &= bits - 1

    def _cards(self, cards: Mask) -> None:
        self._mark(self._skip(_CARDS), cards)

    def _number(self, value: float) -> None:
        self._put(self._skip(1), value)

    def _one_of(self, things: tuple[object, ...], thing: object) -> None:
        self._put(self._skip(len(things)) + place_of(things, thing), 1)

    def _seat_of(self, player: int) -> int:
        return self._seats[self._checked(player)]

    def _checked(self, player: int) -> int:
        if not 0 <= player < self._players:
            raise IndexError("there is no such player")
        return player

    def _seat(self, player: int | None) -> None:
        start = self._skip(self._players)
        if player is not None:
            self._put(start + self._seat_of(player), 1)

    def _some_seats(self, players: int) -> None:
        start = self._skip(self._players)
        while players:
            self._array[start + self._seat_of(lowest_index(players))] = 1
            players &= players - 1


def _squashed(number: float) -> float:
    return number / (10 + abs(number))


def _traits(play: Play) -> tuple[str, int, int, int]:
    return play.shape, play.low, play.high, _suit_bits(play.suits)


_TRAITS: Final = Results(_traits, 4096)


def _level_of(call: Bid | Contract | Pass | None) -> tuple[int, int]:
    """Return the place of a call's trump, and its number. Without a bid, the number is -1."""
    if call is None or isinstance(call, Pass):
        return place_of(TRUMPS, None), -1
    return place_of(TRUMPS, call.trump), call.number


def _suit_bits(suits: Iterable[Suit]) -> int:
    bits = 0
    for suit in suits:
        bits |= 1 << place_of(SUITS, suit)
    return bits


def _suits_led(trick: TrickRecord) -> int:
    if trick.terms.suit is not None:
        return 1 << place_of(SUITS, trick.terms.suit)
    return 0 if trick.terms.is_lead else _suit_bits(trick.plays[0].suits)
