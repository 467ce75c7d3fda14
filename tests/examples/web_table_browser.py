"""Headless Chromium, and a player who uses nothing but the page."""

import json
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

FLAGS = [
    "--disable-gpu",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 390, "height": 800}
CAN_BE_TAPPED = """(element) =>
  element.checkVisibility({ visibilityProperty: true }) && !element.closest("[aria-disabled=true]")
"""


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        pytest.skip("Chromium is not on PATH (on Debian: apt-get install chromium)")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture
def players(browser, server):
    """Open pages that share no storage. None may fail, or fetch anything from elsewhere."""
    opened = []

    def open_page(*args, **kwargs):
        opened.append(Player(browser, server, *args, **kwargs))
        return opened[-1]

    yield open_page
    for player in opened:
        player.page.context.close()
    for player in opened:
        assert player.errors == []
        assert [url for url in player.fetched if not url.startswith(server.url)] == []


class Player:
    def __init__(
        self, browser, server, table_id="", lang="en", size=DESKTOP, token=None, like=None
    ):
        """`like` is a player of whose browser this is another tab."""
        self.heard, self.errors, self.fetched = [], [], []
        if like:
            context = like.page.context
        else:
            context = browser.new_context(locale=lang, viewport=size)
            context.clock.install()
        self.page = page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("request", lambda request: self.fetched.append(request.url))
        page.on("websocket", lambda socket: socket.on("framereceived", self._hear))
        if token:
            page.add_init_script(f"localStorage['token:{table_id}'] = {json.dumps(token)}")
        page.goto(f"{server.url}#{table_id}")

    def _hear(self, frame):
        self.heard.append(json.loads(frame))

    def __getitem__(self, selector):
        return self.page.locator(selector)

    @property
    def moment(self):
        return self[".table"].get_attribute("data-moment")

    def hand(self):
        return self[".hand .card"].evaluate_all("cards => cards.map(card => card.dataset.card)")

    def stop_the_clock(self):
        """From now on only the test lets the page's time pass, however busy the machine is."""
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 3)

    def pause(self):
        """Take the moment after a move in which the page ignores taps."""
        while self[".dock"].get_attribute("aria-disabled") != "false":
            self.page.clock.run_for(500)

    def reveal(self, selector):
        """On a small screen, go through the suits' tabs until a button shows."""
        button = self[selector].first
        if not button.evaluate(CAN_BE_TAPPED):
            self.pause()
            for tab in self[".tab"].all():
                if not button.is_visible():
                    tab.click(force=True)
        return button

    def pick(self, *keys):
        """Click cards on their corners. `force` only spares the wait for two still frames."""
        for key in keys:
            self.reveal(f".controls [data-key='{key}']").click(
                position={"x": 9, "y": 14}, force=True
            )
            self[".controls[aria-busy=false]"].wait_for()

    def press(self, selector):
        """Click a move's button, and wait for the game to move on."""
        button, before = self.reveal(selector), self.moment
        button.click(force=True)
        moved_on = f".table:not([data-moment='{before}'])"
        self[f"{moved_on}, .table:not(:has(.prompt.mine))"].wait_for()

    def take_turn(self):
        """Click cards that are not dimmed until they make a move; with none, the first button."""
        fitting = self[".controls [data-fits=true][aria-pressed=false]"]
        while not self[".actions .primary"].count() and fitting.count():
            self.pick(fitting.first.get_attribute("data-key"))
        has_picked = self[".actions .primary"].count()
        self.press(".actions .primary" if has_picked else ".actions [data-move]")

    def sit(self, name):
        self["#name"].wait_for()
        self.pause()
        self["#name"].fill(name)
        self["#name"].press("Enter")
        self["#ready"].wait_for()

    def get_ready(self):
        self["#ready"].wait_for()
        self.pause()
        self["#ready"].click()

    def fits_the_screen(self):
        return self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def play(people, turns=500):
    """Take turns until the score screen shows, or that many have been taken."""
    for _ in range(4000):
        if not turns or all(player[".scores"].count() for player in people):
            return
        if movers := [player for player in people if player[".prompt.mine"].count()]:
            movers[0].take_turn()
            turns -= 1
        else:
            people[0].page.wait_for_timeout(10)
    pytest.fail("The game is stuck")
