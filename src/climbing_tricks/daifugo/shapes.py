"""Listing the plays of the shapes that rules add."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from climbing_tricks.core.cards import ALL_MASK, JOKER_MASK, SUITS, cards_of
from climbing_tricks.core.errors import RuleError
from climbing_tricks.core.hooks import Hook, call, collect, expect
from climbing_tricks.daifugo.answers import Shape
from climbing_tricks.daifugo.groups import Lister
from climbing_tricks.daifugo.moves import GROUP, Play

_BY_SUIT: Final = tuple(suit.cards._mask | JOKER_MASK for suit in SUITS)
_MAX_KEPT: Final = 100_000


class AddedShape:
    """A rule's shape, with its answers checked and remembered."""

    def __init__(self, rule: str, shape: Shape) -> None:
        self.rule = rule
        self.shape = expect(rule, shape, Shape)
        self.name = getattr(shape, "name", GROUP)
        if not isinstance(self.name, str) or self.name in (GROUP, ""):
            raise RuleError(rule, "must give its shape a name of its own")
        self._parts = _BY_SUIT if call(rule, getattr, shape, "is_one_suit") else (ALL_MASK,)
        self._known: tuple[dict[int, tuple[Play, ...]], ...] = ({}, {})
        self._interned: dict[str, Play] = {}
        self._kept = 0

    def lister(self, is_reversed: bool) -> Lister:
        """Return what lists this shape's plays."""
        known, parts = self._known[is_reversed], self._parts

        def plays(hand: int) -> tuple[Play, ...]:
            found: tuple[Play, ...] = ()
            for part in parts:
                some = known.get(hand & part)
                found += self._learn(hand & part, is_reversed) if some is None else some
            return found

        return plays

    def beaters(self, table: Play, is_reversed: bool) -> Lister:
        """Return what lists the plays that beat one of this shape."""
        plays, size, rule, beats = self.lister(is_reversed), table.size, self.rule, self.shape.beats
        return lambda hand: tuple(
            [p for p in plays(hand) if p.size == size and call(rule, beats, p, table, is_reversed)]
        )

    def _learn(self, cards: int, is_reversed: bool) -> tuple[Play, ...]:
        if self._kept > _MAX_KEPT:
            self._kept = 0
            self._interned.clear()
            for known in self._known:
                known.clear()
        found: dict[str, Play] = {}
        for rule, item in collect(
            [Hook(self.rule, self.shape.plays)], cards_of(cards), is_reversed
        ):
            play = expect(rule, item, Play)
            if play.shape != self.name or play._mask & ~cards:
                raise RuleError(rule, "made a play of another shape, or of cards it was not given")
            # Notation could not tell such a play from a group.
            if play.low < play.high and play._mask & ~JOKER_MASK:
                found[play._key] = play
        if len(found) > _MAX_KEPT // 10:
            return tuple(found.values())
        plays = tuple(map(self._interned.setdefault, found, found.values()))
        self._known[is_reversed][cards] = plays
        self._kept += 1 + len(plays) // 4
        return plays


def together(listers: Sequence[Lister]) -> Lister:
    """Return what lists the groups, which come first, and then the plays of each added shape."""
    if len(listers) == 1:
        return listers[0]
    if len(listers) == 2:
        groups, others = listers
        return lambda hand: groups(hand) + others(hand)
    return lambda hand: distinct([play for lister in listers for play in lister(hand)])


def distinct(plays: Sequence[Play]) -> tuple[Play, ...]:
    """Keep the first of the plays that are written alike."""
    found: dict[str, Play] = {}
    for play in plays:
        found.setdefault(play._text, play)
    return tuple(found.values())
