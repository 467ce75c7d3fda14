"""Bad input to the web table gets an error, and breaks nothing."""

import json
import logging
import mimetypes
import os
import socket
import time

import pytest
from websockets.exceptions import ConnectionClosed

from tests.examples import web_table_server
from tests.examples.web_table_server import two_hands

server = web_table_server.server

UNREADABLE = ["", "{", "null", "[]", "{}", "9" * 5000, "[" * 50_000, b"\xff\xfe\xfd"]
REFUSED = [
    ({"type": ["move"]}, "malformed"),
    ({"type": "hello", "lang": "xx", "token": None}, "malformed"),
    ({"type": "hello", "lang": "en", "token": 7}, "malformed"),
    ({"type": "move", "move": "3D"}, "malformed"),
    ({"type": "move", "move": "3D", "number": None}, "malformed"),
    ({"type": "move", "move": ["3D"], "number": 0}, "malformed"),
    ({"type": "move", "move": "3D", "number": 10**400}, "stale-move"),
    ({"type": "move", "move": "\ud800{player}", "number": 0}, "bad-input"),
    ({"type": "move", "move": "3D " * 5000, "number": 0}, "bad-input"),
    ({"type": "move", "move": "2S", "number": 0}, "not-in-hand"),
    ({"type": "move", "move": "3" * 200_000, "number": 0}, "too-large"),
    ({"type": "pick", "cards": [["3D"]], "ranks": []}, "malformed"),
    ({"type": "pick", "cards": [], "ranks": [{}]}, "malformed"),
    ({"type": "pick", "cards": ["3X"], "ranks": []}, "bad-input"),
]


def test_bad_messages(server):
    state = two_hands({}, "")
    table_id = server.stage(state, ["A", "B"])
    person, vandal = server.visit(table_id, "A"), server.visit(table_id)
    for raw in UNREADABLE:
        person.link.send(raw)
        assert person.until("error")["code"] == "malformed"
    for message, code in REFUSED:
        assert person.refusal(**message)["code"] == code

    def flood():
        vandal.link.send("x" * 2_000_000)
        vandal.until("error")

    with pytest.raises(ConnectionClosed):
        flood()
    assert server.saved(table_id) == state
    person.send(type="move", move="3D", number=0)
    assert person.view(lambda view: view["move_number"])["table"] == "3D"


def test_names(server):
    visitor = server.visit(server.open_table())
    for name in ("", " \n", "x" * 21, "\ud800", "a\x00", "\u202eabc", "\u200d"):
        assert visitor.refusal(type="sit", name=name)["code"] == "bad-name"
    for name in ("Bot 2", "ＢＯＴ２", "봇 12", "ボット 3"):
        assert visitor.refusal(type="sit", name=name)["code"] == "name-taken"
    visitor.sit(" 大\u3000富豪 👩\u200d🚀 ")
    seated = visitor.until("table", lambda message: message["you"] == 0)
    assert seated["seats"][0]["name"] == "大 富豪 👩\u200d🚀"
    assert visitor.refusal(type="move", move="3D", number=0)["code"] == "not-started"


def test_bad_requests_for_a_table(server):
    good = {"rules": {"preset": "mighty/pagat"}, "players": 5}
    clash = {"preset": "daifugo/korean", "rules": {"show-revolution": {}}}
    for body, words in [
        *((raw, "cannot read") for raw in UNREADABLE),
        (good | {"players": "5"}, "cannot read"),
        (good | {"players": 4}, "4"),
        (good | {"players": 10**400}, "players"),
        (good | {"rules": {"preset": "mighty/pagot"}}, "Did you mean 'mighty/pagat'"),
        (good | {"rules": clash}, "cannot be played with"),
        (good | {"padding": "x" * 110_000}, "too large"),
    ]:
        status, answer = server.call("POST", "/api/tables", body)
        assert status == 400
        assert words in answer["message"]
    assert server.call("POST", "/api/tables", good, content_type="text/plain")[0] == 400
    assert [*server.settings.saves.iterdir()] == []
    assert server.call("POST", "/api/tables", good)[0] == 200


def test_missing_and_damaged_tables(server):
    for table_id in ("0" * 24, "nonsense", "%00", "x" * 300):
        assert server.visit(table_id).until("error")["code"] == "no-table"
    table_id = server.stage(two_hands({}, ""), ["A"])
    [path] = server.settings.saves.iterdir()
    whole = path.read_text()
    data = json.loads(whole)
    for text in (
        whole[:-9],
        "[]",
        "[" * 100_000,
        json.dumps(data | {"owners": []}),
        json.dumps(data | {"notes": [{"move_number": 0, "player": 0, "what": "{x}"}]}),
        json.dumps(data | {"game": "{}"}),
        json.dumps(data | {"seats": data["seats"][:1]}),
        json.dumps(data | {"seats": [{"name": "A", "key": 7}, None]}),
    ):
        path.write_text(text)
        assert server.visit(table_id, "A").until("error")["code"] == "damaged"
        assert path.read_text() == text
    path.write_text(whole)
    assert server.visit(table_id, "A").view()["player"] == 0


def test_the_folder_is_bounded_and_abandoned_tables_make_room(server):
    server.restart(most_tables=1)
    server.open_table()
    request = {"rules": {"preset": "daifugo/basic"}, "players": 3}
    assert server.call("POST", "/api/tables", request)[1]["code"] == "server-full"
    [abandoned] = server.settings.saves.iterdir()
    (other := server.settings.saves / "notes.json").write_text("{}")
    for path in (abandoned, other):
        os.utime(path, (0, 0))
    assert server.call("POST", "/api/tables", request)[0] == 200
    assert (abandoned.exists(), other.exists()) == (False, True)


def test_tables_that_nobody_sat_at_make_room_sooner(server):
    server.restart(most_tables=2)
    used, unused = server.open_table(), server.open_table()
    server.visit(used).sit("A")
    for path in server.settings.saves.iterdir():
        os.utime(path, (0, time.time() - (7200 if used in path.name else 3600)))
    server.open_table()
    assert server.visit(unused).until("error")["code"] == "no-table"
    assert server.visit(used).table()["seats"][0]["name"] == "A"


def test_an_interrupted_request_logs_nothing(server, caplog, monkeypatch):
    monkeypatch.setattr(logging.getLogger("uvicorn"), "propagate", True)
    with socket.create_connection(("127.0.0.1", server.port), 20) as link:
        link.sendall(
            b"POST /api/tables HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n"
            b"Content-Length: 99\r\nExpect: 100-continue\r\n\r\n"
        )
        assert link.recv(12) == b"HTTP/1.1 100"  # the server is reading the body
    server.restart()
    assert caplog.records == []


def test_scripts_have_their_type_whatever_the_system_says(server):
    mimetypes.add_type("text/plain", ".js")  # as the registry of many a Windows has it
    server.restart()
    with socket.create_connection(("127.0.0.1", server.port), 20) as link:
        link.sendall(b"HEAD /static/main.js HTTP/1.0\r\n\r\n")
        assert b"content-type: text/javascript" in link.makefile("rb").read()
