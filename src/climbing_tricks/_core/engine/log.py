"""A game's history: a public chain that holds no secret, and secrets kept beside it.

Each move adds a link to the chain, so states share their past. A view shares the chain too, and
copies only its own player's secrets, so it is cheap and cannot reach anybody else's. Most events
are never read, so the engine may log a :func:`functools.partial` that makes the event on request.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, Final, NamedTuple, TypeAlias, cast, overload

from climbing_tricks._core.values.events import Event, MoveMade
from climbing_tricks._core.values.moves import Move

Entry: TypeAlias = "Event | Callable[[], Event]"
Link: TypeAlias = "tuple[Link | None, int | None, Move | Entry | None]"
"""``(earlier link, player, move)`` for an open move of the base game, or ``(earlier link, None,
event)``. Every move makes one, and a bare tuple is several times cheaper than a class."""
START: Final[Link] = (None, None, None)


class Secret(NamedTuple):
    """An event that only some players see."""

    link: Link
    audience: int
    """A bit for each player."""
    event: Entry
    replaces: bool
    """Whether it is the full form of the link's event, or comes after it unnoticed by others."""


def secrets_of(secrets: tuple[Secret, ...], player: int | None) -> tuple[Secret, ...]:
    """Return what one player knows, with no trace of who else does."""
    if player is None:
        return ()
    bit = 1 << player
    return tuple([Secret(s.link, bit, s.event, s.replaces) for s in secrets if s.audience & bit])


def backwards(last: Link, secrets: tuple[Secret, ...]) -> Iterator[Event]:
    """Yield the events from the latest to the first, with these secrets filled in."""
    for entry in _entries(last, secrets):
        if isinstance(entry, tuple):
            yield MoveMade(None, *entry)
        else:
            yield entry if isinstance(entry, Event) else entry()


def moves_in(last: Link, secrets: tuple[Secret, ...]) -> tuple[Move | None, ...]:
    """Return a game's moves, from the first."""
    moves: list[Move | None] = []
    for entry in _entries(last, secrets):
        if isinstance(entry, tuple):
            _, move = entry
            moves.append(move)
        elif isinstance(entry, MoveMade) or getattr(entry, "func", None) is MoveMade:
            moves.append(cast("MoveMade", entry() if isinstance(entry, partial) else entry).move)
    return tuple(reversed(moves))


def _entries(last: Link, secrets: tuple[Secret, ...]) -> Iterator[Entry | tuple[int, Move]]:
    """Yield the log backwards as it is kept: an open move is a player and a move."""
    attached: dict[int, list[Secret]] = {}
    for secret in reversed(secrets):
        attached.setdefault(id(secret.link), []).append(secret)
    link: Link | None = last
    while link is not None:
        earlier, player, logged = link
        entry: Any = logged if player is None else (player, logged)
        for secret in attached.get(id(link), ()):
            if secret.replaces:
                entry = secret.event
            else:
                yield secret.event
        if entry is not None:
            yield entry
        link = earlier


class History(Sequence[Event]):
    """A game's events from the first on, worked out when they are first read."""

    __slots__ = ("_events", "_link", "_secrets")

    def __init__(self, link: Link, secrets: tuple[Secret, ...]) -> None:
        self._link = link
        self._secrets = secrets
        self._events: tuple[Event, ...] | None = None

    def _all(self) -> tuple[Event, ...]:
        if self._events is None:
            self._events = tuple(backwards(self._link, self._secrets))[::-1]
        return self._events

    @overload
    def __getitem__(self, index: int) -> Event: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Event]: ...
    def __getitem__(self, index: int | slice) -> Event | Sequence[Event]:
        return self._all()[index]

    def __iter__(self) -> Iterator[Event]:
        return iter(self._all())

    def __len__(self) -> int:
        return len(self._all())

    def __eq__(self, other: object) -> bool:
        if isinstance(other, History):
            return self._outline() == other._outline()
        return self._all() == other if isinstance(other, tuple) else NotImplemented

    def _outline(self) -> list[object]:
        """Return the events with plain tuples for the open moves, which compare much faster."""
        entries = _entries(self._link, self._secrets)
        return [entry() if isinstance(entry, partial) else entry for entry in entries]

    def __hash__(self) -> int:
        return hash(self._all())

    def __reduce__(self) -> tuple[object, ...]:
        return tuple, (self._all(),)  # the chain is too deep for pickle

    def __repr__(self) -> str:
        return f"<{len(self)} events>"
