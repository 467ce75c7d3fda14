"""A list of moves in which bundles stand for the runs that are too many to list."""

from __future__ import annotations

import bisect
import itertools
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from typing import Any, Final, TypeAlias, TypeVar, overload

from climbing_tricks._core.values.cards import Rank, cards_of
from climbing_tricks._core.values.masks import JOKER_MASK, Mask, indexes
from climbing_tricks._core.values.moves import LazyMoves, M, Move, reach_of
from climbing_tricks.daifugo._engine.bundles import Bundle
from climbing_tricks.daifugo._engine.outlines import Outline, by_size, passing
from climbing_tricks.daifugo._model.moves import Play

N = TypeVar("N", bound=Move)
Part: TypeAlias = Bundle | tuple[Any, ...]
"""Some runs, or moves that are listed one by one."""
Plays: TypeAlias = "tuple[Play, ...] | ManyMoves[Play]"

MOST_LISTED: Final = 300
"""No more runs than this are simply listed."""


class ManyMoves(LazyMoves[M]):
    """Moves that are made on request. Like a tuple, they can be joined to others with ``+``."""

    __slots__ = ("_ends", "parts")

    def __init__(self, parts: Sequence[Part], ends: Sequence[int]) -> None:
        self.parts = tuple(parts)
        """None of them is empty."""
        self._ends = tuple(ends)

    @property
    def others(self) -> tuple[M, ...]:
        """The moves that are in no bundle."""
        return sum([part for part in self.parts if isinstance(part, tuple)], ())

    def like(self, cards: Mask, ranks: Sequence[Rank] = ()) -> Iterator[M]:
        """Yield the moves that are these cards and one more card for each of the ranks."""
        size, more = cards.bit_count() + len(ranks), [rank.cards._mask for rank in ranks]
        among = cards | sum(set(more))

        def fits(rank: Mask, some: Mask) -> bool:
            return not cards & rank & ~some and (some & ~cards).bit_count() == more.count(rank)

        def is_like(mask: Mask) -> bool:
            if mask.bit_count() != size or mask & ~among or cards & ~mask:
                return False
            return all(fits(rank, mask & rank) for rank in more)

        for part in self.parts:
            if isinstance(part, tuple):
                yield from [move for move in part if is_like(move.cards._mask)]
            elif part.size == size and part.jokers == cards & JOKER_MASK:
                yield from _if_any(part.narrowed(fits)) if not cards & ~part.pool else ()

    def reach(self, picked: Mask) -> Mask:
        """Return the cards of the moves that have all the picked ones."""
        found = reach_of(self.others, picked)
        for bundle in self._bundles():
            if picked & ~bundle.pool or not bundle.pool & ~found:
                continue
            if some := bundle.holding(picked):
                new = [1 << index for index in indexes(some.pool & ~found)]
                found |= sum([card for card in new if some.holding(card)])
        return found

    def where(self, test: Callable[[Play], object]) -> Plays:
        """Return the plays that pass a test, which may be shown outlines in place of plays."""
        verdict_on = cache(partial(by_size, test))

        def kept(part: Part) -> Part:
            if isinstance(part, tuple):
                return tuple(filter(test, part))
            verdict = verdict_on(part.frame.shape, part.size)
            return passing(part, test) if verdict is None else part if verdict else ()

        return joined(map(kept, self.parts))

    def of_size(self, size: int) -> Plays:
        """Return the plays with so many cards."""
        return joined(
            tuple([play for play in part if play.size == size]) if isinstance(part, tuple) else part
            for part in self.parts
            if isinstance(part, tuple) or part.size == size
        )

    def one_of_each(self) -> list[M | Play]:
        """Return the moves in order, with each bundle's outline in place of its plays."""
        moves: list[M | Play] = []
        for part in self.parts:
            moves += part if isinstance(part, tuple) else [Outline(part, 0)]
        return moves

    def least(self, key: Callable[[Play], tuple[int, ...]]) -> Play:
        """Return the first play with the least key, which reads no more than any outline knows."""
        best = min([move for move in self.one_of_each() if isinstance(move, Play)], key=key)
        return best._bundle[0] if isinstance(best, Outline) else best

    def distinct(self) -> Plays:
        """Keep the first of the plays that are written alike."""
        texts, parts = set[str](), list[Part]()
        bundles, plays = (
            defaultdict[object, list[Bundle]](list),
            defaultdict[object, list[Play]](list),
        )
        for part in self.parts:
            if isinstance(part, Bundle):
                place = part.size, part.jokers, part.frame.low
                parts.append(_without(part, bundles[place], plays[place]))
                bundles[place].append(part)
                continue
            kept = []
            for play in part:
                if play.is_group:  # no run is written like one
                    kept += [play] * (play._text not in texts)
                    texts.add(play._text)
                    continue
                place = play.size, play._mask & JOKER_MASK, _lowest_written(play)
                if play._text not in texts and not any(_writes(b, play) for b in bundles[place]):
                    texts.add(play._text)
                    plays[place].append(play)
                    kept.append(play)
            parts.append(tuple(kept))
        return joined(parts)

    def _bundles(self) -> list[Bundle]:
        return [part for part in self.parts if isinstance(part, Bundle)]

    def __add__(self, other: tuple[N, ...] | ManyMoves[N]) -> ManyMoves[M | N]:
        if isinstance(other, tuple):
            other = ManyMoves([other] * bool(other), [len(other)] * bool(other))
        count = len(self)
        ends = [count + end for end in other._ends]
        return ManyMoves(self.parts + other.parts, [*self._ends, *ends])

    def __radd__(self, other: tuple[N, ...]) -> ManyMoves[M | N]:
        return ManyMoves[N]((), ()) + other + self

    def __len__(self) -> int:
        return self._ends[-1] if self._ends else 0

    def __iter__(self) -> Iterator[M]:
        return itertools.chain.from_iterable(self.parts)  # type: ignore[arg-type]

    def __contains__(self, move: object) -> bool:
        if isinstance(move, Play) and not move.is_group:
            alike = [one for one in self._bundles() if one.frame[:2] == (move.shape, move.low)]
            if any(_has(bundle, move) for bundle in alike):
                return True
        return move in self.others

    def index(self, value: object, start: int = 0, stop: int | None = None) -> int:
        """Return where a move is.

        :raises ValueError: If it is not here.
        """
        for part, end in zip(self.parts, self._ends, strict=True):
            at = None
            if isinstance(part, tuple):
                at = end - len(part) + part.index(value) if value in part else None
            elif isinstance(value, Play) and part.play_of(value._mask) == value:
                at = end - len(part) + bisect.bisect_left(part, value._mask, key=_mask)
            if at is not None and at in range(len(self))[start:stop]:
                return at
        raise ValueError("That is not among the moves")

    def count(self, value: object) -> int:
        """Return 1 for a move that is here, and else 0."""
        return int(value in self)

    @overload
    def __getitem__(self, index: int) -> M: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[M, ...]: ...
    def __getitem__(self, index: int | slice) -> M | tuple[M, ...]:
        if isinstance(index, slice):
            return tuple([self[at] for at in range(len(self))[index]])
        index = range(len(self))[index]
        at = bisect.bisect_right(self._ends, index)
        return self.parts[at][index - (self._ends[at - 1] if at else 0)]  # type: ignore[return-value]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, ManyMoves):
            return NotImplemented
        if self.parts == other.parts or len(self) != len(other):
            return len(self) == len(other)
        return all(ours == theirs for ours, theirs in zip(self, other, strict=True))

    def __hash__(self) -> int:
        return hash((len(self), self[0], self[-1]))

    def __reduce__(self) -> tuple[object, ...]:
        return ManyMoves, (self.parts, self._ends)

    def __repr__(self) -> str:
        return f"<{len(self)} moves>"


def joined(parts: Iterable[Part]) -> Plays:
    """Return the plays of some parts, as a plain tuple unless their bundles hold many."""
    kept, ends, total, bundled = [], [], 0, 0
    for part in parts:
        if count := len(part):
            total += count
            bundled += count * isinstance(part, Bundle)
            kept.append(part)
            ends.append(total)
    return ManyMoves(kept, ends) if bundled > MOST_LISTED else tuple(itertools.chain(*kept))


def _has(bundle: Bundle, play: Play) -> bool:
    """Say whether a bundle has a play, which may be the outline of another bundle."""
    if bundle.size != play.size or play.cards.jokers._mask != bundle.jokers:
        return False
    if isinstance(play, Outline) and play._bundle.frame == bundle.frame:
        if play.cards - cards_of(bundle.pool):
            return False
        kind = sum([play._touches(cards) << at for at, cards in enumerate(bundle.watched)])
        return kind in bundle.kinds
    return bundle.play_of(play.cards._mask) == play


def _without(bundle: Bundle, earlier: Sequence[Bundle], plays: Sequence[Play]) -> Part:
    """Take out of a bundle what earlier bundles or plays write alike."""
    rivals = [other for other in earlier if _may_share(bundle, other)]
    taken = [play.cards for play in plays if _writes(bundle, play)]
    return passing(bundle, partial(_is_new, rivals, taken)) if rivals or taken else bundle


def _may_share(bundle: Bundle, other: Bundle) -> bool:
    if bundle.frame.width != other.frame.width or not bundle.pool & other.pool & ~JOKER_MASK:
        return False
    return _has_any_within(other, bundle.pool) and _has_any_within(bundle, other.pool)


def _has_any_within(bundle: Bundle, cards: Mask) -> bool:
    return bool(bundle.narrowed(lambda _, some: not some & ~cards))


def _is_new(rivals: Sequence[Bundle], taken: Sequence[object], play: Play) -> bool:
    return play.cards not in taken and not any(_writes(rival, play) for rival in rivals)


def _writes(bundle: Bundle, play: Play) -> bool:
    """Say whether one of a bundle's plays is written like this one."""
    if isinstance(play, Outline) and play._bundle.frame[1:] == bundle.frame[1:]:
        same = Bundle(play._bundle.frame, bundle.jokers, bundle.slots, bundle.watched, bundle.kinds)
        return _has(same, play)
    if play.cards - cards_of(bundle.pool):
        return False
    ours = bundle.play_of(play.cards._mask)
    return ours is not None and ours._text == play._text


def _lowest_written(play: Play) -> int:
    """Return the lowest step in a play's notation, which its ``low`` need not be."""
    lowest = (play._mask & -play._mask).bit_length() - 1
    return min(lowest // 4, play.stand_ins[0].step) if play.stand_ins else lowest // 4


def _if_any(bundle: Bundle) -> Iterable[Any]:
    return bundle if all(bundle.slots) else ()


def _mask(play: Play) -> Mask:
    return play._mask
