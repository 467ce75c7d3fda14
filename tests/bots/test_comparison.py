"""Two sets of rules on the same deals, and each deal's results as data."""

import csv
import functools
import json
import math
import os
import random
import re
from collections import defaultdict
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor

import pytest

import climbing_tricks as ct
from climbing_tricks import bots, daifugo
from climbing_tricks.bots import _tally
from climbing_tricks.bots._report import difference, estimate

BASIC, STANDARD = ct.preset("daifugo/basic"), ct.preset("mighty/standard")
CUT = BASIC | daifugo.EightCut()
TWO = {"heuristic": bots.HeuristicBot, "random": bots.RandomBot}
SMALL = {"players": 3, "deals": 3}


@pytest.fixture(scope="module")
def change():
    return bots.compare(BASIC, CUT, TWO, games=2, **SMALL)


def rows_of(result):
    return list(csv.DictReader(result.to_csv().splitlines()))


def test_each_side_is_the_arenas_own_report(change):
    assert change.second == bots.arena(CUT, TWO, games=2, **SMALL)
    assert {"moves", "class-changes", "skill"} <= set(change.statistics)
    for name, gap in change.statistics.items():
        means = change.first.statistics[name].mean, change.second.statistics[name].mean
        assert gap.mean == pytest.approx(means[1] - means[0])
    assert change.firings["eight-cut"] == change.second.firings["eight-cut"]
    assert re.search(rf"moves .* {change.statistics['moves'].mean:.3f}  ± ", str(change))


def test_both_sides_get_the_same_hands_even_without_a_seed():
    held = defaultdict(set)

    class Spy(bots.RandomBot):
        def choose(self, view):
            held[view.rules].add(next(e.cards for e in view.history if isinstance(e, ct.Dealt)))
            return super().choose(view)

    done = []
    with ThreadPoolExecutor(2) as pool:
        options = {"seed": None, "executor": pool, "progress": lambda *call: done.append(call)}
        bots.compare(BASIC, CUT, {"spy": Spy}, **SMALL, **options)
    assert held[BASIC] == held[CUT]
    assert (len(held[CUT]), done) == (9, [(1, 3), (2, 3), (3, 3)])


def test_higher_stakes_change_the_scores_and_not_the_skill():
    tenfold = BASIC | daifugo.Points(by_place=(20, 10, 0))
    change = bots.compare(BASIC, tenfold, TWO, **SMALL)
    assert change.scores["random"].mean == pytest.approx(9 * change.first.scores["random"].mean)
    assert change.statistics["skill"] == change.statistics["moves"] == bots.Estimate(0, 0, 0)


def test_skill_is_how_often_the_earlier_bot_is_ahead(change):
    assert list(_tally.meetings([1, 0, 1, 1, 2], [5, 3, 3, 0, 4])) == [1, 0, 0, 0, 0, 1]
    equals = bots.arena(BASIC, dict.fromkeys("ab", bots.HeuristicBot), **SMALL)
    assert equals.statistics["skill"] == bots.Estimate(0.5, 0.5, 0.5)
    assert change.first.statistics["skill"].mean > 0.5
    assert "skill" not in bots.arena(BASIC, {"alone": bots.RandomBot}, deals=1).statistics


def test_a_difference_of_plain_means_is_the_paired_t_interval():
    first, second = [3, 9, 4, 12, 7], [4, 9, 7, 13, 9]
    found = difference([(x, 1) for x in first], [(x, 1) for x in second])
    assert found.mean == pytest.approx(1.4)
    assert found.high - found.mean == pytest.approx(2.7764 * math.sqrt(1.3 / 5))
    assert difference([(1, 1), (0, 0)], [(2, 1), (4, 1)]) == bots.Estimate(2, -math.inf, math.inf)


def test_a_difference_of_shares_covers_the_truth_95_times_in_100():
    rng = random.Random(0)

    def deal(chance):
        occasions = rng.randrange(5)
        return sum(rng.random() < chance for _ in range(occasions)), occasions

    def is_covered():
        lucks = [rng.uniform(0, 0.8) for _ in range(40)]
        found = difference([deal(luck) for luck in lucks], [deal(luck + 0.1) for luck in lucks])
        return found.low < 0.1 < found.high

    assert 0.93 < sum(is_covered() for _ in range(1000)) / 1000 < 0.97


class Fussy(bots.RandomBot):
    """Fails in some deals, and only under eight-cut."""

    def choose(self, view):
        if "eight-cut" in view.rules and view.player == 0 and view.hand.jokers:
            raise ValueError("\x1b[2J;=1+1")
        return super().choose(view)


def test_a_deal_that_fails_on_one_side_is_left_out_of_both():
    change = bots.compare(BASIC, CUT, {"=fussy\n;@A1": Fussy}, players=3, deals=8)
    assert 0 < change.first.deals == change.second.deals == 8 - len(change.second.failures) < 8
    assert "Under the second rules, =fussy" in str(change)
    failed = [row for row in rows_of(change) if row["failure"]]
    assert [int(row["deal"]) for row in failed] == [each.deal for each in change.second.failures]
    assert {(row["rules"], row["moves"]) for row in failed} == {("second", "")}
    for separator in ",;":
        lines = csv.reader(change.to_csv().splitlines(), delimiter=separator)
        cells = [cell for line in lines for cell in line]
        assert all(cell.isprintable() and not cell.startswith(tuple("=+-@")) for cell in cells)
    assert "score:=fussy\n;@A1" in change.first.to_dict()["by_deal"][0]


def test_the_rows_give_the_figures_back():
    report = bots.arena(STANDARD, TWO, deals=2)
    rows, data = rows_of(report), json.loads(json.dumps(report.to_dict(), allow_nan=False))
    assert [float(row["score:random"]) for row in rows] == [
        row["score:random"] for row in data["by_deal"]
    ]
    assert estimate([(float(row["score:random"]), 1) for row in rows]) == report.scores["random"]
    assert report.scores["random"].mean < 0  # a negative number is still a number
    counts = [(float(row["skill"]), int(row["count:skill"])) for row in rows]
    found = estimate([(mean * count, count) for mean, count in counts])
    assert data["statistics"]["skill"] == pytest.approx(
        {"mean": found.mean, "low": found.low, "high": found.high}
    )


def test_json_has_null_for_an_endless_interval():
    data = bots.compare(BASIC, CUT, {"random": bots.RandomBot}, deals=1).to_dict()
    assert json.loads(json.dumps(data, allow_nan=False)) == data
    assert data["scores"]["random"] == {"mean": 0, "low": None, "high": None}
    assert data["second"]["by_deal"][0]["games"] == 1


@pytest.mark.parametrize(
    ("second", "reason"),
    [
        (ct.preset("daifugo/korean"), "cannot be compared"),
        (ct.preset("mighty/network-3"), "not 5"),
        ("mighty/pagat", "RuleSet"),
    ],
)
def test_rules_that_cannot_share_deals_are_refused(second, reason):
    with pytest.raises(ct.SetupError, match=reason):
        bots.compare(STANDARD, second, TWO)


def die(status, seed):
    os._exit(status)


def test_the_death_of_a_pools_process_comes_through():
    with ProcessPoolExecutor(1) as pool, pytest.raises(BrokenExecutor):
        bots.arena(BASIC, {"mortal": functools.partial(die, 3)}, deals=1, executor=pool)
