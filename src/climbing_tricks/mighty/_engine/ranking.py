"""Which card wins a trick."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from climbing_tricks._core.rules.hooks import collect, expect, fold
from climbing_tricks._core.values.cards import CARDS, JOKERS, NO_CARDS, CardSet, cards_of
from climbing_tricks._core.values.makers import maker_of
from climbing_tricks._core.values.masks import Mask, indexes
from climbing_tricks.mighty._model.trick import Ranking, Trick, cards_of_suits

if TYPE_CHECKING:
    from climbing_tricks.mighty._engine.engine import Engine
    from climbing_tricks.mighty._engine.records import Terms, TrickRecord

HEIGHTS: Final = (*((index // 4 + 1) % 13 for index in range(52)), 13, 13)
"""Each card's rank as Mighty counts it, by its index: 0 for a two, 12 for an ace."""
_trick: Final[Callable[..., Trick]] = maker_of(Trick)
_OF_TERMS: Final = ("number", "remaining", "trump", "mighty", "is_lead", "suit", "called")
"""The first fields of a :class:`Trick`, which follow from its terms."""


def fields_of(engine: Engine, terms: Terms) -> dict[str, object]:
    """Return the fields of a :class:`Trick` that follow from its terms."""
    return dict(zip(_OF_TERMS, _values_of(engine, terms), strict=True))


def make_trick(engine: Engine, record: TrickRecord, powerless: CardSet | None) -> Trick:
    """Return a recorded trick. ``None`` makes it as the hook ``powerless`` gets it."""
    first, winner = _values_of(engine, record.terms), None if powerless is None else record.winner
    return _trick(*first, powerless or NO_CARDS, record.players, record.plays, winner)


def _values_of(engine: Engine, terms: Terms) -> tuple[object, ...]:
    number, trump, called = terms.number, terms.trump, cards_of(terms.called)
    remaining, mighty = engine.trick_count - number, engine.setup.mighty_for(trump)
    return number, remaining, trump, mighty, terms.is_lead, terms.suit, called


def powerless(engine: Engine, trick: Trick) -> CardSet:
    """Return the cards that rules say have no power in a trick."""
    cards = NO_CARDS
    for rule, some in collect(engine.powerless, trick):
        cards |= expect(rule, some, CardSet)
    return cards


def ranking_of(engine: Engine, trick: Trick) -> Ranking:
    """Return the tiers of the cards that can win a trick."""
    suits = [NO_CARDS if trick.trump is None else trick.trump.cards, cards_of_suits(trick.suits)]
    ranking = (CardSet(trick.mighty) - trick.powerless, JOKERS - trick.powerless, *suits)
    for hook in engine.ranking:
        tiers = fold([hook], ranking, trick)
        ranking = tuple([expect(hook.rule, tier, CardSet) for tier in tiers])
    return ranking


def strengths(engine: Engine, trick: Trick) -> tuple[int, ...]:
    """Return each card's strength in a trick, by its index. A card in no tier has 0."""
    return _by_tiers(*[tier._mask for tier in ranking_of(engine, trick)])


@functools.lru_cache(maxsize=1024)
def _by_tiers(*tiers: Mask) -> tuple[int, ...]:
    found = [0] * len(CARDS)
    for height, tier in enumerate(reversed(tiers), 1):
        for index in indexes(tier):
            found[index] = 16 * height + HEIGHTS[index]
    return tuple(found)
