"""The routes: one page, three calls for the lobby, and a WebSocket for each open table."""

import asyncio
from pathlib import Path
from typing import Final

from starlette.applications import Starlette
from starlette.requests import HTTPConnection, Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket, WebSocketDisconnect

import climbing_tricks as ct

from . import lobby
from .errors import TableError, error_message
from .room import Room, Visitor
from .settings import Settings
from .store import Store
from .wire import MAX_MESSAGE, decode, encode

_STATIC: Final = Path(__file__).parent / "static"
_PAGE_HEADERS: Final = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
}
_GONE: Final = 4404
"""The close code that tells a page not to reconnect."""


def create_app(settings: Settings) -> Starlette:
    """Return the server. Run it as one process: a table's visitors meet in memory."""
    store, rooms = Store(settings), dict[str, Room]()

    async def page(_: Request) -> Response:
        return FileResponse(_STATIC / "index.html", headers=_PAGE_HEADERS)

    async def choices(request: Request) -> Response:
        return _json(lobby.choices(_language(request), settings))

    async def review(request: Request) -> Response:
        return _json(lobby.review(await _body(request), _language(request), settings))

    async def new_table(request: Request) -> Response:
        return _json({"id": store.add(lobby.new_table(await _body(request), settings))})

    async def visit(socket: WebSocket) -> None:
        table_id = socket.path_params["id"]
        await socket.accept()
        try:
            room = rooms.get(table_id) or Room(table_id, store, settings)
        except TableError as error:
            await socket.send_text(encode(error_message(error, _language(socket))))
            await socket.close(_GONE)
            return
        rooms[table_id], visitor = room, Visitor(_language(socket))
        room.visitors.add(visitor)
        try:
            await _serve(socket, room, visitor)
        finally:
            room.visitors.remove(visitor)
            room.refresh()
            if not room.visitors:
                del rooms[table_id]

    return Starlette(
        routes=[
            Route("/", page),
            Route("/api/choices", choices),
            Route("/api/review", review, methods=["POST"]),
            Route("/api/tables", new_table, methods=["POST"]),
            WebSocketRoute("/api/tables/{id}", visit),
            Mount("/static", StaticFiles(directory=_STATIC)),
        ],
        exception_handlers={ct.ClimbingTricksError: _refuse},
    )


async def _serve(socket: WebSocket, room: Room, visitor: Visitor) -> None:
    """Answer a page's requests and keep its picture fresh, until it goes."""

    async def draw() -> None:
        while await visitor.is_behind.wait():
            visitor.is_behind.clear()
            await socket.send_text(encode(room.picture(visitor)))

    try:
        async with asyncio.TaskGroup() as tasks:
            drawing = tasks.create_task(draw())
            while (frame := await socket.receive())["type"] == "websocket.receive":
                if reply := _reply(room, visitor, frame.get("text") or frame.get("bytes") or ""):
                    await socket.send_text(encode(reply))
            drawing.cancel()
    except* WebSocketDisconnect:
        pass


def _reply(room: Room, visitor: Visitor, raw: str | bytes) -> object:
    try:
        return room.handle(visitor, decode(raw))
    except ct.ClimbingTricksError as error:  # all that bad input can raise
        return error_message(error, visitor.lang, room.table.names(visitor.lang))


async def _body(request: Request) -> object:
    # A browser lets no other site send this type unasked, so those cannot fill the server.
    if request.headers.get("content-type", "").partition(";")[0] != "application/json":
        raise TableError("malformed")
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_MESSAGE:
            break
    return decode(body)


def _language(request: HTTPConnection) -> str:
    lang = request.query_params.get("lang", "en")
    return lang if lang in ct.LANGUAGES else "en"


def _json(data: object, status: int = 200) -> Response:
    return Response(encode(data), status, media_type="application/json")


async def _refuse(request: Request, error: Exception) -> Response:
    assert isinstance(error, ct.ClimbingTricksError)
    return _json(error_message(error, _language(request)), 400)
