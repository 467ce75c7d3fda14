"""The client, which follows a server's tables with a view, for a bot to choose from."""

from __future__ import annotations

import socket
import time
from collections.abc import Sequence
from typing import Final

import climbing_tricks as ct
from climbing_tricks import bots, daifugo
from climbing_tricks._core.values.text import phrase
from climbing_tricks.adapters.uecda import _tables as tables
from climbing_tricks.adapters.uecda._deal import Deal
from climbing_tricks.adapters.uecda._seats import answer, check_bot
from climbing_tricks.adapters.uecda._tables import PLAYERS, Status
from climbing_tricks.adapters.uecda._wire import (
    LOOPBACK,
    USUAL_PORT,
    ProtocolError,
    Table,
    Wire,
    check_address,
    unreachable,
)

_SECONDS_TO_CONNECT: Final = 5
"""A script may start its clients before its server is listening."""


def join(
    bot: bots.Bot, port: int = USUAL_PORT, *, host: str = LOOPBACK, name: str = "bot"
) -> list[int | None]:
    """Seat a bot at a UECda server, and play until its match is over.

    :param name: What the server is to call the bot. The official one keeps nine bytes.
    :returns: The bot's place in each game, from 0. It is ``None`` if the server drew the place by
        lot and no later deal showed it.
    :raises ProtocolError: If the server cannot be reached, leaves, or plays by other rules.
    """
    check_bot(bot, name)
    check_address(host, port, 1)
    with _connect(host, port) as connection:
        connection.settimeout(None)  # the others may think for as long as the server lets them
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return Client(bot, Wire(connection, None)).play(name)


def _connect(host: str, port: int) -> socket.socket:
    deadline = time.monotonic() + _SECONDS_TO_CONNECT
    while True:
        try:
            return socket.create_connection((host, port), _SECONDS_TO_CONNECT)
        except (OSError, UnicodeError) as error:
            if not isinstance(error, ConnectionRefusedError) or time.monotonic() > deadline:
                raise unreachable("uecda.cannot-connect", host, port, error) from None
        time.sleep(0.1)


class Client:
    """A bot's side of a match."""

    def __init__(self, bot: bots.Bot, wire: Wire) -> None:
        self._bot, self._wire = bot, wire

    def play(self, name: str) -> list[int | None]:
        """Greet the server, play every game, and return the bot's places."""
        self._wire.send(*tables.greeting(name))
        player = self._expect(range(PLAYERS))
        results: list[Sequence[int]] = []
        totals, ending = [0] * PLAYERS, tables.GAME_OVER
        while ending != tables.MATCH_OVER:
            deal = Deal.read(self._wire.receive(), player)
            if results:
                if len(results[-1]) < PLAYERS:  # the new classes show how a lot came out
                    results[-1] = deal.standings or results[-1]
                for place, each in enumerate(results[-1]):
                    totals[each] += PLAYERS - place
            match = ct.Match(tuple(totals), len(results) + 1, len(results))
            view, ending = self._play_game(deal, match)
            results.append(view.finishers if view.outcome is None else view.outcome.standings)
        return [places.index(player) if player in places else None for places in results]

    def _play_game(self, deal: Deal, match: ct.Match) -> tuple[daifugo.View, int]:
        """Return a game's last view, and what the server said after it."""
        if deal.status.owed:
            self._wire.send(*answer(self._bot, deal.before_gift(match)))
        table = self._wire.receive()
        view = deal.before_lead(match, table)
        while True:
            _check(view, table)
            if view.turn == view.player:
                self._wire.send(*answer(self._bot, view))
                self._expect([tables.REFUSED, tables.ACCEPTED])
            move = _move_shown(view, self._wire.receive())
            ending = self._expect([tables.GOES_ON, tables.GAME_OVER, tables.MATCH_OVER])
            if ending != tables.GOES_ON and move == daifugo.PASS:
                return view, ending  # the open places are drawn by lot, which is not shown
            try:
                view = ct.follow(view, str(move))
            except ct.ClimbingTricksError as error:
                raise tables.other_rules(phrase("uecda.other-move", move=move)) from error
            if ending != tables.GOES_ON:
                return view, ending
            table = self._wire.receive()

    def _expect(self, allowed: Sequence[int]) -> int:
        (number,) = self._wire.receive(1)
        if number not in allowed:
            raise ProtocolError(phrase("uecda.unexpected"))
        return number


def _move_shown(view: daifugo.View, field: Table) -> daifugo.Move:
    """Return the latest move. A pass leaves the field and the hands' sizes as they were."""
    move = daifugo.PASS if Status.of(field).sizes == view.hand_sizes else tables.read_move(field)
    if move is None:
        raise ProtocolError(phrase("uecda.unexpected"))
    return move


def _check(view: daifugo.View, table: Table) -> None:
    """Stop at the first table that the view does not foresee, so that no bot is misled."""
    status = Status.of(table)
    shown = {
        "turn": (status.mover, bool(status.is_asked)) == (view.turn, view.turn == view.player),
        "cards": (tables.read_cards(table), status.sizes) == (view.hand, view.hand_sizes),
        "table": bool(status.is_lead) == (view.table is None),
        "order": bool(status.is_revolution) == view.is_revolution and not status.is_eleven_back,
    }
    for fact, agrees in shown.items():
        if not agrees:
            raise tables.other_rules(phrase(f"uecda.other-{fact}"))
