"""A real web table on a free loopback port, and a client that speaks its protocol."""

import contextlib
import functools
import http.client
import json
import socket
import threading

import attrs
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks.bots import HeuristicBot
from examples.web_table import table
from examples.web_table.__main__ import make_server
from examples.web_table.settings import Settings
from examples.web_table.store import Store


class Server:
    def __init__(self, saves):
        self.settings = Settings(saves=saves, pace=0, bot=lambda v: HeuristicBot(seed=1).choose(v))
        self.port = 0
        self.clients = contextlib.ExitStack()
        self.start()

    def start(self):
        listener = socket.create_server(("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}/"
        self._server = make_server(self.settings)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        assert self.call("GET", "/")[0] == 200

    def stop(self):
        self.clients.close()
        self._server.should_exit = True
        self._thread.join(20)
        assert not self._thread.is_alive()

    def restart(self, **settings):
        self.stop()
        self.settings = attrs.evolve(self.settings, **settings)
        self.start()

    def call(self, method, path, body=None, content_type="application/json"):
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port, 20)) as link:
            text = json.dumps(body) if isinstance(body, dict) else body
            link.request(method, path, text, {"content-type": content_type})
            response = link.getresponse()
            is_json = response.getheader("content-type") == "application/json"
            return response.status, json.load(response) if is_json else response.read()

    def open_table(self, preset="daifugo/korean", players=4):
        request = {"rules": {"preset": preset}, "players": players}
        return self.call("POST", "/api/tables", request)[1]["id"]

    def stage(self, state, people):
        """Save a table with a game under way. Each person's token is their name."""
        seats = [table.Person(name, table.key_of(name)) for name in people]
        seats += [None] * (len(state.hands) - len(people))
        return Store(self.settings).add(table.Table(state.rules, tuple(seats), state))

    def saved(self, table_id):
        return Store(self.settings).load(table_id).state

    def visit(self, table_id, token=None, lang="en"):
        address = f"ws://127.0.0.1:{self.port}/api/tables/{table_id}"
        client = Client(self.clients.enter_context(connect(address, proxy=None, max_queue=None)))
        with contextlib.suppress(ConnectionClosed):  # there may be no such table
            client.send(type="hello", token=token, lang=lang)
        return client


class Client:
    def __init__(self, link):
        self.link = link
        self.heard = []

    def send(self, **message):
        self.link.send(json.dumps(message))

    def until(self, kind, test=lambda message: True):
        while True:
            self.heard.append(message := json.loads(self.link.recv(timeout=20)))
            if message["type"] == kind and test(message):
                return message

    def view(self, test=lambda view: True):
        return self.until("table", lambda m: "view" in m and test(m["view"]))["view"]

    def refusal(self, **message):
        self.send(**message)
        return self.until("error")

    def sit(self, name):
        self.send(type="sit", name=name)
        return self.until("seated")["token"]


@pytest.fixture
def server(tmp_path, monkeypatch):
    for name, game in (("daifugo", daifugo), ("mighty", mighty)):
        monkeypatch.setitem(table.NEW_GAME, name, functools.partial(game.new_game, seed=7))
    running = Server(tmp_path / "saves")
    yield running
    running.stop()


def two_hands(rules, first):
    """Deal a two-player Daifugō in which player 0 leads, holding `first` among other cards."""
    rules = ct.RuleSet.from_dict({"game": "daifugo", "rules": {"opening-card": {}} | rules})
    chosen = ct.CardSet(first) | ct.CardSet("3D")
    deck = ct.view(daifugo.new_game(rules, players=2), None).deck
    cards = [*chosen, *(deck - chosen)]
    half = (len(cards) + 1) // 2
    return daifugo.new_game(rules, hands=[ct.CardSet(cards[:half]), ct.CardSet(cards[half:])])
