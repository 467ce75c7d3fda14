"""The arena's comparisons, files and worker processes."""

import json
import multiprocessing
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import climbing_tricks as ct
from climbing_tricks import bots
from climbing_tricks._cli.workers import Workers

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals")
ONE = "arena --bots random --deals 1"
MORTALS = """
import os, sys

class Killed:
    def choose(self, view):
        os.kill(os.getpid(), 9)

class Leaving:
    def choose(self, view):
        sys.exit(3)

class Orphaned:
    def choose(self, view):
        os.kill(int(os.environ["COMMAND"]), 9)

class 봇:
    def choose(self, view):
        return view.legal_moves[0]
"""


def test_two_sets_of_rules_are_compared_and_written(run):
    Path("cut.toml").write_text('preset = "daifugo/basic"\n[rules.eight-cut]')
    rules = ct.preset("daifugo/basic"), ct.RuleSet.from_toml(Path("cut.toml").read_text())
    makers = {"heuristic": bots.HeuristicBot, "random": bots.RandomBot}
    change = bots.compare(*rules, makers, players=3, deals=3)
    options = "--players 3 --deals 3 --jobs 2 --csv a.csv --json a.json"
    status, out, err = run(f"arena daifugo/basic cut.toml {options}")
    assert (status, err) == (0, "")
    moves = [each.statistics["moves"].mean for each in (change.first, change.second, change)]
    assert re.search(r"Moves in a game +{:.3f} +{:.3f} +\{:+.3f}  ± ".format(*moves), out)
    assert re.search(r"Eight cut +[\d.]+ +\+[\d.]+  ± [\d.]+  \*", out)
    assert Path("a.csv").read_bytes() == change.to_csv().encode("utf-8-sig")
    assert json.loads(Path("a.json").read_text()) == change.to_dict()


def test_results_take_the_reports_place_on_the_screen(run):
    report = bots.arena(ct.preset("daifugo/korean"), {"random": bots.RandomBot}, deals=1)
    assert json.loads(run(f"{ONE} --json").out) == report.to_dict()
    assert run(f"{ONE} --csv").out == report.to_csv()


def test_a_pipe_gets_names_whole_in_any_encoding(run, monkeypatch):
    Path("named.py").write_text(MORTALS, encoding="utf-8")
    with open("out", "w", encoding="ascii") as out, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", out)
        assert run("arena --custom named.py --bots 봇 --deals 1 --csv").status == 0
    assert "score:봇" in Path("out").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("command", "status", "cause"),
    [
        ("arena --json new --csv old", 1, "old: The file exists"),
        ("arena --csv no/folder", 1, "No such file"),
        ("arena --json --csv", 2, "Only one"),
        ("arena daifugo mighty --csv new", 1, "cannot be compared"),
    ],
)
def test_a_run_that_cannot_end_well_leaves_the_files_alone(run, command, status, cause):
    Path("old").write_text("kept")
    result = run(command)
    assert (result.status, result.out) == (status, "")
    assert cause in result.err
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"old": "kept"}


@pytest.mark.parametrize(
    ("bot", "cause"),
    [pytest.param("Killed", "signal 9 killed it", marks=posix), ("Leaving", "with status 3")],
)
def test_a_worker_that_dies_is_reported(run, bot, cause):
    Path(f"{bot}.py").write_text(MORTALS, encoding="utf-8")
    before = multiprocessing.active_children()
    status, out, err = run(f"arena --custom {bot}.py --bots {bot} --jobs 2 --deals 500")
    assert (status, out) == (1, "")
    assert re.fullmatch(rf"climbing-tricks: A worker process died: .*{cause}.*\n", err)
    assert set(multiprocessing.active_children()) <= set(before)


def test_a_worker_passes_errors_back_and_may_die_while_idle():
    with Workers(1, []) as workers:
        with pytest.raises(ValueError, match="invalid literal"):
            workers.submit(int, "many").result()
        pid = workers.submit(os.getpid).result()
        next(child for child in multiprocessing.active_children() if child.pid == pid).kill()
        with pytest.raises(ct.ClimbingTricksError, match="died"):
            workers.submit(os.getpid).result()


@posix
def test_workers_end_when_the_command_is_killed():
    Path("orphans.py").write_text(MORTALS, encoding="utf-8")
    code = "import os; from climbing_tricks._cli import main;"
    code += "os.environ['COMMAND'] = str(os.getpid()); main()"
    arguments = ["arena", "--custom", "orphans.py", "--bots", "Orphaned", "--jobs", "2"]
    # The output ends only when the workers, which share it, have ended too.
    done = subprocess.run(
        [sys.executable, "-c", code, *arguments, "--deals", "1"], capture_output=True, timeout=120
    )
    assert (done.returncode, done.stderr) == (-9, b"")
