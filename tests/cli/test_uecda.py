import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest

OWN_BOT = str(Path(__file__).parents[2] / "examples/own_bot.py")


def test_a_users_bot_joins_our_referee(run):
    words = "uecda serve --port 0 --games 1 --bots 4 --bot random --seed 1 --timeout 60"
    command = [sys.executable, "-m", "climbing_tricks", *words.split()]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            port = re.match(r"Listening on 127\.0\.0\.1:(\d+)", server.stdout.readline())[1]
            socket.create_connection(("127.0.0.1", int(port))).close()
            own = ["--custom", OWN_BOT, "--bot", "Thrifty", "--name", "\x1b[2J{0}\n"]
            joined = run(["uecda", "join", "--port", port, *own])
            served = server.communicate(timeout=60)[0]
        finally:
            server.kill()
    assert (joined.status, server.returncode) == (0, 0)
    assert "A connection got no seat" in served
    assert "Player 0 is \ufffd[2J{0} \n" in served
    assert "\x1b" not in served
    total = re.search(r"Points: (\d+),", joined.out)[1]
    assert re.search(rf"\n +0  \ufffd\[2J\S+ +{total} ", served)


@pytest.mark.parametrize("lang", ["en", "ko", "ja"])
def test_a_seed_fixes_a_match_of_bots(run, lang):
    command = f"uecda serve --port 0 --bots 5 --bot random --games 2 --seed 1 --lang {lang}"
    first, second = [run(command).out.splitlines()[1:] for _ in range(2)]
    assert first == second
    assert sum(int(row.split()[2]) for row in first[-5:]) == 2 * 15


@pytest.mark.parametrize(
    "words", ["", "serve --port 0 --bots 6", "join --port 0", "serve --port 0 --bot nobody"]
)
def test_bad_arguments(run, words):
    result = run(f"uecda {words}")
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
