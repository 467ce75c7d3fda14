"""The search: its budgets, its fallback, and its use of the rules in force."""

import itertools
import math
import types

import pytest

import climbing_tricks as ct
from climbing_tricks import bots, daifugo, mighty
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

    def play_out(self, state, move):
        played.append(move)
        return len(played) // 2 % 2 * (-1) ** len(played)

    monkeypatch.setattr(_search._Playouts, "score", play_out)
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


def test_values_are_scores_with_the_best_first():
    view = ct.view(daifugo_position(daifugo.EightCut(), ["4S 8H", "KD", "QD"]), 0)
    values = bots.SearchBot(seed=1, iterations=12).evaluate(view)
    [(best, most), (_, least)] = values.items()
    assert (str(best), most) == ("8H", 2)
    assert least < 1
    assert bots.SearchBot(seed=1, iterations=12).evaluate(view) == values


def test_only_the_moves_that_are_named_get_a_value():
    state, bot = mighty.new_game(seed=1), bots.SearchBot(seed=1, iterations=1)
    view = ct.view(state, state.turn)
    named = [view.legal_moves[-1], mighty.PASS, mighty.PASS]
    assert [*bot.evaluate(view, named)] == [mighty.PASS, view.legal_moves[-1]]
    assert bot.evaluate(view, []) == {}
    with pytest.raises(ct.IllegalMoveError):
        bot.evaluate(view, [daifugo.PASS])
    with pytest.raises(ct.IllegalMoveError, match="turn"):
        bot.evaluate(ct.view(state, None))
    with pytest.raises(ct.SetupError, match="list of legal moves"):
        bot.evaluate(view, "pass")
