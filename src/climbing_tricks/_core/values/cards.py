# cython: binding=True
"""Cards and sets of cards."""

from __future__ import annotations

import enum
import itertools
from collections.abc import Iterable, Iterator
from typing import Final

import attrs

from climbing_tricks._core.values.bits import count
from climbing_tricks._core.values.errors import NotationError, quote
from climbing_tricks._core.values.masks import (
    ALL_MASK,
    JOKER_MASK,
    NATURAL_MASK,
    HasCards,
    Mask,
    card_mask,
    indexes,
)
from climbing_tricks._core.values.text import Text, phrase


class Rank(enum.StrEnum):
    """A card's rank. Each game has its own order of strength."""

    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "T"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"
    ACE = "A"
    TWO = "2"

    @property
    def cards(self) -> CardSet:
        """The four cards of this rank."""
        return _RANK_CARDS[self]

    @property
    def label(self) -> Text:
        """The rank as it is printed on a card."""
        return Text("10" if self is Rank.TEN else self.value)


class Suit(enum.StrEnum):
    """A card's suit."""

    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    @property
    def cards(self) -> CardSet:
        """The thirteen cards of this suit."""
        return _SUIT_CARDS[self]

    @property
    def is_red(self) -> bool:
        """Whether this is hearts or diamonds."""
        return self in "HD"

    @property
    def symbol(self) -> str:
        """One of ♠ ♥ ♦ ♣."""
        return "♠♥♦♣"["SHDC".index(self)]

    @property
    def label(self) -> Text:
        """The suit's name, for players."""
        return phrase(f"core.{self.name.lower()}")


@attrs.frozen(repr=False, order=True, init=False)
class Card:
    """One of the 54 cards, made from its name in any form that a player would type.

    >>> Card("♠10") == Card("TS")
    True
    """

    _index: int
    rank: Rank | None = attrs.field(eq=False, order=False)
    """The card's rank; ``None`` for a joker."""
    suit: Suit | None = attrs.field(eq=False, order=False)
    """The card's suit; ``None`` for a joker."""

    def __init__(self, name: str) -> None:
        cards = list(CardSet(name))
        if len(cards) != 1:
            raise NotationError(phrase("core.not-one-card", text=quote(name)))
        _fill(self, cards[0]._index)

    @property
    def is_joker(self) -> bool:
        """Whether this is ``JK`` or ``JR``."""
        return self.rank is None

    @property
    def is_red(self) -> bool:
        """Whether this is a heart, a diamond or the red joker."""
        return self._index == 53 if self.suit is None else self.suit.is_red

    @property
    def label(self) -> Text:
        """The card as players write it, such as ♠10."""
        if self.rank is None or self.suit is None:
            return phrase("core.red-joker" if self.is_red else "core.joker")
        return Text(self.suit.symbol + self.rank.label.en)

    def _repr_svg_(self) -> str:
        from climbing_tricks._render.cards import draw_cards

        return draw_cards([self])

    def __str__(self) -> str:
        return _NAMES[self._index]

    def __repr__(self) -> str:
        return f"Card('{self}')"


class _Operators(HasCards):
    """The operators of a :class:`CardSet`. In a class of their own, they compile to native code.

    They read every mask through :func:`mask_of`, since a subclass may keep its cards hidden.
    """

    __slots__ = ()

    def __len__(self) -> int:
        return count(mask_of(self))

    def __bool__(self) -> bool:
        return mask_of(self) != 0

    def __contains__(self, card: object) -> bool:
        return isinstance(card, Card) and mask_of(self) & mask_of(card) != 0

    def __eq__(self, other: object) -> bool:
        return mask_of(self) == mask_of(other) if isinstance(other, CardSet) else NotImplemented

    def __hash__(self) -> int:
        return hash(mask_of(self))

    def __or__(self, other: CardSet) -> CardSet:
        return (
            cards_of(mask_of(self) | mask_of(other))
            if isinstance(other, CardSet)
            else NotImplemented
        )

    def __and__(self, other: CardSet) -> CardSet:
        return (
            cards_of(mask_of(self) & mask_of(other))
            if isinstance(other, CardSet)
            else NotImplemented
        )

    def __sub__(self, other: CardSet) -> CardSet:
        return (
            cards_of(mask_of(self) & ~mask_of(other))
            if isinstance(other, CardSet)
            else NotImplemented
        )

    def __xor__(self, other: CardSet) -> CardSet:
        return (
            cards_of(mask_of(self) ^ mask_of(other))
            if isinstance(other, CardSet)
            else NotImplemented
        )

    def __le__(self, other: CardSet) -> bool:
        return not mask_of(self) & ~mask_of(other) if isinstance(other, CardSet) else NotImplemented

    def __lt__(self, other: CardSet) -> bool:
        return self != other and self <= other


class CardSet(_Operators):
    """An immutable set of cards, with the operators of :class:`frozenset`.

    It iterates from the threes up to the twos and then the jokers, whatever order it was made in.

    >>> CardSet("AS 3H joker") - Suit.HEARTS.cards
    CardSet('AS JK')
    """

    __slots__ = ("__weakref__",)

    def __init__(self, cards: str | Card | Iterable[Card | str] = ()) -> None:
        self._mask = mask_of(cards)

    @property
    def naturals(self) -> CardSet:
        """These cards without the jokers. A *natural* card is any card but a joker."""
        return cards_of(self._mask & NATURAL_MASK)

    @property
    def jokers(self) -> CardSet:
        """The jokers among these cards."""
        return cards_of(self._mask & JOKER_MASK)

    @property
    def label(self) -> Text:
        """The cards as players write them."""
        return spaced(card.label for card in self)

    def by_rank(self) -> dict[Rank, CardSet]:
        """Group these cards by rank, from the threes up. Jokers are left out."""
        mask = self._mask
        places = [index // 4 for index in indexes(mask & NATURAL_MASK)]
        return {RANKS[place]: cards_of(mask & 15 << 4 * place) for place in places}

    def combinations(self, size: int) -> Iterator[CardSet]:
        """Yield every subset of that size, in a fixed order."""
        bits = [1 << index for index in indexes(self._mask)]
        return (cards_of(sum(chosen)) for chosen in itertools.combinations(bits, size))

    def __iter__(self) -> Iterator[Card]:
        return iter([CARDS[index] for index in indexes(self._mask)])

    def __str__(self) -> str:
        return " ".join([_NAMES[index] for index in indexes(self._mask)])

    def __repr__(self) -> str:
        return f"CardSet('{self}')"

    def _repr_svg_(self) -> str:
        from climbing_tricks._render.cards import draw_cards

        return draw_cards(self)

    def __reduce__(self) -> tuple[object, ...]:
        return cards_of, (self._mask,)


def cards_of(mask: Mask) -> CardSet:
    """Wrap a mask."""
    kind = CardSet  # known to be a class, the compiler allocates it directly
    cards = kind.__new__(kind)
    cards._mask = mask
    return cards


def mask_of(cards: str | Card | HasCards | Iterable[Card | str]) -> Mask:
    """Return the mask of cards given in any form. Text that names a card twice is refused."""
    if type(cards) is CardSet:
        known: HasCards = cards  # the compiler reads its mask directly
        return known._mask
    if isinstance(cards, CardSet):
        return cards._mask
    if isinstance(cards, Card):
        return card_mask(cards._index)
    if isinstance(cards, str):
        if cards in _NAMES:
            return card_mask(_NAMES.index(cards))
        from climbing_tricks._core.values.notation import read_cards

        return read_cards(cards)
    if not isinstance(cards, Iterable) or isinstance(cards, bytes):
        raise NotationError(f"Cards are text such as '3S 4H', or Card objects, not {quote(cards)}")
    mask = 0
    for card in cards:
        mask |= mask_of(card if isinstance(card, Card) else Card(_only_text(card)))
    return mask


def _only_text(name: object) -> str:
    if not isinstance(name, str):
        raise NotationError(f"A card is text such as '3S', or a Card, not {quote(name)}")
    return name


def spaced(labels: Iterable[Text]) -> Text:
    """Join labels with spaces."""
    parts = {f"part{number}": label for number, label in enumerate(labels)}
    return Text(" ".join("{" + name + "}" for name in parts)).fill(**parts)


def card_at(rank: Rank, suit: Suit) -> Card:
    """Return the card of that rank and suit."""
    return CARDS[4 * RANKS.index(rank) + SUITS.index(suit)]


def _fill(card: Card, index: int) -> Card:
    object.__setattr__(card, "_index", index)
    object.__setattr__(card, "rank", RANKS[index // 4] if index < 52 else None)
    object.__setattr__(card, "suit", SUITS[index % 4] if index < 52 else None)
    return card


RANKS: Final = tuple(Rank)
SUITS: Final = tuple(Suit)
CARDS: Final = tuple(_fill(Card.__new__(Card), index) for index in range(54))
_NAMES: Final = (*(rank + suit for rank in RANKS for suit in SUITS), "JK", "JR")
_RANK_CARDS: Final = {rank: cards_of(15 << 4 * place) for place, rank in enumerate(RANKS)}
_SUIT_CARDS: Final = {suit: cards_of(NATURAL_MASK // 15 << at) for at, suit in enumerate(SUITS)}

NO_CARDS: Final = cards_of(0)
ALL_CARDS: Final = cards_of(ALL_MASK)
"""All 54 cards: the 52 of the four suits, and both jokers."""
JOKERS: Final = cards_of(JOKER_MASK)
"""Both jokers: ``JK``, which is the black or the only joker, and ``JR``, the red joker."""
