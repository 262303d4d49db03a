import re

from playwright.async_api import expect

from tests.web.browser_player import PLAYABLE

CHAPTERS = ["", "rules", "calculator", "payouts", "fair-deals", "questions"]
PAGES = ["/", "/tables", "/host", "/watch", "/leaderboards", "/wallet", "/account"] + [
    f"/how-to-play/{chapter}" for chapter in CHAPTERS
]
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
