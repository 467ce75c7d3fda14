"""What a written game says, line by line, before any of it is checked against the rules."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final, Literal, NamedTuple, TypeAlias

import attrs

from climbing_tricks._core.values.masks import Mask
from climbing_tricks._core.values.zones import Zone

FORMAT: Final = 1
"""The newest version of the format."""


class Cards(NamedTuple):
    """Some cards, of which the writer may have seen only a part."""

    known: Mask
    unseen: int = 0


class Entry(NamedTuple):
    """A line with a heading, as in ``Hand Ann: 3S 4S``."""

    line: int
    heading: str
    """In English and in lower case. A trick's number is ``"trick"``, and none is ``"moves"``."""
    subject: str
    """What stands beside the heading, such as whose hand it is."""
    value: str


@attrs.frozen
class Turn:
    """One move."""

    line: int
    player: int | None
    """Who made it, if the text says."""
    text: str
    """The move for ``parse_move``. It may hold a ``?`` for each unseen card, or be ``unseen``.
    ``all pass`` stands for the passes that end an auction or a trick."""
    part: Literal["auction", "trick"] | None = None
    """The kind of line that it stands in."""
    is_first: bool = False
    """Whether it opens that line, so that whatever came before has ended."""

    @property
    def is_unseen(self) -> bool:
        """Whether the writer did not see all of the move."""
        return self.text == "unseen" or "?" in self.text.split()


@attrs.frozen
class Resigning:
    """A player gave up."""

    line: int
    player: int


@attrs.frozen
class Draw:
    """Chance picked some cards. They may be given with those that their place held already."""

    line: int
    target: Zone | None
    cards: Cards


@attrs.frozen
class Lots:
    """Chance put some things in order."""

    line: int
    order: tuple[int, ...]


@attrs.frozen
class Seen:
    """Since the latest move, cards were seen in a place, or on their way there from ``source``."""

    line: int
    source: Zone | None
    place: Zone
    cards: Cards


@attrs.frozen
class Out:
    """Since the latest move, a player was put out of the game."""

    line: int
    player: int


@attrs.frozen
class Due:
    """It is now this player's turn."""

    line: int
    player: int


@attrs.frozen
class Told:
    """Since the latest move, a rule made something known that hidden cards had decided."""

    line: int
    text: str


Step: TypeAlias = Turn | Resigning | Draw | Lots | Seen | Out | Due | Told


class Hand(NamedTuple):
    """The cards that a place started with."""

    line: int
    cards: Cards


@attrs.frozen(kw_only=True)
class Outline:
    """One written game."""

    line: int
    """Where it begins."""
    names: tuple[str | None, ...]
    """An item for each player, ``None`` for a player without a name."""
    viewer: int | Literal["spectator"] | None
    """Whose view the text says that it is."""
    rules: tuple[Entry, ...]
    """``Rules``, then each ``With`` and ``Without``."""
    facts: Mapping[str, Entry]
    """By heading, the other lines that stand once: ``"opener"``, ``"scores"`` and so on."""
    memories: tuple[Entry, ...]
    hands: Mapping[int, Hand]
    """The hands that are given, as they were dealt."""
    rest: Hand | None
    """The cards that were dealt to nobody, if they are given."""
    taken: Mapping[int, Hand]
    """What players have won already, in a test position."""
    steps: tuple[Step, ...]
