"""Listing the plays of the shapes that rules add."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Iterator, Sequence
from operator import and_
from typing import Final, TypeAlias

from climbing_tricks._core.rules.hooks import Hook, call, collect, expect
from climbing_tricks._core.rules.memory import check_frozen
from climbing_tricks._core.values.cards import FOLD, JOKER_MASK, SUITS, cards_of, indexes
from climbing_tricks._core.values.containers import Memo
from climbing_tricks._core.values.errors import RuleError
from climbing_tricks.daifugo._engine.groups import Lister
from climbing_tricks.daifugo._model.answers import Shape
from climbing_tricks.daifugo._model.moves import GROUP, Play

Plays: TypeAlias = tuple[Play, ...]
_INDEX_AFTER: Final = 600
"""A shape's suits are indexed after this many questions, when it is clearly in heavy use."""


def adopt(rule: str, shape: object, deck: int) -> AddedShape:
    """Check a rule's shape. Rule sets that have it in common share what is known of it."""
    checked = expect(rule, shape, Shape)
    check_frozen(rule, checked, "data in a shape")
    return _adopt(rule, checked, deck)


class AddedShape:
    """A rule's shape, with its answers checked and, within one suit, remembered."""

    def __init__(self, rule: str, shape: Shape, deck: int) -> None:
        self.rule = rule
        self.shape = shape
        self.name = getattr(shape, "name", GROUP)
        if not isinstance(self.name, str) or self.name in (GROUP, ""):
            raise RuleError(rule, "must give its shape a name of its own")
        self._asked = itertools.count()
        usual, other = (
            self._lister(shape, deck),
            expect(rule, call(rule, shape.when_reversed), Shape),
        )
        self._listers = (usual, usual if other == shape else self._lister(other, deck))

    def lister(self, is_reversed: bool) -> Lister:
        """Return what lists this shape's plays: by suit if they have one, lowest step and size."""
        return self._listers[is_reversed]

    def beaters(self, table: Play, is_reversed: bool) -> Lister:
        """Return what lists the plays that beat one of this shape."""
        plays, size, rule, beats = self.lister(is_reversed), table.size, self.rule, self.shape.beats
        return lambda hand: tuple(
            [p for p in plays(hand) if p.size == size and call(rule, beats, p, table, is_reversed)]
        )

    def _lister(self, shape: Shape, deck: int) -> Lister:
        ask = functools.partial(self._ask, shape)
        if not call(self.rule, getattr, shape, "is_one_suit"):
            return functools.lru_cache(maxsize=1)(ask)
        suits = [
            (mask, _OneSuit(ask, deck & (mask | JOKER_MASK), self._asked))
            for mask in (suit.cards._mask for suit in SUITS)
        ]
        by_jokers = [[(*suit, dict[int, Plays]()) for suit in suits] for _ in range(4)]

        def plays(hand: int) -> Plays:
            found: Plays = ()
            for mask, suit, known in by_jokers[hand >> 52]:
                if (some := known.get(key := (hand & mask) % FOLD)) is None:
                    some = known[key] = suit.plays(hand)
                found += some
            return found

        return plays

    def _ask(self, shape: Shape, cards: int) -> Plays:
        found: dict[str, Play] = {}
        for rule, item in collect([Hook(self.rule, shape.plays)], cards_of(cards)):
            play = expect(rule, item, Play)
            if play.shape != self.name or play._mask & ~cards:
                raise RuleError(rule, "made a play of another shape, or of cards it was not given")
            # Notation could not tell any other play from a group.
            if play.low < play.high and play._mask & ~JOKER_MASK:
                found[play._key] = play
        return tuple(sorted(found.values(), key=lambda p: (p.low, p.size, p._mask, p._key)))


_adopt: Final = functools.lru_cache(maxsize=16)(AddedShape)


class _OneSuit:
    """Lists the plays within one suit: at first by asking the shape, later from an index."""

    def __init__(self, ask: Lister, suit: int, asked: Iterator[int]) -> None:
        self._ask = ask
        self._suit = suit
        self._asked = asked
        self._indexed: Lister | None = None

    def plays(self, cards: int) -> Plays:
        """Return the plays that a hand has in this suit."""
        if self._indexed is None:
            if next(self._asked) < _INDEX_AFTER:
                return self._ask(cards & self._suit)
            self._indexed = _index(self._ask(self._suit), self._suit)
        return self._indexed(cards)


def _index(plays: Plays, suit: int) -> Lister:
    """Return what picks, from all of a suit's plays, those that need no missing card."""
    # Sets of plays are masks too. The first play has the highest bit, which is the fastest to find.
    backwards = plays[::-1]
    without = {
        card: int("0" + "".join(["0" if play._mask >> card & 1 else "1" for play in plays]), 2)
        for card in indexes(suit)
    }
    everything, low, high = (1 << len(plays)) - 1, suit & 0xFFFFFFF, suit & ~0xFFFFFFF
    avoiding = Memo[int, int](
        lambda missing: functools.reduce(and_, [without[c] for c in indexes(missing)], everything)
    )

    def pick(cards: int) -> Plays:
        possible, found = avoiding[low & ~cards] & avoiding[high & ~cards], []
        while possible:
            at = possible.bit_length() - 1
            found.append(backwards[at])
            possible ^= 1 << at
        return tuple(found)

    return pick


def together(listers: Sequence[Lister]) -> Lister:
    """Return what lists the groups, which come first, and then the plays of each added shape."""
    if len(listers) == 1:
        return listers[0]
    if len(listers) == 2:
        groups, others = listers
        return lambda hand: groups(hand) + others(hand)
    return lambda hand: distinct([play for lister in listers for play in lister(hand)])


def distinct(plays: Sequence[Play]) -> Plays:
    """Keep the first of the plays that are written alike."""
    found: dict[str, Play] = {}
    for play in plays:
        found.setdefault(play._text, play)
    return tuple(found.values())
