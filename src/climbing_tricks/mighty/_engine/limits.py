"""Combining the limits on which cards may be played or discarded."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeAlias

from climbing_tricks._core.engine.checks import check_text
from climbing_tricks._core.rules.hooks import Answers, collect, expect
from climbing_tricks._core.values.bits import count
from climbing_tricks._core.values.cards import JOKERS, CardSet, Suit
from climbing_tricks._core.values.errors import Refusal
from climbing_tricks._core.values.masks import Mask
from climbing_tricks._core.values.text import Text, phrase
from climbing_tricks.mighty._model.moves import colour_of
from climbing_tricks.mighty._model.trick import Limit, cards_of_suits

if TYPE_CHECKING:
    from climbing_tricks.mighty._model.context import Context


class CheckedLimit:
    """A :class:`Limit` whose fields have been checked, with its cards as masks."""

    __slots__ = ("at_least", "final", "if_holding", "priority", "refusal", "to")

    def __init__(self, rule: str | None, limit: Limit) -> None:
        by = rule or ""
        self.to = expect(by, limit.to, CardSet)._mask
        self.if_holding = expect(by, limit.if_holding, CardSet)._mask
        self.refusal = Refusal(rule, check_text(by, limit.reason))
        self.at_least = max(0, min(expect(by, limit.at_least, int), 55))  # no hand has 55 cards
        self.priority = expect(by, limit.priority, int)
        self.final = bool(limit.final)

    def binds(self, hand: Mask) -> bool:
        """Say whether the limit applies to a hand."""
        return count(hand & self.if_holding) >= self.at_least


Limits: TypeAlias = tuple[tuple[CheckedLimit, ...], ...]
"""Limits in groups of one priority, from the highest down."""


def on_play(game: Context) -> Limits:
    """Return the limits on the next card of the open trick, following suit included."""
    limits, trick = _checked(collect(game._position.engine.limits, game)), game.trick
    if suits := trick.suits:
        led = cards_of_suits(suits)
        reason = phrase("mighty.follow-suit", suit=trick.suit or _colour(suits[0]))
        following = Limit(led | JOKERS | CardSet(trick.mighty), reason, if_holding=led, priority=0)
        limits.append(CheckedLimit(None, following))
    return _grouped(limits)


def on_discard(game: Context) -> Limits:
    """Return the limits on the discard."""
    return _grouped(_checked(collect(game._position.engine.discard_limits, game)))


def allowed_cards(hand: Mask, limits: Limits, needed: int) -> Mask:
    """Return the cards of a hand that the limits allow.

    A group of limits that would leave fewer cards than are ``needed`` is lifted.
    """
    allowed = hand
    for group in limits:
        left, is_final = allowed, False
        for limit in group:
            if limit.binds(hand):
                left &= limit.to
                is_final = is_final or limit.final
        if count(left) >= needed:
            if is_final:
                return left
            allowed = left
    return allowed


def why_kept_back(hand: Mask, limits: Limits, cards: Mask, needed: int) -> Refusal | None:
    """Return the refusal of the first limit that keeps one of these cards back."""
    for depth, group in enumerate(limits, 1):
        if cards & ~allowed_cards(hand, limits[:depth], needed):
            for limit in group:
                if cards & ~limit.to and limit.binds(hand):
                    return limit.refusal
    return None


def _colour(suit: Suit) -> Text:
    return phrase(f"mighty.{colour_of(suit)}")


def _checked(answers: Answers) -> list[CheckedLimit]:
    return [CheckedLimit(rule, expect(rule, answer, Limit)) for rule, answer in answers]


def _grouped(limits: list[CheckedLimit]) -> Limits:
    priorities = sorted({limit.priority for limit in limits}, reverse=True)
    return tuple([tuple([one for one in limits if one.priority == each]) for each in priorities])
