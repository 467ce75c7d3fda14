"""What the encoding and the adapters need of the engine's private parts in order to deal.

That is mostly chance as a series of single *picks*. A pick is a card's index, or :data:`LOTS` plus
an item's place in a lot.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from climbing_tricks._core.engine import flow
from climbing_tricks._core.engine.chance import (
    SECRET_BYTES,
    Chance,
    Draw,
    Recorded,
    Seed,
    hand_out,
    make_secret,
)
from climbing_tricks._core.engine.holder import hold
from climbing_tricks._core.engine.position import Position
from climbing_tricks._core.state import State, begin
from climbing_tricks._core.values.cards import CardSet
from climbing_tricks._core.values.makers import maker_of
from climbing_tricks._core.values.masks import Mask, indexes
from climbing_tricks._core.values.match import Origin
from climbing_tricks._core.values.moves import M
from climbing_tricks._core.view import View

MAX_MOVES: Final = flow.MAX_MOVES
LOTS: Final = 54
PICKS: Final = LOTS + 256
_NO_SECRET: Final = bytes(SECRET_BYTES)
_origin: Final = maker_of(Origin)


def indexes_of(cards: CardSet) -> tuple[int, ...]:
    """Return the indexes of some cards, lowest first."""
    return tuple(indexes(cards._mask))


class Wanted(NamedTuple):
    """The picks that chance must make next: so many different ones, each equally likely."""

    among: tuple[int, ...]
    number: int


class _ShortError(Exception):
    """The picks ran out."""


class _Picked(Chance):
    """Luck that a series of picks decides. A deal's picks are each player's cards in turn."""

    def __init__(self, picks: Sequence[int]) -> None:
        self._left = picks

    def set_aside(self, position: Position, count: int, always_dealt: Mask) -> Mask:
        if not always_dealt:
            return 0  # what the deal leaves over is just as random
        spare = indexes(position.engine.deck & ~always_dealt)
        return sum(1 << index for index in self._take(spare, count))

    def deal(
        self, position: Position, cards: Mask, receivers: Sequence[int], label: str
    ) -> tuple[Mask, ...]:
        return hand_out(position, self._take(indexes(cards), len(receivers)), sorted(receivers))

    def draw_cards(self, position: Position, cards: Mask, count: int) -> Draw:
        return tuple(self._take(indexes(cards), count))

    def draw_lots(self, position: Position, count: int) -> Draw:
        return tuple(pick - LOTS for pick in self._take(range(LOTS, LOTS + count), count))

    def _take(self, among: Iterable[int], number: int) -> Sequence[int]:
        taken, self._left = self._left[:number], self._left[number:]
        if len(taken) < number:
            raise _ShortError(Wanted(tuple(among), number))
        return taken


class _Repeated(Recorded):
    """Luck that repeats a state's, and notes the picks that would have given it."""

    def __init__(self, state: State[M]) -> None:
        super().__init__(state._position.draws)
        self._hands = state._position.origin.hands or ()
        self.picks: list[int] = []
        self.shuffles = 0

    def set_aside(self, position: Position, count: int, always_dealt: Mask) -> Mask:
        aside = position.engine.deck & ~sum(self._hands)
        self.picks += indexes(aside) if always_dealt else ()
        return aside

    def deal(
        self, position: Position, cards: Mask, receivers: Sequence[int], label: str
    ) -> tuple[Mask, ...]:
        self.shuffles += 1
        self.picks += [index for hand in self._hands for index in indexes(hand)]
        return self._hands

    def draw_cards(self, position: Position, cards: Mask, count: int) -> Draw:
        drawn = super().draw_cards(position, cards, count)
        self.picks += drawn
        return drawn

    def draw_lots(self, position: Position, count: int) -> Draw:
        order = super().draw_lots(position, count)
        self.picks += [LOTS + place for place in order]
        return order


def first_game(like: View[M], seed: Seed | None) -> State[M]:
    """Start a match like the new match that a view shows, without checking its setup again."""
    return hold(begin(like.rules, _origin(like._carry, make_secret(seed), None, None)))


def deal(like: State[M], picks: Sequence[int]) -> State[M] | Wanted:
    """Deal a game again, with picks in place of all chance, or say which are missing."""
    try:
        return hold(_deal_again(like, _Picked(picks)))
    except _ShortError as short:
        return Wanted(*short.args[0])


def advance(state: State[M], move: M, picks: Sequence[int]) -> State[M] | Wanted:
    """Make a legal move, with picks in place of all chance, or say which are missing."""
    try:
        return hold(flow.advance(state._position, move, _Picked(picks)))
    except _ShortError as short:
        return Wanted(*short.args[0])


def is_reshuffled(state: State[M]) -> bool:
    """Say whether a state's deal is one that its rules shuffle again, short of the last shuffle."""
    chance = _Repeated(state)
    _deal_again(state, chance)
    return chance.shuffles > 1


def picks_of(state: State[M]) -> list[int]:
    """Return all the picks that lead to a state."""
    chance = _Repeated(state)
    position = _deal_again(state, chance)
    for move in state.moves:
        position = flow.advance(position, move, chance)
    return chance.picks


def _deal_again(like: State[M], chance: Chance) -> Position:
    return begin(like.rules, Origin(like._position.origin.carry, _NO_SECRET), chance)
