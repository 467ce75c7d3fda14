"""A refused move says why, and by which rule; typed cards get their one reading."""

import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.testing import daifugo_position, play
from tests.daifugo.script import run, start

HANDS = ["4S 4H 5S 6S JS 3C", "5H 6H 7S 7H 7D 7C JK 3H", "8S 8H 9S 9D KD TC"]


def refusal(state, text):
    move = ct.parse_move(state, text)
    with pytest.raises(ct.IllegalMoveError) as caught:
        ct.apply(state, move)
    why = ct.why_illegal(state, move)
    assert why.message() in str(caught.value)
    assert len({why.message(lang) for lang in ("en", "ko", "ja")}) == 3
    return why.code, why.rule


@pytest.mark.parametrize(
    ("rules", "script", "move", "code"),
    [
        ({}, "", "pass", "leader-must-play"),
        ({}, "", "KS", "not-in-hand"),
        ({}, "", "4S 5S 6S", "not-a-group"),
        ({}, "", "decline", "not-offered"),
        ({"sequences": {}}, "", "4S 6S JS", "not-a-play"),
        ({}, "0: 4S", "7S 7H", "wrong-size"),
        ({}, "0: 4S", "3H", "too-weak"),
        ({}, "0: 4S 4H", "7S JK=7H", "joker-declares-wrongly"),
        ({"sequences": {}}, "0: 4S 5S 6S", "7S 7H 7D", "wrong-shape"),
        ({"eleven-back": {}}, "0: JS; 1: 7S", "KD", "too-weak-reversed"),
        ({"jokers": {"largest_group": 4}}, "0: 4S", "7S 7H 7D 7C JK", "group-too-large"),
    ],
)
def test_the_base_game_refuses(rules, script, move, code):
    state = run(start({"hands": HANDS, "rules": rules}), script)
    assert refusal(state, move) == (code, None)


@pytest.mark.parametrize(
    ("rule", "options", "script", "move", "code"),
    [
        ("suit-lock", {}, "0: 4S; 1: 7S", "8H", "suits-locked"),
        ("number-lock", {}, "0: 4S; 1: 5H", "8H", "numbers-locked"),
        ("full-lock", {}, "0: 6S; 1: 7S", "9S", "fully-locked"),
        ("partial-lock", {}, "0: 4S 4H; 1: 7H 7D", "9S 9D", "partly-locked"),
        ("equal-play", {"then": "must-match"}, "0: 5S; 1: 5H", "8H", "must-match"),
    ],
)
def test_a_lock_refuses(rule, options, script, move, code):
    state = run(start({"hands": HANDS, "rules": {rule: options}}), script)
    assert refusal(state, move) == (code, rule)


def test_the_opening_card_refuses_another_lead_and_a_pass():
    rules = {"opening-card": {"must_play": True}, "pass-lock": {"leader_may_pass": True}}
    state = start({"deal": "by-suit", "rules": rules})
    assert refusal(state, "KD") == refusal(state, "pass") == ("must-open-with", "opening-card")


def test_a_forbidden_finish_is_refused():
    state = start({"hands": ["5S JK", "3H"], "rules": {"illegal-finish": {"penalty": "refuse"}}})
    assert refusal(state, "5S JK") == ("may-not-finish", "illegal-finish")


@pytest.mark.parametrize("move", ["give 3C 4C", "give JK", "JK", "pass"])
def test_a_wrong_tribute_is_refused_by_the_tax(move):
    state = start({"deal": "by-suit", "standings": [0, 1, 2, 3]})
    assert refusal(state, move)[1] == "tax"


def test_nobody_moves_out_of_turn_or_after_the_end():
    state = start({"hands": ["5S", "3H"]})
    [move] = ct.legal_moves(state)
    assert ct.why_illegal(state, move, player=1).code == "not-your-turn"
    assert ct.why_illegal(ct.apply(state, move), move).code == "game-over"


def with_sequences(*hands):
    return start({"hands": hands, "rules": {"sequences": {}, "jokers": {"count": 2}}})


def test_an_undeclared_joker_with_two_readings_is_refused_with_both():
    with pytest.raises(ct.NotationError) as caught:
        ct.parse_move(with_sequences("4S 5S JK", "3H"), "4S 5S JK")
    assert "JK=3S 4S 5S" in str(caught.value)
    assert "4S 5S JK=6S" in str(caught.value)


def test_undeclared_cards_are_a_group_if_they_can_be_one():
    assert ct.parse_move(with_sequences("5S JK JR", "3H"), "5S JK JR").is_group


def test_an_undeclared_joker_takes_its_one_legal_reading():
    state = run(with_sequences("3H 4H 5H KC", "4S 5S JK"), "0: 3H 4H 5H")
    assert str(ct.parse_move(state, "4S 5S JK")) == "4S 5S JK=6S"


def test_exchanging_the_jokers_makes_no_new_move():
    state = with_sequences("5S JK JR", "3H")
    assert str(ct.parse_move(state, "JR=4S 5S JK=6S")) == "JK=4S 5S JR=6S"


def test_a_pick_of_one_card_or_none_is_not_called_a_range():
    state = daifugo_position(daifugo.SevenPass(), ["7S 3S 4S", "2C"])
    state = ct.apply(state, ct.parse_move(state, "7S"))
    assert ct.DECLINE in ct.legal_moves(state)
    refusal = ct.why_illegal(state, ct.Choice("give", "3S 4S"))
    assert refusal.message() == "Choose exactly 1 of the cards"


def test_unreadable_text_at_a_question_is_shown_an_answer():
    state = play(daifugo_position(daifugo.SevenPass(), ["7S 4D", "5H"]), "7S")
    with pytest.raises(ct.NotationError, match="something like give 4D"):
        ct.parse_move(state, "what now")
