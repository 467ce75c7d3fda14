"""The heuristic's bids and joker calls are those of a sensible player of Mighty."""

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import bots, mighty
from climbing_tricks.bots import _mighty_stakes, _mighty_table, _mighty_tricks
from climbing_tricks.bots._masks import BIT
from climbing_tricks.testing import mighty_position, play
from tests.bots.odd_rules import choice, dealt, finish

STANDARD = ct.preset("mighty/standard")


@attrs.frozen
class DearDefeat(mighty.Rule):
    """A failed contract costs twenty times as much."""

    id = "club/dear-defeat"

    def multipliers(self, result, game):
        yield 1 if result.made else 20


@attrs.frozen
class LastTrickDouble(mighty.Rule):
    """The stake is doubled if the declarer takes the last trick."""

    id = "club/last-trick-double"

    def multipliers(self, result, game):
        yield 2 if game.tricks[-1].winner == result.declarer else 1


@attrs.frozen
class SealedBid(mighty.Rule):
    """Before the auction, player 0 is asked for a bid or a contract."""

    id = "club/sealed-bid"
    is_contract: bool = False

    def after_deal(self, game):
        level = mighty.Contract if self.is_contract else mighty.Bid
        moves = [level(20, "C"), level(13, "H"), ct.DECLINE]
        yield ct.Ask.moves(0, "How many?", moves, then=lambda *_: ())


@pytest.mark.parametrize(
    ("friend", "leader", "calls"),
    [("AS", 0, True), ("JK", 0, False), ("AS", 1, False), ("AS", 2, True), ("JK", 2, True)],
)
def test_a_joker_is_called_unless_it_may_be_a_partners(friend, leader, calls):
    hands = [["5D", "6D", "7S"], ["5S", "6S", "AS"], ["8D", "9D", "8S"], ["JK", "4D", "4S"]]
    hands[leader][0] = "3C"
    hands = [*map(ct.CardSet, hands), "2D 2S 9S"]
    state = mighty_position(STANDARD, hands, friend=friend, leader=leader)
    assert (choice(state) == "3C call") == calls


def test_a_joker_led_by_colour_is_followed_by_both_its_suits():
    rules = STANDARD | mighty.Jokers(names_colour=True)
    hands = ["JK 2H 3H", "5D 4D 6D", "6S 7D 8D", "7C 9D 4H", "8C 2D 5H"]
    state = mighty_position(rules, hands, friend="player 1", contract="13S")
    view = ct.view(state, None)
    table = _mighty_table.Table(view, view.trick, lambda: view, {})
    table.add(mighty.Play("JK", colour=True))
    for card in "5D", "6S":
        table.add(mighty.Play(card))
    later = ct.view(play(state, "JK=black", "5D", "6S"), None)
    for each in table, _mighty_table.Table(later, later.trick, lambda: later, {}):
        assert set(each.led) == {ct.Suit.SPADES, ct.Suit.CLUBS}
        assert [each.voids[suit] for suit in map(ct.Suit, "SHDC")] == [0b10, 0, 0, 0b10]
        assert (each.winner, each.best) == (0, BIT[ct.Card("JK")])
    state = play(state, "JK=black")
    assert _mighty_tricks.play_on(state, {}).moves == finish(state, bots.HeuristicBot()).moves


def test_it_opens_only_with_an_ace_or_a_joker():
    assert choice(dealt("QD 7D 5D 4D 3D KS QS 6S 4S 2H")) == "pass"
    assert choice(dealt("QD 7D 5D 4D 3D KS QS 6S 4S JK")) == "bid 13D"


def test_it_names_no_trump_suit_of_three_cards():
    assert choice(play(dealt("KD QD 3D AH 7H 3H 9C 7C 2S JK", opener=4), "bid 13S")) == "pass"


def test_it_bids_no_trump_only_on_a_hand_that_has_no_better_suit():
    assert choice(dealt("AS KS 5S AH KH AD 4D AC KC JK")) == "bid 13NT"
    strong = dealt("AS 5S AH KH 9H 8H 4H 4D AC JK", opener=4)
    assert choice(play(strong, "bid 13S")) == "bid 14H"  # though 13NT would do


def test_it_bids_by_what_a_defeat_costs():
    hand = "AH KH 9H 8H 4H 5S 7S 4D 8C 9C"
    assert choice(dealt(hand)) == "bid 13H"
    assert choice(dealt(hand, STANDARD | DearDefeat())) == "pass"
    assert choice(dealt(hand, STANDARD | LastTrickDouble())) == "bid 13H"


def test_it_answers_a_house_rule_that_asks_for_a_bid():
    strong, weak = "AH KH 9H 8H 4H 5S 7S 4D 8C JK", "QS 8S 4S JH 7H 3H KD 5D TC 6C"
    assert choice(dealt(strong, STANDARD | SealedBid())) == "bid 13H"
    assert choice(dealt(weak, STANDARD | SealedBid())) == "decline"
    state = dealt(weak, STANDARD | SealedBid(is_contract=True))
    assert choice(state) in map(str, ct.legal_moves(state))


def test_it_raises_the_contract_only_where_that_pays():
    def contract(formula):
        state = dealt("AS AH KH QH 9H 8H 4H 2H AC JK", STANDARD | mighty.WinFormula(formula))
        return choice(play(state, "bid 13H", *["pass"] * 4))

    assert contract("over-bid") == "contract 13H"
    assert contract("bid-only") in ("contract 17H", "contract 18H")


def test_an_opener_who_must_bid_bids_as_low_as_can_be():
    hand, rules = "QS 8S 4S JH 7H 3H KD 5D 2D 6D", STANDARD | mighty.OpenerMustBid()
    assert choice(dealt(hand, rules)) == "bid 13D"
    assert choice(dealt(hand, rules | mighty.NoTrump(opens_lower=True))) == "bid 12NT"


@pytest.mark.parametrize("players", [3, 4, 5, 6, 8])
def test_the_stakes_are_those_that_a_game_pays(players):
    state = finish(mighty.new_game(players=players, seed=1), bots.HeuristicBot(seed=0))
    result, scores = state.outcome.result, state.outcome.scores
    stakes = _mighty_stakes.stakes_of(state.rules, ct.view(state, None).setup, result.contract)
    assert stakes.declarer[result.points] == scores[result.declarer]
    assert stakes.defender[result.points] == scores[result.defenders[0]]
    assert all(stakes.friend[result.points] == scores[friend] for friend in result.friends)
