"""From a file's bytes to its text, whichever editor saved it."""

from __future__ import annotations

import re
from typing import Final

from climbing_tricks._core.values.errors import RecordError
from climbing_tricks._records import files

MAX_RECORD: Final = 5_000_000
"""The most characters, or bytes, in a record."""

# Bytes of one old encoding often decode in another, but not into that language's usual letters.
_OLD_ENCODINGS: Final = (
    ("euc_kr", re.compile("[가-힣♠♥♣♤♡♧◆◇]")),
    ("cp932", re.compile("[ぁ-ヿ]|[一-鿿]{2}|(?<![A-Za-z])[一-鿿](?![A-Za-z])")),
    ("cp949", re.compile("[가-힣]{2}")),
)


def text_of(source: object) -> str:
    """Return a record's text, with plain line ends."""
    try:
        try:
            return files.decode(source, MAX_RECORD)
        except files.FileError:
            is_bytes = isinstance(source, bytes | bytearray) and len(source) <= MAX_RECORD
            if not is_bytes or (text := _in_old_encoding(source)) is None:
                raise
            return files.decode(text)
    except files.FileError as error:
        raise RecordError(f"The record {error}") from None


def _in_old_encoding(source: object) -> str | None:
    """Read what Notepad calls ANSI on a Korean or a Japanese computer."""
    assert isinstance(source, bytes | bytearray)
    if _is_mostly_utf8(source):
        return None
    for encoding, usual in _OLD_ENCODINGS:
        try:
            text = source.decode(encoding)
        except UnicodeDecodeError:
            continue
        is_misread = encoding == "cp932" and len(re.findall("[ｦ-ﾟ]", text)) > text.count("\n") // 4
        if (usual.search(text) or not re.search(r"[^\W\x00-\x7f]", text)) and not is_misread:
            return text
    return None


def _is_mostly_utf8(source: bytes | bytearray) -> bool:
    """Tell UTF-8 with a damaged byte from another encoding."""
    text = source.decode("utf-8", "replace")
    return len(re.findall("[\u0800-\ufffc]", text)) > text.count("\ufffd")
