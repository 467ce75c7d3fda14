"""Every view reads back, and following a game gives the true views."""

import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import climbing_tricks as ct
from climbing_tricks._core.start import start_match
from climbing_tricks.testing import strategies
from tests.following.watching import follow_game, game_from
from tests.properties.support import GAMES, examples


def assert_reads_back(view):
    assert ct.read_view(ct.write_game(view)) == view


def assert_rebuilds(view):
    sent = json.dumps(view.to_dict("ko", [f"n{player}" for player in view.seating]))
    assert ct.View.from_dict(json.loads(sent)) == view


@pytest.mark.slow
@pytest.mark.parametrize("name", ct.presets())
def test_every_preset_is_followed_and_reads_back(name):
    info, rng = ct.preset_info(name), Random(name)
    state = start_match(info.rules, info.players, name)
    if info.rules.game == "daifugo":  # the second game has the tax
        state = ct.next_game(game_from(state, rng, most=10_000)[-1])
    states = game_from(state, rng)
    follow_game(states, rng.choice(state.seating))
    assert_reads_back(ct.view(rng.choice(states[:30]), rng.choice([None, *state.seating])))


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@examples(12)
@given(data=st.data(), seed=st.integers(0, 999))
def test_any_mix_is_followed(game, data, seed):
    state = data.draw(strategies.states(game, over=False))
    player = data.draw(st.sampled_from([*state.seating, None]))
    follow_game(game_from(state, Random(seed), resigns=0.03, most=20), player)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("check", [assert_reads_back, assert_rebuilds])
@examples(8)
@given(data=st.data())
def test_any_view_reads_back(game, check, data):
    state = data.draw(strategies.states(game))
    check(ct.view(state, data.draw(st.sampled_from([*state.seating, None]))))


@pytest.mark.parametrize(
    ("bidder", "more", "size"), [("P1", "", 10), ("P0", "Kitty: 2S 3S 4H", 13)]
)
def test_a_view_may_end_the_auction_with_all_pass(bidder, more, size):
    view = ct.read_view(f"""
        Rules: mighty/standard
        Players: 5
        View: P0
        Hand P0: 3D 4S 5S 8S TS TC QH QD 2H JK
        {more}
        Auction: {bidder} 13S, all pass
    """)
    assert (view.phase, f"P{view.declarer}", len(view.hand)) == ("contract", bidder, size)
