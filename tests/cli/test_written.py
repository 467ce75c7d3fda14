"""Written games and scores at the command line, and the season ledger."""

import runpy
import shutil
from pathlib import Path

import pytest

import climbing_tricks as ct
from climbing_tricks import mighty

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(autouse=True)
def season(clean_home):
    shutil.copy(EXAMPLES / "season.txt", "season.txt")


def test_written_games_are_retold_by_name(run):
    status, out, _ = run("replay season.txt --reveal")
    assert status == 0
    assert out.count("Base: ") == 3
    assert "Flo" in out
    assert "Player" not in out


def test_writing_keeps_the_games_their_names_and_their_notes(run):
    assert run("replay season.txt --write new.txt") == (0, "", "")
    text = Path("new.txt").read_text(encoding="utf-8")
    assert run("replay season.txt --write").out == text
    old, new = ct.read_games(Path("season.txt").read_bytes()), ct.read_games(text)
    for before, after in zip(old, new, strict=True):
        assert (before.names, before.notes) == (after.names, after.notes)
        assert before.state.moves == after.state.moves


def test_a_save_is_written_whole_or_as_one_player_saw_it(run):
    state = mighty.new_game(seed=1)
    Path("save.json").write_text(ct.dumps(state), encoding="utf-16")
    whole = run("replay save.json --write --names A1 B1 C1 D1 E1").out
    assert whole == ct.write_game(state, names=["A1", "B1", "C1", "D1", "E1"])
    assert run("replay save.json --player 2 --write").out == ct.write_game(ct.view(state, 2))


def test_writing_replaces_no_file_and_leaves_none_after_an_error(run):
    text = Path("season.txt").read_text(encoding="utf-8")
    assert "exists" in run("replay season.txt --write season.txt").err
    assert Path("season.txt").read_text(encoding="utf-8") == text
    Path("bad.txt").write_text(text.replace("Cy +4", "Cy +5"), encoding="utf-8")
    status, _, err = run("replay bad.txt --write new.txt")
    assert (status, Path("new.txt").exists()) == (1, False)
    assert f"bad.txt: Line {len(text.splitlines())}: " in err


def test_a_name_cannot_drive_the_terminal(run):
    names = ["\x1b[2J", "B", "C", "D", "E"]
    Path("odd.txt").write_text(ct.write_game(mighty.new_game(), names=names), encoding="utf-8")
    for command in "replay odd.txt --reveal", "replay odd.txt --write":
        status, out, _ = run(command)
        assert (status, "[2J" in out, "\x1b" in out) == (0, True, False)


def test_score(run):
    out = run(
        "score --contract 15H --points 17 --names V W X Y Z Q --declarer w --friend Z --out 0"
    )
    assert "2(15 − 13) + (17 − 15) → 6" in out.out
    assert out.out.splitlines()[-5:] == [
        "  W: +2 × 6 = +12",
        "  X: -1 × 6 = -6",
        "  Y: -1 × 6 = -6",
        "  Z: +1 × 6 = +6",
        "  Q: -1 × 6 = -6",
    ]
    assert "= +24" in run("score --contract 15H --points 17 --secret-solo").out


@pytest.mark.parametrize(
    ("more", "status", "reason"),
    [
        ("daifugo", 2, "Only a hand of Mighty"),
        ("--declarer Ann", 2, "'Ann' is neither"),
        ("--players 6", 1, "who was out"),
        ("--players 6 --names a b", 2, "2 names for 6"),
    ],
)
def test_a_result_that_cannot_be_scored(run, more, status, reason):
    done = run(f"score --contract 15H --points 17 {more}")
    assert (done.status, reason in done.err) == (status, True)


def test_the_ledger_follows_names_from_seat_to_seat(capsys):
    runpy.run_path(str(EXAMPLES / "season_ledger.py"))["main"](["season.txt"])
    assert [line.split() for line in capsys.readouterr().out.splitlines()[1:]] == [
        ["1", "+4", "3", "Cy"],
        ["2", "+1", "3", "Bo"],
        ["3", "+0", "2", "Flo"],
        ["4", "-1", "3", "Ann"],
        ["4", "-1", "2", "Ed"],
        ["6", "-3", "2", "Di"],
    ]
