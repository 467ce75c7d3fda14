"""What the scripts cannot show of the rules on order and following: refusals, and trump ranks."""

from random import Random

import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, testing
from climbing_tricks.daifugo import rare
from tests.daifugo.script import BY_RANK, run

BASIC = ct.preset("daifugo/basic")
KINGS = "KS KH KD"


@pytest.mark.parametrize(
    ("rule", "hands", "script", "move", "words"),
    [
        (rare.AceHigh(), "KS 3D | 2H", "0: KS", "2H", "The two is the lowest rank"),
        (rare.RedAndBlackSevens(), "7H 3D | 2H", "0: 7H", "2H", "red sevens rank just under"),
        (rare.Arthur(), f"{KINGS} JS 3D | JK", f"0: {KINGS}; around; 0: JS", "JK", "between"),
        (
            rare.Reformation(),
            f"{KINGS} KC 4S 3D | AH",
            f"0: {KINGS} KC; around; 0: 4S",
            "AH",
            "ace",
        ),
        (rare.JointRevolution(), "9S 3D | 9H 9D", "0: 9S", "9H 9D", "to make four (3)"),
        (rare.BiggerSetsWin(), "4S 4H 3D | 2H", "0: 4S 4H", "2H", "at least as many cards (2)"),
        (rare.BiggerSetsWin(any_rank=False), "KS 3D | 5S 5H", "0: KS", "5S 5H", "weaker"),
        (rare.ThreesReturn(), "JK 3D | 5S 5H 5D", "0: JK", "5S 5H 5D", "only rank 3"),
        (rare.SixNine(), "6S 3D | 5H", "0: 6S", "5H", "only by: 9"),
        (rare.SixNine(), "6S 3D | KH", "0: 6S", "KH", "only by: 9"),
        (rare.ParityLock(), "4S 3D | KH", "0: 4S", "KH", "even ranks"),
        (rare.ColourLock(), "4S 4H 9S 9C | 6D 6C 3D", "0: 4S 4H; 1: 6D 6C", "9S 9C", "1 red and 1"),
        (rare.MustPlay(), "4S 3D | KH", "0: 4S", "pass", "may not pass"),
    ],
    ids=lambda value: getattr(value, "id", ""),
)
def test_a_refusal_gives_the_rules_own_reason(rule, hands, script, move, words):
    state = run(testing.daifugo_position(BASIC | rule, hands.split("|")), script)
    refusal = ct.why_illegal(state, ct.parse_move(state, move))
    assert refusal.rule == rule.id
    assert words in refusal.message()
    messages = {refusal.message(lang) for lang in ("en", "ko", "ja")}
    assert len(messages) == 3
    assert "{" not in "".join(messages)


def test_cards_that_a_rule_leaves_in_place_get_the_usual_refusal():
    state = testing.play(testing.daifugo_position(rare.AceHigh(), ["KS 3D", "9H"]), "KS")
    assert ct.why_illegal(state, ct.parse_move(state, "9H")).rule is None


def with_trump(card, rules=BASIC, **given):
    """Deal all but one card to two players: the spades and hearts, and the rest with the joker."""
    cards = [other for other in BY_RANK if other != card]
    cards.sort(key=lambda other: "SHDC".index(other[1]))
    hands = [" ".join(cards[:26]), " ".join([*cards[26:], "JK"])]
    return daifugo.new_game(rules | rare.TrumpRank(), hands=hands, **given)


def test_everybody_sees_the_trump_card_and_its_strength():
    state = with_trump("5C")
    view = ct.view(state, None)
    assert view.face_up["trump"] == ct.CardSet("5C")
    assert [*map(str, view.by_strength(ct.CardSet("2S 5S JK 6S")))] == ["JK", "5S", "2S", "6S"]
    assert ct.sample_state(view, Random(0)).zones["trump"] == ct.CardSet("5C")
    state = run(state, "1: 2D; 0 may 5S | 5H | pass; 0: 5S; 1 may JK | pass")
    assert "♣5 was turned up" in ct.why_illegal(state, ct.parse_move(state, "2C")).message()


def test_a_revolution_makes_the_trump_rank_the_weakest():
    state = with_trump("5C", BASIC | daifugo.Revolution(size=3))
    run(state, "1: 9D 9C JK; around; 1: 5D; 0: 2S; 1: 3D; 0 may pass")


def test_a_sequence_ignores_the_trump_rank():
    state = with_trump("5C", BASIC | daifugo.Sequences())
    run(state, "1: 6D 7D 8D; 0 cannot 3S 4S 5S | 5S 6S 7S; 0 can 7S 8S 9S")


@pytest.mark.parametrize(("trump", "tribute"), [("5C", "5S 5H"), ("2C", "2S 2H")])
@pytest.mark.parametrize("rules", [BASIC, BASIC | rare.AceHigh()], ids=["usual", "ace-high"])
def test_the_tribute_is_of_the_trump_rank(rules, trump, tribute):
    run(with_trump(trump, rules, standings=[1, 0]), f"0 may give {tribute}")


def test_the_trump_is_one_of_the_cards_that_another_rule_sets_aside_and_never_a_joker():
    rules = BASIC | daifugo.TwoPlayerDeck() | rare.TrumpRank()
    states = [daifugo.new_game(rules, players=2, seed=seed) for seed in range(60)]
    assert {len(state.zones["trump"].naturals) for state in states} == {1}
    assert {len(hand) for state in states for hand in state.hands} == {13}
    passed_over = next(state for state in states if state.zones["trump"].jokers)
    testing.check_game(passed_over)


def test_a_revolution_from_the_last_game_does_not_count_towards_equality():
    rules = daifugo.Revolution(size=3, lasts="match") | rare.Equality(revolutions=2)
    state = run(testing.daifugo_position(rules, ["3S 3H 3D", "5D"]), "0: 3S 3H 3D; next")
    flips = 0
    while not state.is_over:
        moves = [move for move in ct.legal_moves(state) if len(move.cards) < 3 or not flips]
        state = ct.apply(state, move := max(moves, key=lambda move: len(move.cards)))
        flips += len(move.cards) >= 3
    assert flips == 1
    assert ct.view(ct.next_game(state), None).standings is not None
