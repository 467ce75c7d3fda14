"""All that the encoding and the adapters need of the engine's private parts.

That is a free pick of cards without listing it, and chance as a series of single *picks*. A pick is
a card's index, or :data:`LOTS` plus an item's place in a lot.
"""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Final, NamedTuple

import attrs

from climbing_tricks._core.engine import agenda
from climbing_tricks._core.engine.chance import SECRET_BYTES
from climbing_tricks._core.engine.log import History
from climbing_tricks._core.engine.position import Draw, Position
from climbing_tricks._core.rules.hooks import call
from climbing_tricks._core.state import State, begin, wrap
from climbing_tricks._core.values.cards import CardSet, cards_of, indexes
from climbing_tricks._core.values.events import CardsMoved, Dealt, LotsDrawn
from climbing_tricks._core.values.match import Origin
from climbing_tricks._core.values.moves import CardChoices, M, Move
from climbing_tricks.mighty._engine.position import KITTY
from climbing_tricks.mighty._engine.start import MOST_SHUFFLES

MAX_MOVES: Final = agenda.MAX_MOVES
LOTS: Final = 54
PICKS: Final = LOTS + 256
_NO_SECRET: Final = bytes(SECRET_BYTES)


class FreePick(NamedTuple):
    """Every move that picks some cards from a pool."""

    pool: CardSet
    sizes: range
    make: Callable[[CardSet], Any]


def split_picks(moves: Sequence[M]) -> tuple[FreePick | None, Sequence[M]]:
    """Return the free pick among some legal moves, if there is one, and the other moves."""
    if not isinstance(moves, CardChoices):
        return None, moves
    pick = FreePick(cards_of(moves.pool), moves.sizes, moves.make)
    return pick if len(moves) > len(moves.others) else None, moves.others


class Wanted(NamedTuple):
    """The picks that chance must make next: so many different ones, each equally likely."""

    among: tuple[int, ...]
    number: int


class _ShortError(Exception):
    """The picks ran out."""


class _Picks:
    """Answers the engine's draws from a series of picks."""

    def __init__(self, picks: Sequence[int]) -> None:
        self._left = picks

    def take(self, among: Iterable[int], number: int) -> Sequence[int]:
        """Use up some picks."""
        taken, self._left = self._left[:number], self._left[number:]
        if len(taken) < number:
            raise _ShortError(Wanted(tuple(among), number))
        return taken

    def draw(self, items: Sequence[int], number: int) -> Draw:
        """Draw cards by their indexes, or lots, which come as a range."""
        offset = LOTS if isinstance(items, range) else 0
        return tuple(pick - offset for pick in self.take([offset + i for i in items], number))

    def after(self, draws: tuple[Draw, ...]) -> Any:
        """Return what pins a game's draws: these first, and then as many as it needs."""
        return lambda turn, *asked: draws[turn] if turn < len(draws) else self.draw(*asked)


def deal(like: State[M], picks: Sequence[int]) -> State[M] | Wanted:
    """Deal a game again, with picks in place of all chance, or say which are missing."""
    origin, source = Origin(like._position.origin.carry, _NO_SECRET), _Picks(picks)
    try:
        draws: tuple[Draw, ...] = ()
        while len(draws) < _early_lots(blank := begin(like.rules, origin, draws)):
            size = len(blank.draws[len(draws)])
            draws += (source.draw(range(size), size),)
        for _ in range(MOST_SHUFFLES):
            if not _is_rejected(blank, hands := _hands(blank, source)):
                break
        return _unpinned(begin(like.rules, attrs.evolve(origin, hands=hands), source.after(draws)))
    except _ShortError as short:
        return Wanted(*short.args[0])


def advance(state: State[M], move: M, picks: Sequence[int]) -> State[M] | Wanted:
    """Make a legal move, with picks in place of all chance, or say which are missing."""
    position = state._position
    advance = position.engine.game.advance
    if not picks and len((after := advance(position, move)).draws) == len(position.draws):
        return wrap(after)
    position = copy.copy(position)
    position.pinned = _Picks(picks).after(position.draws)
    try:
        return _unpinned(advance(position, move))
    except _ShortError as short:
        return Wanted(*short.args[0])


def is_reshuffled(state: State[Move]) -> bool:
    """Say whether a state's deal is one that its rules shuffle again, short of the last shuffle."""
    position: Position = state._position
    origin, early = position.origin, position.draws[: _early_lots(position)]
    blank = begin(state.rules, Origin(origin.carry, _NO_SECRET), early)
    return _is_rejected(blank, origin.hands or ())


def picks_of(state: State[Move]) -> list[int]:
    """Return all the picks that lead to a state."""
    position: Position = state._position
    hands, drawn = position.origin.hands or (), [*_drawn(position)]
    dealt = indexes(position.engine.deck & ~sum(hands)) if _always_dealt(position) else []
    dealt += [index for hand in hands for index in indexes(hand)]
    early = sum(map(len, position.draws[: _early_lots(position)]))
    return drawn[:early] + dealt * (MOST_SHUFFLES if is_reshuffled(state) else 1) + drawn[early:]


def _drawn(position: Position) -> Iterator[int]:
    """Yield the picks of all draws. Only the events tell lots from cards."""
    for event in History(position.log, position.secrets):
        if isinstance(event, LotsDrawn):
            yield from (LOTS + place for place in event.order)
        elif isinstance(event, CardsMoved) and event.picked_by == "chance" and event.cards:
            yield from indexes(event.cards._mask)


def _early_lots(position: Position) -> int:
    """Count the lots that were drawn before the deal, and so may decide who gets how many cards."""
    kinds = [type(event) for event in History(position.log, ())]
    return kinds[: kinds.index(Dealt)].count(LotsDrawn)


def _hands(blank: Position, source: _Picks) -> tuple[int, ...]:
    """Pick hands as large as those of another deal."""
    sizes, left = [hand.bit_count() for hand in blank.origin.hands or ()], blank.engine.deck
    if kept := _always_dealt(blank):
        aside = source.take(indexes(left & ~kept), left.bit_count() - sum(sizes))
        left -= sum(1 << index for index in aside)
    cards = iter(source.take(indexes(left), sum(sizes)))
    return tuple(sum(1 << next(cards) for _ in range(size)) for size in sizes)


def _always_dealt(position: Any) -> int:
    mask: int = getattr(position.engine.setup, "always_dealt", CardSet())._mask
    return mask


def _is_rejected(blank: Any, hands: tuple[int, ...]) -> bool:
    """Ask Mighty's rules about a shuffle, since the engine does not ask about given hands."""
    engine = blank.engine
    if not (hooks := getattr(engine, "rejects_deal", ())):
        return False
    position = copy.copy(blank)
    position.phase, position.hands = "deal", hands
    position.put(KITTY, engine.deck - sum(hands))
    return any(call(rule, rejects, engine.game.context(position, None)) for rule, rejects in hooks)


def _unpinned(position: Position) -> State[Any]:
    position.pinned = ()
    return wrap(position)
