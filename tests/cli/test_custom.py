"""A user's own rules and bots, named by --custom."""

import subprocess
import sys
from pathlib import Path

import pytest

import climbing_tricks as ct
from tests.cli.matches import FILE, NEW, RESUME

RULES = '''
import attrs
import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo import EightCut

class Base(daifugo.Rule): ...

@attrs.frozen
class Cheer(Base):
    """Every deal gets a cheer."""

    id = "club/cheer"
    times: int = 1

    def after_deal(self, game):
        yield ct.Announce(ct.Text("Hooray" * self.times))
'''
BOTS = """
import climbing_tricks as ct
from club import Cheer

class Lazy:
    def choose(self, view):
        return ct.default_move(view)

class Seeded(Lazy):
    def __init__(self, seed): ...

class Needy(Lazy):
    def __init__(self, weights): ...

class Cheat:
    def choose(self, view):
        return ct.Choice("win")
"""
TABLE = 'preset = "daifugo/basic"\n[rules."club/cheer"]\ntimes = {}\n'


@pytest.fixture(autouse=True)
def club(clean_home, tmp_path, monkeypatch):
    Path("club.py").write_text(RULES)
    Path("players.py").write_text(BOTS)
    Path("club.toml").write_text(TABLE.format(2))
    Path("quiet.toml").write_text(TABLE.format(0))
    monkeypatch.setattr("sys.path", [*sys.path])
    yield
    for name, module in [*sys.modules.items()]:
        if str(vars(module).get("__file__")).startswith(str(tmp_path)):
            del sys.modules[name]


@pytest.mark.parametrize("code", ["club.py", "club", "club.py --custom players.py"])
def test_a_match_under_ones_own_rule_is_played_resumed_and_replayed(run, code):
    status, out, _ = run(f"play club.toml {NEW} --custom {code}", "auto")
    assert (status, "HoorayHooray" in out) == (0, True)
    assert run(out.splitlines()[-1].split()[1:], "auto").status == 0
    assert "HoorayHooray" in run(f"replay {FILE} --custom {code}").out


def test_a_data_file_imports_nothing(run):
    Path("club.py").write_text("open('ran', 'w').close()")
    status, _, err = run("play club.toml")
    assert (status, "--custom" in err, Path("ran").exists()) == (1, True, False)


def test_a_save_asks_for_its_rules(run):
    run(f"play club.toml {NEW} --custom club.py")
    before = Path(FILE).read_text()
    assert "name its Python file with --custom" in run(RESUME).err
    assert Path(FILE).read_text() == before


def test_the_rules_commands_know_ones_own_rule(run):
    assert run("rules check club.toml --custom club.py").status == 0
    assert "Every deal gets a cheer" in run("rules describe club.toml --custom club.py").out
    assert "2 → 0" in run("rules compare club.toml quiet.toml --custom club.py").out
    table = run("rules catalogue daifugo --custom club.py").out.strip().split("\n\n")[-1]
    rules = ct.RuleSet.from_toml(f'game = "daifugo"\n{table}', custom=[sys.modules["club"].Cheer])
    assert "club/cheer" in rules


def test_a_file_may_have_the_name_of_another_module(run):
    Path("json.py").write_text(RULES)
    assert run("rules check club.toml --custom json.py --custom json.py").status == 0
    assert hasattr(sys.modules["json"], "loads")


def test_ones_own_bots_play(run):
    assert run(f"play {NEW} --custom players.py --bots Seeded", "auto", "auto").status == 0
    assert "illegal move" in run("play --seed 1 --custom players.py --bots Cheat", "auto").err


@pytest.mark.slow
def test_spawned_processes_get_the_classes(run):
    command = "arena club.toml --custom players.py --bots Lazy Seeded random --deals 2"
    code = "import multiprocessing as m, sys; from climbing_tricks._cli import main;"
    code += "m.set_start_method('spawn'); sys.exit(main())"
    arguments = [sys.executable, "-P", "-c", code, *command.split(), "--jobs", "2"]
    out = subprocess.check_output(arguments, timeout=120, encoding="utf-8")
    assert "Lazy" in out
    assert out == run(command).out


@pytest.mark.parametrize(
    ("options", "code", "status", "words"),
    [
        ("--custom missing.py", "", 1, "missing.py: No such file"),
        ("--custom missing", "", 1, "No module named 'missing'"),
        ("--custom ./club.toml", "", 1, "ends in .py"),
        ("--custom bad.py", "x = 1", 1, "no rule and no bot"),
        ("--custom bad.py", "\n1 / 0", 1, "division by zero (bad.py, line 2)"),
        ("--custom bad.py", "def (", 1, "(bad.py, line 1)"),
        ("--custom bad.py", "raise SystemExit(0)", 1, "SystemExit"),
        ("--custom bad.py", RULES.replace("@attrs.frozen", ""), 1, "@attrs.frozen"),
        ("--custom bad.py --custom club.py", RULES, 1, "two classes"),
        ("--custom bad.py --custom players --bots Lazy", BOTS, 2, "Several bots"),
        ("--custom players.py --bots Lasy", "", 2, "search, expert, Lazy, Seeded"),
        ("--custom players.py --bots Needy", "", 2, "Needy(seed=...)"),
        ("--bots Lazy", "", 2, "--custom"),
    ],
    ids=range(13),
)
def test_a_fault_takes_one_line_and_starts_no_match(run, options, code, status, words):
    Path("bad.py").write_text(code)
    result = run(f"play {NEW} {options}")
    assert (result.status, result.err.count("\n"), Path(FILE).exists()) == (status, 1, False)
    assert words in result.err
