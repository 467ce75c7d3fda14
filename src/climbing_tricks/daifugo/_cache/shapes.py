"""Remembering the plays of the shapes that keep to one suit."""

from __future__ import annotations

import functools
import threading
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Final, TypeAlias

from climbing_tricks._core.cache.edits import is_built_in
from climbing_tricks._core.cache.tables import Column, Index, Table
from climbing_tricks._core.rules.hooks import call, yielded
from climbing_tricks._core.values.cards import cards_of
from climbing_tricks._core.values.masks import Mask
from climbing_tricks.daifugo._engine.many import MOST_LISTED, Plays
from climbing_tricks.daifugo._engine.shapes import SUITS_WITH_JOKERS, AddedShape, Lister

if TYPE_CHECKING:
    from climbing_tricks._core.cache.keeper import Keeper
    from climbing_tricks.daifugo._model.answers import Shape
    from climbing_tricks.daifugo._model.moves import Play

_INDEX_AFTER: Final = 150
"""A suit is indexed once this many holdings have come up in it, since the index is slow to make."""
_PLAYS_A_STEP: Final = 200

Indexing: TypeAlias = "Iterator[Index | None]"
"""Makes a suit's index in short steps, so that no one move waits for thousands of plays."""


def tabled(rule: str, shape: Shape, deck: Mask, largest_group: int, keeper: Keeper) -> AddedShape:
    """Return a shape with tables. Rule sets that have a built-in shape in common share them."""
    if is_built_in(type(shape)):
        return _shared(rule, shape, deck, largest_group)
    added = TabledShape(rule, shape, deck, largest_group)
    for suit in added.suits:
        keeper.track(suit)
    return added


class TabledShape(AddedShape):
    """A shape that is asked about each holding of a suit only once."""

    def __init__(self, rule: str, shape: Shape, deck: Mask, largest_group: int) -> None:
        self.suits: list[_Suit] = []
        super().__init__(rule, shape, deck, largest_group)

    def by_suit(self, shape: Shape) -> Lister:
        """Return what lists the plays of a shape that keeps to one suit."""
        may_index = bool(call(self.rule, getattr, shape, "ignores_other_cards"))
        ask, index = partial(self.ask, shape), partial(self._index, shape) if may_index else None
        suits = [_Suit(self.deck & cards, ask, index) for cards in SUITS_WITH_JOKERS]
        self.suits += suits
        return Table([suit.column for suit in suits])

    def _index(self, shape: Shape, suit: Mask) -> Indexing:
        plays = call(self.rule, iter, call(self.rule, shape.plays, cards_of(suit)) or ())
        answers: list[tuple[str, object]] = []
        while some := yielded(self.rule, islice, plays, _PLAYS_A_STEP):
            answers += some
            yield None
        listed = self.checked(answers, suit)
        yield None
        yield Index(listed)


_shared: Final = functools.lru_cache(maxsize=16)(TabledShape)


class _Suit:
    """Works out the plays within one suit: at first by asking the shape, later from an index."""

    def __init__(self, cards: Mask, ask: Lister, index: Callable[[Mask], Indexing] | None) -> None:
        self.column = Column(cards, self._plays)
        self._ask = ask
        self._begin_index = index
        """``None`` if no index may be made."""
        self._indexer = threading.Lock()
        self.clear()

    def clear(self) -> None:
        """Forget every play."""
        self.column.clear()
        self._known: dict[Mask, tuple[Play, ...]] = {}
        """The first holdings that came up, with their plays, to try an index on."""
        self._index: Index | None = None
        self._indexing = self._begin_index(self.column.cards) if self._begin_index else iter(())

    def _go_on_indexing(self) -> None:
        with self._indexer:
            index = next(self._indexing, None)
        # A shape whose promise is seen to be false is simply asked from here on.
        if index and all(index.among(held) == plays for held, plays in [*self._known.items()]):
            self._index = index

    def _plays(self, cards: Mask) -> Plays:
        if self._index is None and len(self._known) >= _INDEX_AFTER:
            self._go_on_indexing()
        known, index = self._known, self._index
        plays: Plays
        if index is not None and len(plays := index.among(cards)) <= MOST_LISTED:
            return plays
        plays = self._ask(cards)
        if len(known) < _INDEX_AFTER and isinstance(plays, tuple):
            known[cards] = plays
        return plays
