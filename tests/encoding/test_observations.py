import random

import numpy as np
import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks.encoding import Encoding, EncodingError
from climbing_tricks.testing import daifugo_position
from tests.encoding import club

CARDS = [*ct.ALL_CARDS]
GAMES = [
    (ct.preset("daifugo/korean-full"), 4),
    (ct.preset("daifugo/president-party"), 3),
    (club.DAIFUGO, 4),
    (club.MIGHTY, 5),
    (ct.preset("mighty/network-2"), 2),
    (ct.preset("mighty/network-7"), 7),
]


def parts(view, steps=()):
    encoding = Encoding(view.rules, len(view.seating))
    observation = encoding.observe(view, steps)
    return {name: segment.read(observation) for name, segment in encoding.segments.items()}


def cards(row):
    return ct.CardSet(CARDS[at] for at in np.flatnonzero(row))


@pytest.mark.parametrize(("rules", "players"), GAMES)
def test_observations_are_bounded_true_and_blind_to_hidden_cards(rules, players):
    encoding, rng, varied = Encoding(rules, players), random.Random(0), 0
    known, face_down = encoding.segments["known"], encoding.segments["face_down"]
    for state in club.states(rules, players):
        player = rng.randrange(players)
        view = ct.view(state, player)
        observation = encoding.observe(view)
        assert (observation.dtype, observation.shape) == (np.float32, (encoding.observation_size,))
        assert np.abs(observation).max() == 1
        at = state.seating.index(player)
        for seat, row in enumerate(known.read(observation)):
            assert cards(row) <= state.hands[state.seating[(at + seat) % players]]
        assert not any(cards(face_down.read(observation)) & hand for hand in state.hands)
        if state.move_number % 10 == 0:
            other = ct.sample_state(view, rng)
            varied += other.hands != state.hands
            assert np.array_equal(encoding.observe(ct.view(other, player)), observation)
    assert varied


def test_turning_the_table_changes_no_observation_and_no_mask():
    rules = ct.preset("mighty/standard") | mighty.FriendBySeat()
    hands, encoding = mighty.new_game(seed=3).hands, Encoding(rules)
    one = mighty.new_game(rules, hands=hands)
    other = mighty.new_game(rules, hands=hands[3:] + hands[:3], opener=2)
    rng = random.Random(0)
    while not one.is_over:
        views = ct.view(one, one.turn), ct.view(other, (one.turn + 2) % 5)
        assert np.array_equal(*map(encoding.observe, views))
        assert np.array_equal(*map(encoding.mask, views))
        move = rng.choice(views[0].legal_moves)
        steps = encoding.encode(views[0], move)
        one, other = ct.apply(one, move), ct.apply(other, encoding.decode(views[1], steps))
    assert one.move_number > 50


def test_a_daifugo_position_reads_back():
    rules = daifugo.Jokers() | daifugo.Sequences()
    state = daifugo_position(rules, ["3S 4S 5S KD", "6S 7S JK", "9S TS QS 2D"], standings=[2, 0, 1])
    seen = parts(ct.view(club.play(state, "3S 4S 5S", "JK=5S 6S 7S"), 2))
    assert cards(seen["hand"]) == ct.CardSet("9S TS QS 2D")
    assert [str(cards(row)) for row in seen["played"]] == ["", "3S 4S 5S", "6S 7S JK"]
    assert cards(seen["table"]) == ct.CardSet("6S 7S JK")
    assert (seen["hand_sizes"] * 54).round().tolist() == [4, 1, 0]
    assert np.flatnonzero(seen["table_ranks"]).tolist() == [3, 4, 5]
    assert seen["table_shape"].tolist() == [0, 1]
    assert (seen["turn"].tolist(), seen["owner"].tolist()) == ([1, 0, 0], [0, 0, 1])
    assert seen["classes"].argmax(axis=1).tolist() == [0, 2, 4]


def test_a_lock_is_marked_by_its_rule():
    rules = daifugo.Jokers() | daifugo.SuitLock()
    state = club.play(daifugo_position(rules, ["3S KD", "4S KH", "5S"]), "3S")
    assert parts(ct.view(state, 2))["locks"].tolist() == [0, 0]
    assert parts(ct.view(club.play(state, "4S"), 2))["locks"].tolist() == [0, 1]


def test_a_rules_public_memory_has_a_segment():
    rules = daifugo.ShowRevolution()
    state = club.play(daifugo_position(rules, ["9S 9H 9D 9C 3S", "4S"]), "show 9S 9H 9D 9C")
    seen = parts(ct.view(state, 1))
    assert cards(seen["fact:show-revolution"]) == ct.Rank.NINE.cards
    assert seen["order"].tolist() == [1, 1, 1]


def test_cards_given_are_known_to_the_giver_alone():
    state = daifugo_position(daifugo.SevenPass(), ["7S 3S KD", "4S 5S", "6S 8S"])
    state = club.play(state, "7S", "give KD")
    assert cards(parts(ct.view(state, 0))["known"][1]) == ct.CardSet("KD")
    assert not any(parts(ct.view(state, player))["known"].any() for player in (1, 2, None))


def test_a_game_of_mighty_reads_back_without_giving_the_friend_away():
    state = club.play(mighty.new_game(seed=1), "bid 15H", *["pass"] * 4, "contract 15H")
    view, discard = ct.view(state, 0), ct.legal_moves(state)[0]
    steps = Encoding(state.rules).encode(view, discard)
    assert np.flatnonzero(parts(view, steps[:2])["steps"]).tolist() == [*steps[:2]]
    with pytest.raises(EncodingError, match="finish a move"):
        parts(view, steps)
    state = club.play(ct.apply(state, discard), f"friend {next(iter(state.hands[2]))}")
    declarer, defender, friend = (parts(ct.view(state, player)) for player in range(3))
    assert cards(declarer["face_down"]) == discard.cards
    assert not defender["face_down"].any()
    assert defender["contract"].tolist() == [0, 0.75, 0, 0, 0]
    assert defender["passed"].tolist() == [1, 1, 1, 1, 0]
    assert defender["sides"].argmax(axis=1).tolist() == [2, 3, 3, 3, 0]
    assert friend["sides"].argmax(axis=1).tolist() == [1, 2, 2, 0, 2]


def test_a_segment_reads_a_batch():
    encoding = Encoding(ct.preset("daifugo/korean"))
    batch = np.stack([encoding.observe(ct.view(daifugo.new_game(seed=0), p)) for p in range(4)])
    assert encoding.segments["played"].read(batch).shape == (4, 4, 54)
    assert encoding.segments["hand"].read(batch).sum() == 54
