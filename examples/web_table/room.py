"""A table while people are looking at it: their requests, what each is sent, and what falls due.

One thread makes all of a room's calls (see ``host.py``), so nothing here needs a lock.
"""

import secrets
from collections.abc import Callable

import attrs

import climbing_tricks as ct

from .clock import Clock
from .errors import TableError, error_message
from .menu import menu
from .people import key_of, names_of
from .scene import scene
from .settings import Settings
from .store import Store
from .table import Table
from .wire import strings


@attrs.define(eq=False)
class Visitor:
    """One open page. Without a seat's key it is a spectator."""

    lang: str = "en"
    key: str | None = attrs.field(default=None, repr=False)


class Room:
    """One table and its visitors. It calls ``on_change`` when their pictures are out of date."""

    def __init__(
        self, table_id: str, store: Store, settings: Settings, on_change: Callable[[], object]
    ) -> None:
        self._id, self._store, self._on_change = table_id, store, on_change
        self._table = store.load(table_id)
        self._clock = Clock(settings)
        self._visitors: set[Visitor] = set()
        self._ready: set[int] = set()

    def enter(self, visitor: Visitor) -> None:
        """Count a page in. Nothing changes until it says who it is."""
        self._visitors.add(visitor)

    def exit(self, visitor: Visitor) -> None:
        """Count a page out."""
        self._visitors.discard(visitor)
        self._refresh()

    def answer(self, visitor: Visitor, request: object) -> dict[str, object] | None:
        """Carry out a request, and return the reply that only its sender gets, if any."""
        try:
            return self._handle(visitor, request)
        except ct.ClimbingTricksError as error:  # all that bad input can raise
            return error_message(error, visitor.lang, self._names(visitor))

    def picture(self, visitor: Visitor) -> dict[str, object]:
        """Return all that a page shows. Whatever it says of the game comes from one view."""
        table, lang, seat = self._table, visitor.lang, self._table.seat_of(visitor.key)
        message: dict[str, object] = {
            "type": "table",
            "you": seat,
            "seats": self._seats(lang),
            "sheet": table.rules.describe(lang),
            "seconds_left": self._seconds_left(seat),
        }
        if table.state is None:
            return message
        view, names = self._view(visitor), self._names(visitor)
        return message | {
            "names": names,
            "asked": self._clock.asked,
            "view": view.to_dict(lang, names),
            "scene": scene(view, lang, names),
            "menu": menu(view, lang, names),
            "notes": [
                {"move_number": note.move_number, "message": note.message(lang, names)}
                for note in table.notes
            ],
            "record": ct.write_game(view, names=names) if view.is_over else None,
        }

    def next_due(self) -> float | None:
        """Return how soon :meth:`act` has something to do, or ``None`` if it waits for people."""
        if not self._visitors:
            return None
        return 0 if self._can_deal() else min(self._clock.seconds_left().values(), default=None)

    def act(self) -> ct.View[ct.Move] | None:
        """Deal, or time somebody out. If a bot is due instead, return the view to move from."""
        table, left = self._table, self._clock.seconds_left()
        if self.next_due() != 0:
            return None
        if self._can_deal():
            self._adopt(table.deal())
            return None
        seat = min(left, key=left.__getitem__)
        if not self._is_person(seat):
            return table.view(seat)
        table = table.time_out(seat)
        if seat in table.waiting_for:  # they may be a second late, so this move is a harmless one
            view = table.view(seat)
            table = table.play(seat, str(ct.default_move(view)), view.move_number)
        self._adopt(table)
        return None

    def move_for_bot(self, view: ct.View[ct.Move], move: ct.Move) -> None:
        """Make a bot's move, unless its person has come back while it was thinking."""
        seat = view.player
        assert seat is not None
        is_due = self._visitors and seat in self._table.waiting_for and not self._is_person(seat)
        if is_due and self._table.view(seat) == view:
            self._adopt(self._table.play(seat, str(move), view.move_number))

    def _handle(self, visitor: Visitor, request: object) -> dict[str, object] | None:
        match request:
            case {"type": "hello", "lang": str(lang), "token": str() | None as token}:
                self._greet(visitor, lang, token)
            case {"type": "ping"}:
                return {"type": "pong"}
            case {"type": "sit", "name": str(name)}:
                return {"type": "seated", "token": self._sit(visitor, name)}
            case {"type": "leave"}:
                seat = self._seat(visitor)
                self._adopt(self._table.leave(seat))
            case {"type": "ready"}:
                seat = self._seat(visitor)
                if not self._table.is_in_play:
                    self._ready.add(seat)
                self._refresh()
            case {"type": "pick", "cards": list(cards), "ranks": list(ranks)}:
                self._seat(visitor)
                view, names = self._view(visitor), self._names(visitor)
                options = menu(view, visitor.lang, names, strings(cards), strings(ranks))
                return {"type": "menu", **options}
            case {"type": "move", "move": str(text), "number": int(number)}:
                seat = self._seat(visitor)
                self._adopt(self._table.play(seat, text, number))
            case _:
                raise TableError("malformed")
        return None

    def _greet(self, visitor: Visitor, lang: str, token: str | None) -> None:
        if lang not in ct.LANGUAGES:
            raise TableError("malformed")
        visitor.lang, visitor.key = lang, None if token is None else key_of(token)
        self._refresh()
        if token is None:
            return
        if self._table.seat_of(visitor.key) is None:
            raise TableError("bad-token")
        self._seat(visitor)

    def _sit(self, visitor: Visitor, name: str) -> str:
        if self._table.seat_of(visitor.key) is not None:
            raise TableError("seated")
        token = secrets.token_urlsafe(32)
        self._adopt(self._table.sit(name, key_of(token), visitor.key, self._gone()))
        self._greet(visitor, visitor.lang, token)
        return token

    def _seat(self, visitor: Visitor) -> int:
        """Return a sender's seat. To hear from somebody who timed out is to have them back.

        Never pass a spectator's ``None`` on as ``player``: it means "do not check".
        """
        seat = self._table.seat_of(visitor.key)
        if seat is None:
            raise TableError("not-seated")
        if seat in self._table.away:
            self._adopt(self._table.come_back(seat))
        return seat

    def _adopt(self, table: Table) -> None:
        self._store.save(self._id, table)  # first, so that nobody sees what a restart would undo
        same = {n for n in self._ready if table.seats[n] == self._table.seats[n]}
        self._ready = same if table.state is self._table.state else set()
        self._table = table
        self._refresh()

    def _refresh(self) -> None:
        self._clock.set(self._table, self._present(), self._ready)
        self._on_change()

    def _view(self, visitor: Visitor) -> ct.View[ct.Move]:
        return self._table.view(self._table.player_of(visitor.key))

    def _names(self, visitor: Visitor) -> list[str]:
        return names_of(self._table.dealt_to, visitor.lang)

    def _seats(self, lang: str) -> list[dict[str, object]]:
        table, present, gone = self._table, self._present(), self._gone()
        totals = table.totals
        return [
            {
                "name": name,
                "bot": not table.seats[seat],
                "here": seat in present,
                "ready": seat in self._ready,
                "away": seat in table.away,
                "free": not table.seats[seat] or seat in gone,
                "total": totals[seat],
            }
            for seat, name in enumerate(names_of(table.seats, lang))
        ]

    def _seconds_left(self, seat: int | None) -> float | None:
        """Return the viewer's own time, or else the longest that other people may still take."""
        left = self._clock.seconds_left()
        awaited = left.keys() - self._ready if self._ready else self._table.waiting_for
        times = {n: left[n] for n in awaited if n in left and self._is_person(n)}
        return times[seat] if seat in times else max(times.values(), default=None)

    def _can_deal(self) -> bool:
        awaited = {seat for seat in range(len(self._table.seats)) if self._is_person(seat)}
        return bool(self._ready & self._present()) and awaited <= self._ready

    def _is_person(self, seat: int) -> bool:
        return self._table.seats[seat] is not None and seat not in self._table.away

    def _present(self) -> set[int]:
        seats = (self._table.seat_of(visitor.key) for visitor in self._visitors)
        return {seat for seat in seats if seat is not None}

    def _gone(self) -> frozenset[int]:
        return self._table.away - self._present()
