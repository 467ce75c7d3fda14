"""Judging a whole bundle of plays at once.

Hooks are pure. So a test that answers from no more than some plays have in common gives that answer
for them all. It is shown their *outline*, which knows the shape, size, steps and jokers. If it asks
whether the play has a suit or a card, the bundle is split by that, and each part is shown anew. If
it reads anything else, the plays are listed. An outline notes each reading that it cannot serve, so
a hook that catches the error is found out all the same.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, NoReturn

from climbing_tricks._core.values.cards import SUITS, Card, CardSet, Rank, Suit, cards_of, mask_of
from climbing_tricks._core.values.masks import ALL_MASK, JOKER_MASK, NATURAL_MASK, Mask
from climbing_tricks.daifugo._engine.bundles import WITH_SUIT, Bundle, Kind
from climbing_tricks.daifugo._model.moves import ORDER, Play
from climbing_tricks.daifugo._model.runs import SUIT_MASKS, at_step, filled_in

_MOST_KINDS: Final = 256
"""A bundle is listed rather than split into more parts than this."""


def by_size(test: Callable[[Play], object], shape: str, size: int) -> bool | None:
    """Return what a test says of every run of a shape and size, or ``None`` if it asks more."""
    sketch = _Sketch(shape, size)
    try:
        verdict = bool(test(sketch))
    except Exception:  # if the hook is at fault, a real play will say so
        return None
    return None if sketch._notes else verdict


def passing(bundle: Bundle, test: Callable[[Play], object]) -> Bundle | tuple[Play, ...]:
    """Return the plays of a bundle that pass a test."""
    while len(bundle.kinds) <= _MOST_KINDS:
        kept, wanted = [], None
        for kind in bundle.kinds:
            outline = Outline(bundle, kind)
            try:
                kept += [kind] * bool(test(outline))
            except Exception:  # if the hook is at fault, a real play will say so
                outline._notes.append(())
            if outline._notes:
                wanted = outline._notes[0]
                break
        if wanted is None:
            return bundle if len(kept) == len(bundle.kinds) else bundle.only(kept)
        if not wanted:
            break
        bundle = bundle.watching(wanted)
    return tuple([play for play in bundle if test(play)])


class Outline(Play):
    """Stands in for a bundle's plays of one kind."""

    __slots__ = ("_bundle", "_kind", "_notes")

    _bundle: Bundle
    _kind: Kind
    _notes: list[tuple[Mask, ...]]
    """For each reading that failed, the sets of cards that would settle it, if any would."""

    def __init__(self, bundle: Bundle, kind: Kind) -> None:
        frame, know = bundle.frame, object.__setattr__
        self._begin(frame.shape, bundle.size)
        know(self, "_bundle", bundle)
        know(self, "_kind", kind)
        know(self, "low", frame.low)
        know(self, "high", frame.low + frame.length - 1)
        know(self, "jokers", bundle.jokers.bit_count())
        if not bundle.jokers:
            know(self, "stand_ins", ())

    def _begin(self, shape: str, size: int) -> None:
        know = object.__setattr__
        know(self, "_notes", [])
        know(self, "shape", shape)
        know(self, "size", size)
        know(self, "is_group", False)
        know(self, "rank", None)

    @property
    def cards(self) -> CardSet:
        """The cards, as far as they can be asked about."""
        return _SomeCards(self, ALL_MASK)  # type: ignore[return-value]

    @property
    def suits(self) -> frozenset[Suit]:
        """The suits of the natural and the declared cards."""
        bundle, suits = self._bundle, range(len(SUITS))
        if unwatched := tuple([cards for cards in WITH_SUIT if cards not in bundle.watched]):
            self._lacking(*unwatched)
        held = [suit for suit in suits if self._kind >> bundle.watched.index(WITH_SUIT[suit]) & 1]
        if bundle.frame.suits_differ:
            held += filled_in(sum([1 << suit for suit in held]), self.size)
        return frozenset([SUITS[suit] for suit in held])

    def count(self, rank: Rank, *, jokers: bool = True) -> int:
        """Count the cards of a rank, with or without the jokers that stand for it."""
        step = ORDER.index(rank)
        if not self.low <= step <= self.high:
            return 0
        if jokers or not self.jokers:
            return self._bundle.frame.width
        if self._bundle.frame.width == 1:
            return int(self._touches(at_step(step)))
        return sum([self._touches(at_step(step) & suit) for suit in SUIT_MASKS])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Play):
            return NotImplemented
        is_like = (self.shape, self.size, self.low) == (other.shape, other.size, other.low)
        return is_like and self.cards == other.cards and self._lacking()

    def __hash__(self) -> int:
        self._lacking()

    def __getattr__(self, name: str) -> NoReturn:
        self._lacking()

    def _touches(self, cards: Mask) -> bool:
        """Say whether the play has any of these cards."""
        bundle = self._bundle
        if cards not in WITH_SUIT:
            cards &= bundle.pool
            if not cards or cards & JOKER_MASK:
                return bool(cards)
        if cards not in bundle.watched:
            self._lacking(cards)
        return bool(self._kind >> bundle.watched.index(cards) & 1)

    def _lacking(self, *wanted: Mask) -> NoReturn:
        self._notes.append(wanted)
        raise LookupError("the engine is trying this hook out on many plays at once")


class _Sketch(Outline):
    """Stands in for all the runs of a shape and size. It has no bundle to read anything else in."""

    __slots__ = ()

    def __init__(self, shape: str, size: int) -> None:
        self._begin(shape, size)


class _SomeCards:
    """Stands in for the cards that an outline's play has within some set."""

    __slots__ = ("_among", "_play")

    def __init__(self, play: Outline, among: Mask) -> None:
        self._play, self._among = play, among

    @property
    def jokers(self) -> CardSet:
        return cards_of(self._play._bundle.jokers & self._among)

    @property
    def naturals(self) -> _SomeCards:
        return _SomeCards(self._play, self._among & NATURAL_MASK)

    def __bool__(self) -> bool:
        return self._play._touches(self._among)

    def __len__(self) -> int:
        if self._among == ALL_MASK:
            return self._play.size
        if self._play._bundle.pool & NATURAL_MASK & ~self._among:
            self._unknown()
        return self._play.size - self._play.jokers + len(self.jokers)

    def __contains__(self, card: object) -> bool:
        return isinstance(card, Card) and self._play._touches(self._among & mask_of(card))

    def __and__(self, other: object) -> _SomeCards:
        return _SomeCards(self._play, self._among & self._mask_of(other))

    __rand__ = __and__

    def __sub__(self, other: object) -> _SomeCards:
        return _SomeCards(self._play, self._among & ~self._mask_of(other))

    def __le__(self, other: object) -> bool:
        return not self - other

    def __eq__(self, other: object) -> bool:
        return self._mask_of(other).bit_count() == len(self) and self <= other

    def _mask_of(self, other: object) -> Mask:
        return other._mask if type(other) is CardSet else self._unknown()

    def _unknown(self, *_: object) -> NoReturn:
        self._play._lacking()

    __getattr__ = __iter__ = __hash__ = __repr__ = __reduce__ = _unknown
    __or__ = __ror__ = __xor__ = __rxor__ = __rsub__ = __lt__ = __gt__ = __ge__ = _unknown
