"""A rule that is edited while the program runs takes effect, whatever the caches hold."""

import subprocess
import sys

import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, testing
from tests.caches.comparing import house_rule

RULES = """
import attrs
import climbing_tricks as ct
from climbing_tricks import daifugo, mighty

WORD = "constant 1"

def helper():
    return "helper 1"

class Saying:
    def after_play(self, play):
        yield ct.Announce(f"hook 1, {helper()}, {WORD}")

@attrs.frozen
class Climbing(daifugo.Rule):
    id = "club/say"
    def after_play(self, play):
        yield ct.Announce(f"hook 1, {helper()}, {WORD}")

@attrs.frozen
class Tricks(Saying, mighty.Rule):
    id = "club/say"
"""
FIRST_CELL = """
import club, climbing_tricks as ct
from climbing_tricks import testing

def start(rule):
    if rule.game == "daifugo":
        return testing.daifugo_position(rule, ["3S 4S", "5S 6S"])
    return testing.mighty_position(rule, ["3S 4S", "5S 6S", "7S 8S", "9S TS", "JS QS"])

def report(states):
    for state in states:
        events = ct.events(testing.play(state, "3S"), None)
        print(*[event.message() for event in events if isinstance(event, ct.Announced)])

rules = [club.Climbing(), club.Tricks()]
under_way = [*map(start, rules)]
report(under_way)
"""
LATER_CELL = "report([*under_way, *map(start, [*rules, club.Climbing(), club.Tricks()])])"
NOTEBOOK = f"""
import os, pathlib
from IPython.core.interactiveshell import InteractiveShell

shell, file = InteractiveShell.instance(), pathlib.Path("club.py")
for cell in ("%load_ext autoreload", "%autoreload 2", {FIRST_CELL!r}):
    shell.run_cell(cell).raise_error()
for part in ("hook", "helper", "constant"):
    later = file.stat().st_mtime + 10
    file.write_text(file.read_text().replace(part + " 1", part + " 2"))
    os.utime(file, (later, later))
    shell.run_cell({LATER_CELL!r}).raise_error()
"""


def test_an_edit_under_autoreload_reaches_old_games_old_rules_and_new_rules(tmp_path, monkeypatch):
    pytest.importorskip("IPython")
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    (tmp_path / "club.py").write_text(RULES)
    done = subprocess.run(
        [sys.executable, "-c", NOTEBOOK], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert done.stdout.splitlines() == [
        *["hook 1, helper 1, constant 1"] * 2,
        *["hook 2, helper 1, constant 1"] * 6,
        *["hook 2, helper 2, constant 1"] * 6,
        *["hook 2, helper 2, constant 2"] * 6,
    ], done.stderr


def test_a_hook_that_a_test_patches_takes_effect_in_the_next_game(monkeypatch):
    def table():
        return testing.play(testing.daifugo_position(rule, ["3S 4S", "5S 6S"]), "3S").table

    rule = house_rule(daifugo.Rule, after_play=lambda self, play: ())
    assert table().cards == ct.CardSet("3S")
    with monkeypatch.context() as patch:
        patch.setattr(type(rule), "after_play", lambda self, play: [daifugo.ClearTable()])
        assert table() is None
    assert table() is not None
