"""What a rule can ask the Daifugō engine to do."""

from __future__ import annotations

from collections.abc import Iterable, Sequence, Set
from typing import Literal, TypeAlias

import attrs
from attrs import validators

from climbing_tricks._core.rules import effects
from climbing_tricks._core.values.cards import Rank
from climbing_tricks.daifugo._model.answers import Lock
from climbing_tricks.daifugo._model.moves import Play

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
class CountAs:
    """Say what the play to beat counts as, for the judge and every rule. The last request counts.

    ``CountAs(Play(table.cards | move.cards))`` joins a play to the group under it.
    ``CountAs(move, ranked_as=table)`` lets a play take over the rank of the play under it.
    """

    play: Play = attrs.field(validator=validators.instance_of(Play))
    """The new play to beat. Its cards must have been played to this trick."""
    ranked_as: Play | None = attrs.field(
        default=None, validator=validators.optional(validators.instance_of(Play)), kw_only=True
    )
    """Any play, whose shape, rank and strength it takes. It keeps its own size and suits."""


def _kinds(kinds: type | Iterable[type]) -> tuple[type, ...]:
    return (kinds,) if isinstance(kinds, type) else tuple(kinds)


def _ids(rules: str | Iterable[str] | None) -> frozenset[str] | None:
    return None if rules is None else frozenset([rules] if isinstance(rules, str) else rules)


@attrs.frozen
class Amendment:
    """What :class:`Cancel` and :class:`Delay` share: the effects that they are about."""

    kinds: tuple[type, ...] = attrs.field(
        default=(),
        converter=_kinds,
        validator=validators.deep_iterable(validators.instance_of(type)),
    )
    """A class of effect, such as :class:`Revolt`, or several; by default every effect."""
    rules: frozenset[str] | None = attrs.field(default=None, converter=_ids, kw_only=True)
    """The id of the rule whose effects are meant, or several; by default every other rule."""


@attrs.frozen
class Cancel(Amendment):
    """Drop effects that other rules have yielded at this stage, as in ``Cancel(Revolt)``.

    It never touches its own rule's effects, so a rule can put its own in their place. Cancelled
    effects are not in :attr:`PlayContext.effects`. One that names a rule and no kind also drops
    that rule's own :class:`Cancel` and :class:`Delay`.
    """


@attrs.frozen
class Delay(Amendment):
    """Hold effects that other rules have yielded at this stage back until the table has cleared.

    They land before the next lead. A :class:`Cancel` of the same effects wins.
    """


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
class SitOut:
    """Give a player no more turns until the table clears. They still lead if their play wins."""

    player: int
    """Who sits out."""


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
class DealSizes:
    """Deal hands of these sizes, and set the rest aside. Only before the deal; the last counts."""

    sizes: Sequence[int]
    """How many cards each player gets: one or more, and together no more than the setup deals."""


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
    | CountAs
    | Cancel
    | Delay
    | SitOut
    | DealSizes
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
