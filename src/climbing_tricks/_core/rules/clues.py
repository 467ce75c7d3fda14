"""What a rule can tell the sampler about hidden cards."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

import attrs

from climbing_tricks._core.values.cards import CardSet
from climbing_tricks._core.values.zones import Zone


@attrs.frozen(repr=False)
class Clue:
    """Something about hidden cards that a rule lets players deduce. Make one with a class method.

    A rule yields clues from its hook ``clues``, to help :func:`sample_state`. For example, a player
    who paid a king as their strongest card held no ace. The engine already follows every card that
    was played, moved or shown, so only deductions need a clue. A clue must be certain.

    In each class method, ``at`` is the index of an event in :attr:`View.history`.
    """

    _kind: Literal["lacks", "holds", "first"]
    _at: int = attrs.field(validator=attrs.validators.instance_of(int))
    _zone: Zone
    _cards: tuple[CardSet, ...] = attrs.field(
        validator=attrs.validators.deep_iterable(attrs.validators.instance_of(CardSet))
    )

    @classmethod
    def lacks(cls, zone: Zone, cards: CardSet, *, at: int) -> Clue:
        """Say that a hand or zone held none of these cards just before the event ``at``."""
        return cls("lacks", at, zone, (cards,))

    @classmethod
    def holds(cls, zone: Zone, cards: CardSet, *, at: int) -> Clue:
        """Say that a hand or zone held all of these cards just before the event ``at``."""
        return cls("holds", at, zone, (cards,))

    @classmethod
    def first_in(cls, order: Iterable[CardSet], *, at: int) -> Clue:
        """Say that the :class:`CardsMoved` event ``at`` took the cards that come first in an order.

        For a tax of the strongest cards, ``order`` runs from the strongest down. Each of its items
        is a set of cards that rank equally. The clue says nothing about cards that ``order`` leaves
        out.
        """
        return cls("first", at, "", tuple(order))
