"""Cutting a record into games, and each game into lines with headings."""

from __future__ import annotations

import functools
import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Final

from climbing_tricks._core.values.errors import RecordError
from climbing_tricks._core.values.text import phrase, read_locale
from climbing_tricks._records.written.errors import at_line
from climbing_tricks._records.written.outline import Entry
from climbing_tricks._records.written.quoting import split, tidy

NOTES: Final = ("event", "place", "date", "note")
"""The headings of free text."""
PLAY: Final = (
    *("moves", "auction", "contract", "discard", "friend", "trick"),
    *("draw", "lots", "seen", "out", "told", "turn", "resign"),
)
"""The headings of what happened after the deal."""
_OPENING: Final = ("format", "rules", "players", "game", "event", "place", "date")
_WITH_SUBJECT: Final = ("hand", "taken", "memory", "trick")
_RULE: Final = re.compile(r"[-=_—–─]{3,}")
_NUMBERED: Final = re.compile(r"\d{1,5}[.．)）](.*)")
_HEADING: Final = re.compile(r"([^:：#]{1,30})[:：](.*)")


def games_in(text: str) -> Iterator[list[Entry]]:
    """Yield the lines of each game. Notes that no game follows belong to the last one."""
    games: list[list[Entry]] = [[]]
    has_begun = False
    for entry in _entries(text):
        if entry is None or (has_begun and entry.heading in _OPENING):
            games.append([])
            has_begun = False
        if entry is not None:
            games[-1].append(entry)
            has_begun |= entry.heading in PLAY or (entry.heading == "scores")
    games = [game for game in games if game]
    if not games:
        raise RecordError(phrase("written.empty"))
    if len(games) > 1 and all(entry.heading in NOTES for entry in games[-1]):
        games[-2:] = [games[-2] + games[-1]]
    yield from games


def heading_of(words: str) -> str | None:
    """Return the heading that some words are, in any language."""
    return _headings().get(" ".join(unicodedata.normalize("NFKC", words[:40]).lower().split()))


def _entries(text: str) -> Iterator[Entry | None]:
    """Yield the lines that say something, and ``None`` for a rule between games."""
    hands_follow = False
    for number, raw in enumerate(text.split("\n"), 1):
        note = _HEADING.fullmatch(raw.strip())
        if note and (heading := heading_of(note[1])) in NOTES:
            yield Entry(number, str(heading), "", note[2].strip())
            continue
        with at_line(number):
            line = tidy(raw)
        if _RULE.fullmatch(line):
            hands_follow = False
            yield None
        elif line and not line.startswith("```"):
            entry = _entry(number, line)
            parts = split(line, ":", 1)
            if hands_follow and entry.heading == "moves" and parts[1:] and entry.value == line:
                yield Entry(number, "hand", *parts)
            elif not (hands_follow := entry[1:] == ("hand", "", "")):
                yield entry


def _entry(number: int, line: str) -> Entry:
    if trick := _NUMBERED.fullmatch(line):
        return Entry(number, "trick", "", trick[1].strip())
    head, *value = split(line, ":", 1)
    if value and (heading := heading_of(head)):
        return Entry(number, heading, "", value[0])
    first, _, after = head.partition(" ")
    if value and (heading := heading_of(first)) in _WITH_SUBJECT:
        return Entry(number, str(heading), after.strip(), value[0])
    if value and (owned := _owned().fullmatch(head[:300])):
        return Entry(number, "hand", owned[1].strip(), value[0])
    return Entry(number, "moves", "", line)


@functools.cache
def _headings() -> Mapping[str, str]:
    table = read_locale("spellings-written")["headings"]
    return {word: heading for heading, words in table.items() for word in (heading, *words)}


@functools.cache
def _owned() -> re.Pattern[str]:
    """Return the pattern of a name before the word for a hand, as in ``Ann's hand``."""
    words = "|".join(word for word, heading in _headings().items() if heading == "hand")
    return re.compile(rf"(.+?)(?:['’]s\s|의\s?|の|\s)(?:{words})", re.IGNORECASE)


@functools.cache
def _words() -> Mapping[str, str]:
    table = read_locale("spellings-written")["words"]
    return {word: name for name, words in table.items() for word in (name, *words)}


def word_of(text: str) -> str | None:
    """Return the English for one of the format's own words, such as ``made``."""
    return _words().get(text.strip().lower())
