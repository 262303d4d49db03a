"""What must stay readable on the smallest phones."""

import asyncio
import contextlib

from playwright.async_api import expect

from spades_client import Client
from tests.web.support.browser_player import PLAYABLE, SMALLEST_PHONE, first_legal
from tests.web.support.layout_checks import AT_THE_TABLE, overlaps

WIDEST_NAMES = [f"{'W' * 23}{number}" for number in range(1, 5)]
LONGEST_GUEST_NAME = "Steady Penguin 88"
IS_NOT_CLIPPED = "it => it.scrollHeight <= it.clientHeight + 1 && it.scrollWidth <= it.clientWidth"
# The part of a name that is not cut off by its own box.
VISIBLE_TEXT = """all => all.map((name) => {
    const box = name.getBoundingClientRect(), range = new Range(), text = name.firstChild;
    return [...text.data].filter((_, at) => {
        range.setStart(text, at);
        range.setEnd(text, at + 1);
        const letter = range.getBoundingClientRect();
        return letter.right <= box.right + 1 && letter.bottom <= box.bottom + 3;
    }).join("");
})"""


async def assert_readable(player, names, pieces):
    shown = await player.page.locator(names).evaluate_all(VISIBLE_TEXT)
    assert len(set(shown)) == len(shown) == 4, shown
    assert await overlaps(player, pieces) == []
    assert await player.page.evaluate("document.documentElement.scrollWidth") == 320


async def test_the_widest_names_differ_and_overlap_nothing_at_320_pixels(platform, open_browser):
    ann = await open_browser(platform.url, screen=SMALLEST_PHONE)
    await ann.rename(WIDEST_NAMES[0])
    async with contextlib.AsyncExitStack() as stack, ann.api_client() as host:
        table = await host.host("solo", private=True, turn_seconds=300, hints=True, hand_limit=1)
        others = [await stack.enter_async_context(await Client.guest(platform.url)) for _ in "abc"]
        for other, name in zip(others, WIDEST_NAMES[1:], strict=True):
            await other.api.send("PATCH", "/me", name=name)
            await other.sit(table.id)
        await ann.follow("Go back")
        await ann.sees("Ready when you are")
        await assert_readable(ann, ".picker-seat bdi", ".picker-seat")

        await ann.press("Start the game")
        playing = asyncio.gather(*(other.play(first_legal) for other in others))
        await expect(ann.page.locator(".bids")).to_be_visible()
        await assert_readable(ann, ".seat-label bdi", AT_THE_TABLE)
        await assert_readable(ann, ".scoreboard bdi", ".scoreboard-side")
        assert await ann.page.locator(".scoreboard-facts").evaluate(IS_NOT_CLIPPED)
        await ann.play_until(PLAYABLE)
        await assert_readable(ann, ".seat-label bdi", f"{AT_THE_TABLE}, .prompt")
        await ann.finish_game_by_api()
        await playing
    await assert_readable(ann, ".standings bdi", ".result > *")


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
