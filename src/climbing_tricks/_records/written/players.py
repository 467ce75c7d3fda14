"""How a record refers to its players: by name, or by number as in ``P2``."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import Final

from climbing_tricks._core.engine.position import MOST_PLAYERS
from climbing_tricks._core.values.errors import NotationError, quote
from climbing_tricks._core.values.text import phrases
from climbing_tricks._core.values.tokens import tokens_of
from climbing_tricks._core.values.zones import Zone
from climbing_tricks._records.written.entries import word_of
from climbing_tricks._records.written.errors import fault
from climbing_tricks._records.written.quoting import (
    escaped,
    items,
    plain_or_quoted,
    split,
    unquoted,
)

MAX_NAME: Final = 100
"""The most characters in a name."""
_NUMBER: Final = re.compile(r"(?:p|player ?|플레이어 ?|プレイヤー ?)?([0-9]{1,3})")
_FIRST_WORDS: Final = 6
"""How many words a name may have, to be known without a colon after it."""


class Players:
    """The players of one written game."""

    def __init__(self, names: Sequence[str | None]) -> None:
        self.names = tuple(names)
        keys = [None if name is None else _key(name) for name in names]
        counts = Counter(keys)
        self._by_name = {key: p for p, key in enumerate(keys) if key and counts[key] == 1}

    @classmethod
    def listed(cls, given: Sequence[str]) -> Players:
        """Read a list of names, in which ``P2`` at its own place is a player without one."""
        if not 2 <= len(given) <= MOST_PLAYERS:
            raise fault("player-count", most=MOST_PLAYERS)
        names = [None if _number(one) == at else unquoted(one) for at, one in enumerate(given)]
        if any(len(name or "") > MAX_NAME for name in names):
            raise fault("long-name", limit=MAX_NAME)
        return cls(names)

    @classmethod
    def of(cls, text: str) -> Players:
        """Read the line ``Players``: their number, or their names."""
        if text.isdecimal() and len(text) < 4:
            return cls.listed([f"P{player}" for player in range(int(text))])
        given = items(text)
        return cls.listed(given if len(given) > 1 or '"' in text else text.split())

    def find(self, text: str) -> int | None:
        """Return the player whom a text names, if it names one. A number goes before a name."""
        number = _number(text)
        if number is None:
            return self._by_name.get(_key(unquoted(text)))
        return number if number < len(self.names) else None

    def named(self, text: str) -> int:
        """Return the player whom a text must name."""
        if (player := self.find(text)) is None:
            raise fault("no-such-player", text=quote(text), known=self._known())
        return player

    def all_named(self, text: str) -> tuple[int, ...]:
        """Return the players of a list, which has commas or only spaces."""
        given = items(text)
        if len(given) == 1 and self.find(text) is None:
            given = text.split()
        return tuple(map(self.named, given))

    def leading(self, item: str) -> tuple[int | None, str]:
        """Part ``Ann 7S`` or ``Ann: 7S`` into the player, if it has one, and the rest."""
        head, *rest = split(item, ":", 1)
        if rest:
            if (player := self.find(head)) is None:
                raise fault("no-such-heading", text=quote(head), known=self._known())
            return player, rest[0]
        words = item.split(None, _FIRST_WORDS)
        is_numbered = re.match(r"[Pp][0-9]+\s", item)  # which no name can take over
        for count in [1] if is_numbered else range(len(words) - 1, 0, -1):
            head = " ".join(words[:count])
            if (player := self.find(head)) is not None and not _could_be_a_move(head):
                return player, " ".join(words[count:])
        return None, item

    def leading_place(self, item: str) -> tuple[Zone | None, str]:
        """Part an item likewise, where ``kitty: 7S`` names a zone."""
        head, *rest = split(item, ":", 1)
        return (self.place(head), rest[0]) if rest else self.leading(item)

    def place(self, text: str) -> Zone:
        """Return a player's hand, or else the zone of that name. In brackets it is a zone."""
        if text.startswith("(") and text.endswith(")"):
            return unquoted(text[1:-1].strip())
        player = self.find(text)
        return unquoted(text) if player is None else player

    def in_move(self, text: str) -> str:
        """Return a move as ``parse_move`` takes it, with ``player 2`` for ``P2``."""
        return re.sub(r"(?<![\w-])[Pp](?=[0-9]+\b)", "player ", text)

    def friend(self, text: str) -> str:
        """Return what the line ``Friend`` calls, with a player's number for their name."""
        player = None if _could_be_a_move(text) else self.find(text)
        return text if player is None else f"player {player}"

    def written(self) -> str:
        """Return the value of the line ``Players``."""
        if all(name is None for name in self.names):
            return str(len(self.names))
        return ", ".join(
            f"P{player}"
            if name is None
            else (plain_or_quoted if _number(name) is None else escaped)(name)
            for player, name in enumerate(self.names)
        )

    def label(self, player: int) -> str:
        """Return what to call a player: their name, if no reader could take it for another word."""
        name = self.names[player]
        if name and plain_or_quoted(name) == name and name.count(" ") < _FIRST_WORDS:
            is_shadowed = any(_key(other).startswith(f"{_key(name)} ") for other in self._by_name)
            is_word = _could_be_a_move(name) or word_of(name) or _number(name) is not None
            if self.find(name) == player and not is_shadowed and not is_word:
                return name
        return f"P{player}"

    def place_label(self, zone: Zone) -> str:
        """Return what to call a hand or a zone."""
        if isinstance(zone, int):
            return self.label(zone)
        name = plain_or_quoted(zone)
        return name if self.find(name) is None else f"({name})"

    def _known(self) -> tuple[str, ...]:
        return tuple(map(self.label, range(len(self.names))))


def _key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name[: 2 * MAX_NAME]).casefold().split())


def _number(text: str) -> int | None:
    found = _NUMBER.fullmatch(_key(text))
    return int(found[1]) if found else None


def _could_be_a_move(text: str) -> bool:
    """Say whether a name reads as cards, a number or a move's word, as ``Jack`` and ``하`` do."""
    if re.fullmatch("[Pp][0-9]+", text):
        return False
    try:
        names = [token.name for token in tokens_of(text)]
    except NotationError:
        return False
    known = {*phrases("words"), "none", "mighty", "call", "unseen"}
    return all(name in known or not name.islower() for name in names)
