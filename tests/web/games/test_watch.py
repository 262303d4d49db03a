import re

from playwright.async_api import expect

from spades_api.server_frames import GameView
from spades_client import Client
from tests.web.support.browser_player import PLAYABLE


async def test_a_spectator_sees_the_play_and_the_result_but_no_hand(platform, open_browser):
    ann, bo = await open_browser(platform.url), await open_browser(platform.url)
    await ann.sit_with_bots(turn_seconds=0)
    await bo.follow("Watch a game")
    await bo.page.locator(f"a[href='/watch/{ann.page.url.rpartition('/')[2]}']").click()
    await bo.sees("Watching")

    await ann.play_until(f".game-screen:has(.played-card) {PLAYABLE}")
    trick = await ann.cards(".trick")
    await expect(bo.page.locator(".played-card")).to_have_count(len(trick))
    await bo.page.reload()
    await expect(bo.page.locator(".played-card")).to_have_count(len(trick))
    assert await bo.cards(".game-screen") == trick
    for control in ("Table talk", "Hint", "Leave the game"):
        await expect(bo.button(control)).to_have_count(0)

    await ann.play_until(".hand:not(:has(.hand-card:nth-child(12)))")
    assert await bo.serious_axe_findings() == []
    await ann.press("Table talk")
    await ann.press("Good luck!")
    await expect(bo.page.locator(".speech-bubble")).to_have_text("Good luck!")

    await ann.finish_game_by_api()
    await expect(bo.page.locator(".result h2")).to_have_text(re.compile(" & .* win$"))
    await bo.sees("Verified, as far as you watched")
    await expect(bo.button("Play again")).to_have_count(0)
    await bo.follow("Replay")
    await bo.sees("dealt.")
    await bo.page.go_back()
    await bo.sees("See the table")


async def test_a_private_game_is_watched_by_its_invite_alone(platform, open_browser):
    ann, bo = await open_browser(platform.url), await open_browser(platform.url)
    async with ann.api_client() as host:
        table = await host.host("cutthroat", players=2, turn_seconds=300, private=True)
        await host.fill_and_start(table.id)
    await ann.play_until(".draft-pick-result")

    await bo.page.goto(ann.page.url.replace("/g/", "/watch/"))
    await bo.sees("A private game")
    await bo.page.goto(table.invite_path)
    await bo.follow("Watch")
    await bo.sees(re.compile("kept the first card|took the second card"))
    await expect(bo.page.locator(".card-face, .inline-card")).to_have_count(0)

    await ann.press("Pause")
    await bo.sees("paused the game")
    await expect(bo.button("Resume")).to_have_count(0)
    await bo.press("Stop watching")
    await bo.sees("A game is under way")
    await expect(bo.page.locator(".return-banner")).to_be_hidden()

    await bo.page.goto("/watch/nonsense")
    await bo.sees("No game here")


async def test_watching_outlasts_a_socket_and_gives_way_to_ones_own_game(platform, open_browser):
    ann, bo = await open_browser(platform.url), await open_browser(platform.url)
    sockets = []

    def note(socket):
        sockets.append(socket)
        socket.connect_to_server()

    await bo.page.route_web_socket("**/ws", note)
    await ann.sit_with_bots(turn_seconds=0)
    async with ann.api_client() as client:
        await bo.page.goto(f"/players/{(await client.me()).player.id}")
    await bo.follow("Watch")
    await bo.sees("is bidding")
    watching = bo.page.url

    await sockets[-1].close(code=1012)
    await ann.play_until(PLAYABLE)
    await bo.sees("is playing")

    async with bo.api_client() as client:
        await client.fill_and_start((await client.host("solo", turn_seconds=0)).id)
    await bo.play_until(PLAYABLE)
    await bo.page.go_back()
    await bo.sees("You're in a game")
    assert bo.page.url == watching
    await bo.follow("Go to your game")
    await expect(bo.page.locator(PLAYABLE).first).to_be_visible()


async def test_a_late_spectator_sees_no_deal_and_keeps_a_private_games_result(
    platform, open_browser
):
    bo = await open_browser(platform.url)
    bo.expect_failed_requests()  # It looks for a rematch at a table that has closed.
    async with await Client.guest(platform.url) as ann:
        table = await ann.host("pairs", private=True, turn_seconds=300, bot_level="easy")
        await ann.fill_and_start(table.id)
        game = (await ann.expect(GameView)).game
        await bo.page.goto(f"/watch/{game}?invite={table.id}")
        dealt = bo.page.locator(".seat-cards > div").first
        await expect(dealt).to_have_css("animation-name", "none")
        await bo.press("Mute a player")
        await bo.press(f"Mute {ann.player.name}")
        await expect(bo.button("Unmute")).to_be_visible()
        await ann.forfeit(game)

    await bo.sees("Nobody wins")
    await bo.page.reload()
    await bo.sees("Nobody wins")
    await bo.sees(f"{ann.player.name} (left)")
