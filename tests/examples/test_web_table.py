"""The web table's seats, saves and clock, over its own protocol."""

import json
import os
import re
import shutil
import signal
import socket
import stat
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks.testing import strategies
from examples.web_table.menu import menu
from examples.web_table.scene import scene
from examples.web_table.settings import Settings
from tests.examples import web_table_server
from tests.examples.web_table_leaks import leaks
from tests.examples.web_table_server import played, two_hands

server = web_table_server.server

COMMAND = [sys.executable, "-m", "examples.web_table"]
ROOT = Path(__file__).parents[2]


def test_a_token_opens_one_seat_of_one_table(server):
    table_id, other_id = server.open_table(), server.open_table()
    first, second = server.visit(table_id), server.visit(table_id)
    tokens = [first.sit("A"), second.sit("B")]
    assert len(set(tokens)) == 2
    assert all(len(token) >= 43 for token in tokens)
    assert server.visit(table_id, tokens[1]).until("table")["you"] == 1
    for where, token in ((table_id, tokens[0][:-1]), (table_id, "\ud800"), (other_id, tokens[0])):
        stranger = server.visit(where, token)
        assert stranger.until("error")["code"] == "bad-token"
        assert stranger.refusal(type="ready")["code"] == "not-seated"
    on_disk = "".join(path.read_text() for path in server.settings.saves.iterdir())
    assert tokens[0] not in on_disk + json.dumps(second.heard)


def test_only_the_player_to_move_can_move_and_only_once(server):
    table_id = server.stage(two_hands({"eight-cut": {}}, "8S 8H"), ["A", "B"])
    mover, other, spectator = (server.visit(table_id, token, "ko") for token in ("A", "B", None))
    click = {"type": "move", "move": "8S", "number": 0}
    assert spectator.refusal(**click)["code"] == "not-seated"
    assert spectator.refusal(type="pick", cards=["8S"], ranks=[])["code"] == "not-seated"
    refusal = other.refusal(**click)
    assert refusal["code"] == "not-your-turn"
    assert "A의 차례" in refusal["message"]
    mover.send(**click)
    assert mover.refusal(**click | {"move": "8H"})["code"] == "stale-move"
    assert spectator.view(lambda view: view["move_number"] == 1)["hand"] == []
    assert leaks(spectator.heard, None, [server.saved(table_id)]) == set()
    assert server.saved(table_id).move_number == 1


@pytest.mark.parametrize("game", [daifugo, mighty])
def test_tables_that_differ_in_hidden_cards_send_the_same_messages(server, game):
    terms = {"seed": 7} | ({"standings": [3, 2, 1, 0]} if game is daifugo else {})
    state = game.new_game(**terms)
    hands = list(state.hands)
    swapped = ct.CardSet([max(hands[1]), max(hands[2])])
    hands[1:3] = hands[1] ^ swapped, hands[2] ^ swapped
    twin = game.new_game(hands=hands, **terms)
    ids = [server.stage(each, "ABCDE"[: len(hands)]) for each in (state, twin)]
    for token, are_same in (("A", True), (None, True), ("B", False)):
        one, other = (server.visit(table_id, token).until("table") for table_id in ids)
        assert (one | {"seconds_left": 0} == other | {"seconds_left": 0}) is are_same


def test_a_restart_resumes_the_game_from_a_private_file(server):
    table_id = server.open_table("mighty/standard", 5)
    person = server.visit(table_id)
    token = person.sit("A")
    person.send(type="ready")
    person.view()
    person.send(type="move", move="bid 20NT", number=0)
    before = person.view(lambda view: view["phase"] == "contract")
    server.restart()
    assert server.visit(table_id, token).view() == before
    paths = [server.settings.saves, *server.settings.saves.iterdir()]
    assert [stat.S_IMODE(path.stat().st_mode) for path in paths] == [0o700, 0o600]


def test_a_failed_save_changes_nothing(server, monkeypatch):
    def full_disk(handle):
        raise OSError("No space left on device")

    state = two_hands({}, "")
    table_id = server.stage(state, ["A", "B"])
    person = server.visit(table_id, "A")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        assert person.refusal(type="move", move="3D", number=0)["code"] == "not-saved"
    assert server.saved(table_id) == state
    assert len([*server.settings.saves.iterdir()]) == 1
    person.send(type="move", move="3D", number=0)
    assert person.view(lambda view: view["move_number"])["table"] == "3D"


def test_a_save_reaches_the_disk_and_a_kill_leaves_no_hands_lying(server, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda file: synced.append(os.fstat(file).st_mode))
    server.open_table()
    assert [*map(stat.S_ISDIR, synced)] == [False, True]
    (server.settings.saves / "notes.tmp").touch()
    kept = {*server.settings.saves.iterdir()}
    os.close(tempfile.mkstemp(dir=server.settings.saves, suffix=".tmp")[0])
    server.restart()
    assert {*server.settings.saves.iterdir()} == kept


def test_a_table_saved_by_the_first_release_plays_on(server):
    table_id = "0" * 24
    saved = Path(__file__).with_name("web_table_0.1.0.json")
    shutil.copy(saved, server.settings.saves / f"table-{table_id}.json")
    ann, other = server.visit(table_id, "Ann"), server.visit(table_id, "Bot 3")
    table = ann.table(lambda table: table["you"] == 0)
    assert table["names"] == ["Ann", "Bot 3", "Bot 3", "Bot 4"]
    assert " ".join(table["view"]["hand"]) == "3H 3C 4H 5C 6H 6D 8H 8C TC QD KH KD AC"
    assert [seat["total"] for seat in table["seats"]] == [1, 0, 3, 2]
    ann.send(type="move", move="QD", number=11)
    assert other.view(lambda view: view["move_number"] == 12)["table"] == "QD"


def test_a_slow_table_holds_up_no_other(server):
    entered, released = threading.Semaphore(0), threading.Event()

    @attrs.frozen
    class Slow(daifugo.Rule):
        """Takes its time."""

        id = "club/slow"

        def after_pass(self, game):
            if threading.current_thread() is not threading.main_thread():
                entered.release()
                assert released.wait(60)
            return ()

    server.restart(custom=(Slow,))
    state = played(daifugo.new_game(Slow(), players=2, seed=1), until=lambda state: state.table)
    try:
        for _ in range(8):  # more than a shared pool would have threads, on a small machine
            slow = server.visit(server.stage(state, "AB"), "AB"[state.turn])
            slow.send(type="move", move="pass", number=1)
            assert entered.acquire(timeout=20)
        quick = server.visit(server.open_table())
        quick.sit("A")
        quick.send(type="ready")
        assert quick.view()["hand"]
    finally:
        released.set()
    assert slow.view(lambda view: view["move_number"] == 2)


def test_people_join_between_games_and_a_bot_takes_over_from_one_who_leaves(server):
    server.restart(bot=Settings().bot)
    table_id = server.open_table(players=2)
    first, late = server.visit(table_id), server.visit(table_id)
    token = first.sit("A")
    assert first.refusal(type="sit", name="C")["code"] == "seated"
    assert late.refusal(type="sit", name=" A ")["code"] == "name-taken"
    first.send(type="ready")
    late.view()
    assert late.refusal(type="sit", name="B")["code"] == "in-play"
    first.send(type="leave")
    assert late.view(lambda view: view["outcome"])["match"]["games_played"] == 1
    assert server.visit(table_id, token).until("error")["code"] == "bad-token"
    late.sit("B")
    first.sit("A")
    assert server.visit(table_id).refusal(type="sit", name="C")["code"] == "table-full"
    late.send(type="ready")
    waiting = late.until("table", lambda message: message["seats"][0]["ready"])
    assert waiting["view"]["outcome"]
    first.send(type="ready")
    assert late.view(lambda view: not view["outcome"])["match"]["game_number"] == 2


def test_a_finished_match_is_followed_by_a_new_one(server):
    state = daifugo.new_game(ct.preset("daifugo/basic") | daifugo.MatchLength(games=1), seed=1)
    while not state.is_over:
        state = ct.apply(state, ct.legal_moves(state)[-1])
    person = server.visit(server.stage(state, ["A"]), "A")
    assert person.view()["match"]["is_over"]
    person.send(type="ready")
    assert person.view(lambda view: not view["outcome"])["match"]["totals"] == [0, 0, 0, 0]


def test_the_clock_runs_only_while_somebody_is_kept_waiting(server):
    server.restart(patience=0.05)
    state = two_hands({}, "")
    table_id = server.stage(state, ["A", "B"])
    assert server.visit(table_id, "A").until("table")["seconds_left"] is None
    server.visit(table_id, "B").view(lambda view: view["move_number"])
    assert server.saved(table_id).moves[0] == ct.default_move(ct.view(state, 0))
    server.restart(patience=900)
    waiting = server.visit(table_id := server.stage(state, ["A", "B"]), "B")
    assert 200 < waiting.until("table")["seconds_left"] <= 300  # the mover's page is closed
    assert 800 < server.visit(table_id, "A").until("table")["seconds_left"] <= 900


def test_thousands_of_ways_are_not_sent_as_a_list(server):
    state = two_hands({"jokers": {"count": 2}, "seven-pass": {}}, "7S 7H 7D 7C JK")
    state = ct.apply(state, ct.parse_move(state, "7S 7H 7D 7C"))
    assert len(ct.legal_moves(state)) > 10_000
    person = server.visit(server.stage(state, ["A", "B"]), "A")
    message = person.until("table")
    assert message["view"]["legal_moves"] is None
    assert len(json.dumps(message)) < 10_000
    assert [button["move"] for button in message["menu"]["plain"]] == ["decline"]
    person.send(type="pick", cards=["3D", "JK", "3S", "3H"], ranks=[])
    offered = person.until("menu")
    assert [button["move"] for button in offered["meant"]] == ["give 3S 3H 3D JK"]
    assert offered["can_add"] == []


@pytest.mark.slow
@pytest.mark.parametrize("preset", ct.presets())
def test_every_preset_can_be_played_from_the_menu_alone(preset):
    info = ct.preset_info(preset)
    game = daifugo if info.rules.game == "daifugo" else mighty
    state, names = game.new_game(info.rules, players=info.players, seed=3), "ABCDEFGH"
    while not state.is_over:
        view, lang = ct.view(state, state.turn), ct.LANGUAGES[state.move_number % 3]
        wanted = view.legal_moves[(state.move_number + 1) * 7 % len(view.legal_moves)]
        clicks = [*map(str, wanted.cards)], [*map(str, getattr(wanted, "ranks", ()))]
        drawn, first = scene(view, lang, names), menu(view, lang, names)
        assert drawn["prompt"]
        clickable = first["cards"] + first["ranks"] or drawn["hand"]
        assert {*clicks[0], *clicks[1]} <= set(clickable) & set(first["can_add"])
        offered = menu(view, lang, names, *clicks)
        assert str(wanted) in [button["move"] for button in offered["meant"] + offered["plain"]]
        state = ct.apply(state, ct.parse_move(state, str(wanted)))
    assert len(scene(ct.view(state, None), "en", names)["badges"]) == info.players


@pytest.mark.slow
def test_the_command_serves_on_loopback_until_it_is_interrupted(tmp_path):
    command = [*COMMAND, "--port", "0", "--saves", tmp_path]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=ROOT, **pipes) as process:
        try:
            port = re.match(r"Open http://127\.0\.0\.1:(\d+)/", process.stdout.readline())[1]
            with socket.create_connection(("127.0.0.1", int(port)), 20) as link:
                link.sendall(b"GET / HTTP/1.0\r\n\r\n")
                assert link.recv(12) == b"HTTP/1.1 200"
            busy = subprocess.run([*command, "--port", port], cwd=ROOT, timeout=30, **pipes)
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=20) == ("", "")
        finally:
            process.kill()
    assert (process.returncode, busy.returncode) == (0, 1)
    assert re.fullmatch(r"The server cannot start: .*\n", busy.stderr)


@settings(max_examples=20)
@given(
    st.sampled_from(["daifugo", "mighty"]).flatmap(strategies.states), st.sampled_from(ct.LANGUAGES)
)
def test_any_moment_under_any_rules_can_be_drawn_for_anybody(state, lang):
    names = "ABCDEFGHIJKL"
    for viewer in {None, 0, state.turn}:
        view = ct.view(state, viewer)
        drawn, offered = scene(view, lang, names), menu(view, lang, names)
        assert ct.CardSet(drawn["hand"]) == view.hand
        assert bool(offered["plain"] or offered["can_add"]) == bool(view.legal_moves)
        assert "{" not in "".join([*drawn["facts"], drawn["prompt"] or ""])
