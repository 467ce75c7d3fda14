"""Errors that give the line of a written game."""

from __future__ import annotations

import contextlib
import json
from collections.abc import Iterator, Sequence

from climbing_tricks._core.values.errors import ClimbingTricksError, RecordError
from climbing_tricks._core.values.text import LANGUAGES, Text, phrase


def fault(key: str, /, **params: object) -> ClimbingTricksError:
    """Return an error that does not know its line yet, for :func:`at_line` to place."""
    return ClimbingTricksError(phrase(f"written.{key}", **params))


@contextlib.contextmanager
def at_line(line: int, names: Sequence[str | None] = ()) -> Iterator[None]:
    """Turn any error of the input into a :class:`RecordError` that gives the line.

    Its sentence calls the players by their names in the record.
    """
    try:
        yield
    except RecordError:
        raise
    except ClimbingTricksError as error:
        shown = [printable(name or f"P{player}") for player, name in enumerate(names)] or None
        wordings = [error.message(lang, shown) for lang in LANGUAGES]
        if isinstance(error.args[0], str):  # it names rules by their ids, as a record does
            wordings[0] = str(error)
        reason = Text(*(wording.replace("{", "{{").replace("}", "}}") for wording in wordings))
        raise RecordError(phrase("written.at-line", line=line, reason=reason)) from error


def printable(text: str) -> str:
    """Escape, as JSON does, whatever could break a line or drive a terminal."""
    return "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in text).replace(
        "\x7f", r"\u007f"
    )
