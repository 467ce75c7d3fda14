"""Text that is safe to show, and laid out by the columns that it takes in a terminal."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import zip_longest

_JOINER = "\u200d"
_NUMBER = re.compile(r"[-+]?[\d.]*")
# Japanese has no spaces, so a line may break at any character but before closing punctuation.
_WORD = re.compile("[ぁ-ヿ一-鿿][、。・ー）」：]*| +|[^ ぁ-ヿ一-鿿]+")


def printable(text: str) -> str:
    """Replace whatever a terminal would obey or XML would refuse, such as escapes and newlines."""
    return text if text.isprintable() else "".join(map(_printable, text))


def _printable(char: str) -> str:
    if char.isprintable() or char == _JOINER or unicodedata.category(char) == "Zs":
        return char
    return " " if char in "\t\r\n" else "\ufffd"


def width(text: str) -> int:
    """Count a text's columns. Korean and Japanese letters take two."""
    seen = (char for char in text if unicodedata.category(char) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in seen)


def columns(rows: Sequence[Sequence[str]]) -> list[str]:
    """Line cells up, numbers to the right and words to the left. Empty columns are left out."""
    lines = [""] * len(rows)
    for column in zip_longest(*rows, fillvalue=""):
        cells = [printable(cell) for cell in column]
        if widest := max(map(width, cells)):
            is_numeric = all(_NUMBER.fullmatch(cell) for cell in cells[1:]) and any(cells[1:])
            for at, cell in enumerate(cells):
                gap = " " * (widest - width(cell))
                lines[at] += (gap + cell if is_numeric else cell + gap) + "  "
    return [line.rstrip() for line in lines]


def wrap(text: str, limit: int) -> list[str]:
    """Break a line between words. The later parts hang a little further in than the first."""
    if width(text) <= limit:
        return [text]
    hang = " " * (len(text) - len(text.lstrip(" ")) + 2)
    lines = [""]
    for word in _words(text, limit - len(hang)):
        if word.strip() and lines[-1].strip() and width(lines[-1] + word) > limit:
            lines.append(hang)
        lines[-1] += word
    return [line.rstrip() for line in lines]


def _words(text: str, limit: int) -> Iterator[str]:
    """Cut a text where it may break. The items of a list stay whole if they can."""
    items = re.split("(?<= · )", text)
    for item in items:
        yield from [item] if len(items) > 1 and width(item) <= limit else _WORD.findall(item)
