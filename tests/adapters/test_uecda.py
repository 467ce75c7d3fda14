"""UECda's protocol, over real connections to a free port of this machine."""

import contextlib
import socket
import struct
from concurrent.futures import ThreadPoolExecutor

import pytest

import climbing_tricks as ct
from climbing_tricks import bots, daifugo
from climbing_tricks.adapters import uecda
from climbing_tricks.adapters.uecda import _client, _referee, _tables
from climbing_tricks.adapters.uecda._deal import Deal

RULES = ct.preset("daifugo/uecda")
HANDS = [
    "3D 4S 5S 6S 7S 8H 9H 9D QC KC AC",
    "3S 3H 4H 5H 6H 7H TS TH JS 2S JK",
    "3C 4D 4C 5D 5C 6D 6C 7D 7C 8S 8D",
    "8C 9S 9C TD TC JH JD JC QS QH",
    "QD KS KH KD AS AH AD 2H 2D 2C",
]


def table(cards="", **cells):
    """Write a table without the adapter's help. ``r4c1=2`` sets one cell."""
    values = [0] * 120
    for word in cards.split():
        card = word.removeprefix("JK=")
        at = 61 if card == "JK" else 15 * "SHDC".index(card[1]) + "-3456789TJQKA2+".index(card[0])
        values[at] = 2 if word.startswith("JK") else 1
    for name, value in cells.items():
        values[15 * int(name[1]) + int(name[3:])] = value
    return values


def packed(*messages):
    return b"".join(struct.pack(f">{len(message)}i", *message) for message in messages)


GREETING = packed(table(r0c0=20070, r1c0=ord("A"), r1c1=ord("n"), r1c2=ord("n")))


def connect(referee, data=GREETING):
    connection = socket.create_connection(("127.0.0.1", referee.port), 30)
    connection.sendall(data)
    return connection


class Passer:
    def choose(self, view):
        return ct.default_move(view)


class Watcher(bots.RandomBot):
    def __init__(self, seed):
        super().__init__(seed=seed)
        self.views = []

    def choose(self, view):
        self.views.append(view)
        return super().choose(view)


def heard_by_scripted(state, *scripts, bot=Passer):
    """Play a game in which the first players send these tables, and then leave."""
    with uecda.Referee(0) as referee, ThreadPoolExecutor() as pool, contextlib.ExitStack() as stack:
        heard = []
        for script in scripts:
            connection = stack.enter_context(connect(referee, GREETING + packed(*script)))
            connection.shutdown(socket.SHUT_WR)
            heard.append(pool.submit(stack.enter_context(connection.makefile("rb")).read))
            referee.seat_client()
        while len(referee.players) < 5:
            referee.seat_bot(bot())
        state = referee.play_game(state, is_last=True)
        return state, referee.players, [Heard(each.result()) for each in heard]


class Heard:
    """The deal's table and the whole turns that a client was sent."""

    def __init__(self, data):
        values = [*struct.unpack(f">{len(data) // 4}i", data)]
        self.number, self.deal, rest = values[0], values[1:121], values[121:]
        self.hands, self.replies, self.fields = [], [], []
        while len(rest) > 240:
            asked = rest[77]
            self.hands.append(rest[:120])
            self.replies += rest[120 : 120 + asked]
            self.fields.append(rest[120 + asked : 240 + asked])
            rest = rest[241 + asked :]


def deal(**more):
    return daifugo.new_game(RULES, hands=HANDS, seed=1, **more)


def with_status(cards, flags, sizes, classes=(0,) * 5):
    return [*table(cards)[:75], *flags, *[0] * 7, *sizes, *classes, *range(5), *[0] * 15]


def test_the_tables_of_a_trick():
    first = [table("4S"), table(), table("9H"), table("9D")]
    second = [table("TS", r5c9=7, r7c0=7), table("JK=+H"), table("3H"), table("2S")]
    _, players, (ann, bo) = heard_by_scripted(deal(), first, second)
    assert (ann.number, bo.number, players[0].name) == (0, 1, "Ann")
    sizes = [11, 11, 11, 10, 10]
    assert bo.deal == with_status(HANDS[1], [1, 0, 0, 6, 0, 0, 0, 0], sizes)
    assert ann.hands[0] == with_status(HANDS[0], [0, 0, 1, 0, 1, 0, 0, 0], sizes)
    assert bo.hands[0] == with_status(HANDS[1], [0, 0, 0, 0, 1, 0, 0, 0], sizes)
    # The second spade locks the suit, and what its sender put in the other rows reaches nobody.
    locked = [with_status("TS", [0, 0, 0, p, 0, 0, 0, 1], [10, 10, 11, 10, 10]) for p in range(5)]
    assert ann.fields[1:6] == bo.fields[1:6] == [*locked[1:], locked[0]]
    # A player may beat their own play, and a lone joker switches the flag off.
    assert ann.fields[6] == with_status("JK=+H", [0, 0, 0, 1, 0, 0, 0, 0], [10, 9, 11, 10, 10])
    assert ann.fields[7] == ann.fields[6]
    assert ann.hands[8][78:83] == [1, 1, 0, 0, 0]
    assert (ann.replies[:2], bo.replies[:4]) == ([9, 8], [9, 9, 8, 9])
    assert [player.illegal_moves for player in players] == [1, 1, 0, 0, 0]


def test_an_eight_is_shown_before_its_clear_and_a_lead_may_be_passed():
    _, _, (ann,) = heard_by_scripted(deal(), [table("4S 5S 6S 7S"), table(), table("8H"), table()])
    assert ann.replies == [9, 8, 9, 9]
    assert ann.fields[6] == with_status("8H", [0, 0, 0, 0, 0, 0, 0, 0], [6, 11, 11, 10, 10])
    assert ann.fields[7] == with_status("", [0, 0, 0, 0, 1, 0, 0, 0], [6, 11, 11, 10, 10])


def test_a_finisher_overwrites_the_classes_as_on_the_official_server():
    start = deal(standings=[1, 2, 0, 3, 4])
    state, passes = start, []
    while not state.is_over:
        passes += [table()] * (state.turn == 0)
        bot = bots.HeuristicBot() if state.turn else Passer()
        state = ct.apply(state, bot.choose(ct.view(state, state.turn)))
    _, _, (ann,) = heard_by_scripted(start, passes, bot=bots.HeuristicBot)
    assert ann.deal[95:100] == [2, 0, 1, 3, 4]
    # The last entry still names player 4, and the later entry counts. Player 0 is in none.
    place = state.outcome.standings.index
    assert (place(0), ann.fields[-1][95:100]) == (4, [0, place(1), place(2), place(3), 4])


@pytest.mark.parametrize(
    "wrong",
    [
        table("2C"),
        table("4S 5S"),
        table("4S 5S 7S"),
        table("7S 8H 9H"),
        table("JK=3S 4S 5S"),
        table("JK=3S JK=3H"),
        table("3D", r0c0=1),
        table("3D", r4c1=1),
        table("3D", r4c1=2),
        table(r2c1=3),
        table(r2c1=-1),
        [2] * 120,
        [-(2**31)] * 120,
    ],
)
def test_an_illegal_play_is_a_pass_that_nobody_sees(wrong):
    state, players, (ann,) = heard_by_scripted(deal(), [wrong])
    assert (state.moves[0], ann.replies, players[0].illegal_moves) == (daifugo.PASS, [8], 1)
    assert not any(ann.fields[0][:75])


@pytest.mark.parametrize(
    ("gift", "given"),
    [("3D 4S", "3D 4S"), ("3D", "2H 2D"), ("3D 4S 5S", "2H 2D"), ("3D 3S", "2H 2D")],
)
def test_the_exchange(gift, given):
    start = deal(standings=[0, 2, 3, 1, 4])
    state, players, (rich, poor) = heard_by_scripted(start, [table(gift), table()], [table()])
    sizes = [11, 11, 11, 10, 10]
    classes = [0, 3, 1, 2, 4]
    assert rich.deal == with_status(f"{HANDS[0]} 2H 2D", [1, 2, 0, 6, 0, 0, 0, 0], sizes, classes)
    assert poor.deal == with_status(HANDS[1], [1, 0, 0, 6, 0, 0, 0, 0], sizes, classes)
    assert [move.cards for move in state.moves[:3]] == [*map(ct.CardSet, ["2H 2D", "JK", given])]
    assert players[0].illegal_moves == (gift != given)


@pytest.mark.parametrize("is_revolution", [False, True])
def test_every_play_survives_the_wire(is_revolution):
    view = ct.view(deal(), 0)
    plays = view.leads(ct.CardSet("3S 4S 5S 5H 5D 5C 7S KC AC 2C JK"))
    written = {str(play): _tables.write_move(play, is_revolution) for play in plays}
    assert [*map(_tables.read_move, written.values())] == [*plays]
    assert written.pop("JK") == table("JK=-S" if is_revolution else "JK=+S")
    assert written.pop("5S 5H 5D 5C JK") == table("5S 5H 5D 5C", r4c3=2)
    assert {"JK=-S 3S 4S", "AC 2C JK=+C", "5S JK=5H"} < written.keys()
    assert written == {text: table(text) for text in written}


@pytest.mark.parametrize(
    ("sent", "then", "reason"),
    [
        (b"", None, "did not respond within 0.05 s"),
        (b"rubbish", None, "did not respond"),
        (b"rubbish", socket.SHUT_RDWR, "closed the connection"),
        (b"\xff" * 1000, socket.SHUT_WR, "closed the connection"),
    ],
)
def test_the_match_outlives_a_client(sent, then, reason):
    with uecda.Referee(0, timeout=0.05) as referee, connect(referee, GREETING + sent) as client:
        referee.seat_client()
        if then is not None:
            client.shutdown(then)
        for seed in range(4):
            referee.seat_bot(bots.RandomBot(seed=seed))
        states = [*referee.play(2, seed=1)]
    assert [state.outcome.standings[-1] for state in states] == [0, 0]
    assert reason in str(referee.players[0].dropped)
    assert [player.dropped for player in referee.players[1:]] == [None] * 4


def test_a_stranger_takes_no_seat(monkeypatch):
    monkeypatch.setattr(_referee, "_SECONDS_TO_GREET", 0.05)
    with uecda.Referee(0) as referee:
        for sent, reason in [(b"", "respond"), (b"x" * 480, "protocol 20070")]:
            with connect(referee, sent), pytest.raises(uecda.ProtocolError, match=reason):
                referee.seat_client()
        connect(referee, b"").close()
        with pytest.raises(uecda.ProtocolError, match="closed"):
            referee.seat_client()
        signed = struct.unpack("7b", "大富".encode() + b"\xff")
        with connect(referee, packed([20070, *[0] * 14, *signed, *[0] * 98])):
            assert (referee.seat_client(), referee.players[0].name) == (0, "大富\ufffd")


def match_with(watchers, start=None):
    """Play two games, or one from a deal, with these bots as clients."""
    with ThreadPoolExecutor(5) as pool, uecda.Referee(0, timeout=60) as referee:
        places = []
        for bot in watchers:
            places.append(pool.submit(uecda.join, bot, referee.port, name="大富豪です!"))
            referee.seat_client()
        while len(referee.players) < 5:
            referee.seat_bot(watchers[0] if isinstance(watchers[0], Passer) else Watcher(9))
        states = [referee.play_game(start, is_last=True)] if start else [*referee.play(2, seed=2)]
        return states, referee.players, [each.result() for each in places]


@pytest.mark.parametrize(("clients", "start"), [(5, deal(standings=[2, 0, 4, 3, 1])), (1, None)])
def test_a_client_sees_what_a_bot_at_the_table_would(clients, start):
    watchers = [Watcher(seed) for seed in range(clients)]
    states, players, places = match_with(watchers, start)
    assert players[:clients] == (uecda.Entrant("大富豪で"),) * clients
    moments = [moment for state in states for moment in ct.replay(ct.dumps(state))]
    for player, watcher in enumerate(watchers):
        assert places[player] == [state.outcome.standings.index(player) for state in states]
        true = [ct.view(moment, player) for moment in moments if moment.turn == player]
        # The server takes a tribute without asking.
        asked = [view for view in true if not view.decision or player in view.standings[:2]]
        assert [view.key for view in watcher.views] == [view.key for view in asked]


def test_places_by_lot_are_learnt_from_the_next_deal():
    states, _, (places,) = match_with([Passer()])
    assert places == [states[0].outcome.standings.index(0), None]


def test_a_client_follows_a_game_with_new_seats_and_no_classes():
    status = _tables.Status((11, 10, 11, 10, 11), (0,) * 5, (0, 3, 1, 4, 2), is_deal=1)
    hand = table(HANDS[3])[:75]
    first = status._replace(is_deal=0, mover=2).under(hand)
    view = Deal.read(status.under(hand), 3).before_lead(ct.Match((900,) * 5, 301, 300), first)
    assert (view.seating, view.turn, view.standings) == (status.seating, 2, None)


SIZES = [11, 11, 11, 10, 10]
DEALT = [[3], with_status(HANDS[3], [1, 0, 0, 6, 0, 0, 0, 0], SIZES)]
LEAD = [*DEALT, with_status(HANDS[3], [0, 0, 0, 0, 1, 0, 0, 0], SIZES)]


def after(cards, flags):
    sizes = [11 - len(cards.split()), *SIZES[1:]]
    field = with_status(cards, [0] * 8, sizes)
    return [*LEAD, field, [0], with_status(HANDS[3], flags, sizes)]


@pytest.mark.parametrize(
    ("messages", "reason"),
    [
        ([], "closed the connection"),
        (LEAD, "closed the connection"),
        ([[5]], "does not allow"),
        ([[3], [1] * 120], "does not allow"),
        ([*LEAD, [9] * 120], "does not allow"),
        ([[3], with_status("3S", [1, 0, 0, 6, 0, 0, 0, 0], SIZES), LEAD[2]], "the deal"),
        ([[3], with_status("3S", [1, 0, 0, 6, 0, 0, 0, 0], [2**31 - 1] * 5), LEAD[2]], "the deal"),
        ([[3], with_status(HANDS[3], [1, 2, 0, 6, 0, 0, 0, 0], SIZES)], "the deal"),
        (after("4S 5S", [0, 0, 0, 1, 0, 0, 0, 0]), "it accepted ♠4 ♠5"),
        (after("5S", [0, 0, 0, 2, 0, 0, 0, 0]), "the turn"),
        (after("JS", [0, 0, 0, 1, 0, 1, 0, 0]), "the order"),
        (after("4S", [0, 0, 0, 1, 1, 0, 0, 0]), "clears the table"),
    ],
)
def test_a_client_says_what_is_wrong_with_a_server(messages, reason):
    with ThreadPoolExecutor() as pool, socket.create_server(("127.0.0.1", 0)) as server:
        joining = pool.submit(uecda.join, Passer(), server.getsockname()[1], name="Ann")
        with server.accept()[0] as connection, connection.makefile("rb") as stream:
            assert stream.read(480) == GREETING
            connection.sendall(packed(*messages))
        with pytest.raises(uecda.ProtocolError, match=reason):
            joining.result()


def test_an_address_that_cannot_be_used(monkeypatch):
    monkeypatch.setattr(_client, "_SECONDS_TO_CONNECT", 0.05)
    with uecda.Referee(0) as first, pytest.raises(uecda.ProtocolError, match=f"port {first.port} "):
        uecda.Referee(first.port)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(uecda.ProtocolError, match="Cannot reach port"):
            uecda.join(Passer(), deaf.getsockname()[1])


def test_wrong_arguments():
    with uecda.Referee(0) as referee:
        assert referee._listener.getsockname()[0] == "127.0.0.1"
        for call, reason in [
            (lambda: uecda.Referee(65536), "A port"),
            (lambda: uecda.Referee(0, host=None), "A host"),
            (lambda: uecda.Referee(0, timeout=0), "timeout"),
            (lambda: uecda.join(Passer, referee.port), "A bot"),
            (lambda: referee.seat_bot(Passer(), None), "A name"),
            (lambda: next(referee.play(0)), "games"),
            (lambda: next(referee.play(1)), "0 are seated"),
            (lambda: [referee.seat_bot(Passer()) for _ in range(6)], "seats are taken"),
            (lambda: referee.play_game(daifugo.new_game(players=5)), "daifugo/uecda"),
            (lambda: referee.play_game(daifugo.new_game(RULES, players=4)), "not 4"),
            (lambda: [referee.play_game(deal(), is_last=True) for _ in range(2)], "is closed"),
        ]:
            with pytest.raises(ct.SetupError, match=reason):
                call()
