"""Where suits are said not to matter, a game goes the same way with the suits changed."""

import random

import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rules import RULES
from climbing_tricks.daifugo.rules.suits import suits_matter

BASE = ct.preset("daifugo/basic") - "opening-card"
NEEDED = {rule.id: rule() for rule in RULES} | {"sequences": daifugo.Sequences(same_suit=False)}


def with_rule(rule):
    rules = BASE
    for needed in rule.requires:
        rules |= NEEDED[needed]
    return rules | rule


def goes_alike(rules, seed):
    chance = random.Random(seed)
    swap = {card: card for card in ct.JOKERS}
    for cards in ct.ALL_CARDS.naturals.by_rank().values():
        swap |= zip(cards, chance.sample(list(cards), 4), strict=True)
    hands = daifugo.new_game(rules, players=5, seed=seed).hands
    one, other = (
        daifugo.new_game(rules, hands=deal, seed=seed, standings=range(5))
        for deal in (hands, [ct.CardSet(map(swap.get, hand)) for hand in hands])
    )
    while not one.is_over:
        ours, theirs = ct.legal_moves(one), ct.legal_moves(other)
        if one.turn != other.turn or len(ours) != len(theirs):
            return False
        move = chance.choice(ours)
        twins = ct.view(other, other.turn).moves_for(map(swap.get, move.cards))
        twins = [twin for twin in twins if shape(twin) == shape(move)]
        if not twins:
            return False
        one, other = ct.apply(one, move), ct.apply(other, twins[0])
    return one.outcome == other.outcome


def shape(move):
    return [getattr(move, name, None) for name in ("verb", "ranks", "shape", "low")]


@pytest.mark.parametrize("id", [id for id in NEEDED if not suits_matter([NEEDED[id]], True)])
def test_a_rule_that_is_blind_to_suits(id):
    assert all(goes_alike(with_rule(NEEDED[id]), seed) for seed in range(3))


@pytest.mark.parametrize(
    "rule", [daifugo.Sequences(), daifugo.SuitLock(), daifugo.OpeningCard(with_classes="holder")]
)
def test_a_rule_that_looks_at_suits(rule):
    assert suits_matter(BASE | rule, True)
    assert not all(goes_alike(BASE | rule, seed) for seed in range(3))
