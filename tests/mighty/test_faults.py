"""Faults that other programs for Mighty have had, each in its smallest position."""

import pytest

import climbing_tricks as ct
from climbing_tricks import mighty
from tests.mighty.table import (
    BLANK,
    POINTS,
    STANDARD,
    at_random,
    deal,
    declare,
    is_weak,
    lead,
    legal,
    play,
    scored,
    stake,
    until,
    why,
    winner,
)

REST = "|4D 5D|6D 7D|8D 9D"
TEN_HEARTS = "2H 3H 4H 5H 6H 7H 8H 9H TH JH"


def test_ten_trumps_may_all_be_led():
    state = play(declare(deal(STANDARD, TEN_HEARTS, kitty="2C 3C 4C")), "14H; 2C 3C 4C; friend AS")
    assert legal(state) == set(TEN_HEARTS.split())


def test_an_unfollowed_powerless_joker_wins_for_its_leader():
    assert winner(STANDARD, "JK=H; 2D; KD; 5S; 4S", 10, "13C") == 0


def test_the_joker_is_no_trump_at_no_trump():
    assert winner(STANDARD, "KH; JK; 2H; 3H; 4H", 1, "13NT") == 0
    state = lead(STANDARD, f"JK 2C|3C 4C{REST}", 1, contract="13NT")
    assert legal(state) == {"2C", "JK=S", "JK=H", "JK=D", "JK=C"}


def test_calling_a_buried_card_scores_as_a_secret_solo():
    state = play(declare(deal(STANDARD, "KH 2C 3C")), "14H; KH 2C 3C; friend KH")
    outcome = until(state, "over").outcome
    assert abs(outcome.scores[0]) == 4 * outcome.stake > 0
    assert not outcome.result.alone


def test_a_multiplier_covers_the_whole_base():
    assert stake(STANDARD, "16NT", 18) == 16


def test_the_mighty_shields_the_joker_and_the_call_lasts_one_trick():
    state = play(lead(STANDARD, "3C 2D 3D|JK AS 5C|4D 5D 4S|6D 7D 5S|8D 9D 6S", 2), "3C call")
    assert legal(state) == {"JK", "AS"}
    state = play(state, "AS; 4D; 6D; 8D")
    assert "5C" in legal(state)
    assert play(state, "JK=D; 5D; 7D; 9D; 2D").tricks[-1].winner == 1


@pytest.mark.parametrize(("contract", "call"), [("13H", "3C call"), ("13C", "3S call")])
def test_the_spade_calls_only_when_clubs_are_trump(contract, call):
    assert legal(lead(STANDARD, f"3C 3S|JK 2C{REST}", contract=contract)) == {"3C", "3S", call}


def test_a_bid_does_not_erase_passes():
    state = play(deal(STANDARD), "pass; 13H; pass; pass; pass")
    assert (state.phase, state.turn) == ("contract", 1)


def test_five_passes_are_a_redeal():
    outcome = play(deal(STANDARD), "pass;" * 5).outcome
    assert (outcome.redeal, outcome.scores, outcome.points) == (True, (0,) * 5, 0)


def test_a_bid_after_four_passes_wins_at_once():
    assert play(deal(STANDARD), "pass;" * 4 + "13H").declarer == 4


def test_the_mighty_need_not_follow_suit():
    assert legal(play(lead(STANDARD, "5D 2C|AS 2D|3C 4C|5C 6C|7C 8C"), "5D")) == {"AS", "2D"}


def test_only_a_joker_that_is_held_subtracts():
    assert not is_weak(STANDARD | mighty.FewPoints(joker_subtracts=True), BLANK + " KD")


def test_a_change_at_twenty_is_not_free():
    assert legal(declare(deal(STANDARD), "20H")) == {"contract 20H", "contract 20NT"}


def test_a_led_joker_must_name_its_suit():
    refusal = ct.why_illegal(lead(STANDARD, f"JK 2C|3C 4C{REST}"), mighty.Play("JK"))
    assert refusal.code == "name-a-suit"


def test_no_misdeal_by_burying_the_honours():
    rules = STANDARD | mighty.ClaimedMisdeal("any-turn", "after-friend", declarer=True)
    state = declare(deal(rules, BLANK + " KS", kitty="KH KD 2C"))
    for text in "14H", "KS KH KD", "friend AS", *["decline"] * 4:
        assert "misdeal" not in legal(state)
        state = play(state, text)
    assert (state.phase, state.turn) == ("play", 0)
    assert "misdeal" not in legal(state)


def test_after_a_kill_the_eighth_trick_is_not_the_last():
    state = until(play(declare(deal(STANDARD, "", "AH", players=6)), "kill AH"), "over")
    assert [trick.number for trick in state.tricks if trick.powerless] == [1, 10]
    assert play(lead(STANDARD, "2C||JK|4C|5C|6C", 8), "2C; JK; 4C; 5C; 6C").tricks[0].winner == 2


def test_a_first_joker_names_trumps_unless_a_rule_forbids_it():
    hands = f"JK 2C|3C 4C{REST}"
    assert not why(lead(STANDARD, hands, 1), "JK=H")
    assert why(lead(ct.preset("mighty/league"), hands, 1), "JK=H")[1] == "joker-names-trump"


def test_seat_zero_can_be_the_friend():
    state = until(lead(STANDARD, "AS|2C|3C|4C|5C", 10, declarer=2, friend="AS"), "over")
    assert state.outcome.result.friends == (0,)
    assert ct.next_game(state).turn == 0


def test_a_friend_who_is_still_hidden_scores_as_the_friend():
    taken = [[*POINTS[:12], "JK", "AS"], "", "", "", ""]
    state = lead(STANDARD | mighty.Claim(), f"AH KH|2C 3C{REST}", 9, friend="2C", taken=taken)
    assert play(state, "claim").outcome.scores == (4, 2, -2, -2, -2)


def test_points_are_counted_and_not_tricks():
    assert scored(STANDARD, "15H", 17).outcome.scores == (12, 6, -6, -6, -6)


def test_there_is_a_top_bid():
    assert why(deal(STANDARD), "bid 25S") == (None, "bid-too-high")


def test_every_listed_move_is_accepted():
    for state in at_random(mighty.new_game(seed=2)):
        for move in ct.legal_moves(state):
            assert ct.why_illegal(state, ct.parse_move(state, str(move))) is None


def test_a_solo_sums_to_zero():
    assert scored(STANDARD, "15H", 16, "none").outcome.scores == (40, -10, -10, -10, -10)
