"""What a rule can tell the sampler about hidden cards."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

import attrs

from climbing_tricks._core.values.cards import CardSet
from climbing_tricks._core.values.zones import Zone


@attrs.frozen(repr=False)
class Clue:
    """A fact that a view's history shows under some rule. Make one with a class method.

    ``at`` is an index into :attr:`View.history`. The engine already follows every card that was
    played, moved or shown, so a clue is for what can be deduced beyond that. It must be certain.
    """

    _kind: Literal["lacks", "holds", "first"]
    _at: int = attrs.field(validator=attrs.validators.instance_of(int))
    _zone: Zone
    _cards: tuple[CardSet, ...] = attrs.field(
        validator=attrs.validators.deep_iterable(attrs.validators.instance_of(CardSet))
    )

    @classmethod
    def lacks(cls, zone: Zone, cards: CardSet, *, at: int) -> Clue:
        """Say that a hand or zone held none of these cards just before that event."""
        return cls("lacks", at, zone, (cards,))

    @classmethod
    def holds(cls, zone: Zone, cards: CardSet, *, at: int) -> Clue:
        """Say that a hand or zone held all of these cards just before that event."""
        return cls("holds", at, zone, (cards,))

    @classmethod
    def first_in(cls, order: Iterable[CardSet], *, at: int) -> Clue:
        """Say that the :class:`CardsMoved` at that index took its source's first cards in an order.

        The order lists sets of equal cards. One that it leaves out may have moved or stayed.
        """
        return cls("first", at, "", tuple(order))
