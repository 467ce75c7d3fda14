"""What the search of Daifugō with all cards known needs from the engine."""

from __future__ import annotations

import itertools
import math
from collections.abc import Hashable, Iterable, Iterator
from operator import attrgetter
from typing import Final, Self, TypeVar, cast

from climbing_tricks._core.engine.at_once import keeping_answers
from climbing_tricks._core.engine.chance import Chance, Draw
from climbing_tricks._core.engine.flow import MAX_MOVES, advance
from climbing_tricks._core.engine.holder import hold
from climbing_tricks._core.engine.log import History
from climbing_tricks._core.engine.position import Position as SharedPosition
from climbing_tricks._core.state import State
from climbing_tricks._core.values.errors import SetupError
from climbing_tricks._core.values.masks import Mask, indexes
from climbing_tricks.daifugo._engine.position import Position
from climbing_tricks.daifugo._model.moves import Move

P = TypeVar("P", bound=Position)

_MOST_DRAWS: Final = 1000
_PAST: Final = {"chance", "draws", "engine", "log", "moves", "number", "origin", "secrets"}
_read_fields: Final = attrgetter(
    *sorted(
        {*SharedPosition.__slots__, *Position.__slots__} - _PAST - {"_hands", "memory", "zones"}
    )
)


def key_of(position: Position) -> Hashable | None:
    """Return all that bears on the rest of a game but its history, if that can be compared.

    It cannot while a rule's code is waiting to run, or when the limit on moves may be reached.
    """
    if position.question or position.delayed or position.number > MAX_MOVES // 2:
        return None
    memory, zones = position.memory.values(), position.zones.items()
    return position.hands(), _read_fields(position), *memory, *zones


def recast(position: Position, kind: type[P]) -> P:
    """Return the same moment as a position of a subclass, whose own fields are yet to be set."""
    same = kind.__new__(kind)
    position.fill(same)
    same.number, same.held = position.number, position.held
    same.turn, same.question, same.moves = position.turn, position.question, position.moves
    return same


class OpenGame:
    """Makes moves for one search, and counts what would make a position's key say too little."""

    def __init__(self) -> None:
        self.history_reads = 0
        """How often a rule has read the history."""
        self.draws = 0
        """How often chance has had a choice."""

    def watch(self, state: State[Move]) -> State[Move]:
        """Return the state to search from."""
        position = recast(_position(state), _Watched)
        position.game = self
        return hold(position)

    def key(self, state: State[Move]) -> Hashable | None:
        """Return what states share if they differ only in their history."""
        return key_of(_position(state))

    def futures(self, state: State[Move], move: Move) -> Iterator[State[Move]]:
        """Yield each state that a move can lead to: just one, unless chance has a say."""
        before, untried = _position(state), [cast("tuple[Draw, ...]", ())]
        while untried:
            luck = _Luck(untried.pop(), untried)
            after: SharedPosition = advance(before, move, luck)
            after = keeping_answers(before, after, luck) if before.held else after
            self.draws += bool(untried)
            yield hold(after)


def _position(state: State[Move]) -> Position:
    return cast("Position", state._position)


class _Watched(Position):
    __slots__ = ("game",)

    game: OpenGame

    def successor(self) -> Self:
        after = type(self).__new__(type(self))
        self.fill(after)
        after.game = self.game
        return after

    def history(self) -> History:
        self.game.history_reads += 1
        return super().history()


class _Luck(Chance):
    """Makes some given draws, and then the first that it can. It lists the others as untried."""

    def __init__(self, given: tuple[Draw, ...], untried: list[tuple[Draw, ...]]) -> None:
        self._draws, self._untried, self._made = given, untried, 0

    def draw_cards(self, position: SharedPosition, cards: Mask, count: int) -> Draw:
        ways = math.comb(cards.bit_count(), count)
        return self._one_of(itertools.combinations(indexes(cards), count), ways)

    def draw_lots(self, position: SharedPosition, count: int) -> Draw:
        return self._one_of(itertools.permutations(range(count)), math.factorial(count))

    def _one_of(self, draws: Iterable[Draw], ways: int) -> Draw:
        if self._made == len(self._draws):
            if ways > _MOST_DRAWS:
                raise SetupError("A rule leaves too much to chance for this game to be solved")
            first, *others = draws
            self._untried += [(*self._draws, other) for other in others]
            self._draws += (first,)
        self._made += 1
        return self._draws[self._made - 1]
