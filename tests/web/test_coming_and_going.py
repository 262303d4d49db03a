import json
import re

from playwright.async_api import expect

from tests.support.waiting import until
from tests.web.lossy_proxy import LossyProxy
from tests.web.visitor import PLAYABLE, Visitor

MID_TRICK = f".room:has(.played) {PLAYABLE}"


async def mid_trick(visitor, **settings):
    """Plays on until the visitor is to follow a lead, and returns their hand and the trick."""
    await visitor.sit_with_bots(**settings)
    await visitor.play_until(MID_TRICK)
    return await visitor.cards(), await visitor.cards(".trick")


async def test_a_reload_in_mid_trick_returns_to_the_same_cards(club, arrive):
    ann = await arrive(club.url)
    before = await mid_trick(ann)
    await ann.page.reload()
    await ann.sees("Your turn to play")
    assert (await ann.cards(), await ann.cards(".trick")) == before


async def test_a_second_tab_shows_the_same_hand_and_may_play_it(club, arrive):
    ann = await arrive(club.url)
    hand, _ = await mid_trick(ann)
    tab = Visitor(await ann.page.context.new_page(), club.url)
    await tab.page.goto("/")
    await tab.sees("Your turn to play")
    assert await tab.cards() == hand
    await tab.touch(tab.page.locator(PLAYABLE).first)
    await expect(ann.page.locator(".held")).to_have_count(len(hand) - 1)


async def test_the_back_button_leaves_the_table_but_not_the_game(club, arrive):
    ann = await arrive(club.url)
    hand, _ = await mid_trick(ann)
    await ann.page.go_back()
    await expect(ann.page).to_have_title(re.compile("Your turn"))
    await ann.page.get_by_role("link", name="Go back").click()
    await ann.sees("Your turn to play")
    assert await ann.cards() == hand


async def test_a_missed_turn_marks_the_player_away_until_they_touch_the_table(club, arrive):
    ann, bo = await arrive(club.url), await arrive(club.url)
    async with ann.by_api() as host, bo.by_api() as guest:
        table = await host.host("cutthroat", players=2, turn_seconds=5, private=True)
        await guest.sit(table.id)
        await host.fill_and_start(table.id)

    # Bo drafts and Ann does not. His pause then holds the game still, however slow this test is.
    await bo.play_until(".seat[data-place=north] .absent")
    await bo.press("Pause")
    await ann.sees("paused the game")
    await expect(ann.page.locator(".seat[data-place=south] .absent")).to_have_text("Away")
    assert len(await ann.cards()) >= 1

    await ann.page.touchscreen.tap(60, 200)
    await expect(bo.page.locator(".seat[data-place=north] .absent")).to_be_hidden()


async def test_a_forfeit_takes_a_confirmation_and_costs_the_entry(club, arrive):
    ann = await arrive(club.url)
    await ann.sit_with_bots(entry=500, bot_level="expert")
    await ann.press("Leave the game")
    await ann.sees("Your entry of 500 chips stays in the pot")
    await ann.press("Keep playing")
    await ann.play_until(PLAYABLE)

    await ann.press("Leave the game")
    await ann.press("Leave and forfeit")
    await ann.has_chips(99_500)
    await expect(ann.page.locator(".whereabouts")).to_be_hidden()


async def test_a_game_goes_on_from_the_same_card_after_the_server_is_killed(quiet_club, arrive):
    ann = await arrive(quiet_club.url)
    ann.expect_failed_requests()
    before = await mid_trick(ann)

    await quiet_club.kill()
    try:
        await ann.sees("Reconnecting")
    finally:
        await quiet_club.start()
    await expect(ann.page.get_by_text("Reconnecting")).to_be_hidden()
    assert (await ann.cards(), await ann.cards(".trick")) == before
    await ann.play_until(".hand:not(:has(.held:nth-child(10)))")


async def test_a_card_played_into_a_dead_link_shows_at_once_and_is_sent_again(club, arrive):
    async with LossyProxy(club.port) as proxy:
        ann = await arrive(proxy.url)
        ann.expect_failed_requests()
        hand, trick = await mid_trick(ann)
        # The last playable card, which automatic play would seldom choose.
        card = ann.page.locator(PLAYABLE).last
        name = await card.get_attribute("aria-label")

        proxy.is_dropping = True
        await ann.touch(card)
        await expect(ann.page.locator(".played")).to_have_count(len(trick) + 1)
        assert await ann.cards(".trick") == [*trick, name]
        await expect(ann.page.get_by_text("Reconnecting")).to_be_visible()

        proxy.is_dropping = False
        await expect(ann.page.locator(PLAYABLE).first).to_be_visible()
        assert await ann.cards() == [held for held in hand if held != name]
        await expect(ann.page.get_by_role("log")).not_to_contain_text("missed a turn")


async def test_an_outdated_page_reloads_itself_but_not_during_a_game(club, arrive):
    ann, builds, loads = await arrive(club.url), [], []

    def from_a_newer_gateway(socket):
        def relay(text):
            frame = json.loads(text)
            builds.extend([frame["build"]] if "build" in frame else [])
            socket.send(json.dumps(frame | {"build": "new"} if "build" in frame else frame))

        socket.connect_to_server().on_message(relay)

    async def wait_in_vain():
        for _ in range(3):
            await ann.page.clock.fast_forward(30_000)
        await ann.page.evaluate("0")
        assert loads == []

    await ann.page.clock.install()
    await ann.page.reload()
    await ann.sees("Your seat is waiting")
    ann.page.on("load", loads.append)
    await wait_in_vain()

    await mid_trick(ann)
    await ann.page.route_web_socket("**/ws", from_a_newer_gateway)
    await ann.page.reload()
    await ann.sees("Your turn to play")
    loads.clear()
    await wait_in_vain()
    welcomes = len(builds)
    await ann.page.clock.fast_forward(6000)  # Silence for so long makes it reconnect.
    await until(lambda: len(builds) > welcomes)
    await ann.press("Leave the game")
    async with ann.page.expect_event("load"):
        await ann.press("Leave and forfeit")
    assert builds[0].startswith("assets/index-")
