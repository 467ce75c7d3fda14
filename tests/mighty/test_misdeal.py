"""Weak hands, and what is done about them."""

import pytest

import climbing_tricks as ct
from climbing_tricks import mighty
from tests.mighty.table import (
    BLANK,
    POINTS,
    STANDARD,
    deal,
    declare,
    events,
    example,
    is_weak,
    legal,
    play,
    until,
)

CLAIMED = STANDARD | mighty.ClaimedMisdeal()
WEAK = BLANK + " 3D"
EIGHT = BLANK[:-3]
SEVEN = BLANK[:-6]


@example(mighty.FewPoints())
def test_no_point_card(rules):
    assert is_weak(rules, WEAK)
    assert is_weak(rules, BLANK + " JK")
    assert not is_weak(rules, BLANK + " AS")
    assert not is_weak(rules, BLANK + " TC")


@example(mighty.FewPoints(1))
def test_one_point_card(rules):
    assert is_weak(rules, BLANK + " KC")
    assert not is_weak(rules, EIGHT + " KC TC")


@example(mighty.FewPoints(lone_ten=True, lone_jack=True))
def test_a_lone_ten_or_one_eyed_jack(rules):
    found = [is_weak(rules, f"{BLANK} {card}") for card in ("TC", "JS", "JH", "JD", "QS")]
    assert found == [True, True, True, False, False]


@example(mighty.FewPoints(mighty_is_zero=True))
def test_the_mighty_of_the_standing_bid_counts_nothing(rules):
    assert is_weak(rules, BLANK + " AS")
    assert is_weak(rules, BLANK + " AD", script="13S")
    assert not is_weak(rules, BLANK + " AS", script="13S")


@example(mighty.FewPoints(mighty_is_zero=True, mighty_by_bid=False))
def test_the_spade_ace_counts_nothing(rules):
    assert is_weak(rules, BLANK + " AS", script="13S")


@example(mighty.FewPoints(joker_subtracts=True))
def test_the_joker_subtracts(rules):
    assert is_weak(rules, EIGHT + " KD JK")
    assert not is_weak(rules.with_options("few-points", lone_ten=True), SEVEN + " KD TC JK")


@example(mighty.FewPoints(lone_ten=True, mighty_is_zero=True, lone_after_subtracting=True))
def test_a_lone_ten_beside_the_mighty(rules):
    assert is_weak(rules, EIGHT + " AS TC")


@example(mighty.WeightedHand())
def test_weights(rules):
    assert is_weak(rules, "2S 3S 4S 5S 2H 3H AS KH TD JK")
    assert not is_weak(rules, EIGHT + " TC TD")
    assert not is_weak(rules, BLANK + " KC")


@example(mighty.WeightedHand(limit=2, court=3, ten=0, spade_ace=3, joker=-1))
def test_other_weights(rules):
    assert is_weak(rules, SEVEN + " KC TC JK")
    assert not is_weak(rules, BLANK + " KC")
    assert not is_weak(rules, BLANK + " AS")
    assert not is_weak(rules, SEVEN + " KC KD JK")
    assert not is_weak(rules.with_options("weighted-hand", limit=1), EIGHT + " KC JK")


@example(mighty.WeightedHand(halves="JS JH"))
def test_further_half_cards(rules):
    assert is_weak(rules, BLANK + " JS")


@example(mighty.WeightedHand(joker_cancels=True))
def test_the_joker_cancels_the_heaviest_card(rules):
    assert is_weak(rules, SEVEN + " KC TC JK")
    assert not is_weak(rules, "2S 3S 4S 5S 2H 3H TH TC TD JK")


@example(mighty.WeightedHand(short_limit=0))
def test_a_lower_limit_for_eight_cards(rules):
    assert is_weak(rules, BLANK + " TC")
    assert not is_weak(rules, SEVEN + " TC", players=6)


@example(mighty.AllPoints())
def test_nothing_but_points(rules):
    assert is_weak(rules, POINTS[:10])


@example(mighty.ForcedMisdeal())
def test_forced_misdeal(rules):
    assert deal(rules, WEAK).outcome.redeal
    for seed in range(40):  # about one shuffle in five is a misdeal among seven
        state = mighty.new_game(rules, players=7, seed=seed)
        assert not state.is_over
        assert all(hand & ct.CardSet(POINTS) for hand in state.hands)


@example(mighty.ClaimedMisdeal())
def test_a_claim_on_the_first_turn(rules):
    state = deal(rules, WEAK)
    claimed = play(state, "misdeal")
    assert (claimed.outcome.redeal, claimed.outcome.claimant) == (True, 0)
    assert not events(claimed, None, ct.CardsShown)
    assert "misdeal" not in legal(play(state, "13S"))
    assert "misdeal" not in legal(play(state, "13S; 14S; pass; pass; pass"))


@example(mighty.ClaimedMisdeal("any-turn", shown=True))
def test_a_claim_on_any_turn_with_the_hand_shown(rules):
    state = play(deal(rules, WEAK), "13S; 14S; pass; pass; pass; misdeal")
    assert [event.cards for event in events(state, None, ct.CardsShown)] == [ct.CardSet(WEAK)]


@example(mighty.ClaimedMisdeal("before-bids"))
def test_a_round_before_the_bids_asks_everybody(rules):
    state = deal(rules, "", WEAK)
    assert legal(state) == {"decline"}
    assert legal(play(state, "decline")) == {"decline", "misdeal"}
    assert play(state, "decline; misdeal").outcome.claimant == 1
    assert "misdeal" not in legal(play(state, "decline;" * 5 + "pass"))


@example(mighty.ClaimedMisdeal(late_round="after-contract"))
def test_a_round_after_the_contract(rules):
    assert play(declare(deal(rules, "", WEAK)), "14H; misdeal").outcome.claimant == 1


@example(mighty.ClaimedMisdeal(late_round="after-friend"))
def test_a_round_after_the_friend_call(rules):
    state = play(until(declare(deal(rules, "", WEAK)), "friend"), "friend AS")
    assert play(state, "misdeal").outcome.redeal
    assert play(state, "decline;" * 4).phase == "play"


@example(mighty.ClaimedMisdeal(declarer=True))
def test_the_declarer_claims_on_thirteen_cards(rules):
    assert "misdeal" in legal(declare(deal(rules, WEAK, kitty="2C 3C 4C")))
    assert "misdeal" not in legal(declare(deal(rules, WEAK, kitty="2C 3C KC")))


def claims(rules, count):
    """Player 1 claims some misdeals in a row. Return the last of those games."""
    state = play(deal(rules, "", WEAK), "pass; misdeal")
    hands = state.hands
    for _ in range(count - 1):
        state = play(ct.next_game(state, hands=hands), "pass; misdeal")
    return state


def win(state):
    """Player 0 makes the next game with player 1 as the friend. Return the extra scores."""
    hands = deal(STANDARD, "AH KH QH JH TH 9H 8H 7H JK AC", "AS", kitty="2C 2D 2S").hands
    state = play(declare(ct.next_game(state, hands=hands), "13H"), "13H; 2C 2D 2S; friend AS; AC")
    while not state.is_over:
        state = ct.apply(state, ct.legal_moves(state)[-1])
    assert ct.view(state, None).facts["misdeal-fee"] == sum(state.match.totals) == 0
    outcome = state.outcome
    return [
        score - share * outcome.stake
        for score, share in zip(outcome.scores, outcome.shares, strict=True)
    ]


@example(mighty.MisdealFee(), CLAIMED)
def test_the_pot_goes_to_the_next_successful_declarer(rules):
    state = claims(rules, 2)
    assert state.match.totals == (0, -10, 0, 0, 0)
    lost = until(declare(ct.next_game(state), "20NT"), "over")
    assert ct.view(lost, None).facts["misdeal-fee"] == 10
    assert win(state) == [10, 0, 0, 0, 0]


@example(mighty.MisdealFee(2, "opener", doubling=True, shared=True), CLAIMED)
def test_a_doubling_fee_on_the_opener_and_a_shared_pot(rules):
    state = claims(rules, 4)
    assert (state.outcome.scores[0], state.match.totals[0]) == (-16, -30)
    assert win(state) == [18, 12, 0, 0, 0]


def test_a_fee_needs_claims():
    with pytest.raises(ct.RuleSetError, match=r"misdeal-fee.*claimed-misdeal"):
        mighty.new_game(STANDARD | mighty.MisdealFee())
