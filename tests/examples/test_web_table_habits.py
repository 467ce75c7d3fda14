"""What people really do at the web table: tap twice, fall silent, reload, and use small screens."""

import functools
import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from tests.examples import web_table_browser, web_table_server
from tests.examples.web_table_browser import PHONE, Player
from tests.examples.web_table_server import PATIENCE, finished, played, two_hands

server = web_table_server.shared_server
browser = web_table_browser.browser

SCREENS = [(1366, 625), (360, 640), (390, 844)]


def declaring(phase):
    return played(mighty.new_game(seed=1), "bid 20NT", until=lambda state: state.phase == phase)


@functools.cache
def last_trick():
    return played(declaring("play"), until=lambda s: s.turn == 0 and len(s.hands[0]) == 1)


@functools.cache
def a_finished_game():
    return finished(daifugo.new_game(players=2, seed=1))


@pytest.fixture(scope="module")
def phone(browser, server):
    return Player(browser, server, size=PHONE)


@pytest.fixture
def player(phone):
    """Every test uses the same page, since opening one costs more than most tests do."""
    phone.page.evaluate("localStorage.clear()")
    yield phone
    phone.page.clock.resume()
    phone.page.set_viewport_size(PHONE)
    assert phone.errors == []


def go_to(player, table_id, token="A"):
    if token:
        player.page.evaluate(f"token => localStorage['token:{table_id}'] = token", token)
    player.page.goto(urljoin(player.page.url, f"/?{table_id}#{table_id}"))
    player[".table[data-stage]"].wait_for()


def tap_twice(player, first, second):
    """The second tap comes 150 ms after the page has changed, and hits the worst button."""
    player[first].wait_for()
    player.pause()
    player[first].click(force=True)
    player[second].first.wait_for()
    player.page.clock.run_for(150)
    player[second].first.click(force=True)
    player.pause()
    title = player["aside h2"].text_content()
    player["#language"].select_option("ja" if title == "진행 기록" else "ko")
    expect(player["aside h2"]).not_to_have_text(title)  # so all that the tap sent is answered


def test_a_second_tap_makes_no_move(server, player):
    table_id = server.stage(two_hands({"seven-pass": {}}, "7S"), "AB")
    go_to(player, table_id)
    player.pick("7S")
    player.stop_the_clock()
    tap_twice(player, ".actions .primary", "[data-move=decline]")
    assert [*map(str, server.saved(table_id).moves)] == ["7S"]
    expect(player[".wanted"]).to_have_text("0 / 1")
    player.press("[data-move=decline]")  # after the pause it is meant
    assert server.saved(table_id).move_number == 2

    go_to(player, table_id := server.stage(declaring("discard"), "A"))
    player.pick(*player.hand()[:3])
    tap_twice(player, ".actions .primary", "[data-move='friend first-trick']")
    assert server.saved(table_id).phase == "friend"

    go_to(player, table_id := server.open_table("mighty/standard", 5), None)
    player.sit("A")
    tap_twice(player, "#ready", "[data-move^=bid]")
    assert server.saved(table_id).moves == ()

    go_to(player, table_id := server.stage(last_trick(), "A"))
    player.pick(*player.hand())
    tap_twice(player, ".actions .primary", "#ready")
    assert not player.heard[-1]["seats"][0]["ready"]
    assert server.saved(table_id).is_over


def test_picking_cards_moves_nothing(server, player):
    table_id = server.stage(two_hands({"jokers": {}, "sequences": {}}, "5S 6S JK"), "AB")
    go_to(player, table_id)
    hand = player[".hand"].bounding_box()
    player.pick("5S", "6S")
    joker = player[".hand [data-key=JK]"].bounding_box()
    spot = joker["x"] + 9, joker["y"] + 30
    player.page.mouse.click(*spot)
    expect(player[".readings button"]).to_have_count(2)
    assert player[".hand"].bounding_box() == hand
    player.page.mouse.click(*spot)
    expect(player[".hand [aria-pressed=true]"]).to_have_count(2)
    assert server.saved(table_id).moves == ()


def test_a_silent_person_holds_up_nobody_and_can_come_back(server, player):
    table_id = server.stage(a_finished_game(), "AB")
    silent, eager = player, server.visit(table_id, "B")
    go_to(silent, table_id)
    eager.send(type="ready")
    expect(silent["[data-person='1']"]).to_contain_text("Ready")
    silent.page.reload()
    silent["#ready"].wait_for()
    server.skip(table_id, PATIENCE - 600)
    assert eager.now()["view"]["outcome"], "neither a reload nor a short wait counts as ready"

    server.skip(table_id, 600)
    expect(silent[".prompt"]).to_have_text("You timed out, so a bot is playing for you")
    expect(silent[".log"]).to_contain_text("A has timed out, and a bot plays until they return")
    view = eager.view(lambda view: view["legal_moves"])
    eager.send(type="move", move=view["legal_moves"][0], number=view["move_number"])
    eager.view(lambda later: later["move_number"] > view["move_number"] and later["legal_moves"])
    silent.pause()
    silent["#back"].click()
    expect(silent[".log li"].last).to_have_text("A is back")
    expect(silent[".prompt"]).to_have_text("Waiting for B")


def test_a_game_stays_the_leavers_and_a_newcomer_starts_at_nothing(server, player):
    table_id = server.stage(last_trick(), "A")
    leaver, watcher = player, server.visit(table_id)
    go_to(leaver, table_id)
    leaver.page.once("dialog", lambda dialog: dialog.accept())
    leaver["#leave"].click()
    watcher.view(lambda view: view["outcome"])
    watcher.sit("W")
    loss = server.saved(table_id).match.totals[0]
    assert loss < 0
    expect(leaver[".person"]).to_have_text(["WTotal 0"])
    expect(leaver[".why"]).to_contain_text(re.compile(r"^A\b.* failed"))
    expect(leaver[".log"]).to_contain_text("A has left")
    table = watcher.now()
    assert (table["you"], table["view"]["player"], table["names"][0]) == (0, None, "A")

    leaver.page.reload()
    leaver.sit("Al")
    expect(leaver[".person"]).to_have_text(["WTotal 0", f"Al (you)Total {loss}"])
    with leaver.page.expect_download() as download:
        leaver["#record"].click()
    record = download.value.path().read_text(encoding="utf-8")
    assert ct.read_view(record) == ct.view(server.saved(table_id), 0)
    watcher.send(type="ready")
    leaver.get_ready()
    expect(leaver["[data-seat='0']"]).to_contain_text("Total 0")
    expect(leaver["[data-seat='1']"]).to_contain_text(f"Total {loss}")
    expect(leaver[".invitation input"]).to_have_value(f"{server.url}#{table_id}")


def test_a_closed_page_gives_way_and_a_browser_holds_one_seat(server, player):
    table_id = server.stage(a_finished_game(), "AB")
    server.visit(table_id, "A").table()
    go_to(late := player, table_id, None)
    expect(late[".prompt"]).to_have_text("Every seat is taken")
    other_tab = Player(None, server, table_id, like=late)
    server.skip(table_id, PATIENCE / 3)
    other_tab["#name"].wait_for()
    late["#name"].fill("bot 2")
    late.pause()
    late["#name"].press("Enter")
    expect(late["#notice"]).to_have_text("Somebody here has that name")
    late.sit("C")
    for tab in (late, other_tab):
        expect(tab[".person .name"]).to_have_text(["A", "C (you)"])
    assert other_tab["#name"].count() == 0
    other_tab.page.close()


def test_a_stalled_connection_shows_and_mends(server, player):
    table_id, is_stalled = server.stage(two_hands({}, ""), "AB"), False

    def relay(route):
        route.connect_to_server().on_message(lambda frame: is_stalled or route.send(frame))

    player.page.route_web_socket(re.compile(table_id), relay)
    go_to(player, table_id)
    is_stalled = True
    player.page.clock.run_for(10_100)
    expect(player[".table"]).to_have_attribute("data-offline", "Reconnecting…")
    is_stalled = False
    player.page.clock.run_for(20_000)
    expect(player[".table:not([data-offline])"]).to_be_visible()


def test_the_lobby_gives_reasons_and_keeps_its_picks(server, player):
    (host := player).page.goto(server.url)
    host["#players option[value='12']"].wait_for(state="attached")
    host["#players"].select_option("12")
    host["[type=search]"].fill("blind")
    count = host["[data-rule=blind-cards] [type=number]"]
    host["[data-key=blind-cards]"].check()
    host["[data-rule=blind-cards] [data-option=count] [type=checkbox]"].check()
    count.fill("7")
    expect(host[".problems"]).to_contain_text("not 12. 7 blind cards would leave a hand fewer")
    expect(host["#players"]).to_have_value("12")
    expect(host["#create"]).to_be_disabled()
    host["#language"].select_option("ko")
    expect(host["h1"]).to_have_text("새 테이블")
    host["[data-rule=blind-cards] summary"].click()
    count.fill("")
    expect(host[".problems"]).to_contain_text("“블라인드”의 “정해진 장수”")
    count.fill("2")
    host["[data-key=tax]"].uncheck()

    rules = ct.preset("daifugo/korean") - daifugo.Tax | daifugo.BlindCards(count=2)

    def assert_picks():
        expect(player[".sheet"]).to_have_text(rules.describe("ko"))
        expect(player["#players"]).to_have_value("12")

    for game in ("daifugo", "mighty", "daifugo"):
        host[f"[data-key={game}]"].click()
    assert_picks()
    shared = host.page.url
    host["#name"].fill("A")
    host["#create"].dblclick()
    host["#ready"].wait_for()
    assert host.fetched.count(f"{server.url}api/tables?lang=ko") == 1
    host.page.go_back()
    assert_picks()
    host.page.goto(f"{shared}&on=<b>&jokers.count=[]&eight-cut.ranks=7")
    assert_picks()
    expect(host["#notice"]).to_contain_text("<b>, jokers.count, eight-cut.ranks")


def test_the_picker_finds_rules_and_outlasts_a_failed_request(server, player):
    (host := player).page.goto(server.url)
    cuts = host["[data-family=cuts] .title small"]
    expect(cuts).to_have_text(["common"] * 2)
    host["[data-family=cuts] button.quiet"].click()
    labels = cuts.all_inner_texts()
    assert labels == sorted(labels, key=["common", "uncommon", "rare"].index)
    assert len(labels) == sum(rule["family"] == "cuts" for rule in ct.catalogue("daifugo"))
    for name in ("8-cut", "８切り", "8 CUT", "4-cut"):
        host["[type=search]"].fill(name)
        expect(host[".rule"].first).to_have_attribute("data-rule", "eight-cut")

    host.page.route("**/api/review*", lambda route: route.abort())
    host["[data-key=eight-cut]"].check()
    expect(host[".problems"]).to_have_text("Cannot reach the server")
    expect(host["#create"]).to_be_enabled()
    host.page.unroute("**/api/review*")
    host.page.clock.run_for(2000)
    rules = ct.preset("daifugo/korean") | daifugo.EightCut(ranks={"4"})
    expect(host[".sheet"]).to_have_text(rules.describe())

    host["[type=search]"].fill("revolution")
    host["[data-key=show-revolution]"].check()
    expect(host[".trouble"]).to_have_text([re.compile("cannot be used together")])


FAULTS = """() => {
  const shown = (selector) => [...document.querySelectorAll(selector)]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }));
  const isOff = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
  };
  const isSmall = ({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44;
  const isCut = (e) => e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 4;
  return [
    ...shown(".dock button, .hand .card, .seat, .pile").filter(isOff),
    ...shown(".dock button").filter((button) => innerWidth < 500 && isSmall(button)),
    ...shown(".seat, .seat .name, .choices, .dock button:not(.card)").filter(isCut),
  ].map((element) => element.textContent);
}"""


@pytest.mark.slow
def test_everything_is_within_reach_on_small_screens(server, player):
    crowd, six = daifugo.new_game(players=12, seed=2), mighty.new_game(players=6, seed=1)
    moments = {
        "[data-move^=friend]": declaring("friend"),
        "button.chip": played(six, "bid 20NT", until=lambda state: state.phase != "auction"),
        ".pile": played(crowd, until=lambda state: state.turn == 0 and state.table),
        ".meaning": two_hands({"jokers": {}}, ""),
        "#ready": finished(last_trick()),
        "[data-move^=bid]": mighty.new_game(seed=1),
    }
    player.page.evaluate("localStorage.language = 'ja'")
    for expected, state in moments.items():
        go_to(player, server.stage(state, ["たろう", "Maximiliana"]), "たろう")
        for width, height in SCREENS:
            player.page.set_viewport_size({"width": width, "height": height})
            assert player[expected].first.is_visible()
            assert player.page.evaluate(FAULTS) == [], (expected, width)
            assert player.fits_the_screen()
    player["#language"].select_option("ko")
    expect(player["[data-move='bid 14NT']"]).to_have_text("노기루 14")
