"""Finding friends, playing with them again, and keeping others away."""

import asyncio

from playwright.async_api import expect

from spades_client import Client
from tests.web.support.browser_player import SMALLEST_PHONE, first_legal, named

# Headless Chromium refuses every notification, so this stands in for the browser's own part.
RECORD_NOTIFICATIONS = """
    window.shown = [];
    Object.defineProperty(Notification, "permission", { get: () => "granted" });
    Notification.requestPermission = async () => "granted";
    ServiceWorkerRegistration.prototype.showNotification = async (text) => shown.push(text);
"""


async def befriend(*pair):
    async with pair[0].api_client() as one, pair[1].api_client() as other:
        await one.social.befriend(other.player.id)
        await other.social.befriend(one.player.id)


async def test_a_link_makes_two_friends_and_one_invites_the_other_to_a_table(
    platform, open_browser
):
    ann, bo = await named(open_browser, platform.url, "Ann", "Bo", screen=SMALLEST_PHONE)
    await ann.follow("Friends")
    await bo.page.goto(await ann.page.get_by_role("textbox", name="Your link").input_value())
    await bo.press("Add friend")
    await bo.sees("Your request is sent")
    await expect(ann.page.get_by_role("link", name="Friends and clubs, 1 request")).to_be_visible()
    await ann.press("Accept")
    await bo.sees("You are friends")
    await ann.sees("Online")
    assert await ann.serious_axe_findings() == []
    assert await ann.page.evaluate("document.documentElement.scrollWidth") == 320

    await ann.follow("Invite Bo")
    await ann.press("Open the table")
    await bo.sees("invites you to a table")
    await bo.press("Open")
    await bo.press("As partner")
    await ann.sees("2 seats to fill")
    await ann.press("Invite friends")
    await expect(ann.page.get_by_role("dialog").get_by_role("listitem")).to_contain_text("Here")


async def test_a_hidden_tab_is_told_of_an_invitation_a_start_and_a_turn(platform, open_browser):
    ann, bo = await named(open_browser, platform.url, "Ann", "Bo")
    await befriend(ann, bo)
    await bo.page.add_init_script(RECORD_NOTIFICATIONS)
    await bo.page.goto("/friends")
    await bo.page.get_by_label("Notifications").click()
    await expect(bo.page.get_by_label("Notifications")).to_be_checked()
    await bo.set_hidden(True)

    await ann.follow("Friends")
    await ann.press("Queue together")
    await ann.press("6K")
    await ann.sees("Waiting for Bo")
    await bo.page.wait_for_function("() => shown.includes('Ann wants you as a partner.')")
    await bo.press("Open")
    await bo.press("Join as partner")
    await bo.page.wait_for_function("() => shown.includes('Your game is starting')")
    async with ann.api_client() as partner:
        await partner.forfeit(bo.page.url.rpartition("/")[2])
    await bo.page.wait_for_function("""() => shown.includes("It's your turn")""")


async def test_a_card_at_the_table_reports_and_blocks(platform, open_browser):
    ann, bo = await named(open_browser, platform.url, "Ann", "Bo")
    await ann.sit_with(bo)
    await ann.press("About Bo")
    await ann.sees("No finished games yet")
    assert await ann.serious_axe_findings() == []
    await ann.press("Block")
    await ann.press("Block them")
    await expect(ann.button("Unblock")).to_be_visible()
    await ann.press("Report")
    await ann.page.get_by_label("What happened?").fill("Rude.")
    await ann.press("Send report")
    await ann.sees("Your report has been saved")

    await bo.press("Table talk")
    await bo.page.locator(".phrases button").first.click()
    await bo.sees("You can't talk at this table")


async def test_after_a_quick_seat_two_players_stay_partners(one_hand_platform, open_browser):
    url = one_hand_platform.url
    ann, bo = await named(open_browser, url, "Ann", "Bo")
    async with ann.api_client() as one, bo.api_client() as other:
        party = (await one.queue("pairs-6k", with_friend=True)).party
        await other.api.send("POST", f"/parties/{party.code}/tickets")
    async with await Client.guest(url) as cy, await Client.guest(url) as di:
        for opponent in (cy, di):
            await opponent.queue("pairs-6k")
        for player in (ann, bo):
            await expect(player.page.locator(".game-bar")).to_be_visible()
        opponents = cy.play(first_legal), di.play(first_legal)
        await asyncio.gather(ann.finish_game_by_api(), bo.finish_game_by_api(), *opponents)
    await ann.sees("It is provisional")
    await ann.sees("Tap a face to add a friend.")
    await expect(ann.button("Lobby")).to_be_in_viewport(ratio=1)
    await ann.press("Keep this partner")
    await bo.sees("wants you as a partner")
    await bo.press("Keep this partner")
    await bo.press("Join as partner")
    await ann.sees("Finding players")
    for player in (ann, bo):
        await player.press("Cancel")


async def test_after_a_quick_seat_two_strangers_have_a_rematch(one_hand_platform, open_browser):
    ann, bo = await named(open_browser, one_hand_platform.url, "Ann", "Bo")
    for player in (ann, bo):
        async with player.api_client() as client:
            await client.queue("cutthroat2-5k")
    for player in (ann, bo):
        await expect(player.page.locator(".game-bar")).to_be_visible()
    await asyncio.gather(ann.finish_game_by_api(), bo.finish_game_by_api())
    await ann.press("Rematch")
    await bo.press("Open")
    await bo.press("Take a seat")
    await ann.sees("Ready when you are")
    await ann.follow("Friends")
    await expect(ann.page.get_by_role("region", name="Recent players")).to_contain_text("Bo")
