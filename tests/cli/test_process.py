"""The command as a process: pipes, encodings, terminals and signals."""

import contextlib
import os
import select
import signal
import subprocess
import sys

import pytest

from tests.cli.matches import NEW, own_moves

COMMAND = [sys.executable, "-m", "climbing_tricks"]
WITHOUT_EXTRAS = [
    sys.executable,
    "-c",
    "import runpy, sys; sys.modules.update(dict.fromkeys(['rich', 'numpy', 'hypothesis']));"
    "runpy.run_module('climbing_tricks', run_name='__main__')",
]
posix = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal or SIGPIPE's ways")


def finish(arguments, typed=b"", **env):
    return subprocess.run(
        [*WITHOUT_EXTRAS, *arguments.split()],
        input=typed,
        capture_output=True,
        env=os.environ | env,
        timeout=120,
    )


class Terminal:
    def __init__(self, process, handle):
        self.process, self.handle, self.seen = process, handle, b""

    def read_until(self, wanted):
        """Read on to some output, or with ``None`` to the end."""
        start = len(self.seen)
        while wanted is None or wanted not in self.seen[start:]:
            assert select.select([self.handle], [], [], 120)[0], self.seen
            try:
                chunk = os.read(self.handle, 4096)
            except OSError:
                chunk = b""
            if not chunk:
                assert wanted is None, self.seen
                return
            self.seen += chunk

    def interrupt(self):
        os.killpg(self.process.pid, signal.SIGINT)
        self.read_until(None)
        return self.process.wait(120)


@contextlib.contextmanager
def terminal(command, arguments, **env):
    ours, theirs = os.openpty()
    process = subprocess.Popen(
        [*command, *arguments.split()],
        **dict.fromkeys(("stdin", "stdout", "stderr"), theirs),
        env=os.environ | {"TERM": "xterm"} | env,
        start_new_session=True,
        # A shell's background job passes on an order to ignore Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    os.close(theirs)
    try:
        yield Terminal(process, ours)
    finally:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        os.close(ours)


@pytest.mark.parametrize(
    ("encoding", "lang", "expected"),
    [("ascii", "ko", "Daifugo, game 1"), ("cp949", "ko", "대부호"), ("cp932", "ja", "大富豪")],
)
def test_the_demo_needs_no_extras_and_fits_any_encoding(encoding, lang, expected):
    done = finish(f"demo --games 1 --lang {lang}", PYTHONIOENCODING=encoding)
    out = done.stdout.decode(encoding)
    assert done.returncode == 0
    assert expected in out
    assert "D3" in out
    assert "?" not in out
    assert (b"cannot show 'ko'" in done.stderr) == (encoding == "ascii")


def test_the_help_fits_any_encoding():
    assert b"Daifugo and Mighty" in finish("--help", PYTHONIOENCODING="ascii").stdout


def test_bytes_that_are_no_text_are_a_typing_mistake():
    done = finish(f"play {NEW}", b"\xff\xfe\nauto\n", PYTHONIOENCODING="utf-8")
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"is not a move" in done.stdout
    assert own_moves()


@posix
@pytest.mark.parametrize("arguments", ["demo", "rules", "play"])
def test_a_closed_pipe_is_no_error_to_report(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [*COMMAND, arguments], input=b"", stdout=writer, stderr=subprocess.PIPE, timeout=120
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@posix
@pytest.mark.parametrize(
    ("command", "env", "has_colour"),
    [(COMMAND, {}, True), (COMMAND, {"NO_COLOR": "1"}, False), (WITHOUT_EXTRAS, {}, False)],
)
def test_ctrl_c_at_a_terminal_keeps_the_match(command, env, has_colour):
    if has_colour:
        pytest.importorskip("rich")
    with terminal(command, f"play mighty {NEW} --pause 0 --name [red]:cat:", **env) as screen:
        screen.read_until(b"Your bid")
        os.write(screen.handle, b"20 nt\n")
        screen.read_until(b"is the declarer")
        assert screen.interrupt() == 130
    assert own_moves()[0] == "bid 20NT"
    assert b"--resume match.jsonl" in screen.seen
    assert b"[red]:cat: opens" in screen.seen
    assert (b"\x1b[0m" in screen.seen) == has_colour


@posix
@pytest.mark.parametrize(("command", "jobs"), [(COMMAND, 2), (WITHOUT_EXTRAS, 1)])
def test_the_arena_shows_progress_and_stops_quietly(command, jobs):
    with terminal(command, f"arena --deals 2000 --jobs {jobs}") as screen:
        screen.read_until(b"3/2000")
        assert screen.interrupt() == 130
    assert b"Traceback" not in screen.seen
