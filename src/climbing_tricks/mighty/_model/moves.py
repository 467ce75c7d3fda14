"""The moves of Mighty."""

from __future__ import annotations

import functools
from typing import Any, Final, TypeAlias

import attrs

from climbing_tricks._core.values import moves
from climbing_tricks._core.values.cards import NO_CARDS, Card, CardSet, Suit, cards_of
from climbing_tricks._core.values.errors import NotationError, quote
from climbing_tricks._core.values.masks import KeepsHash, PlayedCards, card_mask
from climbing_tricks._core.values.moves import Choice
from climbing_tricks._core.values.text import Text, phrase


def _in_range(_: object, field: attrs.Attribute[Any], value: int | None) -> None:
    if value is not None and not 0 <= value < 10**9:
        raise NotationError(f"A {field.name} is a whole number, not {quote(value)}")


def _suit(value: Suit | str | None) -> Suit | None:
    if value is not None and value not in tuple(Suit):
        raise NotationError(f"A suit is a Suit, one of 'SHDC' or None, not {quote(value)}")
    return None if value is None else Suit(value)


def _card(value: Card | str) -> Card:
    return value if isinstance(value, Card) else Card(value)


def _cards(value: CardSet | Card | str) -> CardSet:
    return value if isinstance(value, CardSet) else CardSet(value)


def level(number: int, trump: Suit | None) -> Text:
    """Return a number with a trump, in a player's words."""
    named = phrase("mighty.no-trump") if trump is None else trump
    return phrase("mighty.level", number=number, trump=named)


@attrs.frozen(repr=False)
class Pass(KeepsHash, moves.Move):
    """Make no bid. Written ``pass``."""

    @property
    def label(self) -> Text:
        """The move in a player's words."""
        return phrase("words.pass")

    __hash__ = KeepsHash.__hash__

    def __str__(self) -> str:
        return "pass"


@attrs.frozen(repr=False)
class Bid(KeepsHash, moves.Move):
    """A bid in the auction. Written ``bid 14S`` or ``bid 15NT``."""

    number: int = attrs.field(converter=moves.whole, validator=_in_range)
    """How many points the bidder's side promises to take."""
    trump: Suit | None = attrs.field(converter=_suit)
    """The trump suit; ``None`` for no-trump."""

    @property
    def label(self) -> Text:
        """The move in a player's words."""
        return level(self.number, self.trump)

    __hash__ = KeepsHash.__hash__

    def __str__(self) -> str:
        return f"bid {self.number}{self.trump or 'NT'}"


@attrs.frozen(repr=False)
class Contract(KeepsHash, moves.Move):
    """What the declarer plays for, and the move that states it. Written ``contract 14S``."""

    number: int = attrs.field(converter=moves.whole, validator=_in_range)
    """How many points the declarer's side promises to take."""
    trump: Suit | None = attrs.field(converter=_suit)
    """The trump suit; ``None`` for no-trump."""

    @property
    def label(self) -> Text:
        """The move in a player's words."""
        return phrase("mighty.contract", level=level(self.number, self.trump))

    __hash__ = KeepsHash.__hash__

    def __str__(self) -> str:
        return f"contract {self.number}{self.trump or 'NT'}"


@attrs.frozen(repr=False)
class Discard(moves.Move):
    """Bury cards after taking the kitty. Written ``discard 3S 3D 7D``."""

    cards: CardSet = attrs.field(converter=_cards)
    """The cards, which only the declarer sees."""

    @property
    def label(self) -> Text:
        """The move in a player's words."""
        return Choice("discard", self.cards).label

    def __str__(self) -> str:
        return f"discard {self.cards}"


@attrs.frozen(repr=False)
class FriendCall(KeepsHash, moves.Move):
    """Say who the friend is: ``friend AS``, ``friend player 3`` or ``friend first-trick``."""

    cards: CardSet = attrs.field(default=NO_CARDS, converter=_cards)
    """The cards whose holders are friends."""
    player: int | None = attrs.field(
        default=None, converter=moves.whole_or_none, validator=_in_range, kw_only=True
    )
    """The player who is named as the friend, in a call by seat."""
    word: str | None = attrs.field(default=None, validator=moves._word, kw_only=True)
    """Any other kind of call, such as ``"none"``. The rule that offers it gives it its meaning."""

    @property
    def label(self) -> Text:
        """The move in a player's words."""
        return phrase("mighty.no-friend") if self.word == "none" else self._choice().label

    def _choice(self) -> Choice:
        return Choice("friend", self.cards, player=self.player, word=self.word)

    def _key(self) -> object:
        return self.cards, self.player, self.word

    __hash__ = KeepsHash.__hash__

    def __str__(self) -> str:
        return str(self._choice())


@attrs.frozen(repr=False, eq=False)
class Play(PlayedCards, moves.Move):
    """Play a card to a trick. Written ``AS``, ``JK=H``, ``JR=red`` or ``3C call``."""

    card: Card = attrs.field(converter=_card)
    """The card."""
    suit: Suit | None = attrs.field(default=None, converter=_suit)
    """The suit that a led joker names."""
    call: bool = attrs.field(default=False, converter=bool, kw_only=True)
    """Whether the card, which must be the joker's caller and be led, calls the joker out."""
    colour: bool = attrs.field(default=False, converter=bool, kw_only=True)
    """Whether a led joker names only its colour, in place of a suit."""
    _index: int = attrs.field(init=False)
    _text: str = attrs.field(init=False)

    def __attrs_post_init__(self) -> None:
        named = f"={self.suit}" * bool(self.suit) + f"={colour_of(self.card)}" * self.colour
        text = f"{self.card}{named}{' call' * self.call}"
        object.__setattr__(self, "_index", self.card._index)
        object.__setattr__(self, "_text", text)
        object.__setattr__(self, "_mask", card_mask(self.card._index))
        object.__setattr__(self, "_hash", hash(text))

    @property
    def cards(self) -> CardSet:
        """The card, as a set."""
        return cards_of(self._mask)

    @property
    def suits(self) -> tuple[Suit, ...]:
        """The suits that a led joker names: one suit, or both of its colour. Otherwise empty."""
        if self.colour:
            return tuple([suit for suit in Suit if suit.is_red == self.card.is_red])
        return () if self.suit is None else (self.suit,)

    @property
    def label(self) -> Text:
        """The move in a player's words."""
        label = self.card.label
        if self.colour:
            label = phrase(
                "mighty.naming", card=label, suit=phrase(f"mighty.{colour_of(self.card)}")
            )
        if self.suit is not None:
            label = phrase("mighty.naming", card=label, suit=self.suit)
        return phrase("mighty.calling", card=label) if self.call else label

    def __eq__(self, other: object) -> bool:
        return self._text == other._text if isinstance(other, Play) else NotImplemented

    __hash__ = PlayedCards.__hash__

    def __reduce__(self) -> tuple[object, ...]:
        return functools.partial(Play, call=self.call, colour=self.colour), (self.card, self.suit)

    def __str__(self) -> str:
        return self._text


def colour_of(card: Card | Suit) -> str:
    """Return the word for the colour of a card or a suit in the notation."""
    return "red" if card.is_red else "black"


PASS: Final = Pass()
"""The move ``pass``."""

Move: TypeAlias = Pass | Bid | Contract | Discard | FriendCall | Play | Choice
"""Any move of Mighty.

The moves ``misdeal``, ``kill``, ``claim`` and ``keep`` are each a :class:`~climbing_tricks.Choice`.
"""
