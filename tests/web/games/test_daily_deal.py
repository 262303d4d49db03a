import re

from playwright.async_api import expect

from tests.web.support.browser_player import SMALLEST_PHONE, TIMEOUT_MS, first_legal


async def test_the_daily_deal_ends_in_a_rank_beside_the_expert(platform, open_browser):
    ann = await open_browser(platform.url, screen=SMALLEST_PHONE)
    await ann.follow("Daily deal")
    await ann.press("Play today's deal")
    await expect(ann.page.locator(".game-bar")).to_be_visible()
    await expect(ann.button("Hint")).to_have_count(0)
    await ann.set_hidden(True)
    async with ann.api_client() as client:
        await client.connect()
        await client.play(first_legal)
    # A page in view that is still a hand behind would stop at that hand's summary.
    to_the_rank = ann.page.locator(".result a[href='/daily']")
    await expect(to_the_rank).to_be_visible()
    await ann.set_hidden(False)
    await to_the_rank.click()
    await ann.sees("You rank 1 of 1")
    await expect(ann.page.get_by_text("Thinking…")).to_have_count(0, timeout=4 * TIMEOUT_MS)
    await expect(ann.page.locator("tbody td", has_text="took")).to_have_count(6)
    await expect(ann.page.get_by_label("Your result, to share")).to_have_value(
        re.compile(r"^Spades daily deal .* #1 of 1\nhttp.*/daily$")
    )
    await expect(ann.page.locator("p", has_text="Spades daily deal")).to_have_count(0)
    assert await ann.serious_axe_findings() == []
