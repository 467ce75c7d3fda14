"""Cutting typed text into tokens, whatever its language.

A token is canonical ASCII: a suit letter, a rank letter, digits, one of ``= + -``, a lower-case
word of a move, or a mark in capitals such as ``JK`` or ``NT``. ``_locale/words.toml`` and
``_locale/spellings.toml`` say which spellings mean which token, and the latter explains the marks.
"""

from __future__ import annotations

import functools
import re
import unicodedata
from collections.abc import Collection, Mapping
from typing import Final, NamedTuple

from climbing_tricks._core.values.errors import NotationError, quote
from climbing_tricks._core.values.text import LANGUAGES, Word, phrase, phrases, read_locale

MAX_TEXT: Final = 1000
"""The most characters in a typed move or hand. A whole deck in words takes under 700."""

_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u200b-\u200d]")
_SEPARATORS = r"[\s,;:、・·/()\[\]]+"
_LETTERS = re.compile("jk|jr|nt|[txjqkashdc]")
_RUN_OF_CARDS = re.compile("nt|[txjqka]|[shdc]{1,2}|(jk|jr|[txjqka][shdc]|[shdc][txjqka])+")
# Only groups and runs, or "cat" and "ask" would be cards.
_RANK_LETTERS = r"(?:([txjqka])\1+|[tx]j(?:q(?:ka?)?)?|jq(?:ka?)?|qka?|ka|akq?|a?kqj[tx]?|kq|qj)"
_RUN_OF_RANKS = re.compile(f"[shdc]?{_RANK_LETTERS}[shdc]?")
_COUNTED = re.compile(r"\b(pair of|two|three|four|triple)\s+(?:[0-9]+|[jqka])(?=s\b)")


class Token(NamedTuple):
    """A token, and its place in the text."""

    name: str
    chunk: int
    """Equal for tokens that no space or comma parts, as in ``♠678``."""


def plain(text: str) -> str:
    """Return a text in lower case, with one form of each character."""
    if not isinstance(text, str):
        raise NotationError(f"Expected text such as '3S 4H', not {quote(text)}")
    if len(text) > MAX_TEXT:
        raise NotationError(phrase("core.too-long", limit=MAX_TEXT))
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).lower()


def tokens_of(text: str, words: Collection[str] = ()) -> list[Token]:
    """Cut a text up. ``words`` stay as they are, even if they look like cards or have a synonym."""
    tokens, chunk = [], 0
    # The s of "two 9s" is no spade.
    marked = _COUNTED.sub(lambda found: found[0] + "'" * (found[1] not in words), plain(text))
    own = _own_spellings(words)
    for piece in _pieces(frozenset(own)).finditer(marked):
        meant = own.get(" ".join(piece[0].split()), piece[0])
        if (names := _names(meant, words)) is None:
            raise NotationError(phrase("core.unreadable", text=quote(text)))
        for name in names:
            if name == "GAP":
                chunk += 1
            else:
                tokens.append(Token(name, chunk))
    return tokens


def _names(piece: str, words: Collection[str]) -> list[str] | None:
    if re.fullmatch(_SEPARATORS, piece):
        return ["GAP"]
    piece = " ".join(piece.split())
    if piece in words:
        return [piece]
    if piece in _spellings():
        return _spellings()[piece].split()
    if _RUN_OF_CARDS.fullmatch(piece) or _RUN_OF_RANKS.fullmatch(piece):
        return [letters.upper().replace("X", "T") for letters in _LETTERS.findall(piece)]
    if piece in ("=", "+", "-") or (piece.isascii() and piece.isalnum()):
        return [piece]
    if piece.isascii() and piece[0].isalpha():
        parts = [name for part in piece.split("-") for name in _names(part, words) or ()]
        return [piece] if any(map(str.islower, parts)) else parts  # as in "jack-queen-king"
    return None


@functools.cache
def _spellings() -> Mapping[str, str]:
    """Return every known spelling with its tokens."""
    spellings = {
        spelling: word
        for word, text in phrases("words").items()
        for spelling in (text.ko, text.ja)
        if spelling
    }
    for tokens, others in read_locale("spellings").items():
        spellings |= dict.fromkeys(map(plain, others), tokens)
    return spellings


def _own_spellings(words: Collection[str]) -> dict[str, str]:
    """Return the translations that rules have given to these words."""
    labels = {str(word): word.label for word in words if isinstance(word, Word)}
    return {
        spelling: word
        for word in sorted(labels)
        for lang in LANGUAGES
        if (spelling := " ".join(plain(labels[word].render(lang)).split())) not in ("", *words)
    }


@functools.lru_cache(maxsize=64)
def _pieces(own: frozenset[str]) -> re.Pattern[str]:
    """Return the pattern that finds spellings, the longest first, and whatever is between them."""
    known = [
        re.escape(spelling).replace(r"\ ", r"\s+")
        + "(?![a-z]|-[a-z])" * (spelling.isascii() and spelling[-1].isalpha())
        for spelling in sorted([*own, *_spellings()], key=len, reverse=True)
    ]
    # A hyphen joins words, but between cards ("as-ks") it is no part of one.
    rest = [
        "[a-z]{3,}(?:-[a-z]+)+",
        "[a-z]{2}(?:-[a-z]{3,})+",
        "[a-z]+",
        "[0-9]+",
        _SEPARATORS,
        ".",
    ]
    return re.compile("|".join(known + rest), re.DOTALL)
