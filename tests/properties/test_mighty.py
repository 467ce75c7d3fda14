from collections import Counter

import attrs
import pytest
from hypothesis import given

import climbing_tricks as ct
from climbing_tricks import mighty
from climbing_tricks.testing import strategies
from tests.properties.support import examples

HONOURS = ct.CardSet(rank + suit for rank in "TJQKA" for suit in "SHDC")


def check_tricks(state):
    """Each trick has a card from everybody and one winner, who gets its cards and leads."""
    won = [e for e in ct.view(state, None).history if isinstance(e, mighty.TrickWon)]
    assert [(e.number, e.player) for e in won] == [(t.number, t.winner) for t in state.tricks]
    leader = state.declarer
    for number, trick in enumerate(state.tricks, 1):
        assert (trick.number, trick.leader) == (number, leader)
        assert sorted(trick.players) == sorted(state.active)
        assert len(trick.cards) == len(trick.players)
        assert trick.winner in trick.players
        assert trick.cards <= state.zones[f"taken {trick.winner}"]
        leader = trick.winner


def check_points(state):
    """Count each side from the cards that it took, apart from the engine's own sums."""
    result, zones = state.outcome.result, state.zones
    sides = (result.declarer, *result.friends), result.defenders
    assert sorted(sides[0] + sides[1]) == sorted(state.active)
    assert not any(state.hands[player] for player in state.active)
    piles = [ct.CardSet(card for p in side for card in zones[f"taken {p}"]) for side in sides]
    if len(state.active) == 2:
        points, total = [len(pile) // 2 for pile in piles], 13
    else:
        buried_to = 0
        if mighty.DiscardPoints in state.rules:
            claims = [e for e in ct.view(state, None).history if isinstance(e, mighty.RestTaken)]
            last = claims[0].player if claims else state.tricks[-1].winner
            buried_to = state.rules[mighty.DiscardPoints].to == "defenders" or last in sides[1]
        piles[buried_to] |= zones["discard"]
        points, total = [len(pile & HONOURS) for pile in piles], 20
    assert sum(points) == result.total == total
    assert points == [state.outcome.points, result.defenders_points]


@pytest.mark.parametrize("players", range(2, 9))
def test_cards_tricks_points_and_scores_add_up(players):
    scored = Counter()

    @examples(15)
    @given(strategies.states("mighty", players=players, over=True))
    def check(state):
        deck = sorted(ct.view(state, None).deck)
        for step in ct.replay(state):
            assert sorted(card for cards in step.zones.values() for card in cards) == deck
            assert bool(ct.legal_moves(step)) != step.is_over
        pot = ct.view(state, None).facts.get("misdeal-fee", 0)
        assert sum(state.match.totals) + pot == 0
        assert "misdeal-fee" in state.rules or sum(state.outcome.scores) == 0
        if not state.outcome.redeal:
            check_tricks(state)
            check_points(state)
        scored[not state.outcome.redeal] += 1

    check()
    assert scored[True]


def test_scores_and_the_pot_sum_to_zero():
    rules = mighty.WeightedHand(limit=4) | mighty.ClaimedMisdeal() | mighty.MisdealFee(shared=True)
    pots = set()

    @examples(40)
    @given(strategies.states(strategies.rule_sets("mighty", including=rules), over=True))
    def check(state):
        pot = ct.view(state, None).facts["misdeal-fee"]
        assert sum(state.match.totals) + pot == 0
        pots.add(pot)

    check()
    assert max(pots) > 0


@pytest.mark.parametrize(
    "zones", [{"source": "kitty", "to": "table"}, {"source": "table", "to": 0}]
)
def test_a_question_cannot_lose_cards_on_the_table(zones):
    @attrs.frozen
    class Spill(mighty.Rule):
        id = "spill"

        def after_deal(self, game):
            yield ct.Ask.cards(0, "Pick a card", **zones)

    with pytest.raises(ct.RuleError, match="'spill' cannot move cards to or from the table"):
        mighty.new_game(Spill())
