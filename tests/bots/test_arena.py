"""The arena and its report."""

import functools
import math
import pickle
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import pytest

import climbing_tricks as ct
from climbing_tricks import bots, daifugo, mighty
from climbing_tricks.bots import _tally
from climbing_tricks.bots._report import estimate
from climbing_tricks.testing import daifugo_position, play
from tests.bots.odd_rules import Crasher, Stubborn, finish
from tests.core.playing import mighty_at
from tests.records.house_rules import CUSTOM, HOUSE

KOREAN, STANDARD = ct.preset("daifugo/korean"), ct.preset("mighty/standard")
TWO = {"heuristic": bots.HeuristicBot, "random": bots.RandomBot}


def mixed_run(executor=None, progress=None):
    entrants = {"search": functools.partial(bots.SearchBot, iterations=2), **TWO}
    rules = ct.preset("daifugo/korean-full")
    return bots.arena(rules, entrants, deals=2, games=2, executor=executor, progress=progress)


@pytest.fixture(scope="module")
def alone():
    return mixed_run()


def test_every_bot_holds_every_hand_of_every_deal():
    held = defaultdict(set)

    class Spy(bots.RandomBot):
        def __init__(self, name, seed):
            super().__init__(seed=seed)
            self.name = name

        def choose(self, view):
            held[self.name].add(next(e.cards for e in view.history if isinstance(e, ct.Dealt)))
            return super().choose(view)

    report = bots.arena(KOREAN, {name: functools.partial(Spy, name) for name in "ab"}, deals=3)
    assert (report.deals, report.games) == (3, 12)
    assert held["a"] == held["b"]
    assert len(held["a"]) == 12


def test_the_luck_of_the_deal_cancels_between_equal_bots():
    equals = dict.fromkeys("ab", bots.HeuristicBot)
    report = bots.arena(KOREAN, equals, players=["a", "b", "a", "b"], deals=5)
    assert report.games == 10
    assert report.scores["a"] == bots.Estimate(1.5, 1.5, 1.5)
    assert report.lead("a", "b") == bots.Estimate(0, 0, 0)


def test_the_seed_decides_the_report():
    first, again, other = (bots.arena(STANDARD, TWO, deals=2, seed=seed) for seed in (1, 1, 2))
    assert first == again == pickle.loads(pickle.dumps(first)) != other


@pytest.mark.slow
@pytest.mark.parametrize(
    "pool",
    [
        lambda: ThreadPoolExecutor(3),
        lambda: ProcessPoolExecutor(2, mp_context=get_context("spawn")),
    ],
    ids=["threads", "processes"],
)
def test_workers_change_nothing(pool, alone):
    calls = []
    with pool() as executor:
        assert mixed_run(executor, lambda *call: calls.append(call)) == alone
    assert calls == [(1, 2), (2, 2)]


@pytest.mark.slow
def test_a_dask_cluster_changes_nothing(alone):
    from distributed import Client, LocalCluster

    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    cluster = LocalCluster(
        n_workers=2, threads_per_worker=1, scheduler_kwargs={"dashboard": False}, **loopback
    )
    with cluster, Client(cluster) as client:
        assert mixed_run(client.get_executor()) == alone


def test_a_bot_that_raises_is_reported_with_its_game():
    report = bots.arena(HOUSE, {"crasher": Crasher, "random": bots.RandomBot}, deals=10)
    assert 0 < len(report.failures) == 10 - report.deals < 10
    failure = report.failures[0]
    assert (failure.bot, failure.error) == ("crasher", "raised KeyError('two jokers')")
    assert "odd_rules.py" in failure.traceback
    assert f"crasher failed in deal {failure.deal}" in str(report)
    state = ct.loads(failure.record, custom=CUSTOM)
    with pytest.raises(KeyError):
        Crasher(seed=failure.seed).choose(ct.view(state, failure.player))


@pytest.mark.parametrize("answer", [daifugo.PASS, mighty.PASS, "pass", None])
def test_a_bot_that_plays_illegally_is_reported_with_its_game(answer):
    report = bots.arena(KOREAN, {"stubborn": functools.partial(Stubborn, answer)}, deals=2)
    assert [failure.deal for failure in report.failures] == [0, 1]
    refusal = ct.why_illegal(ct.loads(report.failures[0].record), answer)
    assert report.failures[0].error.endswith(refusal.message())
    assert math.isnan(report.scores["stubborn"].mean)
    assert str(report).startswith("0 deals")


def test_games_running_bring_the_tax_and_stop_with_the_match():
    rules = KOREAN | daifugo.MatchLength(games=2)
    report = bots.arena(rules, {"random": bots.RandomBot}, deals=6, games=5)
    assert report.games == 12
    assert report.firings["tax"].mean > report.firings["jokers"].mean == 0
    assert 0 < report.statistics["class-changes"].mean < 1
    assert "class-changes" not in bots.arena(rules, TWO, deals=1).statistics


def test_firings_and_classes_are_counted_exactly():
    rules = ct.preset("daifugo/basic") | daifugo.EightCut() | daifugo.Sequences()
    start = daifugo_position(rules, ["8S 8H 3S 4S 5S", "9H 9D", "TH"])
    state = play(start, "8S", "8H", "3S 4S 5S", "pass", "pass", "9H 9D")
    assert _tally.firings(state) == {"eight-cut": 2, "sequences": 1}
    before = play(daifugo_position(rules, ["3S", "4S 5S", "TH"]), "3S", "4S", "TH").outcome
    assert list(_tally.statistics(state, before)) == [
        ("moves", 6),
        *[("class-changes", changed) for changed in (False, True, True)],
        ("daifugo-stays", True),
    ]


def test_contracts_and_passed_out_deals_are_counted():
    passed = play(mighty_at("bid"), *["pass"] * 5)
    assert dict(_tally.statistics(passed, None)) == {"moves": 5, "misdeals": 0, "passed-out": 1}
    played = finish(mighty_at("lead"), bots.HeuristicBot())
    figures = {"moves": 58, "misdeals": 0, "passed-out": 0, "made": 1, "contract": 14}
    assert dict(_tally.statistics(played, None)) == figures


@pytest.mark.parametrize(("count", "t"), [(2, 12.706), (5, 2.776), (6, 2.571), (31, 2.042)])
def test_intervals_follow_the_table_of_students_t(count, t):
    found = estimate([(value, 1) for value in range(count)])
    assert found.mean == (count - 1) / 2
    assert (found.high - found.mean) / math.sqrt((count + 1) / 12) == pytest.approx(t, abs=1e-3)


def test_a_deal_is_one_observation_however_many_games_it_has():
    assert estimate([(0, 100), (100, 100)]) == estimate([(0, 1), (1, 1)])
    assert estimate([(3, 2)]) == bots.Estimate(1.5, -math.inf, math.inf)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ({"rules": "daifugo/korean"}, "RuleSet"),
        ({"bots": {}}, "by name"),
        ({"bots": [bots.RandomBot]}, "by name"),
        ({"bots": {"made": bots.RandomBot()}}, "class of 'made'"),
        ({"bots": dict.fromkeys("abcde", bots.RandomBot)}, "5 bots cannot share 4"),
        ({"players": ["heuristic", "nobody"]}, "must name each"),
        ({"players": 1}, "player"),
        ({"deals": 0}, "deals"),
        ({"games": 1.5}, "games"),
    ],
)
def test_bad_arguments_are_refused(arguments, reason):
    with pytest.raises(ct.SetupError, match=reason):
        bots.arena(**{"rules": KOREAN, "bots": TWO, **arguments})


def test_a_lead_needs_two_of_the_bots(alone):
    with pytest.raises(ct.SetupError, match="No bot is called 'nobody'"):
        alone.lead("search", "nobody")


def test_the_example_bot_plays_its_arena():
    example = Path(__file__).parents[2] / "examples/own_bot.py"
    done = subprocess.run([sys.executable, example, "3"], capture_output=True, check=True)
    assert done.stdout.startswith(b"3 deals, 36 games")
    assert b"failed" not in done.stdout


def test_a_bot_that_cannot_be_made_is_reported_with_its_game():
    class Seedless:
        def choose(self, view):
            return view.legal_moves[0]

    report = bots.arena(KOREAN, {"random": bots.RandomBot, "seedless": Seedless}, deals=2)
    assert [(failure.bot, failure.player) for failure in report.failures] == [("seedless", 1)] * 2
    assert report.failures[0].error.endswith("when made with seed=")
    assert "TypeError" in report.failures[0].traceback
    assert ct.loads(report.failures[0].record).move_number == 0


@pytest.mark.parametrize(
    ("name", "value"), [("executor", 2), ("executor", ThreadPoolExecutor), ("progress", True)]
)
def test_an_unusable_executor_or_progress_is_refused(name, value):
    with pytest.raises(ct.SetupError, match=name):
        bots.arena(KOREAN, TWO, deals=1, **{name: value})


def test_any_text_that_seeds_a_game_seeds_bots_too():
    assert bots.arena(KOREAN, TWO, deals=1, seed="\udcff").deals == 1
