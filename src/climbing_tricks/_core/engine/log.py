"""A game's history: a public chain that holds no secret, and secrets kept beside it.

A link is ``(earlier link, player, move)`` for an open move of the base game, which keeps events
out of the hot path, or ``(earlier link, None, event)``. A view shares the chain and copies only
its own player's secrets, so it is cheap and cannot reach anybody else's. An event may be kept as
a :func:`functools.partial` that makes it, since most are never read.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, Final, NamedTuple, TypeAlias, overload

from climbing_tricks._core.values.events import Event, MoveMade

Link: TypeAlias = tuple[Any, int | None, Any]
Entry: TypeAlias = "Event | partial[Any]"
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


def backwards(
    link: Link, secrets: tuple[Secret, ...], open_move: Callable[..., Any] = MoveMade
) -> Iterator[Event]:
    """Yield the events from the latest to the first, with these secrets filled in."""
    attached: dict[int, list[Secret]] = {}
    for secret in reversed(secrets):
        attached.setdefault(id(secret.link), []).append(secret)
    while link is not None:
        earlier, player, entry = link
        event = entry if player is None else open_move(None, player, entry)
        for secret in attached.get(id(link), ()):
            if secret.replaces:
                event = secret.event
            else:
                yield secret.event() if isinstance(secret.event, partial) else secret.event
        if event is not None:
            yield event() if isinstance(event, partial) else event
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

    def _outline(self) -> list[Event]:
        """Return the events with plain tuples for the open moves, which compare much faster."""
        return [*backwards(self._link, self._secrets, lambda *fields: fields)]

    def __hash__(self) -> int:
        return hash(self._all())

    def __reduce__(self) -> tuple[object, ...]:
        return tuple, (self._all(),)  # the chain is too deep for pickle

    def __repr__(self) -> str:
        return f"<{len(self)} events>"
