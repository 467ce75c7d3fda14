"""How much time and memory a search may use, and how it is stopped."""

from __future__ import annotations

import math
import time
from typing import TYPE_CHECKING, Literal

import climbing_tricks as ct

if TYPE_CHECKING:
    from threading import Event

Limit = Literal["seconds", "megabytes", "stop"]


class BudgetError(ct.ClimbingTricksError):
    """A search ran out of time or memory, or was told to stop, before it had the answer."""

    limit: Limit
    """The argument that ended the search."""

    def __init__(self, reason: str, limit: Limit) -> None:
        super().__init__(reason)
        self.args = (reason, limit)
        self.limit = limit

    def __str__(self) -> str:
        return self.message()


class Budget:
    """What one search may use, from the moment that this is made."""

    def __init__(self, seconds: float | None, megabytes: float | None, stop: Event | None) -> None:
        if stop is not None and not callable(getattr(stop, "is_set", None)):
            raise ct.SetupError(f"stop is a threading.Event, not {type(stop).__name__}")
        self._seconds = _amount("seconds", seconds)
        self._megabytes = _amount("megabytes", megabytes)
        self._stop = stop
        self._deadline = time.monotonic() + self._seconds
        self._bytes = 0

    def check(self) -> None:
        """Raise :class:`BudgetError` if the search must end.

        This stays uncompiled: only while Python code runs can Ctrl-C and other threads get in.
        """
        if self._stop is not None and self._stop.is_set():
            raise BudgetError("The search was stopped before it had the answer", "stop")
        if time.monotonic() > self._deadline:
            raise _exceeded(self._seconds, "seconds")

    def reserve(self, size: int) -> None:
        """Count so many more bytes, before they are used."""
        self._bytes += size
        if self._bytes > self._megabytes * 1e6:
            raise _exceeded(self._megabytes, "megabytes")


def _amount(name: str, value: object) -> float:
    if value is None:
        return math.inf
    if isinstance(value, bool) or not isinstance(value, int | float) or not value > 0:
        raise ct.SetupError(f"{name} is a number above 0, or None for no limit")
    return min(value, 1e18)


def _exceeded(amount: float, limit: Limit) -> BudgetError:
    advice = f"Allow more with {limit}=, or solve a later position"
    return BudgetError(f"The search needs more than {amount:g} {limit}. {advice}", limit)
