"""Reading untrusted JSON and TOML, within stated limits, as any editor may have saved it."""

from __future__ import annotations

import codecs
import io
import itertools
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import Final, Protocol

from climbing_tricks._core.values.containers import JsonObject as JsonObject
from climbing_tricks._core.values.errors import quote

MAX_DEPTH: Final = 32
"""How deep lists and tables can nest."""

# UTF-32 comes first, since its little-endian mark begins with UTF-16's.
_MARKS: Final = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BLANKS: Final = ("", "\ufeff", b"", codecs.BOM_UTF8)
_OPENING_LINE = re.compile(r"\s*+\{[ \t]*+\n")
_STRING = r'"(?:[^"\\\n]++|\\.)*+"?'
# One match runs up to the next bracket outside a string, or to the end.
_JSON_MARKS = re.compile(rf'(?:[^][{{}}"]++|{_STRING})*+(.?)', re.DOTALL)
_TOML_MARKS = re.compile(
    r'"""(?:[^"\\]|\\.|"(?!""))*+"{0,5}'
    + r"|'''(?:[^']|'(?!''))*+'{0,5}|'[^'\n]*'?|#[^\n]*|"
    + _STRING
    + r"|[][{}.,=\n]",
    re.DOTALL,
)


class FileError(Exception):
    """What is wrong with a file, worded to follow its name, as in "The save ..."."""


class SeveralValuesError(FileError):
    """JSON Lines stand where one value belongs."""


class _OpenFile(Protocol):
    def readline(self, limit: int, /) -> object: ...


def decode(source: object, limit: int | None = None) -> str:
    """Return a file's text without a byte-order mark, and with plain line ends."""
    if not isinstance(source, str | bytes | bytearray):
        raise FileError(f"is given as its content, in text or bytes, not as {quote(source)}")
    if limit is not None:
        _check_size(source, limit)
    if not isinstance(source, str):
        encoding = _marked_encoding(source) or "utf-8"
        try:
            source = source.decode(encoding)
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise FileError(f"has a byte in line {line} that is not UTF-8: save it so") from None
    if "\0" in source:
        raise FileError("is not text in UTF-8: save it so")
    return source.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def json_lines(source: object, limit: int) -> Iterator[tuple[int, object]]:
    """Yield the lines that are not blank, with their numbers, from a text or an open file."""
    lines: Iterable[object]
    if isinstance(source, str | bytes | bytearray):
        text = decode(source)
        # One value may have been spread over many lines.
        lines = [text] if _OPENING_LINE.match(text) else text.split("\n")
    elif hasattr(source, "readline"):
        lines = _lines_in(_pieces_of(source, limit), limit)
    elif isinstance(source, Iterable):
        lines = _lines_in(iter(source), limit)
    else:
        raise FileError(f"is given as its content or as an open file, not as {quote(source)}")
    is_empty = True
    try:
        for number, line in enumerate(lines, 1):
            if isinstance(line, str | bytes) and line.strip() in ("{", "[", b"{", b"["):
                raise FileError("must be JSON Lines, with each save on one line of its own")
            if not isinstance(line, str | bytes) or line.strip() not in _BLANKS:
                is_empty = False
                yield number, line
    except UnicodeDecodeError:
        raise FileError("is not text in the encoding that it was opened with") from None
    if is_empty:
        raise FileError("is empty")


def _pieces_of(file: _OpenFile, limit: int) -> Iterator[object]:
    """Read no more of a line than shows that it is too long."""
    while line := file.readline(limit + 1):
        yield line


def _lines_in(pieces: Iterator[object], limit: int) -> Iterator[object]:
    """Yield the lines of a file. Read as bytes, it comes cut at each byte 10 and nowhere else."""
    for first in pieces:
        every = itertools.chain([first], pieces)
        if isinstance(first, bytes) and (encoding := _marked_encoding(first)):
            yield from _wide_lines(every, encoding, limit)
        for piece in every:
            if isinstance(piece, bytes) and 0 < len(piece) <= limit:
                yield from piece.splitlines()
            else:
                yield piece


def _wide_lines(pieces: Iterable[object], encoding: str, limit: int) -> Iterator[str]:
    """Yield the lines of UTF-16 or UTF-32, in which a byte 10 is only a part of a character."""
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(), translate=True)
    line = io.StringIO()
    for piece in pieces:
        if not isinstance(piece, bytes):
            raise FileError("mixes bytes with other lines")
        text = decoder.decode(piece)
        line.write(text)
        if "\n" in text:
            *whole, rest = line.getvalue().split("\n")
        elif line.tell() > limit:
            whole, rest = [line.getvalue()], ""
        else:
            continue
        yield from whole
        line = io.StringIO()
        line.write(rest)
    yield line.getvalue() + decoder.decode(b"", final=True)


def _marked_encoding(start: bytes | bytearray) -> str | None:
    return next((name for mark, name in _MARKS if start.startswith(mark)), None)


def _check_size(source: str | bytes | bytearray, limit: int) -> None:
    if len(source) > limit:
        unit = "characters" if isinstance(source, str) else "bytes"
        raise FileError(f"is longer than the limit of {limit:,} {unit}")


def read_json(text: str) -> object:
    """Parse JSON, refusing a key that stands twice in one object."""
    if not 0 < text.count("{") + text.count("[") <= MAX_DEPTH:  # so few cannot nest too deep
        _check_nesting(text, _JSON_MARKS)
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        if error.msg == "Extra data" and text[error.pos] == "{":
            raise SeveralValuesError(f"holds a second JSON object at {where}") from None
        fault = f"{error.msg.removesuffix(' at')} at {where}{_odd_character(text, where)}"
        raise FileError(f"is not valid JSON: {fault}") from None


def read_toml(text: str) -> JsonObject:
    """Parse TOML."""
    import tomllib

    _check_nesting(text, _TOML_MARKS)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        fault, _, where = str(error).rpartition(" (at ")
        fault = f"{fault[:100]} at {where.rstrip(')')}{_odd_character(text, where)}"
        raise FileError(f"is not valid TOML: {fault}") from None
    except ValueError:  # Python's own limit on the digits of an int
        raise FileError("holds a number that is far too long") from None


def _odd_character(text: str, where: str) -> str:
    """Name a look-alike, such as a curly quote or a wide space, at "line 2, column 9"."""
    if not (place := re.match(r"line (\d+), column (\d+)", where)):
        return ""
    line, column = map(int, place.groups())
    found = text.split("\n")[line - 1][column - 1 : column]
    name = "" if found.isascii() else unicodedata.name(found, "")
    return f", where there is the character {name}" if name else ""


def _check_nesting(text: str, marks: re.Pattern[str]) -> None:
    """Look before parsing: the parsers recurse, and a dotted key costs TOML's quadratic time."""
    if not text or text.isspace():
        raise FileError("is empty")
    depth = dots = 0
    for mark in marks.findall(text):
        if mark in ("[", "{"):
            depth += 1
        elif mark in ("]", "}"):
            depth = depth - 1 if depth else 0
        elif mark == ".":
            dots += 1
        elif mark in (",", "=", "\n"):
            dots = 0
        if depth + dots > MAX_DEPTH:
            raise FileError(f"nests deeper than the limit of {MAX_DEPTH} levels")


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    table = dict(pairs)
    if len(table) < len(pairs):
        seen = set()
        for key, _ in pairs:
            if key in seen:
                raise FileError(f"has the key {quote(key)} twice in one object: keep one")
            seen.add(key)
    return table


def _short_number(digits: str) -> int:
    if len(digits) > 600:  # below the lowest limit that Python can be given
        raise FileError("holds a number that is far too long")
    return int(digits)


def _number(digits: str) -> float:
    """Read 2.0 as 2, since JSON has one type of number and some writers always add the point."""
    number = float(digits)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


_DECODER: Final = json.JSONDecoder(
    object_pairs_hook=_without_repeats, parse_int=_short_number, parse_float=_number
)
