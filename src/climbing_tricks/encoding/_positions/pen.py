# distutils: extra_compile_args = -O2
# cython: overflowcheck=False, wraparound=False, initializedcheck=False, nonecheck=False
"""Writing observations: every segment, in the order in which ``_segments.py`` lists them.

The pen reads only the public fields of a position, its :class:`Sheet`, the viewer's own hand, and
their :class:`Knowledge`. A view is written by way of a position that holds nothing else.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from climbing_tricks._core.values.bits import count, lowest_index
from climbing_tricks._core.values.masks import Mask
from climbing_tricks._core.values.shortcuts import below, place_of
from climbing_tricks.daifugo._engine.position import Position as DaifugoPosition
from climbing_tricks.encoding._actions import FRIEND_WORDS
from climbing_tricks.encoding._positions.sheet import DaifugoSheet, MightySheet, Sheet
from climbing_tricks.encoding._segments import CLASSES, DAIFUGO_PHASES, MIGHTY_PHASES, SIDES

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from climbing_tricks._core.engine.position import Position
    from climbing_tricks.encoding._actions import Path
    from climbing_tricks.encoding._layout import Layout
    from climbing_tricks.encoding._positions.knowledge import Knowledge
    from climbing_tricks.mighty._engine.position import Position as MightyPosition
    from climbing_tricks.mighty._engine.records import Terms

_CARDS: Final[int] = 54


class Pen:
    """Writes observations one after another into a flat array of zeros.

    Each stroke moves on past what it has written. Players go in as their seats, counted from the
    viewer's.
    """

    __slots__ = (
        "_array", "_at", "_highest_bid", "_open_piles", "_players", "_points", "_rules", "_seats",
        "_shapes", "_steps", "_tricks", "_viewer", "_width",
    )  # fmt: skip

    def __init__(self, layout: Layout, array: NDArray[np.float32]) -> None:
        self._array, self._players = array, below(layout.players, 13)
        self._steps, self._width = layout.steps, layout.size
        self._rules, self._shapes = layout.rules, len(layout.shapes)
        self._highest_bid, self._points = layout.highest_bid, layout.points
        self._tricks, self._open_piles = layout.tricks, layout.open_piles
        self._seats = [0] * 12
        """Each player's seat."""

    def write(
        self,
        row: int,
        position: Position,
        sheet: Sheet,
        known: Knowledge,
        viewer: int | None,
        steps: Path,
    ) -> None:
        """Write one observation. A spectator's knowledge is taken to be player 0's."""
        sheet.read(position)
        self._at = row * self._width
        self._viewer = 0 if viewer is None else below(viewer, self._players)
        first = 0 if viewer is None else sheet.chairs[self._viewer]
        for player in range(self._players):
            seat = sheet.chairs[player] - first
            self._seats[player] = seat + self._players if seat < 0 else seat
        self._cards(0 if viewer is None else position._hands[self._viewer])
        if isinstance(position, DaifugoPosition):
            self._daifugo(position, sheet, known, viewer, steps)  # type: ignore[arg-type]
        else:
            self._mighty(position, sheet, known, viewer, steps)  # type: ignore[arg-type]
        for fact in sheet.facts:
            if fact.is_cards:
                self._cards(fact.cards)
            else:
                self._number(fact.number)

    # Both games

    def _shared(
        self,
        position: Position,
        sheet: Sheet,
        known: Knowledge,
        viewer: int | None,
        steps: Path,
        face_up: Mask,
    ) -> None:
        players, row = self._players, self._viewer * self._players
        start = self._skip(players)
        for player in range(players):
            self._put(start + self._seats[player], count(position._hands[player]) / _CARDS)
        self._seat(position.turn)
        played, held = self._skip(players * _CARDS), self._skip(players * _CARDS)
        for player in range(players):
            start = self._seats[player] * _CARDS
            self._mark(played + start, known.played_openly[player])
            if known.insiders >> self._viewer & 1:
                self._mark(played + start, known.played[row + player])
                if player != self._viewer or viewer is None:
                    self._mark(held + start, known.held[row + player])
        if position.turned_up:
            for zone in position.turned_up:
                face_up |= position.cards_in(zone) if isinstance(zone, str) else 0
        self._cards(face_up)
        start, zones = self._skip(_CARDS), known.zones[self._viewer]
        if zones is not None:
            for zone, cards in zones.items():
                self._mark(start, 0 if position.is_face_up(zone) else cards)
        start = self._skip(players)
        for player in range(players):
            self._array[start + self._seats[player]] = sheet.totals[player]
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

    # Daifugō

    def _daifugo(
        self,
        position: DaifugoPosition,
        sheet: DaifugoSheet,
        known: Knowledge,
        viewer: int | None,
        steps: Path,
    ) -> None:
        sheet.read_own(position)
        self._shared(position, sheet, known, viewer, steps, position.table | position.pile)
        self._one_of(DAIFUGO_PHASES, position.phase)
        self._number(position.is_revolution)
        self._number(position.is_reversed)
        self._number(position.is_clockwise)
        if position.top is None:
            self._skip(_CARDS + self._shapes + 1 + 15 + 4 + self._players)
        else:
            self._cards(sheet.top)
            self._put(self._skip(self._shapes) + sheet.shape, 1)
            self._number(count(sheet.top) / _CARDS)
            self._mark(self._skip(15), sheet.ranks)
            self._mark(self._skip(4), sheet.suits)
            self._some_seats(1 << position.owner)
        self._cards(sheet.trick)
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
        start = self._skip(self._players * len(CLASSES))
        for player in range(self._players):
            self._put(start + self._seats[player] * len(CLASSES) + sheet.classes[player], 1)

    # Mighty

    def _mighty(
        self,
        position: MightyPosition,
        sheet: MightySheet,
        known: Knowledge,
        viewer: int | None,
        steps: Path,
    ) -> None:
        sheet.read_own(position)
        face_up = position.table | sheet.piles if self._open_piles else position.table
        self._shared(position, sheet, known, viewer, steps, face_up)
        players, row = self._players, self._viewer * self._players
        self._one_of(MIGHTY_PHASES, position.phase)
        self._seat(position.opener)
        self._calls(sheet)
        start = self._skip(players * len(SIDES))
        for player in range(players):
            self._put(start + self._seats[player] * len(SIDES) + known.sides[row + player], 1)
        start = self._skip(players)
        for player in range(players):
            self._put(start + self._seats[player], known.points[player] / self._points)
        self._number(len(position.tricks) / self._tricks)
        off_suit, terms = sheet.off_suit, position.terms
        if terms is not None and position.is_trick_open:
            off_suit |= sheet.off_suit_in(terms, position.order, position.plays)
            self._open_trick(position, terms, sheet.suits)
        else:
            self._skip(players * (_CARDS + 1) + 4 + 2 * _CARDS)
        start = self._skip(players * 4)
        while off_suit:
            at = lowest_index(off_suit)
            self._put(start + 4 * self._seat_of(at >> 2) + (at & 3), 1)
            off_suit &= off_suit - 1

    def _open_trick(self, position: MightyPosition, terms: Terms, suits: int) -> None:
        start = self._skip(self._players * _CARDS)
        for at in range(len(position.plays)):
            play = position.plays[at]
            self._mark(start + self._seat_of(position.order[at]) * _CARDS, play._mask)
        self._seat(position.order[0])
        self._mark(self._skip(4), suits)
        self._cards(terms.called)
        engine = position.engine
        powerless = engine.powerless_given(terms)
        if powerless is None:
            trick = position.open_trick()
            assert trick is not None
            powerless = engine.powerless_in(trick)
        self._cards(powerless._mask)

    def _calls(self, sheet: MightySheet) -> None:
        start = self._skip(self._players * 5)
        for player in range(self._players):
            trumps = sheet.trumps_bid[player]
            while trumps:
                trump = lowest_index(trumps)
                level = sheet.bids[5 * player + trump] / self._highest_bid
                self._put(start + 5 * self._seats[player] + trump, level)
                trumps &= trumps - 1
        self._some_seats(sheet.passed)
        self._put(self._skip(5) + sheet.trump, sheet.number / self._highest_bid)
        self._cards(sheet.mighty)
        self._cards(sheet.callers)
        self._cards(sheet.friend_cards)
        self._seat(sheet.friend_seat)
        start = self._skip(len(FRIEND_WORDS) + 1)
        if sheet.friend_word >= 0:
            self._put(start + sheet.friend_word, 1)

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
        return self._seats[below(player, self._players)]

    def _seat(self, player: int | None) -> None:
        start = self._skip(self._players)
        if player is not None:
            self._put(start + self._seat_of(player), 1)

    def _some_seats(self, players: int) -> None:
        start = self._skip(self._players)
        while players:
            self._put(start + self._seat_of(lowest_index(players)), 1)
            players &= players - 1
