"""One game as the referee tells it to the clients."""

from __future__ import annotations

from collections.abc import Sequence

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.adapters.uecda import _tables as tables
from climbing_tricks.adapters.uecda._seats import Seat
from climbing_tricks.adapters.uecda._tables import PLAYERS, Status
from climbing_tricks.adapters.uecda._wire import Table


class Game:
    """A game from its deal to its end, with what the tables show beyond its state."""

    def __init__(self, state: daifugo.State, seats: Sequence[Seat]) -> None:
        self._state, self._seats = state, seats
        self._standings = ct.view(state, None).standings or ()
        self._places = [*self._standings]
        """The last game's standings, over which the official server writes each finisher."""
        self._field = tables.NO_CARDS
        self._is_locked = False

    def play(self, ending: int) -> daifugo.State:
        """Play the game out, and announce its end with this number."""
        self._exchange()
        while self._state.turn is not None:
            self._turn(self._state.turn)
            for seat in self._seats:
                seat.send(ending if self._state.is_over else tables.GOES_ON)
        self._flush()
        return self._state

    def _exchange(self) -> None:
        """Show the rich their hands with the tribute in them, and the poor theirs as dealt."""
        status, dealt = self._status()._replace(is_deal=1), self._state.hands
        while self._state.phase == "exchange" and self._state.turn not in self._standings[:2]:
            self._state = ct.apply(self._state, ct.legal_moves(self._state)[0])
        for seat, before, after in zip(self._seats, dealt, self._state.hands, strict=True):
            owing = status._replace(owed=len(after - before))
            seat.send(*owing.under(tables.write_cards(before | after)))
        self._flush()
        for player in self._standings[:2]:
            self._give_back(player, len(self._state.hands[player] - dealt[player]))

    def _give_back(self, player: int, count: int) -> None:
        """Take a player's gift, or else their strongest cards."""
        seat, view = self._seats[player], ct.view(self._state, player)
        table = seat.ask(self._state)
        gifts = view.moves_for(tables.read_cards(table or tables.NO_CARDS) or ())
        if not gifts:
            if table is not None:
                seat.note_illegal_move()
            gifts = view.moves_for(tables.strongest(view.hand, count))
        self._state = ct.apply(self._state, gifts[0])

    def _turn(self, mover: int) -> None:
        before, seat = self._state, self._seats[mover]
        if before.table is None:
            self._field, self._is_locked = tables.NO_CARDS, False
        self._show_hands(mover)
        table = seat.ask(before) or tables.NO_CARDS
        move = tables.read_move(table)
        if move is None or move not in ct.legal_moves(before):
            seat.note_illegal_move()
            seat.send(tables.REFUSED)
            move = daifugo.PASS
        else:
            is_refused = move == daifugo.PASS and before.table is not None
            seat.send(tables.REFUSED if is_refused else tables.ACCEPTED)
        self._state = ct.apply(before, move)
        if isinstance(move, daifugo.Play):
            self._put_down(move, table)
        # The field is shown as it was before any clear.
        field = self._turn_status(mover).under(self._field)
        for each in self._seats:
            each.send(*field)

    def _show_hands(self, mover: int) -> None:
        status = self._turn_status(mover)
        for player, (seat, hand) in enumerate(zip(self._seats, self._state.hands, strict=True)):
            if seat.wire is not None:
                asking = status._replace(is_asked=player == mover)
                seat.send(*asking.under(tables.write_cards(hand)))
        self._flush()

    def _put_down(self, play: daifugo.Play, table: Table) -> None:
        self._field = tables.card_rows(table)
        for event in ct.events(self._state, None):
            self._is_locked |= isinstance(event, daifugo.Locked)
            if isinstance(event, daifugo.WentOut) and event.place is not None and self._places:
                self._places[event.place] = event.player
        # The official server's flag goes off on a lone joker, where no lock can matter any more.
        self._is_locked = self._is_locked and bool(play.cards.naturals)

    def _turn_status(self, mover: int) -> Status:
        return self._status()._replace(
            mover=mover,
            is_lead=not any(self._field),
            is_revolution=self._state.is_revolution,
            is_locked=self._is_locked,
        )

    def _status(self) -> Status:
        classes = [0] * PLAYERS
        for place, player in enumerate(self._places):
            classes[player] = place
        return Status([*map(len, self._state.hands)], classes, self._state.seating)

    def _flush(self) -> None:
        for seat in self._seats:
            seat.flush()
