"""What the rules settle before any card is dealt."""

from __future__ import annotations

from typing import Any

import attrs
from attrs import validators

from climbing_tricks._core.values.cards import ALL_CARDS, NO_CARDS, CardSet
from climbing_tricks._core.values.text import Text
from climbing_tricks.daifugo._model.classes import SocialClass

_CARDS = validators.instance_of(CardSet)
_COUNT = validators.and_(validators.instance_of(int), validators.ge(0))
_TITLES: Any = validators.deep_iterable(
    validators.instance_of(Text), validators.and_(validators.min_len(5), validators.max_len(5))
)


@attrs.frozen(kw_only=True)
class Setup:
    """The deck and the other settings that stay the same for a whole match.

    A rule changes them in :meth:`Rule.configure`, by returning a copy from :func:`attrs.evolve`.
    """

    players: int
    """The number of players. A rule can read this, but cannot change it."""
    deck: CardSet = attrs.field(default=ALL_CARDS.naturals, validator=_CARDS)
    """The cards in use."""
    set_aside: int = attrs.field(default=0, validator=_COUNT)
    """How many cards stay face down in the zone ``"aside"``. All the others are dealt."""
    always_dealt: CardSet = attrs.field(default=NO_CARDS, validator=_CARDS)
    """The cards that are never set aside."""
    largest_group: int = attrs.field(default=6, validator=[_COUNT, validators.ge(1)])
    """The most cards in a group."""
    jokers_declare_suits: bool = False
    """Whether a joker in a group of up to four says which suit it stands for."""
    lone_jokers_declare: bool = False
    """Whether a single joker may say which card it is, as in ``JK=8H``, and is then that card."""
    pass_is_final: bool = False
    """Whether a player who passes sits out the rest of the trick."""
    owner_answers: bool = False
    """Whether a player gets a turn to beat their own play, once all the others have passed."""
    leader_may_pass: bool = False
    """Whether the leader may pass. Twenty passes in a row then end the game by lot."""
    titles: tuple[Text, ...] = attrs.field(
        factory=lambda: tuple(social_class.label for social_class in SocialClass),
        validator=_TITLES,
    )
    """The names of the five classes, from the highest down."""
