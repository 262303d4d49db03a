"""Between two games at a hosted table."""

import asyncio
import re

from playwright.async_api import expect

COUNTDOWN = re.compile(r"Bo is ready to play again. Your seat is kept for [01]:\d\d")
REVIEW = {"seat": 0, "done": True, "hands": 1, "hands_reviewed": 1, "decisions": 20, "remarks": []}


async def finish(*players):
    await asyncio.gather(*(player.finish_game_by_api() for player in players))


async def test_a_host_who_is_reading_sees_the_countdown_and_keeps_seat_and_role(
    platform, open_browser
):
    ann, bo, cy = [await open_browser(platform.url) for _ in range(3)]
    await bo.rename("Bo")
    await ann.sit_with(bo)
    await ann.press("Settings")
    await ann.page.get_by_label("Invite", exact=True).check()
    await cy.page.goto(await ann.page.get_by_label("Invite link").input_value())
    await cy.follow("Watch")
    await cy.sees("Watching")
    await ann.press("Close")
    await finish(ann, bo)

    await bo.press("Play again")
    await ann.sees(COUNTDOWN)
    await ann.page.reload()
    await ann.sees(COUNTDOWN)
    # A real review would use up the kept seat's minute, and may answer that the coach is busy.
    await ann.page.route("**/review", lambda route: route.fulfill(json=REVIEW))
    await ann.follow("Coach")
    await ann.page.reload()
    await ann.sees(COUNTDOWN)
    await ann.follow("How to play")
    await ann.sees("Take tricks")
    await ann.page.mouse.wheel(0, 5000)
    await ann.page.wait_for_function("() => scrollY > 300")
    await expect(ann.page.get_by_role("timer")).to_be_in_viewport()
    await ann.press("I'm in")
    await ann.sees("Everyone is ready")
    await ann.follow("Go back")
    await ann.press("Start the game")

    await expect(ann.page.locator(".draft")).to_be_visible()
    game = ann.page.url.rpartition("/")[2]
    await expect(cy.page).to_have_url(re.compile(f"/watch/{game}"))
    await expect(cy.page.locator(".draft")).to_be_visible()


async def test_going_to_the_lobby_frees_the_chair_even_after_a_reload(platform, open_browser):
    ann, bo, cy = [await open_browser(platform.url) for _ in range(3)]
    await bo.rename("Bo")
    table = await ann.sit_with(bo)
    await finish(ann, bo)
    await bo.press("Play again")
    await ann.page.reload()
    await ann.sees(COUNTDOWN)
    await ann.press("Lobby")
    await bo.sees("1 seat to fill")

    async with cy.api_client() as newcomer:
        await newcomer.sit(table.id)
    ann.expect_failed_requests()
    await ann.page.goto(table.invite_path)
    await ann.sees("No seat is free")


async def test_practice_starts_again_with_no_stop_at_the_table(platform, open_browser):
    ann = await open_browser(platform.url)
    await ann.play_game_by_api()
    await ann.press("Play again")
    await expect(ann.page.locator(".bids")).to_be_visible()
