"""A table while people are looking at it: their requests, what each is sent, and the clock.

A change is checked, saved and adopted with no ``await`` in between, so it needs no lock.
"""

import asyncio
import logging
import secrets
import time
from typing import Any

import attrs

import climbing_tricks as ct

from .errors import TableError
from .menu import menu
from .scene import scene
from .settings import Settings
from .store import Store
from .table import Table, key_of
from .wire import strings

log = logging.getLogger(__name__)


@attrs.define(eq=False)
class Visitor:
    """One open page. Without a seat's key it is a spectator."""

    lang: str = "en"
    key: str | None = attrs.field(default=None, repr=False)
    is_behind: asyncio.Event = attrs.Factory(asyncio.Event)
    """Set when the page needs a new picture. A slow page skips some, and delays nobody."""


class Room:
    """One table and its visitors."""

    def __init__(self, table_id: str, store: Store, settings: Settings) -> None:
        self._id, self._store, self._settings = table_id, store, settings
        self.table = store.load(table_id)
        self.visitors: set[Visitor] = set()
        self._ready: set[int] = set()
        self._clock: asyncio.Task[None] | None = None
        self._awaited: tuple[ct.State[Any] | None, float | None] = (None, None)
        self._deadline: float | None = None

    def handle(self, visitor: Visitor, request: object) -> dict[str, Any] | None:
        """Carry out a request, and return the reply that only its sender gets, if any."""
        match request:
            case {"type": "hello", "lang": str(lang), "token": str() | None as token}:
                self._greet(visitor, lang, token)
            case {"type": "sit", "name": str(name)}:
                if self.table.seat_of(visitor.key) is not None:
                    raise TableError("seated")
                token = secrets.token_urlsafe(32)
                self._adopt(self.table.sit(name, key_of(token)))
                self._greet(visitor, visitor.lang, token)
                return {"type": "seated", "token": token}
            case {"type": "leave"}:
                seat = self._seat(visitor)
                self._adopt(self.table.leave(seat))
                self._ready.discard(seat)
                self.refresh()
            case {"type": "ready"}:
                seat = self._seat(visitor)
                if self.table.turn is None:
                    self._ready.add(seat)
                    self.refresh()
            case {"type": "pick", "cards": list(cards), "ranks": list(ranks)}:
                view, lang = self._view(self._seat(visitor)), visitor.lang
                options = menu(view, lang, self.table.names(lang), strings(cards), strings(ranks))
                return {"type": "menu", **options}
            case {"type": "move", "move": str(text), "number": int(number)}:
                self._adopt(self.table.play(self._seat(visitor), text, number))
                self.refresh()
            case _:
                raise TableError("malformed")
        return None

    def picture(self, visitor: Visitor) -> dict[str, Any]:
        """Return all that a page shows. Whatever it says of the game comes from one view."""
        table, lang, present = self.table, visitor.lang, self._present()
        seat, names = table.seat_of(visitor.key), table.names(lang)
        message: dict[str, Any] = {
            "type": "table",
            "you": seat,
            "seats": [
                {"name": name, "bot": not person, "here": n in present, "ready": n in self._ready}
                for n, (name, person) in enumerate(zip(names, table.seats, strict=True))
            ],
            "sheet": table.rules.describe(lang),
            "seconds_left": self._deadline and max(self._deadline - time.monotonic(), 0),
        }
        if table.state is not None:
            view = self._view(seat)
            message["view"] = view.to_dict(lang, names)
            message["scene"] = scene(view, lang, names)
            message["menu"] = menu(view, lang, names)
        return message

    def refresh(self) -> None:
        """After any change, set the clock and have every page redrawn."""
        delay = self._delay()
        if self._awaited != (self.table.state, delay):  # a spectator's coming resets nothing
            self._awaited = (self.table.state, delay)
            if self._clock:
                self._clock.cancel()
            self._clock = self._deadline = None
            if delay is not None:
                self._clock = asyncio.create_task(self._act_after(delay))
                self._deadline = time.monotonic() + delay if self._is_persons_turn() else None
        for visitor in self.visitors:
            visitor.is_behind.set()

    def _greet(self, visitor: Visitor, lang: str, token: str | None) -> None:
        if lang not in ct.LANGUAGES:
            raise TableError("malformed")
        visitor.lang, visitor.key = lang, None if token is None else key_of(token)
        self.refresh()
        if token is not None and self.table.seat_of(visitor.key) is None:
            raise TableError("bad-token")

    def _seat(self, visitor: Visitor) -> int:
        """Never pass a spectator's ``None`` on as ``player``: it means "do not check"."""
        seat = self.table.seat_of(visitor.key)
        if seat is None:
            raise TableError("not-seated")
        return seat

    def _view(self, seat: int | None) -> ct.View[Any]:
        if self.table.state is None:
            raise TableError("not-started")
        return ct.view(self.table.state, seat)

    def _adopt(self, table: Table) -> None:
        self._store.save(self._id, table)  # first, so that nobody sees what a restart would undo
        self.table = table

    def _present(self) -> set[int]:
        seats = (self.table.seat_of(visitor.key) for visitor in self.visitors)
        return {seat for seat in seats if seat is not None}

    def _is_persons_turn(self) -> bool:
        return self.table.turn is not None and self.table.seats[self.table.turn] is not None

    def _delay(self) -> float | None:
        """Return how soon the server acts by itself, or ``None`` if it waits for people."""
        turn, present = self.table.turn, self._present()
        if turn is None:
            return 0 if present and present <= self._ready else None
        if self._is_persons_turn():
            patience = self._settings.patience / (1 if turn in present else 3)
            return patience if present - {turn} else None
        return self._settings.pace if self.visitors else None

    async def _act_after(self, delay: float) -> None:
        """Deal or move. A change that makes this out of date cancels it."""
        await asyncio.sleep(delay)
        while True:
            try:
                await self._act()
            except Exception:  # a full disk, say: the game goes on once that is mended
                log.exception("Table %s is stuck, and will try again", self._id)
                await asyncio.sleep(5)
            else:
                self._clock = None
                self.refresh()
                return

    async def _act(self) -> None:
        turn = self.table.turn
        if turn is None:
            self._adopt(self.table.deal())
            self._ready.clear()
            return
        view = self._view(turn)
        choose = ct.default_move if self._is_persons_turn() else self._settings.bot
        move = await asyncio.to_thread(choose, view)
        self._adopt(self.table.play(turn, str(move), view.move_number))
