"""The search: its budgets, its fallback, and its use of the rules in force."""

import itertools
import math
import types

import pytest

import climbing_tricks as ct
from climbing_tricks import bots, daifugo
from climbing_tricks.bots import _search
from climbing_tricks.testing import daifugo_position, play
from tests.bots.odd_rules import LastIsBest, choice

BASIC = ct.preset("daifugo/basic")


def could_go_out(rules):
    return play(daifugo_position(rules, ["2S", "3S 4S"], leader=1), "3S")


@pytest.fixture
def playouts(monkeypatch):
    """Make every move as good as the next, though noisily, and count the games played out."""
    played = []

    def play_out(self, state, move, known):
        played.append(move)
        return len(played) // 2 % 2 * (-1) ** len(played)

    monkeypatch.setattr(bots.SearchBot, "_play_out", play_out)
    return played


def test_it_follows_a_score_that_the_heuristic_has_never_heard_of():
    assert choice(could_go_out(BASIC), bots.SearchBot(seed=0)) == "2S"
    assert choice(could_go_out(BASIC | LastIsBest())) == "2S"
    assert choice(could_go_out(BASIC | LastIsBest()), bots.SearchBot(seed=0)) == "pass"


def test_it_keeps_to_the_heuristic_without_samples_or_a_budget(monkeypatch):
    state = could_go_out(BASIC | LastIsBest())
    assert choice(state, bots.SearchBot(seed=0, iterations=1)) == "2S"

    def fail(view, rng):
        raise ct.SamplingError("none")

    monkeypatch.setattr(ct, "sample_state", fail)
    assert choice(state, bots.SearchBot(seed=0)) == "2S"


@pytest.mark.parametrize("iterations", [2, 9, 50, 300])
def test_iterations_bound_the_games_played_out(playouts, iterations):
    choice(daifugo.new_game(seed=0), bots.SearchBot(seed=0, iterations=iterations))
    assert iterations / 2 < len(playouts) <= iterations


@pytest.mark.parametrize(("iterations", "most"), [(None, 51), (10, 10)])
def test_seconds_bound_them_by_the_clock(playouts, monkeypatch, iterations, most):
    clock = types.SimpleNamespace(perf_counter=lambda: len(playouts) / 100)
    monkeypatch.setattr(_search, "time", clock)
    choice(daifugo.new_game(seed=0), bots.SearchBot(seed=0, seconds=0.5, iterations=iterations))
    assert most - 5 < len(playouts) <= most


def test_a_forced_move_takes_no_thought(playouts):
    state = play(daifugo_position(BASIC, ["3H", "2S 4S"], leader=1), "2S")
    assert choice(state, bots.SearchBot(seed=0)) == "pass"
    assert not playouts


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *itertools.product(["iterations", "seconds"], [0, -1, "9", True, math.nan, math.inf]),
        ("iterations", 1.5),
    ],
)
def test_a_budget_is_a_positive_number(name, value):
    with pytest.raises(ct.SetupError, match=name):
        bots.SearchBot(**{name: value})
