"""Following an invite, from wherever the player is and however it was passed on."""

from playwright.async_api import expect

from spades_client import Client


async def test_an_invite_works_as_it_is_typed_or_pasted_and_asks_for_a_side(platform, open_browser):
    ann = await open_browser(platform.url, "/tables")
    async with await Client.guest(platform.url) as host:
        code = (await host.host("pairs", private=True)).id
        spaced = f"{code[:3]} {code[3:]}"
        for typed in (f"Join me: {platform.url}/t/{code}.", spaced.lower(), f"{code}."):
            await ann.page.get_by_label("Invite code").fill(typed)
            await ann.press("Go")
            await ann.sees("3 seats to fill")
            await ann.page.go_back()
        await ann.page.get_by_label("Invite code").fill("what?")
        await ann.press("Go")
        await ann.sees("Paste the invite link")

        await ann.page.goto(f"/t/{code.lower()}.")
        await ann.press("As partner")
        await expect(ann.page.get_by_label("Seat 3")).to_contain_text("You")
        await host.api.send("PATCH", "/me", name="Renamed Host")
        await expect(ann.page.get_by_label("Seat 1")).to_contain_text("Renamed Host")


async def test_a_seated_player_may_follow_another_tables_link_or_go_back(platform, open_browser):
    ann = await open_browser(platform.url, "/host")
    await ann.press("Open the table")
    await ann.sees("3 seats to fill")
    async with await Client.guest(platform.url) as host:
        other = await host.host("solo", private=True)
        await ann.page.goto(other.invite_path)
        await ann.sees("You have a seat at a table")
        await ann.press("Take a seat")
        await ann.press("Stay")
        await ann.sees("You have a seat at a table")

        await ann.press("Take a seat")
        await ann.press("Leave your table")
        await ann.sees("2 seats to fill")
        await expect(ann.page.locator(".return-banner")).to_be_hidden()


async def test_a_tables_page_outlasts_a_failed_poll(platform, open_browser):
    async with await Client.guest(platform.url) as host:
        table = await host.host("solo", private=True)
        ann = await open_browser(platform.url, table.invite_path)
        ann.expect_failed_requests()
        await ann.sees("3 seats to fill")
        async with ann.page.expect_event("requestfailed"):
            await ann.page.route(f"**/tables/{table.id}", lambda route: route.abort(), times=1)
        await expect(ann.button("Take a seat")).to_be_visible()
        await host.api.send("POST", f"/tables/{table.id}/bots")
        await ann.sees("2 seats to fill")


async def test_a_party_link_says_when_it_is_taken_or_cancelled(one_hand_platform, open_browser):
    url = one_hand_platform.url
    async with await Client.guest(url) as friend, await Client.guest(url) as quicker:
        party = (await friend.queue("pairs-20k", with_friend=True)).party
        ann = await open_browser(url, party.invite_path)
        ann.expect_failed_requests()
        await ann.sees("wants you as a partner")
        await quicker.api.send("POST", f"/parties/{party.code}/tickets")
        await ann.sees("This place is taken")
        for member in (friend, quicker):
            await member.api.send("DELETE", "/tickets/current")
        await ann.sees("This invite has lapsed")
    await ann.follow("Go to the lobby")
    await expect(ann.button("Play now")).to_be_visible()


async def test_practice_asks_before_it_ends_a_waiting_party(platform, open_browser):
    ann = await open_browser(platform.url)
    await ann.press("Bring a partner")
    await ann.page.get_by_role("dialog").get_by_role("button", name="Entry 9K").click()
    await ann.sees("Invite your partner")
    await ann.follow("Play")
    await ann.press("Practise")
    await ann.sees("their link would stop working")
    await ann.press("Stay")
    await ann.sees("You are waiting for a seat")

    await ann.press("Practise")
    await ann.press("Leave the queue")
    await expect(ann.page.locator(".game-bar")).to_be_visible()
