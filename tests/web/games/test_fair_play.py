"""Clocks, pauses, leaving and the limits that keep a table fair."""

import asyncio

from playwright.async_api import expect

from spades_api.server_frames import GameView
from spades_client import Client
from tests.web.support.browser_player import PLAYABLE


async def start_against(player, rival, **settings):
    """A game for two, which the player hosts. Returns its id."""
    async with player.api_client() as host:
        table = await host.host("cutthroat", players=2, **{"turn_seconds": 20} | settings)
        await rival.sit(table.id)
        await host.fill_and_start(table.id)
    await expect(player.page.locator(".game-bar")).to_be_visible()
    return (await rival.expect(GameView)).game


async def forfeit_a_quick_seat(client, queue):
    await client.queue(queue)
    await client.forfeit((await client.expect(GameView)).game)


async def test_a_won_game_cannot_be_forfeited_and_can_be_ended_in_mid_hand(platform, open_browser):
    ann, cy = await open_browser(platform.url), await open_browser(platform.url)
    async with await Client.guest(platform.url) as bo:
        game = await start_against(ann, bo, entry=500)
        await cy.page.goto(f"/watch/{game}")
        await ann.press("Leave the game")
        await expect(ann.button("Leave and forfeit")).to_be_visible()
        await bo.forfeit(game)
    await ann.sees("Your opponent has left, so you win")
    await cy.sees("Won by forfeit")
    await ann.press("Play on")
    await ann.play_until(".hand-card:nth-child(2)")
    await expect(ann.button("Leave the game")).to_be_hidden()
    await ann.press("Take the win")
    await ann.press("End the game")

    await ann.sees("You now have 100,350 chips")
    await ann.sees("Deals verified")
    await cy.sees("Their opponents left the game")
    for player in (ann, cy):
        await player.page.reload()
        await expect(player.page.locator(".standings li").first).to_contain_text("Won")
        await expect(player.page.locator(".turn-clock, .prompt, dialog")).to_have_count(0)
    await ann.follow("Replay")
    await ann.sees("The draft begins")
    await ann.page.keyboard.press("End")
    await ann.sees("forfeited. You win.")


async def test_a_host_past_the_stake_limit_plays_for_free_in_one_tap(platform, open_browser):
    ann = await open_browser(platform.url)
    ann.expect_failed_requests()
    for _ in range(2):
        async with await Client.guest(platform.url) as newcomer:
            await newcomer.forfeit(await start_against(ann, newcomer, entry=100_000))
        await ann.press("End the game")
        await ann.press("Lobby")
        await expect(ann.page.locator(".return-banner")).to_be_hidden()

    async with ann.api_client() as host, await Client.guest(platform.url) as newcomer:
        table = await host.host("cutthroat", players=2, entry=500)
        await newcomer.sit(table.id)
        await ann.follow("Go back")
        await ann.press("Start the game")
        await ann.sees("has won so many chips from new players")
        await ann.press("Make it free and play")
        assert (await newcomer.expect(GameView)).setup.terms.entry == 0
        await expect(ann.page.locator(".game-bar")).to_be_visible()


async def test_a_table_says_that_it_allows_hints_and_counts_each_players_pauses(
    platform, open_browser
):
    ann = await open_browser(platform.url, "/host")
    await ann.unfold()
    await ann.page.get_by_label("Cutthroat").check()
    await ann.page.get_by_label("Two", exact=True).check()
    for choice in ("Private", "5 min", "Hints"):
        await ann.page.get_by_label(choice).check()
    await ann.press("Open the table")
    bo = await open_browser(platform.url, await ann.page.get_by_label("Invite link").input_value())
    await bo.sees("Hints allowed")
    await bo.sees("5 min a turn")
    await bo.press("Take a seat")
    await bo.sees("the next player becomes the host")
    await ann.press("Start the game")

    await expect(bo.page.locator(".game-tags")).to_have_text("Hints allowed")
    await expect(bo.button("Hint")).to_be_visible()
    for left in (3, 2, 1):
        await ann.press(f"Pause ({left} left)")
        await bo.press("Resume")
    await expect(ann.button("Pause (0 left)")).to_be_disabled()
    await expect(bo.button("Pause (3 left)")).to_be_enabled()


async def test_a_table_with_no_clock_is_for_its_host_and_bots(platform, open_browser):
    ann = await open_browser(platform.url, "/host")
    await ann.page.get_by_role("group", name="Clock").get_by_label("None").check()
    await ann.press("Open the table")
    await ann.sees("for its host and bots alone")
    await expect(ann.page.get_by_label("Invite link")).to_be_hidden()
    for seat in ("Seat 2", "Seat 3", "Seat 4"):
        await ann.page.get_by_label(seat).get_by_role("button", name="Fill seat").click()
    await ann.press("Start the game")

    await ann.play_until(PLAYABLE)
    await ann.sees("Your turn to")
    await expect(ann.page.locator(".turn-clock")).to_have_count(0)
    await expect(ann.button("Take my move back")).to_be_visible()


async def test_a_tap_on_a_turn_that_has_run_out_plays_nothing_and_says_why(platform, open_browser):
    ann = await open_browser(platform.url)
    await ann.sit_with_bots()
    await ann.play_until(PLAYABLE)
    await ann.page.goto("/wallet")
    # As the server tells it in the moment between coming back and the automatic move.
    await ann.rewrite_frames(
        lambda frame: frame | {"legal": []} if frame["type"] == "view" else frame
    )
    await ann.follow("Go back")
    await ann.sees("Out of time")
    await ann.touch(ann.page.locator(".hand-card").first, force=True)
    await ann.sees("Too late for this turn")
    await expect(ann.page.locator(".hand-card")).to_have_count(13)


async def test_a_removal_is_confirmed_and_final_and_a_new_host_is_told(platform, open_browser):
    ann, bo, cy = [await open_browser(platform.url) for _ in range(3)]
    async with ann.api_client() as host, bo.api_client() as unwanted, cy.api_client() as heir:
        table = await host.host("pairs")
        await unwanted.sit(table.id)
        await heir.sit(table.id)
    for player in (ann, bo):
        await player.follow("Go back")
    await ann.page.get_by_label("Seat 2").get_by_role("button", name="Remove").click()
    await ann.sees("won't be able to sit at this table again")
    await ann.press("Remove for good")
    bo.expect_failed_requests()
    await bo.press("As opponent")
    await bo.sees("removed you from this table. Find another")
    await ann.press("Leave")
    await cy.sees("You are now this table's host")


async def test_a_quitter_is_warned_then_made_to_wait_and_finds_their_rank_on_any_page(
    platform, open_browser
):
    async def lose_once():
        async with await Client.guest(platform.url) as other:
            await forfeit_a_quick_seat(other, "cutthroat4-5k")

    await asyncio.gather(*(lose_once() for _ in range(28)))
    ann = await open_browser(platform.url)
    ann.expect_failed_requests()
    stake = ann.page.locator("[data-game=cutthroat] .queue-button").first
    for _ in range(2):
        await stake.click()
        await ann.press("Leave the game")
        await ann.sees("you wait before the next")
        await ann.press("Leave and forfeit")
    await stake.click()
    await ann.sees("your next quick seat is in 2 min")

    await ann.page.goto("/leaderboards/cutthroat")
    ranks, own_row = ann.page.locator("[data-rank]"), ann.page.locator("tr[aria-current=true]")
    await expect(ranks).to_have_count(25)
    assert len(set(await ranks.all_inner_texts())) < 25
    await expect(own_row).to_have_count(0)
    await ann.button("Next").scroll_into_view_if_needed()
    await expect(ann.page.locator(".own-rank")).to_be_in_viewport()
    rank = await ann.page.locator(".own-rank b").first.inner_text()
    await ann.press("Next")
    await expect(own_row.locator("[data-rank]")).to_have_text(rank)
    await ann.press("Previous")
    await expect(own_row).to_have_count(0)
