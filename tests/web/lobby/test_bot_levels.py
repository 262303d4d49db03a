from playwright.async_api import expect

from tests.web.support.browser_player import SMALLEST_PHONE


async def test_a_host_chooses_advanced_bots_on_the_smallest_phone(platform, open_browser):
    ann = await open_browser(platform.url, "/host", screen=SMALLEST_PHONE)
    await ann.page.get_by_label("Advanced").check()
    levels = await ann.page.get_by_role("group", name="Bots").locator("label").all()
    boxes = [await level.bounding_box() for level in levels]
    assert (len(boxes), len({box["y"] for box in boxes})) == (4, 1)
    assert all(box["x"] + box["width"] <= 320 for box in boxes)
    await ann.press("Open the table")
    await ann.sees("Advanced bots")


async def test_the_guide_lists_a_bot_partners_conventions(platform, open_browser):
    ann = await open_browser(platform.url, "/how-to-play/bot-partner", screen=SMALLEST_PHONE)
    await expect(ann.page.locator(".lesson")).to_have_count(4)
    assert await ann.serious_axe_findings() == []
