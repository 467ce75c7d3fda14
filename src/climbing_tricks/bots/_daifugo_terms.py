"""What the expert finds out once about a set of Daifugō's rules, by asking them."""

from __future__ import annotations

import functools
import itertools
from typing import Final

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.bots._daifugo_plans import Planner, setup_for
from climbing_tricks.bots._masks import cards_in, mask

_SUITS: Final = {
    frozenset(some): sum(1 << [*ct.Suit].index(suit) for suit in some)
    for size in range(5)
    for some in itertools.combinations(ct.Suit, size)
}
_PRESETS: Final = ("uecda", "korean", "federation", "basic", "korean-full", "tycoon")
"""The presets that the networks are trained on."""
_MOST_PLAYS: Final = 1 << 15


class Terms:
    """The rules in force at a table, as far as the networks know of rules. Cards are masks."""

    suits = _SUITS
    mask = staticmethod(mask)

    def __init__(self, rules: ct.RuleSet[daifugo.Move], players: int) -> None:
        setup, planner = setup_for(rules, players), Planner(rules, players)
        singles = [planner[daifugo.Play(ct.CardSet(card))] for card in setup.deck]
        self.players, self.planner, self.deck = players, planner, mask(setup.deck)
        learnt = {type(rule) for name in _PRESETS for rule in ct.preset(f"daifugo/{name}")}
        self.is_learnt = learnt.issuperset(map(type, rules))
        """Whether the networks have met every one of the rules."""
        self.has_runs = len(planner.plan(mask(ct.CardSet("JS QS KS")))) == 1
        self.clearing = sum(single.cards for single in singles if single.clears)
        usual, reverse = (sum(s.cards for s in singles if s.fouls[at]) for at in (False, True))
        self.fouls = usual, reverse
        """The cards that it is a foul to go out on, usually and under a revolution."""
        self.traits: tuple[float, ...] = (
            self.has_runs,
            self.clearing != 0,
            usual != 0,
            planner[daifugo.Play(cards_in(15 << 40))].revolts,
            setup.pass_is_final,
            setup.owner_answers,
            len(setup.deck.jokers) / 2,
            setup.set_aside > 0,
            min(players, 7) / 4,
        )


_terms: Final = functools.lru_cache(maxsize=8)(Terms)


def terms_for(rules: ct.RuleSet[daifugo.Move], players: int) -> Terms:
    """Return the terms that such games share, which are found anew once they hold many plays."""
    if len((terms := _terms(rules, players)).planner) >= _MOST_PLAYS:
        _terms.cache_clear()
    return terms
