"""The first load, pages that fail to load, and pages of an outdated build."""

import gzip
import json

from playwright.async_api import expect

from tests.support.waiting import until

LAZY_CHUNK = "**/assets/afterTheGame*.js"


async def test_a_failed_load_says_so_and_can_be_tried_again(platform, open_browser):
    ann = await open_browser(platform.url)
    ann.expect_failed_requests()
    await ann.page.route("**/wallet/statement*", lambda route: route.abort())
    await ann.page.get_by_role("link", name="Wallet").click()
    await ann.sees("The server can't be reached")
    await ann.page.unroute("**/wallet/statement*")
    await ann.press("Try again")
    await ann.sees("+100,000")

    await ann.page.goto("/t/NOSUCH")
    await ann.sees("No table here")


async def test_the_first_load_is_small_and_all_from_one_origin(platform, open_browser):
    ann = await open_browser(platform.url)
    urls = []
    ann.page.on("request", lambda request: urls.append(request.url))
    await ann.page.reload()
    await expect(ann.button("Play now")).to_be_visible()

    assert all(url.startswith(platform.url) for url in urls)
    files = [await ann.page.request.get(url) for url in set(urls) if "/api/" not in url]
    sizes = [len(gzip.compress(await file.body())) for file in files]
    assert 20_000 < sum(sizes) < 100_000


async def test_a_page_whose_code_did_not_come_can_be_tried_again(platform, open_browser):
    ann = await open_browser(platform.url)
    ann.expect_failed_requests()
    await ann.page.route(LAZY_CHUNK, lambda route: route.abort())
    await ann.follow("Ratings")
    await ann.sees("That didn't load")
    await ann.page.unroute_all()
    await ann.press("Try again")
    await ann.sees("Your profile")


async def test_an_outdated_page_reloads_itself_but_not_during_a_game(platform, open_browser):
    ann, builds, loads = await open_browser(platform.url), [], []

    def from_a_newer_gateway(socket):
        def relay(text):
            frame = json.loads(text)
            builds.extend([frame["build"]] if "build" in frame else [])
            socket.send(json.dumps(frame | {"build": "new"} if "build" in frame else frame))

        socket.connect_to_server().on_message(relay)

    async def assert_no_reload():
        for _ in range(3):
            await ann.page.clock.fast_forward(30_000)
        await ann.page.evaluate("0")
        assert loads == []

    await ann.page.clock.install()
    await ann.page.reload()
    await expect(ann.button("Play now")).to_be_visible()
    ann.page.on("load", loads.append)
    await assert_no_reload()

    await ann.play_to_mid_trick()
    await ann.page.route_web_socket("**/ws", from_a_newer_gateway)
    await ann.page.reload()
    await ann.sees("Your turn to play")
    loads.clear()
    await assert_no_reload()
    welcomes = len(builds)
    await ann.page.clock.fast_forward(6000)  # Silence for so long makes it reconnect.
    await until(lambda: len(builds) > welcomes)
    await ann.press("Leave the game")
    async with ann.page.expect_event("load"):
        await ann.press("Leave and forfeit")
    assert builds[0].startswith("assets/index-")


async def test_an_outdated_page_whose_lazy_chunk_is_gone_reloads_itself(platform, open_browser):
    # Not in the lobby, where an outdated page reloads in any case.
    ann, welcomes, documents = await open_browser(platform.url, "/wallet"), [], []
    ann.expect_failed_requests()

    def from_a_newer_gateway(frame):
        if frame["type"] != "welcome":
            return frame
        welcomes.append(frame)
        return frame | {"build": "new"}

    async def gone_until_reloaded(route):
        await (route.continue_() if len(documents) > 1 else route.fulfill(status=404))

    ann.page.on("request", lambda it: it.is_navigation_request() and documents.append(it))
    await ann.page.clock.install()
    await ann.page.route(LAZY_CHUNK, gone_until_reloaded)
    await ann.rewrite_frames(from_a_newer_gateway)
    await until(lambda: welcomes)

    # A page under a minute old only says so, or two builds side by side could reload it for ever.
    await ann.follow("Ratings")
    await ann.sees("That didn't load")
    await ann.follow("Wallet")
    await ann.sees("Spend your gems")
    await ann.page.clock.fast_forward(61_000)
    assert len(documents) == 1

    async with ann.page.expect_event("load"):
        await ann.follow("Ratings")
    await ann.sees("Your profile")
    assert len(documents) == 2
