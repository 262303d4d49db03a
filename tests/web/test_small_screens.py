"""What must stay readable on the smallest phones."""

from playwright.async_api import expect

LONGEST_GUEST_NAME = "Steady Penguin 88"
IS_NOT_CLIPPED = "it => it.scrollHeight <= it.clientHeight + 1 && it.scrollWidth <= it.clientWidth"


async def test_the_mode_the_names_and_the_bids_can_be_read_while_bidding(platform, open_browser):
    ann = await open_browser(platform.url)
    async with ann.api_client() as client:
        await client.api.send("PATCH", "/me", name=LONGEST_GUEST_NAME)
    await ann.sit_with_bots("solo", mode="jokers")
    await expect(ann.page.locator(".bids")).to_be_visible()

    await expect(ann.page.locator(".felt-mode b")).to_have_text("Jokers")
    await expect(ann.page.locator(".seat[data-place=south] bdi")).to_have_text(LONGEST_GUEST_NAME)
    for name in await ann.page.locator(".seat-label bdi").all():
        assert await name.evaluate(IS_NOT_CLIPPED)
    panel = await ann.page.locator(".turn-panel").bounding_box()
    for above in (".felt-mode", "[data-place=west] .seat-label", "[data-place=east] .seat-label"):
        box = await ann.page.locator(above).bounding_box()
        assert box["y"] + box["height"] < panel["y"]


async def test_the_lobby_fits_a_screen_320_pixels_wide(platform, open_browser):
    ann = await open_browser(platform.url)
    await ann.has_chips(100_000)
    await ann.page.set_viewport_size({"width": 320, "height": 568})
    assert await ann.page.evaluate("document.documentElement.scrollWidth") == 320
