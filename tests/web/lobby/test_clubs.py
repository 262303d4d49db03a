"""A club's evening, on phones."""

import asyncio

from playwright.async_api import expect

from tests.web.support.browser_player import SMALLEST_PHONE, named


async def test_a_club_is_founded_joined_and_played_at_and_its_season_closed(platform, open_browser):
    ann, bo = await named(open_browser, platform.url, "Ann", "Bo", screen=SMALLEST_PHONE)
    await ann.follow("Friends and clubs")
    await ann.press("Found a club")
    await ann.page.get_by_role("textbox", name="Name").fill("W" * 24)
    await ann.page.get_by_label("By approval").check()
    await ann.press("Found the club")
    link = await ann.page.get_by_label("The club's link").input_value()
    async with ann.api_client() as owner:
        rules = {"game": "cutthroat", "players": 2, "hand_limit": 1}
        await owner.clubs.change(link.rpartition("/")[2], rules=rules)

    await bo.page.goto(link)
    await bo.press("Ask to join")
    await bo.sees("An admin has yet to let you in")
    await ann.press("Let in")
    await bo.sees("Members: 2 here")

    await ann.follow("Open a table")
    await ann.press("Open the table")
    await bo.follow("Choose a seat")
    await bo.press("Take a seat")
    await ann.press("Start the game")
    for player in (ann, bo):
        await expect(player.page.locator(".game-bar")).to_be_visible()
    await asyncio.gather(ann.finish_game_by_api(), bo.finish_game_by_api())

    await ann.page.goto(link)
    standings = ann.page.get_by_role("region", name="Standings")
    await expect(standings.get_by_role("row")).to_have_count(3)
    await expect(ann.page.get_by_role("link", name="Replay")).to_be_visible()
    assert await ann.serious_axe_findings() == []
    assert await ann.page.evaluate("document.documentElement.scrollWidth") == 320
    await ann.press("Close the season")
    await ann.press("Close it")
    await expect(standings.get_by_role("row")).to_have_count(0)
    await standings.get_by_label("Season").select_option("Season 1")
    await expect(standings.get_by_role("row")).to_have_count(3)

    await ann.press("Manage Bo")
    await ann.press("Make an admin")
    await ann.press("Leave")
    await ann.press("Leave the club")
    await bo.page.goto(link)
    await bo.sees("Owner · Online")
