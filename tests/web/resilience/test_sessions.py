"""The cookie that says who the player is, and what happens when it changes."""

import asyncio
import contextlib
import secrets

from playwright.async_api import expect

from spades_client import Client
from tests.web.support.browser_player import LAN_HOST, PASSWORD, PLAYABLE
from tests.web.support.intercepted_requests import forward, lose_first_reply

STORED = "localStorage.getItem('spades.token')"
STORE = "token => localStorage.setItem('spades.token', token)"
USE_THE_API = """async api => {
    await fetch(`${api}/wallet/bonus`, { method: "POST", mode: "no-cors", credentials: "include" });
    const read = await fetch(`${api}/me`, { credentials: "include" }).then(() => true, () => false);
    const socket = new WebSocket(`${api.replace("http", "ws")}/ws`);
    const opened = await new Promise((resolve) => {
        socket.onopen = () => resolve(true);
        socket.onclose = () => resolve(false);
    });
    return { read, opened };
}"""


def count_new_guests(player):
    made = []
    player.page.context.on("request", lambda it: it.url.endswith("/guests") and made.append(it))
    return made


@contextlib.asynccontextmanager
async def another_site():
    async def answer(reader, writer):
        with contextlib.closing(writer), contextlib.suppress(asyncio.IncompleteReadError):
            await reader.readuntil(b"\r\n\r\n")
            writer.write(b"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n<p>Elsewhere")

    with contextlib.closing(await asyncio.start_server(answer, "127.0.0.1", 0)) as server:
        yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"


async def test_a_guest_is_kept_in_a_cookie_that_scripts_cannot_read_or_wipe(platform, open_browser):
    ann = await open_browser(platform.url, animation=None)
    await ann.press("Claim")
    await ann.has_chips(120_000)
    assert (await ann.cookie())["httpOnly"]
    assert await ann.page.evaluate(f"[document.cookie, {STORED}]") == ["", None]

    await ann.page.evaluate("localStorage.clear(); sessionStorage.clear()")
    async with ann.page.expect_response("**/sessions/current") as renewal:
        await ann.page.reload()
    assert "Max-Age=31536000" in await (await renewal.value).header_value("set-cookie")
    await ann.has_chips(120_000)


async def test_a_stored_token_is_taken_over_but_a_dead_one_displaces_nothing(
    platform, open_browser
):
    ann = await open_browser(platform.url)
    async with await Client.guest(platform.url) as old:
        await old.api.send("POST", "/wallet/bonus")
    ann.expect_failed_requests()

    for token in (old.token, "dead"):
        await ann.page.evaluate(STORE, token)
        # An open page whose cookie goes would look for a session by itself.
        await ann.page.goto("about:blank")
        if token == old.token:
            await ann.page.context.clear_cookies()
        await ann.page.goto("/")
        await ann.has_chips(120_000)
        assert await ann.page.evaluate(STORED) is None
        assert (await ann.cookie())["value"] == old.token


async def test_with_cookies_blocked_one_guest_is_made_and_can_sign_in(platform, open_browser):
    bo, ann = await open_browser(platform.url), await open_browser(platform.url)
    await bo.press("Claim")
    username = await bo.open_account()

    async def drop_cookies(route):
        await route.fulfill(**await forward(route.request, without=["set-cookie"]))

    await ann.page.goto("about:blank")
    await ann.page.route("**/api/v1/**", drop_cookies)
    await ann.page.context.clear_cookies()
    guests = count_new_guests(ann)
    await ann.page.goto("/account")
    await ann.has_chips(100_000)
    await ann.page.get_by_label("Yes").check()
    await ann.sign_in(username)
    await ann.has_chips(120_000)
    await ann.press("Practise")
    await ann.sees("How many tricks")
    assert (len(guests), await ann.page.context.cookies()) == (1, [])
    await ann.page.unroute_all(behavior="ignoreErrors")


async def test_a_page_of_another_origin_cannot_use_the_cookie(platform, open_browser):
    ann = await open_browser(platform.url)
    page = await ann.page.context.new_page()
    network, sent = await page.context.new_cdp_session(page), []
    network.on("Network.requestWillBeSentExtraInfo", lambda it: sent.append(it["headers"]))
    await network.send("Network.enable")
    async with another_site() as elsewhere:
        await page.goto(elsewhere)
        outcome = await page.evaluate(USE_THE_API, f"{platform.url}/api/v1")
    assert outcome == {"read": False, "opened": False}
    # Another port is the same site, so the browser did send the cookie.
    assert any("Cookie" in headers and headers.get("Origin") == elsewhere for headers in sent)
    await ann.page.reload()
    await ann.has_chips(100_000)


async def test_both_tabs_play_on_after_a_password_change_whose_reply_is_late(
    platform, open_browser
):
    ann = await open_browser(f"http://{LAN_HOST}:{platform.port}")
    await ann.open_account()
    await ann.sit_with_bots(turn_seconds=0)
    await ann.play_until(PLAYABLE)
    async with ann.page.expect_websocket() as first_socket:
        await ann.page.reload()
    tab = await ann.open_tab("/account")
    await tab.sees("It's your turn!")
    socket, guests = await first_socket.value, count_new_guests(ann)

    async def reply_once_the_socket_has_closed(route):
        async with socket.expect_event("close"):
            reply = await forward(route.request)
        await route.fulfill(**reply)

    await tab.page.route("**/me/password", reply_once_the_socket_has_closed)
    await tab.page.get_by_label("Current password").fill(PASSWORD)
    await tab.page.get_by_label("New password").fill("battery staple")
    await tab.press("Change password")
    await tab.page.get_by_label("I have saved them").check()
    await tab.press("Done")
    await tab.sees("Your password is changed")

    await ann.touch(ann.page.locator(PLAYABLE).first)
    await tab.follow("Go back")
    await expect(tab.page.locator(".hand-card")).to_have_count(12)
    assert guests == []


async def test_a_device_that_is_signed_out_is_told_and_chooses_what_to_be(platform, open_browser):
    ann = await open_browser(platform.url)
    ann.expect_failed_requests()
    await ann.press("Claim")
    username = await ann.open_account()
    guests = count_new_guests(ann)
    async with await Client.sign_in(platform.url, username, PASSWORD) as elsewhere:
        await elsewhere.change_password(PASSWORD, "battery staple")
        await ann.sees("You are signed out")
        tab = await ann.open_tab("/wallet")
        await tab.sees("You are signed out")
        assert await tab.serious_axe_findings() == []
        await tab.sign_in(username, "battery staple")
        await tab.sees("Spend your gems")
        await ann.has_chips(120_000)
        assert guests == []

        await elsewhere.change_password("battery staple", PASSWORD)
    await ann.press("Play as a new guest")
    await ann.has_chips(100_000)
    await tab.has_chips(100_000)
    assert len(guests) == 1


async def test_another_tab_follows_a_sign_out_and_a_sign_in(platform, open_browser):
    ann = await open_browser(f"http://{LAN_HOST}:{platform.port}", "/account")
    ann.expect_failed_requests()
    username = await ann.open_account()
    tab = await ann.open_tab()
    await tab.press("Claim")
    await tab.has_chips(120_000)
    guests = count_new_guests(ann)

    await ann.page.reload()
    await ann.press("Sign out")
    await tab.has_chips(100_000)
    await ann.follow("Your account")
    await ann.page.get_by_label("Yes").check()
    await ann.sign_in(username)
    await tab.has_chips(120_000)
    assert len(guests) == 1


async def test_recovery_codes_outlast_a_stray_tap_and_one_sets_a_new_password(
    platform, open_browser
):
    ann, username = await open_browser(platform.url), f"ann{secrets.token_hex(3)}"
    await ann.follow("Your account")
    await ann.page.get_by_label("Username").fill(username)
    await ann.page.get_by_label("Password").fill(PASSWORD)
    await ann.press("Create account")
    shown = ann.page.get_by_role("textbox", name="Recovery codes")
    codes = (await shown.input_value()).split()
    await ann.page.touchscreen.tap(180, 10)
    for _ in range(3):
        await ann.page.keyboard.press("Escape")
    await ann.page.go_back()
    await expect(ann.button("Done")).to_be_disabled()
    assert await ann.serious_axe_findings() == []
    async with ann.page.expect_download() as download:
        await ann.press("Download")
    assert (await (await download.value).path()).read_text().split()[-8:] == codes
    await ann.page.get_by_label("I have saved them").check()
    await ann.press("Done")
    ann.expect_failed_requests()

    tablet = await open_browser(platform.url, "/account")
    await tablet.page.get_by_label("Yes").check()
    await tablet.press("Forgot your password?")
    await tablet.page.get_by_label("Username").fill(username)
    await tablet.page.get_by_label("Recovery code").fill(codes[3].lower())
    await tablet.page.get_by_label("New password").fill("battery staple")
    await tablet.press("Set the password")
    await ann.sees("You are signed out")
    await expect(tablet.button("Play now")).to_be_visible()

    await tablet.follow("Your account")
    await tablet.sees("You have 7 codes left")
    await tablet.press("Get new codes")
    await tablet.page.get_by_role("dialog").get_by_label("Password").fill("battery staple")
    await tablet.press("Show the codes")
    await tablet.sees("Save your recovery codes")
    await tablet.sees("You have 8 codes left")


async def test_an_account_whose_reply_is_lost_is_made_once_and_gets_its_codes(
    platform, open_browser
):
    ann = await open_browser(platform.url, "/account")
    username = f"ann{secrets.token_hex(3)}"
    await ann.page.get_by_label("Username").fill(username)
    await ann.page.get_by_label("Password").fill(PASSWORD)
    await ann.press("Show")
    await expect(ann.page.get_by_label("Password")).to_have_attribute("type", "text")
    await lose_first_reply(ann, "**/me/account")
    await ann.press("Create account")

    code = (await ann.page.get_by_label("Recovery codes", exact=True).input_value()).split()[0]
    await ann.sees(f"Signed in as {username}")
    async with ann.api_client() as client:
        await client.api.send(
            "POST", "/recoveries", username=username, code=code, new_password=PASSWORD
        )


async def test_a_password_change_whose_reply_is_lost_ends_as_any_other(platform, open_browser):
    ann = await open_browser(platform.url)
    username = await ann.open_account()
    await ann.page.goto("/account")
    await ann.page.get_by_label("Current password").fill(PASSWORD)
    await ann.page.get_by_label("New password").fill("another horse")
    await lose_first_reply(ann, "**/me/password")
    await ann.press("Change password")

    await ann.sees("Save your recovery codes")
    await ann.sees("Your password is changed")
    async with ann.api_client() as client:
        assert (await client.me()).username == username


async def test_a_tab_that_slept_through_a_sign_in_does_not_sign_the_new_player_out(
    platform, open_browser
):
    ann, bo = await open_browser(platform.url), await open_browser(platform.url)
    await ann.open_account()
    newer = await bo.open_account()
    await ann.page.goto("/account")
    await ann.sees("Signed in as")
    await ann.has_chips(100_000)  # Its socket is open by now, with the old cookie.
    await ann.page.context.add_cookies([await bo.cookie()])

    await ann.press("Sign out")
    await ann.sees(f"Signed in as {newer}")


async def test_signing_in_says_what_a_guest_leaves_behind(platform, open_browser):
    ann = await open_browser(platform.url)
    await ann.sit_with_bots(turn_seconds=0)
    await ann.page.goto("/account")
    await ann.page.get_by_label("Yes").check()
    await ann.sees("with its 100,000 chips, 0 gems and past games")
    await expect(ann.page.locator("a.return-banner[href^='/g/']")).to_be_visible()
    await ann.sign_in("somebody")
    await ann.sees("A bot would play your cards")
    await ann.press("Stay")
    await ann.follow("Go back")
    await expect(ann.page.locator(".bids")).to_be_visible()
