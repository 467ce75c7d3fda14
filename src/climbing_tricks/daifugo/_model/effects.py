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
    """Start a revolution, or end the revolution that is in force.

    If several rules yield this at the same stage, only the first counts.
    """

    lasts: Literal["game", "trick"] = attrs.field(default="game", validator=_LASTS)
    """With ``"trick"``, the change is undone at the end of the first trick that it affects."""
    after_clear: bool = False
    """Whether the change waits until the table clears."""
    invert_classes: bool = False
    """Whether the classes turn over too, so that the Daihinmin becomes the Daifugō."""


@attrs.frozen
class BlockRevolutions:
    """Allow no more revolutions in this game. A :class:`Revolt` of the same stage still counts."""


@attrs.frozen(kw_only=True)
class ReverseOrder:
    """Reverse the strength of the ranks until the table clears, as eleven back does.

    This is separate from a revolution, and during a revolution it restores the usual order. If
    several rules yield this at the same stage, only the first counts.
    """

    to: bool | None = None
    """``True`` switches the reversal on, and ``False`` off. By default it changes over."""
    ranks: Set[Rank] = frozenset()
    """The ranks that caused the reversal, for other rules to read."""


@attrs.frozen
class ClearTable:
    """End the trick and clear the table, as an eight cut does.

    The table clears once all questions and reactions are over. If several rules yield this, only
    the first counts.
    """

    leader: int | None = None
    """Who leads next; by default the player who is acting. If they are out, the next does."""
    ranks: Set[Rank] = attrs.field(default=frozenset(), kw_only=True)
    """The ranks that caused the clear, for other rules to read."""


@attrs.frozen
class KeepTable:
    """Cancel any :class:`ClearTable` that is waiting, including one yielded at the same stage."""


@attrs.frozen
class CountAs:
    """Change what the play on the table counts as, for the next player and for every rule.

    ``CountAs(Play(table.cards | move.cards))`` joins a play to the group under it.
    ``CountAs(move, ranked_as=table)`` lets a play take over the rank of the play under it. If
    several rules yield this, the last counts.
    """

    play: Play = attrs.field(validator=validators.instance_of(Play))
    """The new play to beat. Its cards must have been played to this trick."""
    ranked_as: Play | None = attrs.field(
        default=None, validator=validators.optional(validators.instance_of(Play)), kw_only=True
    )
    """A play from which ``play`` takes its shape, rank and strength, but not size or suits."""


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
    """The class of effect that is meant, such as :class:`Revolt`, or several; by default all."""
    rules: frozenset[str] | None = attrs.field(default=None, converter=_ids, kw_only=True)
    """The id of the rule whose effects are meant, or several; by default every other rule."""


@attrs.frozen
class Cancel(Amendment):
    """Drop effects that other rules have yielded at this stage, as in ``Cancel(Revolt)``.

    ``kinds`` is a class of effect or several, and ``rules`` is a rule's id or several. By default
    every effect of every other rule is dropped.

    A rule's own effects are never dropped, so the rule can yield a replacement. Cancelled effects
    are left out of :attr:`PlayContext.effects`. A ``Cancel`` that gives ``rules`` and no ``kinds``
    also drops any :class:`Cancel` or :class:`Delay` that those rules have yielded.
    """


@attrs.frozen
class Delay(Amendment):
    """Put off effects that other rules have yielded at this stage, until the table has cleared.

    ``kinds`` and ``rules`` say which effects, as for :class:`Cancel`. The effects are carried out
    before the next lead, unless a :class:`Cancel` drops them.
    """


@attrs.frozen
class Unlock:
    """Lift the :class:`Lock` that this rule has put on the table."""

    every: bool = attrs.field(default=False, kw_only=True)
    """Lift the locks of all rules."""


@attrs.frozen(kw_only=True)
class ReverseDirection:
    """Reverse the direction of play. If several rules yield this at once, only the first counts."""

    lasts: Literal["game", "trick"] = attrs.field(default="game", validator=_LASTS)
    """With ``"trick"``, the direction changes back when the table clears."""


@attrs.frozen
class Skip:
    """Make the next players lose their turn.

    Skips from several rules add up. If every other player is skipped, the table clears.
    """

    count: int = attrs.field(default=1, validator=validators.instance_of(int))
    """How many players are skipped."""
    as_pass: bool = attrs.field(default=False, kw_only=True)
    """Whether a skip counts as a pass. Under ``pass-lock``, the player then sits out the trick."""


@attrs.frozen
class SitOut:
    """Give a player no more turns until the table clears. They still lead if their play wins."""

    player: int
    """Who sits out."""


@attrs.frozen
class GiveTurn:
    """Give the next turn, or the coming lead, to a player. If several rules do, the last counts."""

    player: int
    """Who gets the turn."""


@attrs.frozen
class DealFrom:
    """Start the deal at a player, so that any odd cards go to them and the players after them.

    Only the hook ``before_deal`` may yield this.
    """

    player: int
    """Who gets the first card."""


@attrs.frozen
class DealSizes:
    """Deal hands of these sizes, and set the other cards aside.

    Only the hook ``before_deal`` may yield this. If several rules do, the last counts.
    """

    sizes: Sequence[int]
    """How many cards each player gets: at least one each, and in all no more than usual."""


@attrs.frozen
class GoOut:
    """Make a player go out now, as if they had played their last card. Their hand is set aside."""

    player: int
    """Who goes out."""


@attrs.frozen
class Demote:
    """Send a player to the bottom of this game's ranking, as miyako-ochi does.

    The player ranks above only those who were demoted earlier and those who are disqualified. Their
    hand is set aside face down, unless they play on.
    """

    player: int
    """Who is demoted."""
    plays_on: bool = attrs.field(default=False, converter=bool, kw_only=True)
    """Whether the player keeps their hand and goes on playing. Their place does not improve."""


@attrs.frozen
class Disqualify:
    """Put a player out of the game for a foul, and set their hand aside face down.

    The player ranks below everybody except those who were disqualified earlier.
    """

    player: int
    """Who has fouled."""


@attrs.frozen
class EndGame:
    """End the game now, dropping any effects and questions that are still waiting.

    If several rules yield this, only the first counts.
    """

    order: Sequence[int]
    """How to rank the players who have no place yet, best first. Anybody left out ranks lower."""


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
