"""A match's standing, and what it carries from one game into the next."""

from __future__ import annotations

import functools
from typing import ClassVar

import attrs


@attrs.frozen
class Match:
    """Where a match, which is a series of games, stands. A game counts as soon as it ends."""

    totals: tuple[int, ...]
    """Each player's total score so far, by player number."""
    game_number: int = 1
    """The number of this game, from 1. A redeal takes a number too."""
    games_played: int = 0
    """How many games the totals cover. Redeals are not counted."""
    is_over: bool = False
    """Whether a rule has ended the match."""

    _ALSO_IN_JSON: ClassVar[tuple[str, ...]] = ("winners",)

    @property
    def winners(self) -> tuple[int, ...]:
        """The players with the highest total. It is empty until the match is over."""
        best = max(self.totals)
        return tuple(p for p, total in enumerate(self.totals) if total == best and self.is_over)


@attrs.frozen
class Outcome:
    """How a game ended."""

    scores: tuple[int, ...]
    """This game's score for each player."""


@attrs.frozen
class Carry:
    """All that a game inherits, apart from the rules and the secret."""

    match: Match
    seating: tuple[int, ...]
    standings: tuple[int, ...] | None = None
    opener: int | None = None
    memory: tuple[tuple[str, object], ...] = attrs.field(default=(), repr=False)
    resting: tuple[int, ...] = ()
    """The players whom the table has chosen to sit this game out."""

    @classmethod
    @functools.lru_cache(maxsize=32)
    def fresh(cls, players: int, game_number: int = 1) -> Carry:
        """Return the start of a match."""
        return cls(Match((0,) * players, game_number), tuple(range(players)))


@attrs.frozen(repr=False)
class Origin:
    """All that decides a game, apart from the rules and the moves."""

    carry: Carry
    secret: bytes
    hands: tuple[int, ...] | None = None
    """The deal, as masks. ``None`` until the secret has decided it."""
    arranged: tuple[str, ...] | None = None
    """For a position that the test kit built in place of a deal: the game's own notes on it."""
