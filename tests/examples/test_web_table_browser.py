"""People play at the web table by clicking, in headless Chromium."""

from collections.abc import Set
from typing import Literal

import attrs
import pytest
from playwright.sync_api import expect

import climbing_tricks as ct
from climbing_tricks import daifugo
from tests.examples import web_table_browser, web_table_server
from tests.examples.web_table_browser import PHONE, play
from tests.examples.web_table_leaks import leaks
from tests.examples.web_table_server import two_hands

server = web_table_server.server
browser, players = web_table_browser.browser, web_table_browser.players

MARKUP = "<img src=x>{player}"


def open_table(host):
    host["#name"].fill("A")
    host["#create"].click()
    host["#ready"].wait_for()
    return host[".invitation input"].input_value().partition("#")[2]


def start(*people):
    for player in people:
        player.get_ready()
    for player in people:
        player[".hand .card"].first.wait_for()


def assert_scores(player, state):
    rows = [row.locator("td").all_inner_texts() for row in player[".scores tr:has(td)"].all()]
    shown = sorted((int(score), int(total)) for _, score, total in rows)
    assert shown == sorted(zip(state.outcome.scores, state.match.totals, strict=True))
    assert player.fits_the_screen()


@pytest.mark.slow
def test_two_people_and_two_bots_play_daifugo(server, players):
    host = players()
    host["[data-key=seven-pass]"].check()
    table_id = open_table(host)
    guest = players(table_id, "ja", PHONE)
    guest.sit(MARKUP)
    start(host, guest)
    play([host, guest], turns=3)

    hand = guest.hand()
    guest.page.reload()
    guest[".hand .card"].first.wait_for()
    server.restart()
    for player in (host, guest):
        expect(player[".table:not([data-offline])"]).to_be_visible()
    assert guest.hand() == hand
    assert guest.fits_the_screen()
    play([host, guest])

    first = server.saved(table_id)
    assert daifugo.SevenPass in first.rules
    for player in (host, guest):
        assert_scores(player, first)
    expect(host[".log"]).to_contain_text(f"{MARKUP}: ")
    assert host["img"].count() == 0
    names = ["A", MARKUP, "ボット3", "ボット4"]
    log = [event.message("ja", names) for event in ct.view(first, 1).history]
    assert guest[".log li"].all_text_contents() == log

    start(host, guest)
    play([host, guest], turns=3)
    second = server.saved(table_id)
    assert second.match.game_number == 2
    assert ct.view(second, None).phase == "play"  # the tax has been paid, by clicking
    for seat, player in enumerate((host, guest)):
        assert leaks(player.heard, seat, [first, server.saved(table_id)]) == set()
    assert leaks(host.heard, 1, [first, server.saved(table_id)]) >= first_hand(first, 0)


def first_hand(state, seat):
    return set(next(ct.replay(state)).hands[seat])


@pytest.mark.slow
def test_two_people_and_three_bots_play_mighty(server, players):
    host = players()
    host["[data-key=mighty]"].click()
    table_id = open_table(host)
    guest = players(table_id, "ko", PHONE)
    guest.sit("나")
    start(host, guest)

    host.press("[data-move='bid 20NT']")
    host.press("[data-move='contract 20NT']")
    hand = host.hand()
    assert len(hand) == 13
    host.pick(*hand[:2])
    host[".attempt"].click()
    expect(host["#notice"]).to_have_text("The number of cards to discard is 3")
    host.pick(hand[2])
    host.press(".actions .primary")
    called = guest.hand()[-1]
    host.pick(called)
    host.press(f"[data-move='friend {called}']")
    expect(guest["[data-seat='1']"]).to_contain_text("프렌드")
    expect(host["[data-seat='1']"]).not_to_contain_text("Friend")

    host.take_turn()
    guest.pick(wrong := guest[".hand [data-fits=false]"].first.get_attribute("data-card"))
    guest[".attempt"].click()
    state = server.saved(table_id)
    reason = ct.why_illegal(state, ct.parse_move(state, wrong))
    expect(guest["#notice"]).to_have_text(reason.message("ko"))
    guest["#language"].select_option("ja")
    expect(guest[".prompt"]).to_have_text("カードを出してください")
    play([host, guest])

    state = server.saved(table_id)
    assert state.outcome.result.friends == (1,)
    for seat, player in enumerate((host, guest)):
        assert_scores(player, state)
        assert leaks(player.heard, seat, [state]) == set()
    assert leaks(guest.heard, None, [state]) >= first_hand(state, 1) - {ct.Card(called)}


def test_an_ambiguous_joker_and_a_question_about_ranks(server, players):
    state = two_hands({"jokers": {}, "sequences": {}, "queen-bomber": {}}, "QS KS JK")
    table_id = server.stage(state, ["A", "B"])
    player = players(table_id, token="A")
    player.pick("QS", "KS", "JK")
    assert player[".actions .primary"].all_inner_texts() == ["Joker=♠J ♠Q ♠K", "♠Q ♠K Joker=♠A"]
    player["#typed"].fill("♠Q")
    player["#typed"].press("Enter")
    player.pick("5")
    player.press("[data-move='name 5']")
    assert not any(hand & ct.Rank.FIVE.cards for hand in server.saved(table_id).hands)


@attrs.frozen
class Wager(daifugo.Rule):
    """The first player names a number."""

    id = "club/wager"

    flag: bool = False
    most: int = ct.option(3, "Most", low=1, high=1000)
    cap: int | None = None
    motto: str = ""
    mood: Literal["calm", "wild"] = "calm"
    rank: ct.Rank = ct.Rank.ACE
    suit: ct.Suit | None = None
    card: ct.Card = ct.Card("AS")
    cards: ct.CardSet = ct.CardSet()
    suits: Set[ct.Suit] = frozenset()
    pairs: tuple[tuple[ct.Rank, int], ...] = ()

    def after_deal(self, game):
        yield ct.Ask.number(0, "Your wager", 1, self.most, then=lambda game, answer: ())


@pytest.mark.slow
def test_the_picker_explains_conflicts_and_edits_every_type_of_option(server, players):
    server.restart(custom=(Wager,))
    host = players()
    host["[type=search]"].fill("revolution")
    host["[data-key=show-revolution]"].check()
    expect(host[".problems"]).to_contain_text("cannot be used together")
    expect(host["#create"]).to_be_disabled()
    host["[data-key=preset]"].select_option("daifugo/basic")
    host["[data-family=cuts] button.quiet"].click()
    host["[data-key=four-stop]"].check()
    expect(host[".problems"]).to_contain_text(f"needs “{daifugo.EightCut.title}”")
    host["[data-key=four-stop]"].uncheck()

    host["[type=search]"].fill("wager")
    host["[data-key='club/wager']"].check()
    host["[data-option=most] input"].fill("0")
    expect(host[".problems"]).to_contain_text("from 1 to 1000")
    for name in ("flag", "cap"):
        host[f"[data-option={name}] [type=checkbox]"].check()
    for name in ("cards", "pairs"):
        host[f"[data-option={name}] [data-key=add]"].click()
    for name, text in {"most": "12", "cap": "-4", "motto": MARKUP, "pairs": "9"}.items():
        host[f"[data-option={name}] input:not([type=checkbox])"].fill(text)
    picks = {"mood": "wild", "rank": "T", "suit": "H", "card": "JK", "cards": "4D", "pairs": "Q"}
    for name, value in picks.items():
        host[f"[data-option={name}] select"].select_option(value)
    host["[data-option=suits] label:has-text('clubs') input"].check()
    rule = Wager(True, 12, -4, MARKUP, "wild", "T", "H", "JK", "4D", {"C"}, [("Q", 9)])
    rules = ct.preset("daifugo/basic") | rule
    expect(host[".sheet"]).to_have_text(rules.describe())

    table_id = open_table(host)
    start(host)
    expect(host[".prompt"]).to_have_text("Your wager")
    host.press("[data-move='choose 11']")
    state = server.saved(table_id)
    assert (state.rules, str(state.moves[0])) == (rules, "choose 11")
