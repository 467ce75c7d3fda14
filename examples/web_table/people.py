"""The people at a table: their names and keys, and what the log says of them."""

import hashlib
import re
import unicodedata
from collections.abc import Sequence
from typing import Final, TypeAlias

import attrs
from attrs.validators import in_, instance_of, matches_re

import climbing_tricks as ct

from .errors import TableError

_BOT: Final = ct.Text("Bot {number}", "봇 {number}", "ボット{number}")
_JOINER: Final = "\N{ZERO WIDTH JOINER}"  # unprintable, but part of many emoji
_NOTES: Final = {
    "timed-out": ct.Text(
        "{player} has timed out, and a bot plays until they return",
        "{player}의 시간이 다 되어, 돌아올 때까지 봇이 대신합니다",
        "{player}は時間切れです。戻るまでボットが代わります",
    ),
    "back": ct.Text("{player} is back", "{player}이(가) 돌아왔습니다", "{player}が戻りました"),
    "left": ct.Text(
        "{player} has left, and a bot plays on",
        "{player}이(가) 떠나 봇이 이어서 합니다",
        "{player}が席を立ち、ボットが引き継ぎます",
    ),
}


@attrs.frozen
class Person:
    """Somebody who has a seat, or had one."""

    name: str = attrs.field(validator=instance_of(str))
    key: str = attrs.field(validator=matches_re("[0-9a-f]{64}"), repr=False)

    def is_called(self, name: str) -> bool:
        """Say whether a name would be taken for this person's."""
        return _folded(name) == _folded(self.name)


People: TypeAlias = tuple[Person | None, ...]
"""Somebody for each player's number, or ``None`` for a bot."""


@attrs.frozen
class Note:
    """A line of the log that the library knows nothing of."""

    move_number: int = attrs.field(validator=instance_of(int))
    player: int = attrs.field(validator=instance_of(int))
    what: str = attrs.field(validator=in_(_NOTES))

    def message(self, lang: str, names: Sequence[str]) -> str:
        """Return the line."""
        return _NOTES[self.what].fill(player=self.player).render(lang, names)


def key_of(token: str) -> str:
    """Return what the server keeps of a token, so that a save cannot be used to take a seat."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def names_of(people: People, lang: str) -> list[str]:
    """Return what to call each player."""
    return [
        person.name if person else _BOT.fill(number=number).render(lang)
        for number, person in enumerate(people, 1)
    ]


def read_name(typed: str) -> str:
    """Return a name that can be shown, and that is no bot's in any language."""
    name = " ".join(typed.split())
    visible = name.replace(_JOINER, "").strip()
    if not (visible and visible.isprintable() and len(name) <= 20):
        raise TableError("bad-name")
    bots = {_folded(_BOT.fill(number=0).render(lang)) for lang in ct.LANGUAGES}
    if re.sub(r"\d+", "0", _folded(name)) in bots:
        raise TableError("name-taken")
    return name


def _folded(name: str) -> str:
    return "".join(unicodedata.normalize("NFKC", name).replace(_JOINER, "").casefold().split())
