"""Listing the plays of the shapes that rules add."""

from __future__ import annotations

import copy
from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, TypeAlias

from climbing_tricks._core.rules.frozen import check_frozen
from climbing_tricks._core.rules.hooks import Answers, call, expect, yielded
from climbing_tricks._core.values.cards import SUITS, cards_of
from climbing_tricks._core.values.errors import RuleError
from climbing_tricks._core.values.masks import JOKER_MASK, Mask, indexes
from climbing_tricks.daifugo._engine.bundles import bundles_of, with_different_suits
from climbing_tricks.daifugo._engine.many import MOST_LISTED, Plays, joined
from climbing_tricks.daifugo._model.answers import Shape
from climbing_tricks.daifugo._model.moves import GROUP, Play
from climbing_tricks.daifugo._model.runs import RunShape

Lister: TypeAlias = Callable[[Mask], Plays]
"""Given some cards, returns the plays that they make."""
GroupLister: TypeAlias = Callable[[Mask], tuple[Play, ...]]
"""The same for groups, which are never too many to list."""

SUITS_WITH_JOKERS: Final = tuple(suit.cards._mask | JOKER_MASK for suit in SUITS)
_FEW_CARDS: Final = 9
"""So few cards never make enough runs to be worth counting."""


class AddedShape:
    """A rule's shape, with its answers checked."""

    def __init__(self, rule: str, shape: Shape, deck: Mask, largest_group: int) -> None:
        check_frozen(rule, shape, "data in a shape")
        self.rule = rule
        self.shape = shape
        self.deck = deck
        self.largest_group = largest_group
        self.name = getattr(shape, "name", GROUP)
        if not isinstance(self.name, str) or self.name in (GROUP, ""):
            raise RuleError(rule, "must give its shape a name of its own")
        self.joins = bool(call(rule, getattr, shape, "joins"))
        usual = self._lister(shape)
        other = expect(rule, call(rule, shape.when_reversed), Shape)
        self.ignores_other_cards = all(
            call(rule, getattr, either, "ignores_other_cards") for either in (shape, other)
        )
        self._listers = (usual, usual if other is shape else self._lister(other))

    def plays(self, is_reversed: bool) -> Lister:
        """Return what lists this shape's plays: by suit if they have one, lowest step and size."""
        return self._listers[is_reversed]

    def beaters(self, top: Play, is_reversed: bool, cards: Mask) -> Plays:
        """Return the plays among some cards that beat a play of this shape."""
        alike = of_size(self.plays(is_reversed)(cards), top.size)
        if not alike:
            return ()
        return such_that(alike, partial(_beats, self.rule, self.shape, top, is_reversed))

    def joined_by(self, other: AddedShape) -> AddedShape:
        """Return this shape with another's plays too."""
        both = copy.copy(self)
        both.ignores_other_cards &= other.ignores_other_cards
        usual, reversed_ = zip(self._listers, other._listers, strict=True)
        both._listers = partial(_distinct_of, usual), partial(_distinct_of, reversed_)
        return both

    def ask(self, shape: Shape, cards: Mask) -> Plays:
        """Return the plays that some cards make: counted if they are many runs, or else listed."""
        if cards.bit_count() > _FEW_CARDS and isinstance(shape, RunShape) and _is_plain(shape):
            bundles = [*bundles_of(shape, cards)]
            if sum(map(len, bundles)) > MOST_LISTED:
                return joined(map(with_different_suits, bundles) if shape.suits_differ else bundles)
        return self.listed(shape, cards)

    def listed(self, shape: Shape, cards: Mask) -> tuple[Play, ...]:
        """Return the plays that a shape says some cards make."""
        return self.checked(yielded(self.rule, shape.plays, cards_of(cards)), cards)

    def checked(self, answers: Answers, cards: Mask) -> tuple[Play, ...]:
        """Return what a shape has yielded for some cards, as plays in their order."""
        found: dict[Play, None] = {}
        for rule, item in answers:
            play = expect(rule, item, Play)
            if play.shape != self.name or play._mask & ~cards:
                raise RuleError(rule, "made a play of another shape, or of cards it was not given")
            # Cards that read as a group are a group, since notation could not tell the two apart.
            if play.size > self.largest_group or not _reads_as_group(play):
                found[play] = None
        return tuple(sorted(found, key=_listing_order))

    def by_suit(self, shape: Shape) -> Lister:
        """Return what lists the plays of a shape that keeps to one suit."""
        suits = [self.deck & suit for suit in SUITS_WITH_JOKERS]
        return partial(self._ask_each, shape, suits)

    def _ask_each(self, shape: Shape, suits: Sequence[Mask], cards: Mask) -> Plays:
        plays: Plays = ()
        for suit in suits:
            plays += self.ask(shape, cards & suit) if cards & suit else ()
        return plays

    def _lister(self, shape: Shape) -> Lister:
        is_one_suit = call(self.rule, getattr, shape, "is_one_suit")
        return self.by_suit(shape) if is_one_suit else partial(self.ask, shape)


def together(listers: Sequence[Lister], cards: Mask) -> Plays:
    """Return the plays of every lister in turn. The first lists the groups."""
    plays: Plays = ()
    for lister in listers:
        plays += lister(cards)
    # Only two added shapes can have a play in common.
    return plays if len(listers) <= 2 else distinct(plays)


def such_that(plays: Plays, test: Callable[[Play], object]) -> Plays:
    """Keep the plays that pass a test."""
    return tuple(filter(test, plays)) if isinstance(plays, tuple) else plays.where(test)


def of_size(plays: Plays, size: int) -> Plays:
    """Keep the plays with so many cards."""
    if not isinstance(plays, tuple):
        return plays.of_size(size)
    return tuple([play for play in plays if play.size == size])


def distinct(plays: Plays) -> Plays:
    """Keep the first of the plays that are written alike."""
    if not isinstance(plays, tuple):
        return plays.distinct()
    found: dict[str, Play] = {}
    for play in plays:
        found.setdefault(play._text, play)
    return tuple(found.values())


def _beats(rule: str, shape: Shape, top: Play, is_reversed: bool, play: Play) -> bool:
    return call(rule, shape.beats, play, top, is_reversed)


def _is_plain(run: RunShape) -> bool:
    return type(run).plays is RunShape.plays


def _distinct_of(listers: Sequence[Lister], cards: Mask) -> Plays:
    return distinct(together(listers, cards))


def _reads_as_group(play: Play) -> bool:
    """Say whether a play is written as cards of one rank, or as jokers on their own."""
    steps = {index // 4 for index in indexes(play._mask & ~JOKER_MASK)}
    return not steps or len(steps | {joker.step for joker in play.stand_ins}) == 1


def _listing_order(play: Play) -> tuple[int, int, int, str]:
    return play.low, play.size, play._mask, play._key
