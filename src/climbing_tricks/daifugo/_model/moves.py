"""Daifugō's moves: a play, the pass, and whatever a rule brings."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import Final, TypeAlias

import attrs

from climbing_tricks._core.values import moves
from climbing_tricks._core.values.cards import (
    RANKS,
    SUITS,
    Card,
    CardSet,
    Rank,
    Suit,
    card_at,
    spaced,
)
from climbing_tricks._core.values.containers import Memo
from climbing_tricks._core.values.errors import NotationError, quote
from climbing_tricks._core.values.masks import JOKER_MASK, KeepsHash, PlayedCards, indexes
from climbing_tricks._core.values.text import Text, phrase

ORDER: Final[tuple[Rank, ...]] = RANKS
"""The ranks in their usual order of strength, from the 3 up to the 2.

A rank's index here is called its *step*: the 3 is step 0, and the 2 is step 12.
"""
GROUP: Final = "group"
_NO_STEP: Final = 14


@attrs.frozen(repr=False)
class Pass(KeepsHash, moves.Move):
    """The move that plays no cards. Use the constant :data:`PASS`."""

    @property
    def label(self) -> Text:
        """The move in a player's words."""
        return phrase("words.pass")

    __hash__ = KeepsHash.__hash__

    def __str__(self) -> str:
        return "pass"


PASS: Final = Pass()
"""The move ``pass``."""


@attrs.frozen
class StandIn:
    """The card that a joker stands for in a play, such as ♠3 in ``JK=3S 4S 5S``."""

    step: int = attrs.field(validator=attrs.validators.in_(range(-1, 14)))
    """The rank, as an index into :data:`ORDER`. A joker can also be -1, below the 3, or 13."""
    suit: Suit = attrs.field(converter=Suit)
    """The suit."""

    @property
    def card(self) -> Card | None:
        """The card, or ``None`` if the joker stands below the 3 or above the 2."""
        return card_at(ORDER[self.step], self.suit) if 0 <= self.step < 13 else None

    @property
    def label(self) -> Text:
        """The card as players write it."""
        return self.card.label if self.card else Text(self.suit.symbol + str(self)[0])

    def __str__(self) -> str:
        return (*ORDER, "+", "-")[self.step] + self.suit


@attrs.frozen(repr=False, eq=False, init=False)
class Play(PlayedCards, moves.Move):
    """Cards that are played together.

    Get plays from :func:`~climbing_tricks.legal_moves` or :func:`~climbing_tricks.parse_move`. You
    need to construct one only when you write a :class:`Shape`.

    >>> Play(CardSet("5S JK 4S"), "sequence", [Card("3S")])
    <Play JK=3S 4S 5S>

    :param stand_ins: The cards that the jokers stand for, in any order.
    :param steps: The steps of :data:`ORDER` that the play counts as covering, within -1 to 13, if
        its cards would mislead. To make A-2-3 the weakest sequence, give ``range(-1, 1)``.
    """

    cards: CardSet
    """The cards that leave the hand."""
    shape: str
    """``"group"``, or the name of a shape that a rule adds, such as ``"sequence"``."""
    stand_ins: tuple[StandIn, ...]
    """The cards that the jokers stand for, lowest first. With two jokers, ``JK`` is the lower."""
    size: int
    """How many cards there are."""
    rank: Rank | None
    """The rank of a group; ``None`` for jokers on their own, and for other shapes."""
    suits: frozenset[Suit]
    """The suits of the cards, including those that the jokers stand for."""
    low: int
    """The index in :data:`ORDER` of the play's lowest rank; 14 for jokers on their own."""
    high: int
    """The index in :data:`ORDER` of the play's highest rank; 14 for jokers on their own."""
    jokers: int
    """How many of the cards are jokers."""
    is_group: bool
    """Whether the shape is a group: one rank, or jokers on their own."""
    _text: str
    _key: str
    _ranked_as: Play | None

    def __init__(
        self,
        cards: CardSet,
        shape: str = GROUP,
        stand_ins: Iterable[StandIn | Card] = (),
        *,
        steps: range | None = None,
    ) -> None:
        cards = cards if type(cards) is CardSet else CardSet(cards)
        mask, declared = cards._mask, sorted(map(_slot, stand_ins))
        naturals, jokers = indexes(mask & ~JOKER_MASK), _JOKER_NAMES[mask >> 52]
        if len(declared) > len(jokers):
            raise NotationError("A play declares more cards than it has jokers")
        names = [(slot, _NAMES[slot]) for slot in naturals]
        names += [
            (slot, f"{joker}={_NAMES[slot]}") for joker, slot in zip(jokers, declared, strict=False)
        ]
        is_group = shape == GROUP
        if not is_group:
            names.sort()
        slots = naturals + declared
        text = " ".join([*(name for _, name in names), *jokers[len(declared) :]])
        low, high = (min(slots) // 4, max(slots) // 4) if slots else (_NO_STEP, _NO_STEP)
        key = f"{text} {shape}"
        if steps is not None and (low, high) != _ends(steps):
            (low, high), key = _ends(steps), f"{key} {_ends(steps)}"
        self.__attrs_init__(
            cards,
            shape,
            tuple([STAND_INS[slot] for slot in declared]),
            mask.bit_count(),
            ORDER[slots[0] // 4] if is_group and slots and 0 <= slots[0] < 52 else None,
            _SUIT_SETS[sum({1 << slot % 4 for slot in slots})],
            low,
            high,
            len(jokers),
            is_group,
            text,
            key,
            None,
        )
        object.__setattr__(self, "_mask", mask)
        object.__setattr__(self, "_hash", hash(self._key))

    def count(self, rank: Rank, *, jokers: bool = True) -> int:
        """Count the cards of a rank, with or without the jokers that stand for it."""
        if self.is_group:
            return self.size - (0 if jokers else self.jokers) if rank == self.rank else 0
        declared = [joker.step for joker in self.stand_ins if jokers]
        return len(self.cards & rank.cards) + declared.count(ORDER.index(rank))

    @property
    def label(self) -> Text:
        """The move in a player's words."""
        declared = dict(zip(self.cards.jokers, self.stand_ins, strict=False))
        cards = [Card(word.partition("=")[0]) for word in self._text.split()]
        return spaced(
            Text("{joker}={card}").fill(joker=card, card=declared[card])
            if card in declared
            else card.label
            for card in cards
        )

    def __eq__(self, other: object) -> bool:
        return self._key == other._key if isinstance(other, Play) else NotImplemented

    __hash__ = PlayedCards.__hash__

    def __reduce__(self) -> tuple[object, ...]:
        if self._ranked_as is not None:
            return ranked_as, (Play(self.cards, self.shape, self.stand_ins), self._ranked_as)
        steps = None if self.low == _NO_STEP else range(self.low, self.high + 1)
        return partial(Play, steps=steps), (self.cards, self.shape, self.stand_ins)

    def __str__(self) -> str:
        return self._text


Move: TypeAlias = Play | Pass | moves.Choice
"""Any move of Daifugō."""


def ranked_as(play: Play, model: Play) -> Play:
    """Return a play with its own cards and suits, but another's shape, rank and strength."""
    model = model._ranked_as or model
    counted = Play(play.cards, model.shape, play.stand_ins)
    key = f"{counted._text} as {model._key}"
    taken = {"rank": model.rank, "low": model.low, "high": model.high, "_ranked_as": model}
    for name, value in {**taken, "_key": key, "_hash": hash(key)}.items():
        object.__setattr__(counted, name, value)
    return counted


def _ends(steps: range) -> tuple[int, int]:
    if not isinstance(steps, range) or not steps or not -1 <= steps[0] <= steps[-1] <= 13:
        raise NotationError("A play's steps are a rising range within -1 to 13")
    return steps[0], steps[-1]


def _slot(declared: StandIn | Card) -> int:
    """Return a card's index, which runs on past both ends for a stand-in."""
    if isinstance(declared, StandIn):
        return 4 * declared.step + "SHDC".index(declared.suit)
    if not isinstance(declared, Card) or declared.is_joker:
        raise NotationError(f"A joker stands for a natural card, not for {quote(str(declared))}")
    return declared._index


STAND_INS: Final = {slot: StandIn(slot // 4, SUITS[slot % 4]) for slot in range(-4, 56)}
_NAMES: Final = {slot: str(stand_in) for slot, stand_in in STAND_INS.items()}
_JOKER_NAMES: Final = ((), ("JK",), ("JR",), ("JK", "JR"))
_SUIT_SETS: Final = Memo[int, frozenset[Suit]](
    lambda bits: frozenset(SUITS[index] for index in indexes(bits))
)
