"""JSON to and from strangers."""

import json
from typing import Final

from .errors import TableError

MAX_MESSAGE: Final = 100_000
"""The most characters or bytes in a request. A whole rule set takes a few thousand."""


def decode(raw: str | bytes) -> object:
    """Read a request. Its shape is for the caller's ``match`` statement to check."""
    if len(raw) > MAX_MESSAGE:
        raise TableError("too-large")
    try:
        return json.loads(raw)
    except (ValueError, RecursionError):
        raise TableError("malformed") from None


def encode(message: object) -> str:
    """Write JSON in ASCII: a user's text may hold half a surrogate pair, which UTF-8 cannot."""
    return json.dumps(message, separators=(",", ":"))


def strings(items: list[object]) -> list[str]:
    """Check that a request's list holds only text."""
    found = [item for item in items if isinstance(item, str)]
    if len(found) != len(items):
        raise TableError("malformed")
    return found
