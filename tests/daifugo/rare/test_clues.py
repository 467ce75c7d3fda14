"""What the rules that move cards show about a hand is known to the sampler, without retrying."""

from random import Random

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, testing
from climbing_tricks.daifugo import rare
from tests.daifugo.script import DEALS

# Player 0 leads and holds 3S to 6S. Player 1 holds nothing above a nine, which chance seldom deals.
HANDS = DEALS["by-rank"]


@attrs.frozen
class NinesSink(daifugo.Rule):
    """Nines are the weakest cards, but only while a five is on the table."""

    id = "nines-sink"

    def strength(self, card, game):
        is_on = game.table and game.table.rank is ct.Rank.FIVE
        return -1 if is_on and card.rank is ct.Rank.NINE else None


def sampled_hands(rules, script, viewer):
    state = daifugo.new_game(daifugo.Jokers() | rules, hands=HANDS, seed=0)
    view = ct.view(testing.play(state, *script), viewer)
    return [ct.sample_state(view, Random(seed)).hands for seed in range(5)]


@pytest.mark.parametrize(
    ("rule", "script"),
    [
        (rare.Purges(size=1, victims="next"), ["4S"]),
        (rare.Thief(size=1), ["4S", "choose player 1"]),
        (rare.BlackMarket(ranks=["4"], size=1), ["4S", "choose player 1", "give 3S 3H"]),
        (rare.Peeks(ranks=["4"], shows="strongest"), ["4S"]),
    ],
)
def test_nothing_stronger_is_left_in_the_hand(rule, script):
    for hands in sampled_hands(rule, script, viewer=0):
        assert max(hands[1]) <= ct.Card("9C")


def test_a_clue_keeps_the_strengths_of_its_moment():
    rules = NinesSink() | rare.Peeks(shows="weakest") | rare.Purges(ranks=["5"], size=1)
    for hands in sampled_hands(rules, ["5S", "pass", "pass", "pass"], viewer=3):
        assert ct.Card("9S") in hands[1]
        assert max(hands[1]) <= ct.Card("9C")


def test_a_demand_that_fails_is_a_clue():
    state = daifugo.new_game(daifugo.Jokers() | rare.JokerLevy(), hands=HANDS, seed=0)
    view = ct.view(testing.play(state, "4S"), 0)
    clue = ct.Clue.lacks(1, ct.CardSet("JK"), at=len(view.history) - 1)
    assert [*rare.JokerLevy().clues(view)] == [clue]
