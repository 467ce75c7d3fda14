"""What the moves of both games share, and the move that answers a rule's question."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, combinations, product
from typing import TYPE_CHECKING, Final, TypeVar, overload

import attrs

from climbing_tricks._core.values.arguments import as_int
from climbing_tricks._core.values.cards import NO_CARDS, RANKS, CardSet, Rank, cards_of, spaced
from climbing_tricks._core.values.errors import NotationError, quote
from climbing_tricks._core.values.masks import KeepsHash, indexes, nth_subset
from climbing_tricks._core.values.text import Text, Word, phrase, phrases, verbatim

_WORD = re.compile(r"[a-z]{2,}(-[a-z]+)*")


class Move:
    """The base of every move. ``str(move)`` is its notation."""

    __slots__ = ()

    if TYPE_CHECKING:

        @property
        def cards(self) -> CardSet:
            """The cards that the move plays or names."""

    else:
        cards = NO_CARDS

    @property
    def label(self) -> Text:
        """The move in a player's words, for a button or a log."""
        return verbatim(str(self))

    def _repr_svg_(self) -> str | None:
        from climbing_tricks._render.cards import draw_move

        return draw_move(self)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self}>"


M = TypeVar("M", bound=Move)
W = TypeVar("W")


def _word(_: object, field: attrs.Attribute[W], value: W) -> None:
    if value is None and field.default is None:
        return
    if not (isinstance(value, str) and _WORD.fullmatch(value)):
        raise NotationError(f"A {field.name} is a word in lower-case letters, not {quote(value)}")


def label_of(word: str) -> Text:
    """Return a move's word as players read it."""
    return word.label if isinstance(word, Word) else phrases("words").get(word, Text(word))


def _in_order(ranks: Iterable[Rank]) -> tuple[Rank, ...]:
    try:
        return tuple(sorted({Rank(rank) for rank in ranks}, key=RANKS.index)) if ranks else ()
    except (TypeError, ValueError):
        raise NotationError("A choice's ranks are a list of Rank values") from None


def whole(value: int) -> int:
    """Return a move's number as an int: 2.0 and True equal numbers, but are written otherwise."""
    number = as_int(value)
    if number is None or abs(number) >= 10**18:
        raise NotationError(f"A move takes a whole number of up to 18 digits, not {quote(value)}")
    return number


def whole_or_none(value: int | None) -> int | None:
    """Return a move's optional number."""
    return None if value is None else whole(value)


@attrs.frozen(repr=False)
class Choice(KeepsHash, Move):
    """A move that a rule adds, such as the answer to its question: a verb, and what it names.

    >>> str(Choice("give", CardSet("4D 3S"))), str(Choice("choose", player=2))
    ('give 3S 4D', 'choose player 2')
    """

    verb: str = attrs.field(validator=_word)
    """The first word of the notation. A :class:`Word` gives it translations."""
    cards: CardSet = attrs.field(default=NO_CARDS, converter=CardSet)
    """The cards that the move names, as in ``give 3S 4D``."""
    ranks: tuple[Rank, ...] = attrs.field(default=(), converter=_in_order, kw_only=True)
    """The ranks that the move names, as in ``choose Q``."""
    player: int | None = attrs.field(default=None, converter=whole_or_none, kw_only=True)
    """The player whom the move names, as in ``choose player 2``."""
    number: int | None = attrs.field(default=None, converter=whole_or_none, kw_only=True)
    """The number that the move names, as in ``choose 12``."""
    word: str | None = attrs.field(default=None, validator=_word, kw_only=True)
    """Any other word that the move names, such as ``"hidden"`` in ``keep hidden``."""

    @property
    def label(self) -> Text:
        """The move in a player's words, for a button or a log."""
        named = [rank.label for rank in self.ranks] + [card.label for card in self.cards]
        if self.word is not None:
            named.append(label_of(self.word))
        if self.player is not None:
            named.append(Text("{player}").fill(player=self.player))
        if self.number is not None:
            named.append(Text(str(self.number)))
        if not named:
            return label_of(self.verb)
        pattern = phrases("core").get(f"choice-{self.verb}") or phrase("core.choice")
        return pattern.fill(verb=label_of(self.verb), named=spaced(named))

    def _key(self) -> object:
        return self.verb, self.cards, self.ranks, self.player, self.number, self.word

    __hash__ = KeepsHash.__hash__

    def __str__(self) -> str:
        player = None if self.player is None else f"player {self.player}"
        parts = (self.verb, self.word, *self.ranks, *self.cards, player, self.number)
        return " ".join(str(part) for part in parts if part is not None)


ACCEPT: Final = Choice("accept")
"""The move ``accept``, which says yes to a rule's question."""
DECLINE: Final = Choice("decline")
"""The move ``decline``, which says no to a rule's question or turns down a chance to react."""


class LazyMoves(Sequence[M]):
    """Moves that are too many to list, with the ways to search them that do not walk through."""

    __slots__ = ()

    if TYPE_CHECKING:

        @property
        def others(self) -> tuple[M, ...]:
            """The few moves that are listed one by one."""

    def like(self, cards: int, ranks: Sequence[Rank] = ()) -> Iterator[M]:
        """Yield the moves that are these cards and one more card for each of the ranks."""
        raise NotImplementedError

    def reach(self, picked: int) -> int:
        """Return the cards of the moves that have all the picked ones."""
        raise NotImplementedError


def moves_with(moves: Sequence[M], cards: int) -> tuple[M, ...]:
    """Return the moves that name exactly these cards."""
    if isinstance(moves, LazyMoves):
        return tuple(moves.like(cards))
    return tuple([move for move in moves if move.cards._mask == cards])


def reach_of(moves: Sequence[M], picked: int) -> int:
    """Return the cards of the moves that have all the picked ones."""
    if isinstance(moves, LazyMoves):
        return moves.reach(picked)
    reach = 0
    for move in moves:
        if not picked & ~move.cards._mask:
            reach |= move.cards._mask
    return reach


def picks_like(pool: int, cards: int, ranks: Sequence[Rank]) -> Iterable[int]:
    """Yield each way to take from a pool these cards, and one more for each of the ranks."""
    if cards & ~pool:
        return ()
    ways = [
        (rank.cards & cards_of(pool & ~cards)).combinations(count)
        for rank, count in Counter(ranks).items()
    ]
    return (cards + sum(some._mask for some in way) for way in product(*ways))


@attrs.frozen(eq=False, repr=False)
class CardChoices(LazyMoves[M]):
    """Every move that picks some cards from a pool, then a few others.

    The moves are made on request, since six cards from a big hand are 300,000 ways.
    """

    pool: int
    sizes: range
    make: Callable[[CardSet], M]
    others: tuple[M, ...] = ()

    def like(self, cards: int, ranks: Sequence[Rank] = ()) -> Iterator[M]:
        """Yield the moves that are these cards and one more card for each of the ranks."""
        if cards.bit_count() + len(ranks) in self.sizes:
            yield from (self.make(cards_of(pick)) for pick in picks_like(self.pool, cards, ranks))
        yield from () if ranks else moves_with(self.others, cards)

    def reach(self, picked: int) -> int:
        """Return the cards of the moves that have all the picked ones."""
        has_room = not picked & ~self.pool and picked.bit_count() < max(self.sizes, default=0)
        return self.pool * has_room | reach_of(self.others, picked)

    def __len__(self) -> int:
        count = len(self.others)
        for size in self.sizes:
            count += math.comb(self.pool.bit_count(), size)
        return count

    def __iter__(self) -> Iterator[M]:
        bits = [1 << index for index in indexes(self.pool)]
        picks = chain.from_iterable(combinations(bits, size) for size in self.sizes)
        return chain((self.make(cards_of(sum(pick))) for pick in picks), self.others)

    def __contains__(self, move: object) -> bool:
        if not isinstance(move, Move):
            return False
        mask = move.cards._mask
        fits = not mask & ~self.pool and mask.bit_count() in self.sizes
        return (fits and self.make(move.cards) == move) or move in self.others

    @overload
    def __getitem__(self, index: int) -> M: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[M, ...]: ...
    def __getitem__(self, index: int | slice) -> M | tuple[M, ...]:
        if isinstance(index, slice):
            return tuple(self[at] for at in range(len(self))[index])
        if index < 0:
            index = range(len(self))[index]
        for size in self.sizes:
            ways = math.comb(self.pool.bit_count(), size)
            if index < ways:
                return self.make(cards_of(nth_subset(self.pool, size, index)))
            index -= ways
        return self.others[index]

    def __eq__(self, other: object) -> bool:
        if isinstance(other, CardChoices):
            same_picks = (self.pool, self.sizes) == (other.pool, other.sizes)
            return same_picks and self.others == other.others and self[:1] == other[:1]
        return NotImplemented

    def __hash__(self) -> int:
        return hash((self.pool, self.sizes, self.others))

    def __repr__(self) -> str:
        return f"<{len(self)} moves>"


def as_listed(legal: Sequence[M], move: M) -> M:
    """Return the legal move that equals a typed one, since only that has its rule's own words."""
    if not hasattr(move, "word") or move not in legal:
        return move
    if isinstance(legal, CardChoices):
        legal = legal.others if move in legal.others else [legal.make(move.cards)]
    return next(listed for listed in reversed(legal) if listed == move)  # choices come last
