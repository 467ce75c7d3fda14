"""The routes: one page, three calls for the lobby, and a WebSocket for each open table."""

import contextlib
import mimetypes
from pathlib import Path
from typing import Final

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket, WebSocketDisconnect

import climbing_tricks as ct

from . import lobby
from .errors import TableError, error_message
from .host import Host
from .settings import Settings
from .store import Store
from .wire import MAX_MESSAGE, decode, encode

_STATIC: Final = Path(__file__).parent / "static"
_PAGE_HEADERS: Final = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
}
_TYPES: Final = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
"""Windows takes these from its registry, where a script may be plain text that no browser runs."""
_GONE: Final = 4404
"""The close code that tells a page not to reconnect."""


def create_app(settings: Settings) -> Starlette:
    """Return the server. Run it as one process: a table's visitors meet in memory."""
    store, hosts = Store(settings), dict[str, Host]()
    store.remove_drafts()
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)

    async def page(_: Request) -> Response:
        return FileResponse(_STATIC / "index.html", headers=_PAGE_HEADERS)

    async def choices(request: Request) -> Response:
        return _json(await run_in_threadpool(lobby.choices, _language(request), settings))

    async def review(request: Request) -> Response:
        body, lang = await _body(request), _language(request)
        return _json(await run_in_threadpool(lobby.review, body, lang, settings))

    async def new_table(request: Request) -> Response:
        table = await run_in_threadpool(lobby.new_table, await _body(request), settings)
        return _json({"id": await run_in_threadpool(store.add, table)})

    async def visit(socket: WebSocket) -> None:
        with contextlib.suppress(WebSocketDisconnect):
            await socket.accept()
            try:
                await join(socket, socket.path_params["id"])
            except TableError as error:
                await socket.send_text(encode(error_message(error, _language(socket))))
                await socket.close(_GONE)

    async def join(socket: WebSocket, table_id: str) -> None:
        if table_id not in hosts:
            hosts[table_id] = Host(table_id, store, settings)
        host = hosts[table_id]
        try:
            await host.serve(socket, _language(socket))
        finally:
            if host.is_empty:
                hosts.pop(table_id).close()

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


async def _body(request: Request) -> object:
    # A browser lets no other site send this type unasked, so those cannot fill the server.
    if request.headers.get("content-type", "").partition(";")[0] != "application/json":
        raise TableError("malformed")
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_MESSAGE:
                break
    except ClientDisconnect:
        raise TableError("malformed") from None
    return decode(body)


def _language(request: HTTPConnection) -> str:
    lang = request.query_params.get("lang", "en")
    return lang if lang in ct.LANGUAGES else "en"


def _json(data: object, status: int = 200) -> Response:
    return Response(encode(data), status, media_type="application/json")


async def _refuse(request: Request, error: Exception) -> Response:
    assert isinstance(error, ct.ClimbingTricksError)
    return _json(error_message(error, _language(request)), 400)
