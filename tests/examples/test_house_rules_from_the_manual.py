"""Request and Partner's gift, tested with nothing but what the manual describes."""

import random

import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty, testing
from climbing_tricks.testing import play
from examples.house_rules.partners_gift import PartnersGift
from tests.examples.request import Request

STANDARD = ct.preset("mighty/standard")
WITH_GIFT = STANDARD | PartnersGift()
SWAP = ("choose player 2", "0: give 5S", "2: give 4C")


def legal(state):
    return [str(move) for move in ct.legal_moves(state)]


def position(*hands):
    return testing.daifugo_position(Request(), hands)


def requested(rank, hand="KH KD 4D"):
    return play(position("6S 3D", hand, "7H 7D"), "6S", "0: choose player 1", f"0: choose {rank}")


def test_a_held_rank_must_be_given_and_only_the_two_see_which_card():
    state = requested("K")
    assert legal(state) == ["give KH", "give KD"]
    heart, diamond = play(state, "1: give KH"), play(state, "1: give KD")
    assert (heart.hands[:2], heart.turn) == ((ct.CardSet("3D KH"), ct.CardSet("4D KD")), 1)
    for outsider in 2, None:
        assert ct.view(heart, outsider) == ct.view(diamond, outsider)
    testing.check_game(heart)


def test_a_missing_rank_shows_only_with_the_answer():
    state = requested("K", hand="QH QD 4D")
    assert legal(state) == ["decline"]
    for other in 0, 2, None:
        assert ct.view(state, other) == ct.view(requested("K"), other)
    assert play(state, "1: decline").hands == state.hands


def test_giving_the_last_card_is_going_out():
    assert ct.view(play(requested("K", hand="KH"), "give KH"), None).finishers == (1,)


def test_those_who_are_out_neither_ask_nor_are_asked():
    state = play(position("6S", "6H 7H 3D", "4D 4C"), "6S")
    assert ct.view(state, None).decision is None
    state = play(position("5S", "6H 3D", "4D 4C", "9D 9C"), "5S", "6H")
    assert legal(state) == ["choose player 2", "choose player 3"]


@pytest.mark.parametrize(
    ("rank", "answer", "held"), [("K", "give KH", True), ("Q", "decline", False)]
)
def test_samples_respect_the_answer(rank, answer, held):
    view = ct.view(play(requested(rank), answer), 2)
    for seed in range(20):
        sample = ct.sample_state(view, random.Random(seed))
        assert ct.view(sample, 2) == view
        assert bool(ct.undo(sample).hands[1] & ct.Rank(rank).cards) is held


def called(friend="3D", rules=WITH_GIFT):
    hands = [
        "5S 5H 6H 8D 9D 9C TD JH AS AD",
        "3S 6D 6C JD JC QS QH QC 2S 2D",
        "3D 4C 8S 8H 9S 9H TH AC 2C JK",
        "4S 5C 6S 7S 7D 8C TS TC KS 2H",
        "3C 5D 7H 7C JS QD KH KD KC AH",
    ]
    auction = ("bid 13H", "pass", "pass", "pass", "pass", "contract 13H")
    state = mighty.new_game(rules, hands=hands, seed=1)
    return play(state, *auction, "discard 3H 4H 4D", f"friend {friend}")


def played_out(state, seed):
    rng = random.Random(seed)
    while not state.is_over:
        state = ct.apply(state, rng.choice(ct.legal_moves(state)))
    return state


def test_the_gift_is_made_once_and_face_down():
    before = called()
    state = play(before, *SWAP)
    assert state.hands[0] == before.hands[0] ^ ct.CardSet("5S 4C")
    assert state.hands[2] == before.hands[2] ^ ct.CardSet("5S 4C")
    assert (state.phase, state.turn, ct.view(state, 0).decision) == ("play", 0, None)
    other = play(before, *SWAP[:1], "give AS", "give JK")
    for outsider in 1, None:
        assert ct.view(state, outsider) == ct.view(other, outsider)
    for player in 0, 1, 2:
        view = ct.view(state, player)
        assert ct.view(ct.sample_state(view, random.Random(0)), player) == view
    testing.check_game(played_out(state, 0))


def test_a_called_card_cannot_be_given():
    assert "give AS" in legal(play(called("3D"), *SWAP[:1]))
    assert "give AS" not in legal(play(called("AS"), *SWAP[:1]))
    assert "give 3D" in legal(play(called("AS"), *SWAP[:2]))
    assert "give 3D" not in legal(play(called("3D"), *SWAP[:2]))


@pytest.mark.parametrize("factor", [2, 3])
def test_only_a_loss_after_a_gift_costs_more(factor):
    rules = STANDARD | PartnersGift(factor)
    returned = play(called(rules=rules), *SWAP[:2], "give 5S")  # so all three have the same hands
    games = called(rules=STANDARD), play(called(rules=rules), "decline"), returned
    results = set()
    for seed in range(30):
        plain, declined, gifted = (played_out(game, seed).outcome for game in games)
        times = 1 if plain.result.made else factor
        assert declined.scores == plain.scores
        assert gifted.scores == tuple(times * score for score in plain.scores)
        if plain.stake:
            results.add(plain.result.made)
    assert results == {True, False}


@pytest.mark.parametrize(
    ("game", "preset", "rule", "option"),
    [
        (daifugo, "daifugo/korean", Request(ct.Rank.NINE), 'rank = "9"'),
        (mighty, "mighty/standard", PartnersGift(3), "factor = 3"),
    ],
)
def test_it_is_read_from_a_rule_file_and_saved(game, preset, rule, option):
    text = f'preset = "{preset}"\n[rules."{rule.id}"]\n{option}'
    rules = ct.RuleSet.from_toml(text, custom=[type(rule)])
    assert rules == ct.preset(preset) | rule
    state = played_out(game.new_game(rules, seed=1), 1)
    assert any(event.rule == rule.id for event in ct.view(state, None).history)
    assert ct.loads(ct.dumps(state), custom=[type(rule)]) == state
