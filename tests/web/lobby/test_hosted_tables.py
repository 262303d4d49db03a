import asyncio

from playwright.async_api import expect

from spades_client import Client
from tests.web.support.browser_player import LAN_HOST


async def say(player, words):
    await player.press("Table talk")
    await player.press(words)


async def test_friends_meet_by_an_invite_on_plain_http_then_talk_mute_and_play_again(
    platform, open_browser
):
    lan = f"http://{LAN_HOST}:{platform.port}"
    ann = await open_browser(lan, "/host")
    assert await ann.page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    await ann.unfold()
    await ann.page.get_by_label("Hand limit").fill("1")
    await ann.page.get_by_label("Time for a turn").fill("20")
    await ann.page.get_by_label("Private").check()
    await ann.press("Open the table")
    await ann.press("Copy")
    await ann.sees("Link copied")
    link = await ann.page.get_by_label("Invite link").input_value()
    assert link.startswith(f"{lan}/t/")

    bo = await open_browser(lan, link)
    await bo.sees("Up to 1 hand")
    await bo.page.get_by_label("Seat 3").get_by_role("button", name="Sit here").click()
    await ann.sees("2 seats to fill")
    for seat in ("Seat 2", "Seat 4"):
        await ann.page.get_by_label(seat).get_by_role("button", name="Fill seat").click()
    await ann.press("Start the game")

    await say(bo, "Good luck!")
    await expect(ann.page.locator("[data-place=north] .speech-bubble")).to_have_text("Good luck!")
    await ann.press("Table talk")
    await ann.press("Mute")
    await expect(ann.button("Unmute")).to_be_visible()
    await ann.press("Close")
    await say(bo, "Oops")
    await bo.sees("Oops")
    await say(ann, "Hello!")
    await ann.sees("Hello!")
    await expect(ann.page.get_by_role("log")).not_to_contain_text("Oops")

    await ann.press("Settings")
    await ann.page.get_by_label("Report a problem").check()
    await ann.page.get_by_label("What is it about?").select_option("Another player")
    await expect(ann.page.locator("select:invalid")).to_have_accessible_name("Which player?")
    await ann.page.get_by_label("Which player?").select_option(index=1)
    await ann.page.get_by_label("What happened?").fill("Too many oopses.")
    async with ann.page.expect_request("**/reports") as sent, bo.api_client() as client:
        await ann.press("Send report")
    assert (await sent.value).post_data_json["about_player"] == client.player.id
    await ann.sees("Your report has been saved")
    await ann.page.get_by_label("What happened?").fill("And another thing")
    await expect(ann.page.get_by_text("Your report has been saved")).to_be_hidden()
    await ann.press("Close")

    await asyncio.gather(ann.play_to_the_result(), bo.play_to_the_result())
    await ann.press("Play again")
    await ann.sees("Waiting for")
    await bo.press("Lobby")
    await ann.sees("1 seat to fill")


async def test_open_tables_appear_live_and_a_name_stays_text(platform, open_browser):
    ann = await open_browser(platform.url, "/tables")
    await ann.page.get_by_label("Mode").select_option("Whiz")
    await ann.sees("No such table is open")
    async with await Client.guest(platform.url) as host:
        await host.api.send("PATCH", "/me", name="<i>Zoë</i>")
        await host.host("pairs", mode="whiz", entry=2000)
        await ann.sees("Hosted by <i>Zoë</i>")
        await ann.sees("3,480")
        await ann.page.get_by_role("link", name="Choose a seat").click()
        await expect(ann.page.locator(".table-terms .table-summary")).to_be_in_viewport()
        await ann.press("As opponent")
        await ann.sees("2 seats to fill")
        await ann.press("Leave")
        await ann.has_chips(100_000)


async def test_the_last_player_leaves_a_table_without_asking_after_it(platform, open_browser):
    ann = await open_browser(platform.url, "/host")
    await ann.press("Open the table")
    await ann.press("Leave")
    await expect(ann.button("Play now")).to_be_visible()
    await expect(ann.page.locator(".return-banner")).to_be_hidden()
