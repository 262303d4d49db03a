"""A player in a browser, who knows only what the page shows."""

import contextlib
import json
import re
import secrets
from pathlib import Path
from urllib.parse import urlsplit

from playwright.async_api import expect

from spades_api.players import Session
from spades_client import Client
from spades_rules import Phase

AXE = Path(__file__).parents[3] / "web/node_modules/axe-core/axe.min.js"
TAP_CLOCK = Path(__file__).with_name("tap_clock.js")
LAN_HOST = "spades.test"
PASSWORD = "correct horse"
TIMEOUT_MS = 30_000
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
SMALLEST_PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1440, "height": 900}}

PLAYABLE = ".hand-card[data-playable=true]"
# The page offers one of these on each of the player's turns, and puts the keyboard on it.
SUGGESTED = f":is(.turn-panel, .draft) [data-first=true]:enabled, {PLAYABLE}[data-first=true]"
# Only a card's left edge is sure to show from under its neighbour.
CARD_CORNER = {"x": 18, "y": 24}
# Reads both in one go, after the last touch has been drawn, so the page can't change in between.
FIND_GOAL_AND_MOVE = """async (_, [goal, suggested]) => {
    await new Promise(requestAnimationFrame);
    if (document.querySelector(goal)) return [true, null];
    const box = document.querySelector(suggested)?.getBoundingClientRect();
    // With no clock, a hand's summary waits for the player. Otherwise it may close at any moment.
    document.querySelector(".hand-summary button")?.click();
    return [false, box && { x: box.x, y: box.y }];
}"""
# Headless Chromium never hides a page.
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def first_legal(view):
    return view.legal[0]


def overbid(view):
    return "13" if view.phase is Phase.BID else view.legal[0]


def on_loopback(url):
    """Only Chromium knows the made-up host name."""
    return url.replace(LAN_HOST, "127.0.0.1")


def cookie_name(url):
    return f"spades_session_{urlsplit(url).port}"


async def returning_guest(url, animation):
    """A browser's storage, for a guest who has already chosen a speed of animation."""
    guest = await Client.guest(on_loopback(url))
    await guest.api.send("PATCH", "/me/preferences", animation=animation)
    await guest.close()
    address = urlsplit(url)
    cookie = {"name": cookie_name(url), "value": guest.token, "httpOnly": True}
    return {"cookies": [cookie | {"domain": address.hostname, "path": "/"}]}


async def named(open_browser, url, *names, **options):
    players = [await open_browser(url, **options) for _ in names]
    for player, name in zip(players, names, strict=True):
        await player.rename(name)
    return players


class BrowserPlayer:
    def __init__(self, page, url, errors=None):
        self.page, self.url = page, url
        self._errors = [] if errors is None else errors
        self._expects_failed_requests = False
        self.sent_frames, self.was_welcomed = [], False
        page.on("websocket", self._listen_to)
        page.on("pageerror", lambda error: self._errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self._errors.append(line.text))

    def _listen_to(self, socket):
        socket.on("framesent", self._note_frame)
        socket.on("framereceived", self._note_welcome)

    def _note_welcome(self, text):
        self.was_welcomed = self.was_welcomed or json.loads(text)["type"] == "welcome"

    def _note_frame(self, text):
        self.sent_frames.append(json.loads(text))

    @property
    def moves(self):
        """The actions that this page has sent, each once."""
        acts = [frame for frame in self.sent_frames if frame["type"] == "act"]
        return [action for *_, action in {(it["game"], it["turn"], it["action"]): 0 for it in acts}]

    async def cookie(self):
        cookies = await self.page.context.cookies()
        return next(cookie for cookie in cookies if cookie["name"] == cookie_name(self.url))

    async def open_tab(self, path="/"):
        """Its console's errors count as this player's."""
        tab = BrowserPlayer(await self.page.context.new_page(), self.url, self._errors)
        await tab.page.goto(path)
        return tab

    @contextlib.asynccontextmanager
    async def api_client(self):
        """The same player over HTTP, for what a test needs but is not about."""
        token = (await self.cookie())["value"]
        client = Client(on_loopback(self.url), Session(token, player=None))
        try:
            client.player = (await client.me()).player
            yield client
        finally:
            await client.close()

    async def rewrite_frames(self, change):
        """From the next load on, the page gets `change(frame)` for each frame, or None for none."""

        def intercept(socket):
            def relay(text):
                if frame := change(json.loads(text)):
                    socket.send(json.dumps(frame))

            socket.connect_to_server().on_message(relay)

        await self.page.route_web_socket("**/ws", intercept)
        await self.page.reload()
        await expect(self.page.locator(".header-balance")).to_be_visible()

    async def set_hidden(self, hidden):
        await self.page.evaluate(SET_HIDDEN, hidden)

    def expect_failed_requests(self):
        """Chromium itself logs every refused or broken request as an error."""
        self._expects_failed_requests = True

    @property
    def unexpected_errors(self):
        from_the_network = re.compile("Failed to load resource|WebSocket connection to")
        return [
            error
            for error in self._errors
            if not (self._expects_failed_requests and from_the_network.match(error))
        ]

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    async def press(self, name):
        await self.button(name).first.click()

    async def unfold(self, summary="Game, mode and length"):
        await self.page.locator("summary", has_text=summary).click()

    async def sees(self, text):
        shown = self.page.get_by_text(text).and_(self.page.locator(":not([role=log] *)"))
        await expect(shown.first).to_be_visible()

    async def has_chips(self, chips):
        await expect(self.page.locator(".header-balance .chips")).to_have_text(f"{chips:,} chips")

    async def open_account(self):
        """Returns its username."""
        username = f"player{secrets.token_hex(3)}"
        async with self.api_client() as client:
            await client.api.send("POST", "/me/account", username=username, password=PASSWORD)
        return username

    async def sign_in(self, username, password=PASSWORD):
        await self.page.get_by_label("Username").fill(username)
        await self.page.get_by_label("Password").fill(password)
        await self.press("Sign in")

    async def rename(self, name):
        async with self.api_client() as client:
            await client.api.send("PATCH", "/me", name=name)

    async def sit_with(self, *friends, game="cutthroat", **settings):
        """Hosts a private game of one hand for these players and any bots. Returns its table."""
        usual = {"hand_limit": 1, "turn_seconds": 60, "private": True, "bot_level": "easy"}
        players = {"players": 2} if game == "cutthroat" else {}
        async with self.api_client() as host:
            table = await host.host(game, **usual | players | settings)
            for friend in friends:
                async with friend.api_client() as guest:
                    await guest.sit(table.id)
            await host.fill_and_start(table.id)
        for player in (self, *friends):
            await expect(player.page.locator(".game-bar")).to_be_visible()
        return table

    async def sit_with_bots(self, game="pairs", **settings):
        """The table is private, for a clock that outlasts any test, unless the settings differ.

        One with an entry or a clock of its own is public, and may have at most 20 seconds a turn.
        """
        usual = {"hand_limit": 1, "turn_seconds": 20, "bot_level": "easy"}
        if settings.get("private", True) and settings.keys().isdisjoint({"entry", "turn_seconds"}):
            usual |= {"private": True, "turn_seconds": 300}
        async with self.api_client() as client:
            table = await client.host(game, **usual | settings)
            await expect(self.page.locator(".return-banner")).to_be_visible()
            await client.fill_and_start(table.id)
        await expect(self.page.locator(".game-bar")).to_be_visible()

    async def play_game_by_api(self, game="pairs", decide=first_legal, **settings):
        """Another device of the same player's makes the moves, which is faster than tapping."""
        await self.sit_with_bots(game, **settings)
        return await self.finish_game_by_api(decide)

    async def finish_game_by_api(self, decide=first_legal):
        """With this tab in the background, where it skips its animations."""
        await self.set_hidden(True)
        async with self.api_client() as client:
            await client.connect()
            over = await client.play(decide)
        await expect(self.button("Play again")).to_be_enabled()
        await self.set_hidden(False)
        return over

    async def cards(self, where=".hand"):
        faces = self.page.locator(f"{where} .card-face")
        return await faces.evaluate_all("faces => faces.map(face => face.ariaLabel)")

    @property
    def has_touch(self):
        return self.page.viewport_size != DESKTOP["viewport"]

    async def touch(self, target, **options):
        await (target.tap if self.has_touch else target.click)(position=CARD_CORNER, **options)

    async def tap_again(self):
        """The second tap of a double tap: at the last one's spot, on whatever is now there."""
        point = await self.page.evaluate("tapClock.gapMs = 180, tapClock.point")
        await self.page.touchscreen.tap(*point)
        await self.page.evaluate("tapClock.gapMs = 1000, new Promise(requestAnimationFrame)")

    async def play_until(self, selector, *, by_keyboard=False):
        """Takes the page's own suggestion on each turn, until something matches the selector."""
        either = self.page.locator(f"{selector}, {SUGGESTED}, .hand-summary").first
        touch = self.page.touchscreen.tap if self.has_touch else self.page.mouse.click
        while True:
            is_done, box = await either.evaluate(FIND_GOAL_AND_MOVE, [selector, SUGGESTED])
            if is_done:
                return
            if box and by_keyboard:
                await expect(self.page.locator(SUGGESTED)).to_be_focused()
                await self.page.keyboard.press("Enter")
            elif box:
                # Without Playwright's wait for stillness, which is most of a game's time. A touch
                # that misses is made again.
                await touch(box["x"] + CARD_CORNER["x"], box["y"] + CARD_CORNER["y"])

    async def play_to_mid_trick(self):
        """Plays with bots until it is to follow a lead, and returns the hand and the trick."""
        await self.sit_with_bots()
        await self.play_until(f".game-screen:has(.played-card) {PLAYABLE}")
        return await self.cards(), await self.cards(".trick")

    async def play_to_the_result(self, *, by_keyboard=False):
        await self.play_until(".result", by_keyboard=by_keyboard)
        await expect(self.button("Play again")).to_be_enabled()

    async def follow(self, link):
        await self.page.get_by_role("link", name=link).first.click()

    async def serious_axe_findings(self):
        await self.page.evaluate(AXE.read_text())
        results = await self.page.evaluate("axe.run({resultTypes: ['violations']})")
        return [
            (violation["id"], node["html"], node["failureSummary"])
            for violation in results["violations"]
            for node in violation["nodes"]
            if violation["impact"] in ("serious", "critical")
        ]
