"""A game of Daifugō as users hold it, and how it ended."""

from __future__ import annotations

from typing import TYPE_CHECKING

import attrs

from climbing_tricks._core import state
from climbing_tricks._core.values import match
from climbing_tricks.daifugo._model.classes import SocialClass
from climbing_tricks.daifugo._model.moves import Move, Play

if TYPE_CHECKING:
    from climbing_tricks.daifugo._engine.position import Position  # noqa: F401 - named in quotes


@attrs.frozen
class Outcome(match.Outcome):
    """How a game of Daifugō ended."""

    standings: tuple[int, ...]
    """The players, best first."""
    classes: tuple[SocialClass, ...]
    """The class that each player has earned."""


class State(state.State[Move, "Position"]):
    """One moment of a game of Daifugō, secrets included."""

    __slots__ = ()

    @property
    def phase(self) -> str:
        """``"exchange"`` before the first lead, then ``"play"``, and ``"over"`` at the end."""
        return self._position.phase

    @property
    def table(self) -> Play | None:
        """The play to beat; ``None`` on a lead."""
        return self._position.top

    @property
    def is_revolution(self) -> bool:
        """Whether a revolution is in force."""
        return self._position.is_revolution

    @property
    def is_reversed(self) -> bool:
        """Whether low ranks are strong, through a revolution or a :class:`ReverseOrder`.

        The two cancel out, so this is false while both are in force.
        """
        return self._position.is_reversed

    if TYPE_CHECKING:

        @property
        def outcome(self) -> Outcome:
            """How the game ended."""
