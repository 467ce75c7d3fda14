"""The referee, which seats five players and runs their match."""

from __future__ import annotations

import socket
from collections.abc import Iterator
from typing import Final, Self

import climbing_tricks as ct
from climbing_tricks import bots, daifugo
from climbing_tricks._core.values.text import phrase
from climbing_tricks.adapters.uecda import _tables as tables
from climbing_tricks.adapters.uecda._game import Game
from climbing_tricks.adapters.uecda._seats import Entrant, Seat, check_bot
from climbing_tricks.adapters.uecda._tables import PLAYERS, RULES
from climbing_tricks.adapters.uecda._wire import (
    LOOPBACK,
    USUAL_PORT,
    ProtocolError,
    Wire,
    check_address,
    unreachable,
)

_SECONDS_TO_GREET: Final = 5
_A_DAY: Final = 86_400


class Referee:
    """A server for UECda's clients, under the preset ``daifugo/uecda``. Use it in a ``with`` block.

    It listens as soon as it is made. Players are numbered from 0 in the order of being seated.

    :param port: With 0 the system picks a free one: see :attr:`port`.
    :param host: The address to listen on. Anybody who can reach it can take a seat.
    :param timeout: The seconds that a client may take for a move, before it is dropped.
    :raises ProtocolError: If the address cannot be listened on.
    """

    def __init__(
        self, port: int = USUAL_PORT, *, host: str = LOOPBACK, timeout: float = 10
    ) -> None:
        check_address(host, port, 0)
        if not isinstance(timeout, int | float) or not 0 < timeout <= _A_DAY:
            raise ct.SetupError(f"timeout is above 0 and at most {_A_DAY}, not {timeout!r:.60}")
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            self._listener = socket.create_server((host, port), family=family)
        except (OSError, TypeError) as error:  # the latter for a name that cannot be encoded
            raise unreachable("uecda.cannot-listen", host, port, error) from None
        self._port: int = self._listener.getsockname()[1]
        self._timeout = timeout
        self._seats: list[Seat] = []
        self._is_closed = False

    @property
    def port(self) -> int:
        """The port that clients connect to."""
        return self._port

    @property
    def players(self) -> tuple[Entrant, ...]:
        """Those who are seated, by their numbers."""
        return tuple(seat.entrant for seat in self._seats)

    def seat_bot(self, bot: bots.Bot, name: str = "bot") -> int:
        """Seat a bot that runs in this process, with no time limit, and return its number."""
        check_bot(bot, name)
        self._check_room()
        return self._seat(Seat(Entrant(name), bot=bot))

    def seat_client(self) -> int:
        """Wait for the next client, seat it, and return its number.

        :raises ProtocolError: If whoever connected did not greet as a client does. The seat is
            still free, so call this again.
        """
        self._check_room()
        connection, _ = self._listener.accept()
        wire = Wire(connection, _SECONDS_TO_GREET)
        try:
            greeting = wire.receive()
            if greeting[0] != tables.VERSION:
                raise ProtocolError(phrase("uecda.no-greeting", version=str(tables.VERSION)))
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            wire.send(len(self._seats))
            wire.flush()
        except BaseException:
            wire.close()
            raise
        wire.timeout = self._timeout
        return self._seat(Seat(Entrant(tables.name_in(greeting)), wire))

    def play(self, games: int, *, seed: int | str | bytes | None = None) -> Iterator[daifugo.State]:
        """Run a match as it is iterated over, and yield the last state of each game.

        :param seed: Decides the deals and the seats.
        """
        if type(games) is not int or games < 1:
            raise ct.SetupError(f"games is a whole number from 1 up, not {games!r:.60}")
        state = daifugo.new_game(RULES, players=PLAYERS, seed=seed)
        for number in range(1, games + 1):
            state = self.play_game(state, is_last=number == games)
            yield state
            state = ct.next_game(state)

    def play_game(self, state: daifugo.State, *, is_last: bool = False) -> daifugo.State:
        """Run one game from a deal of your own, and return its last state.

        :param is_last: Whether to tell the clients that the match is over, and hang up.
        :raises SetupError: If a seat is free, or the state is not a fresh deal of UECda.
        """
        self._check_open()
        if len(self._seats) < PLAYERS:
            raise ct.SetupError(
                f"A game needs {PLAYERS} players, but {len(self._seats)} are seated"
            )
        if not isinstance(state, daifugo.State) or state.rules != RULES or state.move_number:
            raise ct.SetupError("A referee starts from a deal under daifugo/uecda, before any move")
        if len(state.seating) != PLAYERS:
            raise ct.SetupError(f"A game of UECda has {PLAYERS} players, not {len(state.seating)}")
        state = Game(state, self._seats).play(tables.MATCH_OVER if is_last else tables.GAME_OVER)
        if is_last:
            self.close()
        return state

    def close(self) -> None:
        """Stop listening, and hang up on every client."""
        self._is_closed = True
        self._listener.close()
        for seat in self._seats:
            seat.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _check_open(self) -> None:
        if self._is_closed:
            raise ct.SetupError("This referee is closed: make another for a new match")

    def _check_room(self) -> None:
        self._check_open()
        if len(self._seats) == PLAYERS:
            raise ct.SetupError(f"All {PLAYERS} seats are taken")

    def _seat(self, seat: Seat) -> int:
        self._seats.append(seat)
        if len(self._seats) == PLAYERS:
            self._listener.close()  # so that a sixth client is not left waiting
        return len(self._seats) - 1
