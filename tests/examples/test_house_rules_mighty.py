import pytest

import climbing_tricks as ct
from climbing_tricks import mighty
from climbing_tricks.testing import mighty_position as position
from examples.house_rules.bold_bids import BoldBids
from examples.house_rules.breaking_trumps import BreakingTrumps
from examples.house_rules.doubling_round import DoublingRound
from examples.house_rules.first_point_friend import FirstPointFriend
from tests.examples.test_house_rules_daifugo import heard, legal, play

STANDARD = ct.preset("mighty/standard")
SIXTEEN_POINTS = " ".join(rank + suit for rank in "TJQK" for suit in "SHDC")


@pytest.mark.parametrize(("contract", "base"), [("13H", 1 + 4), ("16H", 16 + 1), ("19H", 2)])
def test_bold_bids_replace_the_win_formula_only(contract, base):
    rules = STANDARD | BoldBids()
    assert mighty.WinFormula not in rules
    taken = [SIXTEEN_POINTS, "", "", "", ""]
    state = position(rules, ["AS", "2D", "3D", "4D", "5D"], contract=contract, taken=taken)
    state = play(state, "AS", "2D", "3D", "4D", "5D")
    assert (state.outcome.points, state.outcome.base) == (17, base)


def at_the_friend_call(rules):
    state = play(mighty.new_game(rules, seed=1), "bid 13S")
    while state.phase != "friend":
        state = ct.apply(state, ct.default_move(ct.view(state, state.turn)))
    return state


def test_the_first_point_friend_can_be_called_in_words():
    state = play(at_the_friend_call(STANDARD | FirstPointFriend()), "friend first-point")
    assert ct.view(state, None).to_dict()["friend_call"] == "friend first-point"


def test_the_first_other_player_to_win_a_point_is_the_friend():
    hands = ["AD 2C 2S 7S", "2D 9C 3S 8S", "3D 4C KS 9S", "4D 5C 4S QS", "5D 6C 5S 6S"]
    state = position(STANDARD | FirstPointFriend(), hands, friend="first-point")
    state = play(state, "AD", "2D", "3D", "4D", "5D", "2C", "9C", "4C", "5C", "6C")
    assert not state.friends
    state = play(state, "3S", "KS", "4S", "5S", "2S")
    assert heard(state, None, mighty.FriendFound) == [mighty.FriendFound(FirstPointFriend.id, 2)]
    assert ct.view(state, 4).sides == ("declarer", "defender", "friend", "defender", "defender")
    assert play(state, "9S", "QS", "6S", "7S", "8S").outcome.result.friends == (2,)


def test_trumps_cannot_be_led_until_one_is_played():
    rules = STANDARD | BreakingTrumps()
    state = position(rules, ["2H 2C 3D", "3H 4H 4D", "4C 5C 6C", "7C 8C 9C", "5D 6D 7D"])
    assert legal(state) == ["3D", "2C"]
    refusal = ct.why_illegal(state, mighty.Play("2H"))
    assert (refusal.rule, refusal.code) == (BreakingTrumps.id, "trumps-unbroken")
    assert refusal.message("ko").startswith("기루다가")
    assert legal(play(state, "2C", "3H", "4C", "7C", "5D")) == ["4H", "4D"]
    assert legal(position(rules, ["2H", "4C", "5C", "6C", "7C"])) == ["2H"]


def test_each_double_shows_in_the_events_and_on_the_score_screen():
    def outcome(*answers):
        state = play(at_the_friend_call(STANDARD | DoublingRound()), "friend first-trick", *answers)
        assert state.phase == "play"
        while not state.is_over:
            state = ct.apply(state, ct.legal_moves(state)[0])
        return play(state).outcome, [event.message() for event in ct.view(state, None).history]

    plain, _ = outcome("1: decline", "2: decline", "3: decline", "4: decline")
    doubled, log = outcome("accept", "decline", "accept", "decline")
    assert plain.stake
    assert doubled.scores == tuple(4 * score for score in plain.scores)
    assert [each.factor for each in doubled.multipliers if each.rule == DoublingRound.id] == [2, 2]
    assert "Player 3 doubles the stake" in log
