"""Who is waited for at the web table, whose a total is, and what the table tells of a game."""

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from examples.web_table.room import Room, Visitor
from examples.web_table.scene import scene
from examples.web_table.store import Store
from examples.web_table.table import Person, Table, key_of
from tests.examples import web_table_server
from tests.examples.web_table_leaks import leaks
from tests.examples.web_table_server import PATIENCE, finished, played, two_hands

server = web_table_server.shared_server


def drawn(state, viewer):
    return scene(ct.view(state, viewer), "en", "ABCDE")


def test_a_reload_does_not_buy_time_and_a_timeout_outlasts_the_room(server):
    table_id = server.stage(state := two_hands({}, ""), "AB")
    slow, waiting = server.visit(table_id, "A"), server.visit(table_id, "B")
    for person in (slow, waiting):
        person.now()
    server.skip(table_id, PATIENCE - 600)
    slow.link.close()
    waiting.table(lambda table: not table["seats"][0]["here"])
    assert server.visit(table_id, "A").now()["seconds_left"] <= 600
    server.skip(table_id, 600)
    table = waiting.table(lambda table: table["notes"])
    assert table["notes"][0]["move_number"] == 0
    assert server.saved(table_id).moves == (ct.default_move(ct.view(state, 0)),)
    server.restart()
    assert server.visit(table_id).table()["seats"][0]["away"]


def test_a_watcher_can_join_a_game_that_everybody_has_closed(server):
    table_id = server.stage(daifugo.new_game(players=2, seed=1), "AB")
    watcher = server.visit(table_id)
    server.skip(table_id, PATIENCE / 3)
    totals = watcher.view(lambda view: view["outcome"])["match"]["totals"]
    watcher.sit("b")  # B, from another device
    table = watcher.now()
    assert (table["you"], table["view"]["player"]) == (1, None)
    assert [seat["total"] for seat in table["seats"]] == totals


def test_a_bot_makes_no_move_for_somebody_who_came_back_while_it_thought(server):
    table_id, store = server.stage(two_hands({}, ""), "AB"), Store(server.settings)
    store.save(table_id, store.load(table_id).time_out(0))
    room, visitor = Room(table_id, store, server.settings, lambda: None), Visitor()
    room.enter(visitor)
    room.answer(visitor, {"type": "hello", "lang": "en", "token": None})
    view = room.act()
    room.answer(visitor, {"type": "hello", "lang": "en", "token": "A"})
    room.move_for_bot(view, view.legal_moves[0])
    assert server.saved(table_id).moves == ()


def test_a_total_waits_for_a_leaver_while_a_bot_plays_on():
    ann, bo = (Person(name, key_of(name)) for name in ("Ann", "Bo"))
    state = finished(mighty.new_game(seed=1), "bid 20NT")
    table = Table(state.rules, (ann, bo, None, None, None), state).leave(0).deal()
    assert (table.dealt_to[0], table.state.match.totals) == (None, state.match.totals)
    table = attrs.evolve(table, state=finished(table.state))
    totals = table.state.match.totals
    assert table.sit("Cy", key_of("Cy")).totals == [0, *totals[1:]]
    table = table.sit("Cy", key_of("Cy")).sit("Annie", key_of("new"), ann.key)
    assert table.deal().state.match.totals == (0, totals[1], totals[0], *totals[3:])
    assert table.player_of(key_of("new")) is None  # that game was the bot's


def test_everybody_pays_the_tax_at_once(server):
    state = daifugo.new_game(seed=1, standings=[0, 1, 2, 3])
    table_id = server.stage(state, "ABCD")
    watcher, second, first = (server.visit(table_id, name) for name in "ACD")
    before = watcher.now()
    assert before["asked"] == [3, 2]
    answer = {"type": "move", "move": second.now()["view"]["legal_moves"][0], "number": 0}
    second.send(**answer)
    assert second.refusal(**answer)["code"] == "already-answered"
    assert second.now()["scene"]["prompt"] is None
    after = watcher.now()
    assert [after[key] for key in ("view", "asked")] == [before[key] for key in ("view", "asked")]
    first.send(type="move", move=first.now()["view"]["legal_moves"][0], number=0)
    table = watcher.table(lambda table: table["view"]["move_number"] == 2)
    tribute = ct.view(state, 3).legal_moves[0].cards
    assert ct.CardSet(table["scene"]["received"]) == tribute
    assert table["scene"]["news"] == [f"From D to A: {' '.join(str(c.label) for c in tribute)}"]
    assert table["scene"]["wanted"] == [2, 2]
    assert leaks(second.heard, 2, [server.saved(table_id)]) == set()


def test_the_record_of_a_finished_game_holds_what_its_reader_saw(server):
    state = finished(daifugo.new_game(seed=1))
    table_id = server.stage(state, ["<b>, {x}"])
    for token, player in (("<b>, {x}", 0), (None, None)):
        record = server.visit(table_id, token).now()["record"]
        assert ct.read_view(record) == ct.view(state, player)
    assert server.visit(server.stage(two_hands({}, ""), "AB")).table()["record"] is None


def test_the_table_shows_who_has_passed_since_the_last_play():
    hands = [ct.CardSet([*ct.ALL_CARDS][seat::4]) for seat in range(4)]
    rules = ct.preset("daifugo/korean") | daifugo.OpeningCard(card=ct.Card("3S"))
    state = played(daifugo.new_game(rules, hands=hands), "3S", "pass", "pass")
    assert drawn(state, None)["badges"] == [[], ["Passed"], ["Passed"], []]
    for move in ("pass", "4C"):
        assert drawn(played(state, move), None)["badges"] == [[]] * 4


def test_the_table_shows_the_kitty_and_the_buried_points_to_the_declarer_alone():
    dealt = mighty.new_game(seed=1)
    state = played(dealt, "bid 20NT", until=lambda state: state.phase == "discard")
    assert ct.CardSet(drawn(state, 0)["received"]) == dealt.zones["kitty"]
    assert (drawn(state, 0)["wanted"], drawn(state, 1)["wanted"]) == ((3, 3), None)
    state = played(state, "discard TD JH 5S")
    assert "Discard ♠5 ♦10 ♥J · 2 pt" in drawn(state, 0)["facts"]
    assert drawn(state, 1)["received"] == []
    assert not any("Discard" in fact for fact in drawn(state, 1)["facts"])
    assert any("Buried points: 2" in line for line in drawn(finished(state), 1)["summary"])


def test_the_score_screen_says_why_a_game_ended():
    def why(state):
        return drawn(finished(state), None)["summary"]

    assert why(daifugo.new_game(seed=1))[0].startswith("Ranking by cards left: The game ends")
    assert why(daifugo.new_game(ct.preset("daifugo/basic"), seed=1)) == [
        "At most one player was still in the game"
    ]
    assert why(played(mighty.new_game(seed=1), *["pass"] * 5)) == [
        "Everybody has passed",
        "The game is thrown in, to be dealt again",
    ]
    hands = [ct.CardSet([*ct.ALL_CARDS][seat::4]) for seat in range(4)]
    rules = ct.preset("daifugo/korean") - daifugo.Tax
    state = daifugo.new_game(rules, hands=hands, standings=[0, 1, 2, 3])
    while not state.is_over:  # the Daifugō only passes
        moves = ct.legal_moves(state)
        plays = [move for move in moves if move != daifugo.PASS and state.turn != 0]
        state = ct.apply(state, plays[0] if plays else daifugo.PASS)
    assert why(state)[1] == f"A falls to the bottom ({daifugo.MiyakoOchi.title})"
