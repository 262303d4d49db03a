import asyncio
import contextlib

from playwright.async_api import expect

from spades_client import Client
from tests.web.support.browser_player import overbid


async def test_one_tap_plays_a_whole_game_of_pairs_against_bots(platform, open_browser):
    ann = await open_browser(platform.url)
    await ann.press("Play now")
    await ann.play_to_the_result()

    won = await ann.page.get_by_role("heading", name="You win!").count()
    best = await ann.page.locator(".standings b").first.inner_text()
    assert int(best) >= 300
    await ann.press("Lobby")
    await ann.has_chips(104_800 if won else 94_000)


async def test_a_quick_seat_is_won_through_the_page_and_the_chips_arrive(
    one_hand_platform, open_browser
):
    ann = await open_browser(one_hand_platform.url)
    await ann.press("Solo: Entry 5K chips Win 18K")
    await ann.sees("1 of 4 seated")
    async with contextlib.AsyncExitStack() as stack:
        rivals = [
            await stack.enter_async_context(await Client.guest(one_hand_platform.url))
            for _ in range(3)
        ]
        await rivals[0].queue("solo-5k")
        await ann.sees("2 of 4 seated")
        for rival in rivals[1:]:
            await rival.queue("solo-5k")
        await asyncio.gather(ann.play_to_the_result(), *(each.play(overbid) for each in rivals))

    await expect(ann.page.locator(".result-prize")).to_have_text("You won 18,000 chips 1 gem")
    await ann.sees("Rating +")
    await ann.sees("You now have 113,000 chips")

    await ann.page.reload()
    await ann.sees("You win!")

    await ann.press("Play again")
    await ann.sees("Finding players")
    await ann.press("Cancel")
    await expect(ann.button("Play now")).to_be_visible()
    await ann.has_chips(113_000)


async def test_two_friends_who_queue_by_a_link_sit_as_partners(platform, open_browser):
    ann = await open_browser(platform.url, animation=None)
    async with ann.api_client() as client:
        await client.api.send("PATCH", "/me", name="Ann")
    await ann.press("Bring a partner")
    await ann.page.get_by_role("dialog").get_by_role("button", name="Entry 9K").click()
    link = await ann.page.get_by_label("Invite link").input_value()

    bo = await open_browser(platform.url, link)
    await bo.sees("Ann wants you as a partner")
    await bo.press("Join as partner")
    await expect(bo.page.locator(".seat[data-place=north]")).to_contain_text("Ann")
    await expect(ann.page.locator(".seat .tag", has_text="Bot")).to_have_count(2)
