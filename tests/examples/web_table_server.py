"""A real web table on a free loopback port, and a client that speaks its protocol."""

import contextlib
import functools
import http.client
import json
import socket
import threading
import time

import attrs
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks.bots import HeuristicBot
from examples.web_table import clock, table
from examples.web_table.__main__ import make_server
from examples.web_table.settings import Settings
from examples.web_table.store import Store

PATIENCE = 9000


class Server:
    def __init__(self, saves):
        self.settings = Settings(saves=saves, pace=0, bot=lambda v: HeuristicBot(seed=1).choose(v))
        self.port = self._skipped = 0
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

    def monotonic(self):
        return time.monotonic() + self._skipped

    def skip(self, table_id, seconds):
        """Let time pass for the server. A spectator's visit makes the table look at its clock."""
        self.visit(table_id).until("table")  # every deadline that is to pass has been set
        self._skipped += seconds
        self.visit(table_id).until("table")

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
        link = self.clients.enter_context(connect(address, proxy=None, max_queue=None))
        client = Client(link, token)
        with contextlib.suppress(ConnectionClosed):  # there may be no such table
            client.send(type="hello", token=token, lang=lang)
        return client


class Client:
    def __init__(self, link, token):
        self.link, self.token = link, token
        self.heard = []

    def send(self, **message):
        self.link.send(json.dumps(message))

    def until(self, kind, test=lambda message: True):
        while True:
            self.heard.append(message := json.loads(self.link.recv(timeout=20)))
            if message["type"] == kind and test(message):
                return message

    def table(self, test=lambda message: True):
        return self.until("table", test)

    def now(self):
        """Return a picture that was made after all that this client has sent."""
        self.send(type="ping")
        self.until("pong")
        self.send(type="hello", token=self.token, lang="en")
        return self.table()

    def view(self, test=lambda view: True):
        return self.until("table", lambda m: "view" in m and test(m["view"]))["view"]

    def refusal(self, **message):
        self.send(**message)
        return self.until("error")

    def sit(self, name):
        self.send(type="sit", name=name)
        self.token = self.until("seated")["token"]
        return self.token


@contextlib.contextmanager
def running(folder):
    with pytest.MonkeyPatch.context() as patch:
        for name, game in (("daifugo", daifugo), ("mighty", mighty)):
            patch.setitem(table.NEW_GAME, name, functools.partial(game.new_game, seed=7))
        server = Server(folder / "saves")
        patch.setattr(clock, "time", server)
        yield server
        server.stop()


@pytest.fixture
def server(tmp_path):
    with running(tmp_path) as server:
        yield server


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    """One server for a whole file, with so much patience that only `skip` uses it up."""
    with running(tmp_path_factory.mktemp("shared")) as server:
        server.restart(patience=PATIENCE)
        yield server


def played(state, *texts, until=lambda state: True):
    """Make some moves, and then let a bot play until a test holds."""
    bot = HeuristicBot(seed=1)
    for text in texts:
        state = ct.apply(state, ct.parse_move(state, text))
    while not until(state):
        state = ct.apply(state, bot.choose(ct.view(state, state.turn)))
    return state


def finished(state, *texts):
    return played(state, *texts, until=lambda state: state.is_over)


def two_hands(rules, first):
    """Deal a two-player Daifugō in which player 0 leads, holding `first` among other cards."""
    rules = ct.RuleSet.from_dict({"game": "daifugo", "rules": {"opening-card": {}} | rules})
    chosen = ct.CardSet(first) | ct.CardSet("3D")
    deck = ct.view(daifugo.new_game(rules, players=2), None).deck
    cards = [*chosen, *(deck - chosen)]
    half = (len(cards) + 1) // 2
    return daifugo.new_game(rules, hands=[ct.CardSet(cards[:half]), ct.CardSet(cards[half:])])
