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
    """Move only this many of them, picked by chance; all of them if they are fewer."""
    seen_by: Sequence[int] | None = attrs.field(default=(), kw_only=True)
    """Other players who see them, or ``None`` for everybody."""


@attrs.frozen(repr=False)
class ShowCards:
    """Show cards where they lie. Those who do not see them learn how many were shown."""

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
    """``False`` undoes an earlier turn. It cannot hide what the game itself shows."""


@attrs.frozen(repr=False, init=False)
class Remember:
    """Replace the value of the rule's own memory."""

    memory: Memory[Any]
    """``self.memory``."""
    value: object
    """The new value, which must be immutable."""

    def __init__(self, memory: Memory[T], value: T) -> None:  # so that mypy matches the two
        self.__attrs_init__(memory, value)


@attrs.frozen(repr=False)
class Announce:
    """Put a line of the rule's own into the events."""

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
    """Go on once this stage's immediate effects have landed and earlier questions are answered."""

    step: Callable[[Any], Iterable[object]]
    """Called like a hook, with a fresh context. It yields more effects."""
    order: int = attrs.field(default=0, kw_only=True)
    """Steps of one stage run from the lowest order up. Questions and lots have order 0."""
    player: int | None = attrs.field(default=None, kw_only=True)
    """Whom the step is about, as its context's ``player``; by default whom this stage is about."""


@attrs.frozen(repr=False)
class DrawLots(Generic[T]):
    """Put up to 256 things in a random order, in public, using the game's own chance."""

    items: Sequence[T]
    """The things to order."""
    then: Callable[[Any, tuple[T, ...]], Iterable[object]]
    """Called with a fresh context and the things in the order drawn. It yields more effects."""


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
