import functools
import io
from typing import NamedTuple

import pytest

from climbing_tricks import bots
from climbing_tricks._cli import hints, main


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def clean_home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    for name in ("LC_ALL", "LC_MESSAGES", "NO_COLOR", "PYTHONIOENCODING", "COLUMNS"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")


@pytest.fixture(autouse=True)
def quick_hints(monkeypatch):
    monkeypatch.setattr(hints, "ADVISER", functools.partial(bots.ExpertBot, iterations=1))


@pytest.fixture
def run(capsys, monkeypatch):
    """Run a command line here, with some lines as its input."""

    def run(command, *lines):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(line + "\n" for line in lines)))
        status = main(command.split() if isinstance(command, str) else command)
        return Result(status, *capsys.readouterr())

    return run
