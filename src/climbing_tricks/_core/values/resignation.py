"""Giving up a game: how it stands among the moves, and among the events."""

from __future__ import annotations

import attrs

from climbing_tricks._core.values.events import MoveMade
from climbing_tricks._core.values.moves import Move, whole
from climbing_tricks._core.values.text import Text, phrase


@attrs.frozen(repr=False)
class Resignation(Move):
    """The entry that :func:`resign` adds to :attr:`State.moves`, written ``resign 2``.

    It is never among the legal moves, and :func:`apply` refuses it.
    """

    player: int = attrs.field(converter=whole)
    """Who gave up."""

    @property
    def label(self) -> Text:
        """The move in a player's words."""
        return phrase("core.resignation")

    def __str__(self) -> str:
        return f"resign {self.player}"


@attrs.frozen
class Resigned(MoveMade):
    """A player gave up, in or out of turn. The events that this causes come after this one."""

    @property
    def text(self) -> Text:
        """A sentence such as "Ann resigns"."""
        return phrase("core.resigned", player=self.player)
