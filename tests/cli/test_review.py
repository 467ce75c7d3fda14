"""`review`, and the values that `hint` shows."""

import re
from pathlib import Path

import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.testing import daifugo_position, mighty_position, play
from tests.cli.matches import RESUME, keep, kept

JUDGE = """
class Even:
    def choose(self, view):
        return view.legal_moves[0]

    def evaluate(self, view):
        return dict.fromkeys(view.legal_moves, 0.0)
"""
EVEN = "--custom judge.py --bot Even"
START = daifugo_position(daifugo.EightCut(), ["4S 8H", "KD"])
END = play(START, "4S", "KD")


@pytest.fixture(autouse=True)
def files(clean_home):
    Path("judge.py").write_text(JUDGE)
    Path("tonight.txt").write_text(ct.write_game(END, names=["Ann", "Bo"]), "utf-8")
    Path("save.json").write_text(ct.dumps(END), "utf-8")


def test_the_manual_shows_what_is_printed(run):
    manual = (Path(__file__).parents[2] / "docs/cli.md").read_text("utf-8")
    command, out = re.search(r"(?s)\$ climbing-tricks (review .*?)\n(.*?)```", manual).groups()
    assert run(command) == (0, out, "")


@pytest.mark.parametrize(("lang", "said"), [("ko", "♥8로 확실히"), ("ja", "♥8 なら確実に")])
def test_a_save_is_reviewed_in_any_language_and_names_stay_text(run, lang, said):
    names = ["--names", "{move}[red]\x1b[2J", "Bo"]
    result = run(["review", "save.json", *EVEN.split(), "--lang", lang, *names])
    assert said in result.out
    assert "{move}[red]�[2J" in result.out
    assert not re.search("[a-z]{3}", result.out.replace("{move}[red]", ""))


def test_mighty_shows_the_trick_so_far(run):
    hands = ["AD 3C", "KD 4D", "5C 6C", "7C 8C", "9C TC"]
    state = mighty_position(ct.preset("mighty/standard"), hands, contract="13H", friend="none")
    end = play(state, "AD", "KD", "5C", "7C", "9C", "3C", "4D", "6C", "8C", "TC")
    Path("mighty.json").write_text(ct.dumps(end), "utf-8")
    out = run(f"review mighty.json {EVEN}").out
    assert "Move 2, Player 1: ♦K. ♦4 was better by 1 point card\n    Hand: ♦K ♦4 · After ♦A" in out


def test_it_says_where_the_solver_could_not_tell(run):
    state = daifugo_position(daifugo.EightCut(), ["4S 5S", "6D 7D", "3C 9C"])
    end = play(state, "4S", "pass", "pass", "5S", "6D", "pass", "7D")
    Path("three.json").write_text(ct.dumps(end), "utf-8")
    assert "Moves that the solver could not judge: 1–3\n" in run(f"review three.json {EVEN}").out


def test_an_unfinished_game_gives_nothing_away(run):
    Path("match.jsonl").write_text(f"{ct.dumps(END)}\n{ct.dumps(ct.next_game(END))}\n", "utf-8")
    result = run(f"review match.jsonl {EVEN}")
    assert result.status == 0
    assert result.out.endswith("──\n  This game is not over, so it is not reviewed\n")
    assert "game 2" not in run(f"review match.jsonl --game 1 {EVEN}").out
    assert run(f"review match.jsonl --game 2 {EVEN}").status == 1


@pytest.mark.parametrize(
    ("arguments", "status", "reason"),
    [
        ("nothing.txt", 1, "nothing.txt"),
        ("judge.py", 1, "judge.py"),
        ("save.json --game 3", 1, "no finished game with the number 3"),
        ("save.json --player 5", 1, "0 to 1"),
        ("save.json --bot heuristic", 2, "no method evaluate"),
        ("save.json --names Ann", 2, "1 names for 2 players"),
    ],
)
def test_a_bad_request_gets_one_line(run, arguments, status, reason):
    result = run(f"review {arguments}")
    assert (result.status, result.out, result.err.count("\n")) == (status, "", 1)
    assert reason in result.err


def test_a_hint_shows_the_best_few_and_auto_makes_the_first(run):
    keep(daifugo_position(daifugo.EightCut(), ["3S 4S 8H KD", "5D 6D", "5C 6C"]))
    out = run(RESUME, "hint", "auto").out
    hint, line = re.search(r"Hint: (.*)\nExpected score: (.*)\n", out).groups()
    moves, values = zip(*re.findall(r"(\S+) \((\S+)\)", line), strict=True)
    assert (len(moves), moves[0], str(kept().moves[0].label)) == (3, hint, hint)
    assert [*values] == sorted(values, key=float, reverse=True)
