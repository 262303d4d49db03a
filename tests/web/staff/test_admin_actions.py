"""What players see of `spades admin`."""

import re

from playwright.async_api import expect

from tests.support.processes import spades
from tests.support.waiting import until

REASON = "Back at six."
HAS_FETCHED_THE_STATUS = "performance.getEntries().some(({ name }) => name.endsWith('/status'))"


async def admin(platform, *arguments):
    code, _, errors = await spades("admin", *arguments, "--reason", REASON, "--data", platform.data)
    assert code == 0, errors


async def id_of(player):
    async with player.api_client() as client:
        return (await client.me()).player.id


async def void_game_of(player, platform):
    await admin(platform, "void", player.page.url.rpartition("/")[2])
    await player.sees("Game called off")


async def test_an_all_in_is_voided_played_again_forfeited_and_topped_up(platform, open_browser):
    ann = await open_browser(platform.url)
    await admin(platform, "grant", await id_of(ann), 6_000_000_000)
    await ann.page.goto("/host")
    await ann.page.get_by_label("All-in").check()
    await ann.sees("11,400,190,000")
    await ann.press("Open the table")
    for seat in ("Seat 2", "Seat 3", "Seat 4"):
        await ann.page.get_by_label(seat).get_by_role("button", name="Fill seat").click()
    await ann.press("Start the game")
    await ann.page.locator(".bids").wait_for()

    await void_game_of(ann, platform)
    await ann.sees("You now have 6,000,100,000 chips")
    await expect(ann.page.locator(".turn-clock")).to_have_count(0)

    await ann.press("Play again")
    await ann.press("Start the game")
    await ann.press("Leave the game")
    await ann.press("Leave and forfeit")
    await ann.has_chips(0)
    await ann.press("Top up")
    await ann.has_chips(10_000)


async def test_a_reload_of_a_voided_game_says_what_became_of_it(platform, open_browser):
    ann = await open_browser(platform.url)
    await ann.sit_with_bots()
    await void_game_of(ann, platform)
    await ann.page.reload()
    await ann.sees("That game was called off")
    await expect(ann.button("Play now")).to_be_visible()


async def test_a_voided_game_is_called_off_for_its_spectators_and_in_its_replay(
    platform, open_browser
):
    ann, bo = await open_browser(platform.url), await open_browser(platform.url)
    await ann.sit_with_bots(turn_seconds=0)
    await bo.page.goto(ann.page.url.replace("/g/", "/watch/"))
    await bo.sees("is bidding")
    await void_game_of(ann, platform)
    await bo.sees("Game called off")
    await expect(bo.page.locator(".deal-check")).to_have_count(0)
    await bo.page.reload()
    await bo.sees("That game was called off")

    await expect(ann.page.get_by_role("link", name="Coach")).to_have_count(0)
    await ann.follow("Replay")
    await ann.page.locator(".replay-table").wait_for()
    await ann.page.keyboard.press("End")
    await ann.sees("The game was called off here")


async def test_a_banned_player_is_told_so_and_no_longer_called_to_their_turn(
    platform, open_browser
):
    ann = await open_browser(platform.url)
    await ann.sit_with_bots()
    await expect(ann.page).to_have_title(re.compile("Your turn"))
    ann.expect_failed_requests()
    await admin(platform, "ban", await id_of(ann))
    await ann.sees("This account has been banned")
    assert "Your turn" not in await ann.page.title()


async def test_stopped_games_give_the_reason_and_leave_the_player_free(platform, open_browser):
    ann, bo = await open_browser(platform.url), await open_browser(platform.url)
    for player in (ann, bo):
        player.expect_failed_requests()
        await until(lambda page=player.page: page.evaluate(HAS_FETCHED_THE_STATUS))
    await admin(platform, "stop-new-games")
    try:
        await ann.press("Practise")
        await ann.sees(REASON)
        await expect(ann.page.locator(".return-banner")).to_be_hidden()

        await bo.press("Bring a partner")
        await bo.page.get_by_role("dialog").get_by_role("button", name="Entry 9K").click()
        await expect(bo.page.locator(".toast:popover-open")).to_contain_text(REASON)

        await ann.page.reload()
        await ann.sees("New games are paused")
        await ann.sees(REASON)
        for way in ("Entry 9K", "Bring a partner", "Practise"):
            await expect(ann.button(way)).to_be_disabled()
        await ann.follow("Host a table")
        await ann.sees("a table can't start yet")
    finally:
        await admin(platform, "allow-new-games")
