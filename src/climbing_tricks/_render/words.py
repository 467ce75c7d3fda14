"""The phrases and orders that the terminal and the notebook share."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, TypeVar

import climbing_tricks as ct
from climbing_tricks._core.values.text import phrase

M = TypeVar("M", bound=ct.Move)

_SUITS: Final = (None, ct.Suit.SPADES, ct.Suit.DIAMONDS, ct.Suit.CLUBS, ct.Suit.HEARTS)
_ACE_HIGH: Final = (None, *"AKQJT98765432")


def game_title(rules: ct.RuleSet[M], match: ct.Match) -> ct.Text:
    """Return a heading such as "Mighty, game 2"."""
    return phrase("render.title", game=phrase(f"render.{rules.game}"), number=match.game_number)


def arrange(rules: ct.RuleSet[M], cards: ct.CardSet) -> tuple[ct.Card, ...]:
    """Sort a hand as its players do: by rank in Daifugō, by suits of changing colour in Mighty."""
    if rules.game == "daifugo":
        return tuple(cards)
    return tuple(sorted(cards, key=lambda c: (_SUITS.index(c.suit), _ACE_HIGH.index(c.rank))))


def in_order(rules: ct.RuleSet[M], cards: ct.CardSet) -> ct.Text:
    """Return a sorted hand in words."""
    return joined(card.label for card in arrange(rules, cards))


def joined(parts: Iterable[ct.Text], between: str = " ") -> ct.Text:
    """Make one text of several."""
    blanks = {f"part{number}": part for number, part in enumerate(parts)}
    return ct.Text(between.join(f"{{{name}}}" for name in blanks)).fill(**blanks)


def signed(score: int) -> str:
    """Write a score with its sign."""
    return f"{score:+}" if score else "0"


def name_of(player: int) -> ct.Text:
    """Return a player's name, whatever it turns out to be."""
    return ct.Text("{player}").fill(player=player)


def cards_in(move: ct.Move) -> tuple[ct.Card, ...]:
    """Return a move's cards as its notation orders them, so that a joker keeps its place."""
    words = [word.partition("=")[0] for word in str(move).split()]
    return tuple(sorted(move.cards, key=lambda card: [*words, str(card)].index(str(card))))
