"""Asking Mighty's rules now what they will say in the tricks to come."""

from __future__ import annotations

import functools
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from operator import attrgetter
from typing import Final, NoReturn, TypeAlias, TypeVar, cast, overload

from climbing_tricks import mighty
from climbing_tricks._core.cache.keeper import Keeper
from climbing_tricks._core.cache.probes import OTHER, Fact
from climbing_tricks._core.values.cards import CardSet
from climbing_tricks.mighty._cache.engine import CachedEngine
from climbing_tricks.mighty._cache.facts import MightyProbe
from climbing_tricks.mighty._engine.engine import Engine
from climbing_tricks.mighty._engine.position import Position
from climbing_tricks.mighty._model.names import DISCARD

T = TypeVar("T")
Moment: TypeAlias = Mapping[str, Callable[..., object]]
"""The facts of a later moment by their names, each as a function of the fact's arguments."""

_MOST_CASES: Final = 5000
_MOST_ANSWERS: Final = 1 << 14


def _memory(position: Position, rule: str) -> object:
    value = position.recall(rule)  # any other value may be forgotten at the end of a trick
    return value if value is position.engine.initial_memory[rule] else OTHER


_LASTING: Final[Mapping[str, Callable[..., object]]] = {
    **{name: attrgetter(name) for name in ("active", "contract", "declarer", "opener", "seating")},
    **{name: attrgetter(name) for name in ("auction.bid", "auction.lowest", "auction.number")},
    **{name: attrgetter(name) for name in ("auction.calls", "sides.call", "sides.friends")},
    "phase": attrgetter("phase"),
    "in_turn": Position.in_turn,
    "discard": lambda position: position.card_set(DISCARD),
    "recall": _memory,
}
"""The facts that stay as they are while the tricks are played, unless an effect changes them."""


class Lookahead(MightyProbe):
    """Stands in for a later moment of a position's tricks.

    It knows the facts that last, and those of its :attr:`moment`. A fact with few values can be
    *guessed*: the hook is then tried once for each of them.
    """

    def __init__(self, position: Position) -> None:
        super().__init__(position.engine, {})
        self.moment: Moment = {}
        self.read: dict[Fact, object] = {}
        """The lasting facts that have been read. The answers hold wherever these do."""
        self._present = position
        self._guessed: dict[Hashable, object] = {}
        self._untried: list[dict[Hashable, object]] = []

    def fact(self, name: str, *args: Hashable) -> object:
        """Return a fact, or raise :class:`LookupError` if it cannot be known yet."""
        if name in self.moment:
            return self.moment[name](*args)
        value = OTHER
        if name in _LASTING:
            value = self.read[Fact(name, args)] = _LASTING[name](self._present, *args)
        return self.refuse(name) if value is OTHER else value

    def refuse(self, what: object) -> NoReturn:
        """Stop a hook that reads something that cannot be known yet."""
        raise self.lacking(str(what))

    def guess(self, name: Hashable, values: Sequence[T]) -> T:
        """Return one of the values that something can have, and see that the others are tried."""
        if name not in self._guessed:
            self._untried += [{**self._guessed, name: value} for value in values[1:]]
            self._guessed[name] = values[0]
        return cast(T, self._guessed[name])

    def cases(self, function: Callable[[], T]) -> Iterator[T | None]:
        """Yield a function's result for every way to guess. ``None`` means that it is not known."""
        self._untried = [{}]
        for _ in range(_MOST_CASES):
            if not self._untried:
                return
            self._guessed = self._untried.pop()
            yield self.attempt(function)
        yield None

    def certain(self, function: Callable[[], T]) -> T | None:
        """Return a function's result if that is the same for every way to guess."""
        cases = self.cases(function)
        first = next(cases)
        return first if all(other == first for other in cases) else None

    def as_position(self) -> Position:
        """Return this probe, for a context to wrap."""
        return cast(Position, self)

    # The methods of a position that contexts call

    def latest_trick(self) -> mighty.Trick:
        """Return the moment's trick."""
        return cast(mighty.Trick, self.fact("trick"))

    def in_turn(self, first: int) -> object:
        """Return the players in the game, clockwise from the seat of ``first``."""
        return self.fact("in_turn", first)

    def card_set(self, zone: int | str) -> CardSet:
        """Return the cards in a zone."""
        return cast(CardSet, self.fact("discard") if zone == DISCARD else self.fact("cards", zone))

    def winners(self) -> object:
        """Return who took each trick."""
        return self.fact("winners")


class LazyTuple(Sequence[T]):
    """Stands in for a tuple, so that a hook needs only the items that it reads to be known."""

    def __init__(self, item: Callable[[int], T], length: Callable[[], int]) -> None:
        self._item, self._length = item, length

    @overload
    def __getitem__(self, at: int) -> T: ...
    @overload
    def __getitem__(self, at: slice) -> tuple[T, ...]: ...
    def __getitem__(self, at: int | slice) -> T | tuple[T, ...]:
        if isinstance(at, slice):
            return tuple(map(self._item, range(len(self))[at]))
        return self._item(range(len(self))[at])

    def __len__(self) -> int:
        return self._length()

    def __eq__(self, other: object) -> bool:
        return self[:] == other

    def __hash__(self) -> int:
        return hash(self[:])

    def __repr__(self) -> str:
        return repr(self[:])

    @property  # type: ignore[misc]
    def __class__(self) -> type:  # so that isinstance() takes it for a tuple
        return tuple


class Foresight:
    """Remembers what was found out about one engine's rules, by the facts that it rests on."""

    def __init__(self, engine: Engine) -> None:
        self._keeper = keeper = Keeper(engine, engine.rules, MightyProbe, {})
        self._needs: dict[Hashable, list[tuple[Fact, ...]]] = keeper.track({})
        self._answers: dict[Hashable, object] = keeper.track({})

    def ask(self, state: mighty.State, function: Callable[..., T], *args: Hashable) -> T:
        """Return ``function(probe, *args)``, for a probe of this state's tricks."""
        position, question = state._position, (function, args)
        for facts in self._needs.get(question, ()):
            values = tuple([_LASTING[name](position, *given) for name, given in facts])
            if (answer := self._answers.get((question, facts, values), OTHER)) is not OTHER:
                return cast(T, answer)
        probe = Lookahead(position)
        found = function(probe, *args)
        if len(self._answers) >= _MOST_ANSWERS:
            self._needs.clear()
            self._answers.clear()
        facts = tuple(probe.read)
        if facts not in (needs := self._needs.setdefault(question, [])):
            needs.append(facts)
        self._answers[question, facts, tuple(probe.read.values())] = found
        return found


def foresight_for(state: mighty.State) -> Foresight:
    """Return what is known of a game's rules. With the caches off, it lasts for one search."""
    engine = state._position.engine
    return _kept(engine) if isinstance(engine, CachedEngine) else Foresight(engine)


_kept: Final = functools.lru_cache(maxsize=8)(Foresight)
