"""What a player has typed, chosen or sent is kept, or they are told that it is not."""

import re

from playwright.async_api import expect

from spades_api.client_frames import PauseGame
from spades_api.players import Session
from spades_api.server_frames import GameView, Update
from spades_client import Client
from tests.support.waiting import until
from tests.web.support.browser_player import DESKTOP, PLAYABLE
from tests.web.support.intercepted_requests import forward
from tests.web.support.lossy_proxy import LossyProxy
from tests.web.support.slow_rival import playing_slowly


async def test_a_report_is_kept_and_its_sheet_tells_of_a_missed_turn(platform, open_browser):
    ann = await open_browser(platform.url, screen=DESKTOP)
    async with ann.api_client() as host, await Client.guest(platform.url) as slow_rival:
        table = await host.host("cutthroat", players=2, turn_seconds=5, private=True, target=1000)
        await slow_rival.sit(table.id)
        game_id = (await host.fill_and_start(table.id)).game
        sheet, note = ann.page.get_by_role("dialog"), ann.page.get_by_label("What happened?")
        async with playing_slowly(slow_rival):
            await ann.press("Settings")
            await ann.page.get_by_label("Report a problem").check()
            await expect(sheet).to_contain_text("You missed a turn")
        # With both players away, the game would be played out before the report is typed.
        await slow_rival.send(PauseGame(game_id))
        await until(lambda: slow_rival.game and slow_rival.game.pause, seconds=20)
        ann.sent_frames.clear()
        await note.click()
        await note.press_sequentially("Half a thought")
        await ann.page.get_by_label("Preferences").check()
        assert not any(frame["type"] == "back" for frame in ann.sent_frames)

        await sheet.get_by_role("button", name="I'm back").click()
        await expect(sheet).to_be_hidden()
        await ann.page.reload()
        await ann.press("Settings")
        await expect(note).to_have_value("Half a thought")


async def test_the_host_form_and_the_filters_outlast_another_page(platform, open_browser):
    ann = await open_browser(platform.url, "/tables")
    await ann.page.get_by_label("Mode").select_option("Whiz")
    await ann.follow("Host a table")
    await ann.page.get_by_label("Private").check()
    await ann.unfold()
    await ann.page.get_by_label("Target").fill("200")
    await ann.page.get_by_label("Cutthroat").check()
    await ann.follow("How to play")
    await ann.page.go_back()
    await ann.page.reload()
    await ann.unfold()
    await expect(ann.page.get_by_label("Private")).to_be_checked()
    await expect(ann.page.get_by_label("Cutthroat")).to_be_checked()
    await expect(ann.page.get_by_label("Target")).to_have_value("200")
    await ann.page.go_back()
    await expect(ann.page.get_by_label("Mode")).to_have_value("Whiz")


async def test_talk_into_a_dead_link_is_reported_and_notices_show_in_a_sheet(
    platform, open_browser
):
    async with LossyProxy(platform.port) as proxy:
        ann = await open_browser(proxy.url)
        ann.expect_failed_requests()
        await ann.sit_with_bots(turn_seconds=0)
        # A bot's bid that arrived after the talk would pass for a sign that the link is alive.
        await expect(ann.page.locator(".bids")).to_be_visible()
        await ann.press("Table talk")
        proxy.is_dropping = True
        await ann.press("Oops")
        await ann.press("Settings")
        sheet = ann.page.get_by_role("dialog")
        await expect(sheet.get_by_role("alert")).to_contain_text("“Oops” was not sent")
        await expect(sheet.get_by_text("Reconnecting")).to_be_visible()


async def test_a_move_that_never_arrived_is_reported_on_reconnecting(platform, open_browser):
    async with LossyProxy(platform.port) as proxy:
        ann = await open_browser(proxy.url)
        ann.expect_failed_requests()
        await ann.sit_with_bots(turn_seconds=0)
        await expect(ann.page.locator(".bids")).to_be_visible()
        token = (await ann.cookie())["value"]
        proxy.is_dropping = True
        await ann.page.locator(".bids [data-first=true]").tap()
        await ann.sees("Your move hasn't arrived yet")

        other_device = Client(platform.url, Session(token, player=None))
        async with other_device:
            await other_device.expect(GameView)
            await other_device.act("13")
            await other_device.expect(Update)
        proxy.is_dropping = False
        await ann.sees("Your move didn't get through in time")


async def test_an_error_about_something_else_leaves_a_pending_card_on_the_table(
    platform, open_browser
):
    ann, sockets = await open_browser(platform.url), []

    def hold_moves(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda text: '"act"' in text or server.send(text))
        sockets.append(socket)

    await ann.sit_with_bots(turn_seconds=0)
    await ann.play_until(PLAYABLE)
    await ann.page.route_web_socket("**/ws", hold_moves)
    await ann.page.reload()
    await ann.touch(ann.page.locator(PLAYABLE).first)
    await expect(ann.page.locator(".hand-card")).to_have_count(12)
    sockets[-1].send('{"type": "error", "code": "too_much_talk", "message": "Hush."}')
    await ann.sees("Hush.")
    await expect(ann.page.locator(".hand-card")).to_have_count(12)


async def test_the_result_shows_no_balance_until_it_has_the_new_one(platform, open_browser):
    ann = await open_browser(platform.url)
    ann.expect_failed_requests()
    await ann.sit_with_bots(entry=500, bot_level="expert")
    await ann.page.route("**/wallet", lambda route: route.abort())
    over = await ann.finish_game_by_api()
    await expect(ann.page.get_by_text("You now have")).to_be_hidden()
    await ann.page.unroute("**/wallet")
    await ann.sees(f"You now have {99_500 + over.payouts[0]:,} chips")

    await ann.page.goto("/wallet")
    await (
        ann.page.get_by_role("row", name="Entry to a game")
        .get_by_role("link", name="Pairs")
        .click()
    )
    await ann.press("Share, download or verify")
    await ann.press(re.compile("verified", re.IGNORECASE))
    await ann.sees("Every card that is played in this replay fits the seed")


async def test_the_calculator_changes_nothing_by_itself_and_shows_no_old_answer(
    platform, open_browser
):
    ann = await open_browser(platform.url, "/how-to-play/calculator")
    await expect(ann.page.locator(".score-breakdown")).to_be_visible()
    await ann.page.get_by_label("Your tricks").select_option("12")
    await ann.sees("That makes 15 tricks")
    await expect(ann.page.get_by_label("Partner's tricks")).to_have_value("3")
    await ann.page.get_by_label("Your tricks").select_option("4")
    await expect(ann.page.locator(".score-breakdown")).to_be_visible()

    held = []
    await ann.page.route("**/score", lambda route: held.append(route))
    await ann.page.get_by_label("Your tricks").select_option("1")
    await ann.sees("Adding up")
    await expect(ann.page.locator(".score-breakdown")).to_be_hidden()
    await until(lambda: held)
    await held[0].fulfill(**await forward(held[0].request))
    await ann.sees("Missed 7")
