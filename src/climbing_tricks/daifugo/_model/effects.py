"""What a rule can ask the Daifugō engine to do."""

from __future__ import annotations

from collections.abc import Sequence, Set
from typing import Literal, TypeAlias

import attrs
from attrs import validators

from climbing_tricks._core.rules import effects
from climbing_tricks._core.values.cards import Rank
from climbing_tricks.daifugo._model.answers import Lock

_LASTS = validators.in_(("game", "trick"))


@attrs.frozen(kw_only=True)
class Revolt:
    """Start a revolution, or end the one in force. Of several in one stage, the first counts."""

    lasts: Literal["game", "trick"] = attrs.field(default="game", validator=_LASTS)
    """With ``"trick"``, the flip is undone when the trick that it applies to is cleared."""
    after_clear: bool = False
    """Whether the flip waits until the table clears."""
    invert_classes: bool = False
    """Whether the current classes turn over with it."""


@attrs.frozen
class BlockRevolutions:
    """Make every :class:`Revolt` of a later stage of this game do nothing."""


@attrs.frozen(kw_only=True)
class ReverseOrder:
    """Reverse the ranks until the table clears. Of several in one stage, the first counts.

    This is apart from a revolution, and the two cancel out.
    """

    to: bool | None = None
    """Switch the reversal on or off, where by default it toggles."""
    ranks: Set[Rank] = frozenset()
    """The ranks that caused it, for other rules to read."""


@attrs.frozen
class ClearTable:
    """Clear the table, once questions and reactions are over. Of several, the first counts."""

    leader: int | None = None
    """Who leads next, or the next active player if they are out. By default whoever is acting."""
    ranks: Set[Rank] = attrs.field(default=frozenset(), kw_only=True)
    """The ranks that caused it, for other rules to read."""


@attrs.frozen
class KeepTable:
    """Veto every :class:`ClearTable` of this stage or an earlier one."""


@attrs.frozen
class Unlock:
    """Lift the rule's own lock."""

    every: bool = attrs.field(default=False, kw_only=True)
    """Lift the locks of all rules."""


@attrs.frozen(kw_only=True)
class ReverseDirection:
    """Turn the direction of play round. Of several in one stage, the first counts."""

    lasts: Literal["game", "trick"] = attrs.field(default="game", validator=_LASTS)
    """With ``"trick"``, it turns back when the table clears."""


@attrs.frozen
class Skip:
    """Take a turn from the next players who could act. Skips add up; skipping everybody clears."""

    count: int = attrs.field(default=1, validator=validators.instance_of(int))
    """How many players."""
    as_pass: bool = attrs.field(default=False, kw_only=True)
    """Whether they sit out the trick, where a pass is final."""


@attrs.frozen
class GiveTurn:
    """Give the next ordinary turn, or the coming lead, to a player. The last request counts."""

    player: int
    """Who gets it."""


@attrs.frozen
class DealFrom:
    """Say who gets the first card, and so the extra ones. Only before the deal."""

    player: int
    """Who gets it."""


@attrs.frozen
class GoOut:
    """Discard an active player's hand face down, which is a legal finish."""

    player: int
    """Who goes out."""


@attrs.frozen
class Demote:
    """Give a player the worst place above the disqualified, and discard their hand face down."""

    player: int
    """Who falls."""
    plays_on: bool = attrs.field(default=False, converter=bool, kw_only=True)
    """Whether they keep their hand and go on playing, for the same place."""


@attrs.frozen
class Disqualify:
    """Give a player the worst free place, and discard their hand face down."""

    player: int
    """Who has fouled."""


@attrs.frozen
class EndGame:
    """Stop the game, dropping whatever is pending. Of several, the first counts."""

    order: Sequence[int]
    """The players, best first. Settled places stand, and anybody left out comes after these."""


@attrs.frozen
class ChangeClasses:
    """Replace the current classes or, in ``after_game``, those of the next game."""

    standings: Sequence[int] | None
    """Every player, from the Daifugō down; ``None`` for a game without classes."""


Effect: TypeAlias = (
    effects.Effect
    | Revolt
    | BlockRevolutions
    | ReverseOrder
    | ClearTable
    | KeepTable
    | Lock
    | Unlock
    | ReverseDirection
    | Skip
    | GiveTurn
    | DealFrom
    | GoOut
    | Demote
    | Disqualify
    | EndGame
    | ChangeClasses
)
"""Anything that a hook of Daifugō can yield as an effect."""
