"""Which rules treat the cards of a rank alike, so that a typed "9" may be any nine."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, TypeVar

import climbing_tricks as ct
from climbing_tricks.daifugo.rules import (
    answers,
    cataclysm,
    cuts,
    deck,
    finishing,
    locks,
    match,
    opening,
    order,
    reactions,
    shapes,
    tax,
    transfers,
    turns,
)

M = TypeVar("M", bound=ct.Move)

_BLIND_TO_SUITS: Final = frozenset(
    [
        *(deck.Jokers, deck.TwoPlayerDeck, deck.BlindCards, deck.DealStart),
        *(tax.Tax, cataclysm.Cataclysm),
        *(order.Revolution, order.ShowRevolution, order.SequenceRevolution),
        *(order.Coup, order.Omen, order.ElevenBack),
        *(cuts.EightCut, cuts.Ambulance, cuts.Rokurokubi, cuts.TwosClear, cuts.UnbeatableClear),
        *(answers.EqualPlay, answers.Escalation, locks.NumberLock),
        *(turns.PassLock, turns.FiveSkip, turns.NineReverse, turns.ClearOnFinish),
        *(transfers.SevenPass, transfers.TenDiscard, transfers.QueenBomber),
        *(reactions.FourStop, reactions.Sandstorm, reactions.Completion),
        *(finishing.MiyakoOchi, finishing.Gekokujo, finishing.RankByCardsLeft),
        *(match.Reseat, match.Titles, match.RoyalCommand, match.Points, match.MatchLength),
    ]
)


def suits_matter(rules: Iterable[ct.Rule[M]], is_question: bool) -> bool:
    """Say whether the suit that a player picks could change the game. An unknown rule may look."""
    return any(_looks_at_suits(rule, is_question) for rule in rules)


def _looks_at_suits(rule: ct.Rule[M], is_question: bool) -> bool:
    if type(rule) is opening.OpeningCard:  # the tax can move the card before it is looked for
        return is_question and rule.card is not None and rule.with_classes == "holder"
    if type(rule) is shapes.Sequences:
        return rule.same_suit
    if type(rule) is finishing.IllegalFinish:
        return "spade-three" in rule.on
    return type(rule) not in _BLIND_TO_SUITS
