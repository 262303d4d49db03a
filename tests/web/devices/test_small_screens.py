"""What must stay readable on the smallest phones."""

import asyncio
import contextlib

from playwright.async_api import expect

from spades_client import Client
from tests.web.support.browser_player import PLAYABLE, SMALLEST_PHONE, first_legal
from tests.web.support.intercepted_requests import hint_with_reason
from tests.web.support.layout_checks import AT_THE_TABLE, clipped, is_on_the_first_screen, overlaps

WIDEST_NAMES = [f"{'W' * 23}{number}" for number in range(1, 5)]
LONGEST_GUEST_NAME = "Steady Penguin 88"
LONGEST_REASON_FOR_A_BID = (
    "You hold 4 spades, none above the ten, and in the other suits no aces and no kings. "
    "Such cards tend to take tricks."
)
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
        assert await clipped(ann, ".scoreboard-facts") == []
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
    assert await clipped(ann, ".seat-label bdi") == []
    panel = await ann.page.locator(".turn-panel").bounding_box()
    for above in (".felt-mode", "[data-place=west] .seat-label", "[data-place=east] .seat-label"):
        box = await ann.page.locator(above).bounding_box()
        assert box["y"] + box["height"] < panel["y"]

    await ann.page.route("**/hint", hint_with_reason(LONGEST_REASON_FOR_A_BID))
    await ann.press("Hint")
    await ann.sees(LONGEST_REASON_FOR_A_BID)
    assert await overlaps(ann, ".seat-label, .turn-panel") == []
    assert await overlaps(ann, ".seat-label, .hint-text, .bids") == []


async def test_a_guests_name_is_whole_at_a_waiting_table(platform, open_browser):
    ann = await open_browser(platform.url, "/host")
    await ann.rename(LONGEST_GUEST_NAME)
    await ann.press("Open the table")
    await ann.press("Fill seat")
    await expect(ann.page.locator(".picker-seat bdi")).to_have_count(2)
    await ann.sees(LONGEST_GUEST_NAME)
    assert await clipped(ann, ".picker-seat bdi") == []
    await ann.press("Leave")


async def test_the_first_screen_has_one_main_button_and_the_free_ways_to_play(
    platform, open_browser
):
    ann = await open_browser(platform.url)
    await expect(ann.button("Claim")).to_be_visible()
    await expect(ann.page.locator("main .gold")).to_have_text("Yes, play now")
    free = ann.page.get_by_role("region", name="Free ways to play")
    await expect(free.locator("b")).to_have_text(["Practise", "Lessons", "Daily deal"])
    assert await is_on_the_first_screen(free)


async def test_the_lobby_fits_a_screen_320_pixels_wide(platform, open_browser):
    ann = await open_browser(platform.url)
    await ann.has_chips(100_000)
    await ann.page.set_viewport_size({"width": 320, "height": 568})
    assert await ann.page.evaluate("document.documentElement.scrollWidth") == 320
