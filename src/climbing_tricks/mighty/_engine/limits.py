"""Combining limits on cards: the one judge of what may be played or discarded."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby
from typing import TypeAlias

from climbing_tricks._core.engine.checks import check_text
from climbing_tricks._core.rules.hooks import collect, expect
from climbing_tricks._core.values.cards import JOKERS, CardSet
from climbing_tricks._core.values.errors import Refusal
from climbing_tricks._core.values.text import phrase
from climbing_tricks.mighty._model.context import Context
from climbing_tricks.mighty._model.trick import Limit

Bar: TypeAlias = tuple[int, int, int, bool, Refusal]
"""A limit as masks: ``to``, ``if_holding``, ``at_least``, ``final``, and its refusal."""
Bars: TypeAlias = tuple[tuple[Bar, ...], ...]
"""Limits in groups of one priority, from the highest down."""


def play_bars(game: Context) -> Bars:
    """Return the limits on the next card of the open trick, following suit included."""
    bars = _compile(collect(game._position.engine.limits, game))
    trick = game.trick
    if trick.suit is not None:
        suit, free = trick.suit.cards._mask, JOKERS._mask | 1 << trick.mighty._index
        refusal = Refusal(None, phrase("mighty.follow-suit", suit=trick.suit))
        bars.append((0, (suit | free, suit, 1, False, refusal)))
    return _grouped(bars)


def discard_bars(game: Context) -> Bars:
    """Return the limits on the discard."""
    return _grouped(_compile(collect(game._position.engine.discard_limits, game)))


def narrow(hand: int, bars: Bars, need: int = 1) -> int:
    """Return the cards of a hand that the limits allow, which are at least ``need``."""
    allowed = hand
    for group in bars:
        left, stop = allowed, False
        for to, holding, at_least, final, _ in group:
            if (hand & holding).bit_count() >= at_least:
                left &= to
                stop = stop or final
        if left.bit_count() >= need:
            if stop:
                return left
            allowed = left
    return allowed


def why_barred(hand: int, bars: Bars, cards: int, need: int = 1) -> Refusal | None:
    """Return the refusal of the first limit that keeps one of these cards back."""
    for depth, group in enumerate(bars, 1):
        if cards & ~narrow(hand, bars[:depth], need):
            for to, holding, at_least, _, refusal in group:
                if cards & ~to and (hand & holding).bit_count() >= at_least:
                    return refusal
    return None


def _compile(limits: Iterable[tuple[str, object]]) -> list[tuple[int, Bar]]:
    bars = []
    for rule, item in limits:
        limit = expect(rule, item, Limit)
        to, holding = (expect(rule, cards, CardSet)._mask for cards in (limit.to, limit.if_holding))
        refusal = Refusal(rule, check_text(rule, limit.reason))
        bar = (to, holding, expect(rule, limit.at_least, int), bool(limit.final), refusal)
        bars.append((expect(rule, limit.priority, int), bar))
    return bars


def _grouped(bars: list[tuple[int, Bar]]) -> Bars:
    bars.sort(key=lambda entry: -entry[0])
    return tuple(tuple(bar for _, bar in same) for _, same in groupby(bars, lambda entry: entry[0]))
