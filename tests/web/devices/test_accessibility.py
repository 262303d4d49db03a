import re

from playwright.async_api import expect

from spades_client import Client
from tests.web.support.browser_player import DESKTOP, PLAYABLE
from tests.web.support.slow_rival import playing_slowly

CHAPTERS = ["", "rules", "house-rules", "calculator", "payouts", "fair-deals", "questions"]
PAGES = [
    "/",
    "/tables",
    "/host",
    "/watch",
    "/leaderboards",
    "/wallet",
    "/account",
    "/tournaments/new",
] + [f"/how-to-play/{chapter}" for chapter in CHAPTERS]
SHEETS = ["Settings", "Table talk", "Leave the game"]

# Headless Chromium has no speaker or screen to observe.
SPIES = """() => {
    window.spied = { tones: 0, wakeLocks: 0 };
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { spied.tones++; start.call(this, at); };
    navigator.wakeLock.request = async () => {
        spied.wakeLocks++;
        return { release: async () => spied.wakeLocks-- };
    };
}"""
AS_SAFARI = """() => {
    window.wakeLocks = [];
    navigator.wakeLock.request = async () => {
        const isTap = window.event?.type === "click";
        wakeLocks.push(isTap ? "held" : "refused");
        if (!isTap) throw new DOMException("No user gesture", "NotAllowedError");
        return { release: async () => {} };
    };
}"""


async def test_no_page_has_a_serious_axe_finding_or_is_wider_than_a_phone(platform, open_browser):
    ann = await open_browser(platform.url)
    for path in PAGES:
        await ann.page.goto(path)
        await expect(ann.page.locator(".header-balance")).to_be_visible()
        await expect(ann.page.locator(".loading")).to_have_count(0)
        assert await ann.serious_axe_findings() == [], path
        assert await ann.page.evaluate("document.documentElement.scrollWidth") == 360, path


async def test_the_table_has_no_serious_axe_finding(platform, open_browser):
    ann = await open_browser(platform.url)
    await ann.sit_with_bots()
    await ann.play_until(".bids")
    assert await ann.serious_axe_findings() == []
    for sheet in SHEETS:
        await ann.play_until(PLAYABLE)
        await ann.touch(ann.page.locator(PLAYABLE).first)
        await ann.press(sheet)
        assert await ann.serious_axe_findings() == [], sheet
        await ann.press("Close")
    await ann.play_until(PLAYABLE)
    assert await ann.serious_axe_findings() == []

    await ann.play_to_the_result()
    assert await ann.serious_axe_findings() == []
    await ann.page.locator(".result").get_by_role("button", name="Scoresheet").click()
    assert await ann.serious_axe_findings() == []


async def test_a_hidden_tab_signals_the_turn_and_the_screen_wakes_on_return(platform, open_browser):
    ann = await open_browser(platform.url, animation="slow")
    await ann.page.evaluate(SPIES)
    await ann.press("Claim")
    await ann.has_chips(120_000)
    await ann.set_hidden(True)
    await ann.page.evaluate("spied.tones = 0")

    await ann.sit_with_bots()
    await expect(ann.page).to_have_title(re.compile("Your turn"))
    assert await ann.page.evaluate("spied") == {"tones": 2, "wakeLocks": 0}

    await ann.set_hidden(False)
    assert await ann.page.locator(".bids").is_visible()
    assert await ann.page.evaluate("spied.wakeLocks") == 1


async def test_reduced_motion_stops_the_cards_moving(platform, open_browser):
    ann = await open_browser(platform.url, animation=None)
    await ann.sit_with_bots()
    card = ann.page.locator(".hand-card").first
    await expect(card).to_have_css("animation-duration", "0.3s")
    await ann.page.emulate_media(reduced_motion="reduce")
    await expect(card).to_have_css("animation-duration", "0s")


async def test_a_wake_lock_that_needs_a_tap_is_asked_for_at_the_next_one(platform, open_browser):
    ann = await open_browser(platform.url)
    await ann.page.evaluate(AS_SAFARI)
    await ann.sit_with_bots(turn_seconds=0)
    assert await ann.page.evaluate("wakeLocks") == ["refused"]
    await ann.press("Settings")
    await ann.press("Close")
    assert await ann.page.evaluate("wakeLocks") == ["refused", "held"]


async def test_the_keyboard_keeps_its_place_after_a_sheet_and_after_being_away(
    platform, open_browser
):
    ann = await open_browser(platform.url, screen=DESKTOP)
    await ann.sit_with_bots(turn_seconds=0)
    await expect(ann.page.locator(".bids")).to_be_visible()
    await ann.button("Table talk").press("Enter")
    await ann.button("Oops").press("Enter")
    await expect(ann.button("Table talk")).to_be_focused()

    bo = await open_browser(platform.url, screen=DESKTOP)
    async with bo.api_client() as host, await Client.guest(platform.url) as slow_rival:
        table = await host.host("cutthroat", players=2, turn_seconds=5, private=True)
        await slow_rival.sit(table.id)
        await host.fill_and_start(table.id)
        async with playing_slowly(slow_rival):
            await expect(bo.button("I'm back")).to_be_focused()
            await bo.page.keyboard.press("Enter")
            await expect(bo.button("I'm back")).to_be_hidden()
            assert await bo.page.evaluate("!!document.activeElement.closest('.game-screen')")
