"""What a rule of either game can ask the engine to do."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, TypeAlias, TypeVar

import attrs

from climbing_tricks._core.rules.ask import Ask
from climbing_tricks._core.rules.memory import Memory
from climbing_tricks._core.values.cards import CardSet
from climbing_tricks._core.values.text import Text
from climbing_tricks._core.values.zones import Zone

T = TypeVar("T")


@attrs.frozen(repr=False)
class MoveCards:
    """Move cards from one zone to another. A zone with a new name starts empty and face down.

    The players whose hands are involved see which cards move. Everybody does if either zone is
    face up; the rest learn only how many.
    """

    source: Zone
    """Where the cards are."""
    target: Zone
    """Where they go."""
    cards: CardSet | None = None
    """Which cards; by default all that are there."""
    draw: int | None = attrs.field(default=None, kw_only=True)
    """Move only this many of the cards, picked at random. If there are fewer, all of them move."""
    seen_by: Sequence[int] | None = attrs.field(default=(), kw_only=True)
    """Further players who see which cards move, or ``None`` for everybody."""


@attrs.frozen(repr=False)
class ShowCards:
    """Show cards without moving them. The other players learn only how many were shown."""

    zone: Zone
    """Where the cards are."""
    cards: CardSet | None = None
    """Which cards; by default all that are there."""
    to: Sequence[int] | None = attrs.field(default=None, kw_only=True)
    """Who sees them, or ``None`` for everybody."""


@attrs.frozen
class TurnFaceUp:
    """Keep a hand or a zone face up for the rest of the game, so that everybody sees its cards.

    A view has such a zone in ``face_up``, and such a hand in ``open_hands``.
    """

    zone: Zone
    """A player's number, or a zone's name."""
    is_up: bool = attrs.field(default=True, converter=bool, kw_only=True)
    """``False`` undoes an earlier ``TurnFaceUp``. It cannot hide a zone that is always face up."""


@attrs.frozen(repr=False, init=False)
class Remember:
    """Store a new value in the rule's :class:`Memory`, as in ``Remember(self.memory, 3)``."""

    memory: Memory[Any]
    """The rule's own memory, ``self.memory``."""
    value: object
    """The new value, which must be immutable."""

    def __init__(self, memory: Memory[T], value: T) -> None:  # so that mypy matches the two
        self.__attrs_init__(memory, value)


@attrs.frozen(repr=False)
class Announce:
    """Tell the players something in the rule's own words, as an :class:`Announced` event."""

    text: Text | str
    """What to say."""
    to: Sequence[int] | None = attrs.field(default=None, kw_only=True)
    """Who hears it, or ``None`` for everybody. The others notice nothing."""


@attrs.frozen
class ChangeSeats:
    """Change the playing order. Players keep their numbers."""

    seating: Sequence[int]
    """Every player, clockwise."""


@attrs.frozen(repr=False)
class Later:
    """Run a function later in this stage, when it can see what the other effects have done.

    The function runs after the stage's immediate effects have been carried out, and after the
    questions before it have been answered.
    """

    step: Callable[[Any], Iterable[object]]
    """Called as ``step(game)`` with a fresh context. It yields more effects."""
    order: int = attrs.field(default=0, kw_only=True)
    """A stage's steps run from the lowest order up. ``Ask`` and ``DrawLots`` have order 0."""
    player: int | None = attrs.field(default=None, kw_only=True)
    """The ``player`` of the step's context; by default the same as in the hook that yielded it."""


@attrs.frozen(repr=False)
class DrawLots(Generic[T]):
    """Shuffle up to 256 items in public. The order follows from the match's seed, like the deal."""

    items: Sequence[T]
    """The items to shuffle, such as players' numbers."""
    then: Callable[[Any, tuple[T, ...]], Iterable[object]]
    """Called as ``then(game, shuffled_items)`` with a fresh context. It yields more effects."""


Effect: TypeAlias = (
    Ask
    | MoveCards
    | ShowCards
    | TurnFaceUp
    | Remember
    | Announce
    | ChangeSeats
    | Later
    | DrawLots[Any]
)
"""An effect that works in both games."""
