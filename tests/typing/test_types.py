"""One run of mypy --strict, as a user would make it, on the examples and the files beside this."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
EXAMPLES = sorted((ROOT / "examples" / "house_rules").glob("*.py"))


@pytest.fixture(scope="module")
def errors():
    """The numbers of the lines with an error, by file name."""
    command = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent"]
    command += ["--cache-dir", ROOT / ".mypy_cache" / "typing-test"]
    files = [HERE / "accepted.py", HERE / "rejected.py", *EXAMPLES]
    run = subprocess.run([*command, *files], cwd=ROOT, capture_output=True, text=True, timeout=600)
    assert f"(checked {len(files)} source files)" in run.stdout, run.stdout + run.stderr
    print(run.stdout)
    found = {path.name: set() for path in files}
    for name, line in re.findall(r"(\w+\.py):(\d+): error", run.stdout):
        found[name].add(int(line))
    return found


def test_the_examples_are_accepted_with_no_way_round_the_types(errors):
    assert len(EXAMPLES) == 14
    for path in EXAMPLES:
        assert not errors[path.name]
        assert not re.search(r"\bAny\b|\bcast\b|type: *ignore", path.read_text(encoding="utf-8"))


def test_a_bot_for_both_games_is_accepted(errors):
    assert not errors["accepted.py"]


def test_one_games_rules_presets_and_moves_are_rejected_by_the_other(errors):
    lines = (HERE / "rejected.py").read_text(encoding="utf-8").splitlines()
    marked = {number for number, line in enumerate(lines, 1) if line.endswith("# rejected")}
    assert errors["rejected.py"] == marked
