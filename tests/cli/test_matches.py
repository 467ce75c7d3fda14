"""Whole matches: undo, saving, and what is never shown."""

import os
import re
from pathlib import Path

import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.testing import daifugo_position
from tests.cli.matches import FILE, NEW, RESUME, keep, kept, own_moves

ON_AND_ON = ["auto", ""] * 300


@pytest.mark.parametrize(
    ("rules", "lang"),
    [
        ("daifugo", "ko"),
        ("daifugo/korean-full", "en"),
        ("daifugo/president-party", "ja"),
        ("mighty", "ja"),
        ("mighty/network-2", "en"),
        ("mighty/network-6", "ko"),
    ],
)
def test_a_match_is_played_to_its_end(run, rules, lang):
    status, out, err = run(f"play {rules} {NEW} --games 2 --lang {lang}", *ON_AND_ON)
    match = kept().match
    assert (status, err, match.is_over, match.games_played) == (0, "", True, 2)
    assert len(Path(FILE).read_text().splitlines()) == match.game_number
    assert f"replay {FILE}" in out
    assert not re.search(r"[{}\x1b]", out)


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["daifugo/korean-full", "mighty", "mighty/network-6"])
def test_no_hidden_card_is_shown(run, rules):
    run(f"play {rules} {NEW}")
    checked = 0
    for _ in range(14):
        out = run(RESUME, "auto", "table", "log", "hint").out
        view = ct.view(state := kept(), 0)
        if state.is_over or view.match.game_number > 1 or view.phase == "friend":
            continue
        known = " ".join(event.message() for event in view.history)
        if rules.startswith("mighty"):
            known += f" {view.mighty.label} {view.callers.label} ♠A ♣3"
        if view.decision is None and view.phase == "play":
            shown = set(re.findall(r"[♠♥♦♣](?:10|\w)", re.sub(r"=\S+|Call your.*", "", out)))
            assert {card for card in shown if card not in known} == set()
            checked += 1
    assert checked > 2


def test_a_forced_move_needs_no_key(run):
    keep(daifugo_position(ct.preset("daifugo/basic"), ["3S 4S", "2S 2H 5D"], leader=1), "2S")
    assert "Player: pass (no choice)" in run(RESUME).out
    assert own_moves()[0] == "pass"


def test_undo_goes_back_over_the_bots_and_the_forced_moves(run):
    run(f"play {NEW}", "auto")
    before = kept()
    run(RESUME, "auto", "auto", "undo", "undo")
    assert kept() == before
    assert "no decision to take back" in run(RESUME, "undo", "undo").out


def test_undo_goes_back_into_the_last_game(run):
    start = keep(daifugo_position(ct.preset("daifugo/korean"), ["3S 3H", "4S", "5S", "6S"]))
    run(RESUME, "33", "")
    assert kept().match.game_number == 2
    run(RESUME, "undo")
    assert Path(FILE).read_text() == ct.dumps(start) + "\n"


@pytest.mark.parametrize("game", ["daifugo", "mighty"])
def test_a_resumed_match_goes_as_an_unbroken_one(run, game):
    options = "--seed 4 --bots random"
    run(f"play {game} {options} --save whole", *ON_AND_ON[:40])
    run(f"play {game} {options}", *ON_AND_ON[:14])
    run("play --resume --save parts " + options, *ON_AND_ON[14:40])
    assert kept("whole").move_number or kept("whole").match.game_number > 1
    assert Path("parts").read_text() == Path("whole").read_text()


def test_an_interrupt_while_a_bot_thinks_loses_nothing(run, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    keep(daifugo_position(ct.preset("daifugo/basic"), ["3S 4S", "5S 6S"]))
    monkeypatch.setattr("climbing_tricks.bots.HeuristicBot.choose", interrupt)
    assert run(RESUME, "4s").status == 130
    assert own_moves() == ["4S"]


def test_a_failed_write_leaves_the_old_save_whole(run, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    run(f"play {NEW}")
    before = Path(FILE).read_text()
    monkeypatch.setattr(os, "fsync", full)
    status, out, err = run(RESUME, "auto")
    assert (status, err) == (1, f"climbing-tricks: {FILE}: No space left on device\n")
    assert "Not saved" in out
    assert "is saved" not in out
    assert Path(FILE).read_text() == before
    assert [path.name for path in Path().rglob("*") if path.is_file()] == [FILE]


def test_a_match_whose_file_stops_working_goes_to_the_usual_folder(run, monkeypatch):
    def replace(draft, target, replace=os.replace):
        if target.endswith(FILE):
            raise PermissionError(13, "Permission denied")
        replace(draft, target)

    run(f"play {NEW}")
    monkeypatch.setattr(os, "replace", replace)
    path = run(RESUME, "auto").out.split("--resume ")[-1].strip()
    assert Path(path).parent.name == "climbing-tricks"
    assert own_moves(path) != own_moves()


def test_no_other_file_is_ever_replaced(run):
    Path("notes").write_text("mine")
    assert run("play --save notes").status == 1
    assert "exists" in run(f"play {NEW}", "save notes", "save new one", "auto").out
    assert Path("notes").read_text() == "mine"
    assert kept("new one").move_number > kept().move_number
    run("play")
    run("play")
    assert len(list(Path("state/climbing-tricks").iterdir())) == 2


def test_users_words_stay_text(run):
    titles = daifugo.Titles(daifugo="[red]{0}")
    keep(daifugo.new_game(ct.preset("daifugo/korean") | titles, seed=1, standings=range(4)))
    out = run([*RESUME.split(), "--name", "[b]\x1b]0;x\a{player}"], "\x1b[A\x9b\u202e", "rules").out
    assert "[red]{0}" in out
    assert "[b]\ufffd]0;x\ufffd{player}" in out
    assert out.replace("\n", "").isprintable()
