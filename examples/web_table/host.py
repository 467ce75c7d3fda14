"""Runs a room: its WebSockets and its timer on the event loop, and all else in its own threads.

A library call can be slow, under many rules or a user's own, and must hold up no other table.
"""

import asyncio
import functools
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from starlette.websockets import WebSocket, WebSocketDisconnect

from .errors import TableError, error_message
from .room import Room, Visitor
from .settings import Settings
from .store import Store
from .wire import decode, encode

log = logging.getLogger(__name__)

T = TypeVar("T")


class Host:
    """Serves one table for as long as a page has it open."""

    def __init__(self, table_id: str, store: Store, settings: Settings) -> None:
        self._id, self._bot, self._loop = table_id, settings.bot, asyncio.get_running_loop()
        self._room_thread, self._bot_thread = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._behind: dict[Visitor, asyncio.Event] = {}
        """Set for each page that needs a new picture. A slow page skips some, and delays nobody."""
        self._changed = asyncio.Event()
        on_change = functools.partial(self._loop.call_soon_threadsafe, self._wake)
        self._room = self._call(Room, table_id, store, settings, on_change)
        self._timer = asyncio.create_task(self._keep_time())

    @property
    def is_empty(self) -> bool:
        """Whether the last page has gone."""
        return not self._behind

    def close(self) -> None:
        """Stop the timer, and let the threads end."""
        self._timer.cancel()
        for thread in (self._room_thread, self._bot_thread):
            thread.shutdown(wait=False)

    async def serve(self, socket: WebSocket, lang: str) -> None:
        """Answer a page's requests and keep its picture fresh, until it goes.

        :raises TableError: If the table cannot be loaded.
        """
        visitor = Visitor(lang)
        self._behind[visitor] = asyncio.Event()
        try:
            room = await self._room
            await self._call(room.enter, visitor)
            try:
                async with asyncio.TaskGroup() as tasks:
                    drawing = tasks.create_task(self._draw(socket, room, visitor))
                    await self._listen(socket, room, visitor)
                    drawing.cancel()
            except* WebSocketDisconnect:
                pass
            finally:
                await self._call(room.exit, visitor)
        finally:
            del self._behind[visitor]

    async def _listen(self, socket: WebSocket, room: Room, visitor: Visitor) -> None:
        while (frame := await socket.receive())["type"] == "websocket.receive":
            try:
                request = decode(frame.get("text") or frame.get("bytes") or "")
                reply = await self._call(room.answer, visitor, request)
            except TableError as error:
                reply = error_message(error, visitor.lang)
            if reply:
                await socket.send_text(encode(reply))

    async def _draw(self, socket: WebSocket, room: Room, visitor: Visitor) -> None:
        while await self._behind[visitor].wait():
            self._behind[visitor].clear()
            await socket.send_text(encode(await self._call(room.picture, visitor)))

    async def _keep_time(self) -> None:
        await self._changed.wait()  # which a room that could not be loaded never sets
        room = await self._room
        while True:
            self._changed.clear()
            try:
                async with asyncio.timeout(await self._call(room.next_due)):
                    await self._changed.wait()
            except TimeoutError:
                await self._act(room)

    async def _act(self, room: Room) -> None:
        try:
            if view := await self._call(room.act):
                move = await self._loop.run_in_executor(self._bot_thread, self._bot, view)
                await self._call(room.move_for_bot, view, move)
        except Exception:  # a full disk, say: the game goes on once that is mended
            log.exception("Table %s is stuck, and will try again", self._id)
            await asyncio.sleep(5)

    def _call(self, function: Callable[..., T], *args: object) -> asyncio.Future[T]:
        return self._loop.run_in_executor(self._room_thread, function, *args)

    def _wake(self) -> None:
        for event in (self._changed, *self._behind.values()):
            event.set()
