import re

from playwright.async_api import expect

from spades_api.server_frames import GameLeft, GameView
from spades_client import Client
from tests.support.waiting import until

NAME = "<b>Zoë</b>"


async def test_quick_seats_reach_the_leaderboard_the_profile_and_the_history(
    unrated_platform, open_browser
):
    ann = await open_browser(unrated_platform.url, "/leaderboards/cutthroat")
    await ann.sees("The top spot is open")
    async with await Client.guest(unrated_platform.url) as zoe, ann.api_client() as client:
        await zoe.api.send("PATCH", "/me", name=NAME)
        await client.connect()
        for _ in range(2):
            await zoe.queue("cutthroat2-5k")
            await client.queue("cutthroat2-5k")
            # Only a forfeit is sure to lose: with two players, even a bid of 13 is sometimes made.
            await client.forfeit((await client.expect(GameView)).game)
            await client.expect(GameLeft)
            await zoe.play(bid_low)

    await ann.page.goto("/")
    await ann.follow("Ratings")
    await ann.page.get_by_label("Cutthroat").check()
    await expect(ann.page.locator("tbody tr").first).to_contain_text(NAME)
    await expect(ann.page.locator("tr[aria-current=true] [data-rank]")).to_have_text("2")
    assert await ann.serious_axe_findings() == []

    await ann.press(NAME)
    await ann.page.get_by_role("dialog").get_by_role("link", name="Profile").click()
    await expect(ann.page.get_by_role("heading", level=1)).to_have_text(NAME)
    await ann.sees("Provisional, for 8 more games")
    await expect(ann.page.get_by_role("img", name="The rating over 2 games")).to_be_visible()
    await expect(ann.page.locator(".statistics dd").first).to_contain_text("2 of 2")
    # The first win reaches 1600, past which a provisional opponent lifts nobody.
    endings = ["WonRating unchanged", re.compile(r"WonRating \+")]
    await expect(ann.page.locator(".past-ending")).to_have_text(endings)
    assert await ann.serious_axe_findings() == []
    assert await ann.page.evaluate("document.documentElement.scrollWidth") == 360

    await ann.follow("Replay")
    await ann.sees("The draft begins")
    await ann.press("Leave the replay")
    await ann.sees("Bags a hand")


def bid_low(view):
    return "1" if "1" in view.legal else view.legal[0]


async def test_a_history_is_paged_and_keeps_private_games_to_their_player(platform, open_browser):
    bo = await open_browser(platform.url)
    await bo.follow("Your games")
    await bo.sees("No games yet")
    async with await Client.guest(platform.url) as zoe:
        for number in range(10):
            table = await zoe.host("cutthroat", players=2, hand_limit=1, private=number == 0)
            await zoe.fill_and_start(table.id)
            await zoe.forfeit((await zoe.expect(GameView)).game)
            await zoe.expect(GameLeft)

        async def are_all_recorded():
            return len((await zoe.past_games()).games) == 10

        await until(are_all_recorded, every=0.1)
        await bo.page.goto(f"/players/{(await zoe.me()).player.id}")

    games = bo.page.locator(".past-games > li")
    await expect(games).to_have_count(8)
    await expect(games.first.locator("button.player-link")).to_have_count(1)
    await bo.press("Next")
    await expect(games).to_have_count(1)

    bo.expect_failed_requests()
    await bo.page.goto("/players/nobody")
    await bo.sees("No such player")


async def test_a_stranger_reads_that_a_profiles_games_were_private(platform, open_browser):
    ann, bo = await open_browser(platform.url), await open_browser(platform.url)
    await ann.play_game_by_api(private=True)
    async with ann.api_client() as client:
        await bo.page.goto(f"/players/{client.player.id}")
    await expect(bo.page.locator(".profile-head")).to_contain_text("1 private game")
    await bo.sees("No public games")
    await bo.sees("These statistics count 1 private game")
