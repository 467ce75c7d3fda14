"""Cutting a line at its marks, but never inside quotes or brackets."""

from __future__ import annotations

import json
import re
from typing import Final

from climbing_tricks._core.values.errors import quote
from climbing_tricks._records.written.errors import fault, printable

_CURLY: Final = "“”„‟＂"
_STRING: Final = r'"(?:[^"\\]|\\.)*+"'
_PIECES: Final = re.compile(f"{_STRING}|.", re.DOTALL)
_PLAIN: Final = str.maketrans("：，、；;＃＞？（）［］", ":,,,,#>?()[]", "\ufeff\u200b")
_OPENING, _CLOSING = "([{", ")]}"


def tidy(line: str) -> str:
    """Return a line without its comment, and with one form of each mark."""
    kept = []
    for piece in _PIECES.finditer(re.sub(f"[{_CURLY}]", '"', line)):
        mark = piece[0] if len(piece[0]) > 1 else piece[0].translate(_PLAIN)
        if mark == "#":
            break
        if mark == '"':
            raise fault("open-quote")
        kept.append(mark)
    return "".join(kept).strip()


def split(text: str, mark: str, most: int = -1) -> list[str]:
    """Cut a text at a mark, up to ``most`` times, and strip the parts."""
    parts: list[str] = []
    start = depth = 0
    for piece in _PIECES.finditer(text):
        depth += (piece[0] in _OPENING) - (piece[0] in _CLOSING and depth > 0)
        if piece[0] == mark and not depth and len(parts) != most:
            parts.append(text[start : piece.start()].strip())
            start = piece.end()
    return [*parts, text[start:].strip()]


def items(text: str) -> list[str]:
    """Return the items between a text's commas."""
    return [item for item in split(text, ",") if item]


def unquoted(text: str) -> str:
    """Return what a text in quotes stands for, and any other text as it is."""
    if not re.fullmatch(_STRING, text):
        return text
    try:
        return str(json.loads(text, strict=False))
    except ValueError:
        raise fault("bad-escape", text=quote(text)) from None


def escaped(data: object) -> str:
    """Return data as JSON on one line, which :func:`tidy` leaves as it is."""
    text = printable(json.dumps(data, ensure_ascii=False))
    return re.sub(f"[{_CURLY}]", lambda found: json.dumps(found[0])[1:-1], text)


def plain_or_quoted(text: str) -> str:
    """Return a name as it is if it is only words, and otherwise in quotes."""
    is_plain = re.fullmatch(r"[^\W\d_](?:[ .'-]?\w)*", text) and text.isprintable()
    return text if is_plain else escaped(text)
