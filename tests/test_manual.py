"""The README and the manual say what the code does."""

import doctest
import importlib
import inspect
import re
import shlex
import subprocess
import sys
import types
from itertools import pairwise
from pathlib import Path

import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from docs import generate
from docs._ext import topics
from tests.test_surface import MODULES, WITH_EXTRAS

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# Diagrams, sample files and Sphinx's directives are no code.
PROSE = re.compile(r"text|\{[a-z-]+\}.*")


def blocks(page):
    return re.findall(r"(?ms)^```([^\n]*)\n(.*?)^```$", page.read_text(encoding="utf-8"))


def run_command(line):
    """Run the package's own command. CI runs the README's two; benchmarks are only imported."""
    words = shlex.split(line, comments=True)
    if words[:1] == ["climbing-tricks"]:
        command = [sys.executable, "-m", "climbing_tricks", *words[1:]]
        done = subprocess.run(command, input="", capture_output=True, text=True, check=False)
        assert done.returncode == 0, f"{line}\n{done.stderr}"
        print(done.stdout, end="")
    else:
        assert not words or words[0] in ("python3", "python", "pip"), line
        for module in re.findall(r"-m ((?:tests|examples)\.[\w.]+)", line):
            importlib.import_module(module)
        for path in re.findall(r"\b(?:tests|examples)/[\w./]+", line):
            assert (ROOT / path).exists(), line


@pytest.mark.slow
@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if any(not PROSE.fullmatch(kind) for kind, _ in blocks(page))],
    ids=lambda page: page.name,
)
def test_every_code_block_runs(page, tmp_path, monkeypatch, capsys):
    """A block marked ``output`` is what the one before it prints, with ``...`` for any text."""
    monkeypatch.chdir(tmp_path)
    module = types.ModuleType("manual_page")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    for (kind, code), (next_kind, shown) in pairwise([*blocks(page), ("", "")]):
        if kind == "python":
            # With the page's own line numbers, tracebacks and Hypothesis can read the source.
            above = page.read_text(encoding="utf-8").partition(code)[0].count("\n")
            exec(compile("\n" * above + code, str(page), "exec"), vars(module))
        elif kind == "toml":
            assert ct.RuleSet.from_toml(code).player_counts
            Path("club.toml").write_text(code, encoding="utf-8")
        elif kind == "sh":
            for line in code.splitlines():
                run_command(line)
        else:
            assert kind == "output" or PROSE.fullmatch(kind), f"A block of {kind!r} is not run"
        printed = re.sub(r"(?m) +$", "", capsys.readouterr().out)
        if next_kind == "output":
            is_same = doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS)
            assert printed and is_same, f"{code}\nprints\n{printed}"  # noqa: PT018


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_generated_parts_are_current(page):
    text = page.read_text(encoding="utf-8")
    assert text.count("<!-- generated:") == len(generate.PART.findall(text))
    assert generate.brought_up_to_date(text) == text, "Run python -m docs.generate"


@pytest.mark.parametrize(("game", "at"), [(daifugo, 0), (mighty, 1)])
def test_the_diagram_has_every_hook(game, at):
    diagram = [code for kind, code in blocks(ROOT / "docs/hooks.md") if kind == "text"][at]
    hooks = {name for name, _ in inspect.getmembers(game.Rule, inspect.isfunction)}
    stages = {name for name in hooks - set(dir(ct.RuleSet)) if not name.startswith("_")}
    assert stages - {"clashes", "reveals", "summarize"} <= set(re.findall(r"\w+", diagram))
    assert set(re.findall(r"[a-z]+_\w+", diagram)) <= stages


def test_the_guide_names_every_example_rule():
    guide = (ROOT / "docs/house-rules.md").read_text(encoding="utf-8")
    examples = {path.name for path in (ROOT / "examples/house_rules").glob("[!_]*.py")}
    assert set(re.findall(r"`(\w+\.py)`", guide)) == examples


@pytest.mark.parametrize("suffix", [*MODULES, *WITH_EXTRAS])
def test_the_reference_places_every_public_name_once(suffix):
    """Rules have the catalogues, and each game's base class of rules has the page of hooks."""
    if extra := WITH_EXTRAS.get(suffix):
        pytest.importorskip(extra)
    module = importlib.import_module(f"climbing_tricks{suffix}")
    elsewhere = [daifugo.Rule, mighty.Rule]
    elsewhere += [
        rule for game in ("daifugo", "mighty") for rule in generate.classes(game).values()
    ]
    names = [name for name in module.__all__ if getattr(module, name) not in elsewhere]
    placed = topics.placed()[module.__name__]
    assert sorted(placed) == sorted(names), "Add a new name to a line of docs/api/*.md"
