import re

from playwright.async_api import expect

from tests.web.support.browser_player import PLAYABLE, BrowserPlayer
from tests.web.support.lossy_proxy import LossyProxy


async def test_a_reload_in_mid_trick_returns_to_the_same_cards(platform, open_browser):
    ann = await open_browser(platform.url)
    before = await ann.play_to_mid_trick()
    await ann.page.reload()
    await ann.sees("Your turn to play")
    assert (await ann.cards(), await ann.cards(".trick")) == before


async def test_a_second_tab_shows_the_same_hand_and_may_play_it(platform, open_browser):
    ann = await open_browser(platform.url)
    hand, _ = await ann.play_to_mid_trick()
    tab = BrowserPlayer(await ann.page.context.new_page(), platform.url)
    await tab.page.goto("/")
    await tab.sees("Your turn to play")
    assert await tab.cards() == hand
    await tab.touch(tab.page.locator(PLAYABLE).first)
    await expect(ann.page.locator(".hand-card")).to_have_count(len(hand) - 1)


async def test_the_back_button_leaves_the_table_but_not_the_game(platform, open_browser):
    ann = await open_browser(platform.url)
    hand, _ = await ann.play_to_mid_trick()
    await ann.page.go_back()
    await expect(ann.page).to_have_title(re.compile("Your turn"))
    await ann.page.get_by_role("link", name="Go back").click()
    await ann.sees("Your turn to play")
    assert await ann.cards() == hand


async def test_a_missed_turn_marks_the_player_away_until_they_touch_the_table(
    platform, open_browser
):
    ann, bo = await open_browser(platform.url), await open_browser(platform.url)
    async with ann.api_client() as host, bo.api_client() as guest:
        table = await host.host("cutthroat", players=2, turn_seconds=5, private=True)
        await guest.sit(table.id)
        await host.fill_and_start(table.id)

    # Bo drafts and Ann does not. His pause then holds the game still, however slow this test is.
    await bo.play_until(".seat[data-place=north]:has(.absent):has(.seat-cards > div)")
    await bo.press("Pause")
    await ann.sees("paused the game")
    await expect(ann.page.locator(".seat[data-place=south] .absent")).to_have_text("Away")
    assert len(await ann.cards()) >= 1

    await ann.page.touchscreen.tap(60, 200)
    await expect(bo.page.locator(".seat[data-place=north] .absent")).to_be_hidden()


async def test_a_forfeit_takes_a_confirmation_and_costs_the_entry(platform, open_browser):
    ann = await open_browser(platform.url)
    await ann.sit_with_bots(entry=500, bot_level="expert")
    await ann.press("Leave the game")
    await ann.sees("Your entry of 500 chips stays in the pot")
    await ann.press("Keep playing")
    await ann.play_until(PLAYABLE)

    await ann.press("Leave the game")
    await ann.press("Leave and forfeit")
    await ann.has_chips(99_500)
    await expect(ann.page.locator(".return-banner")).to_be_hidden()


async def test_a_game_goes_on_from_the_same_card_after_the_server_is_killed(
    one_hand_platform, open_browser
):
    ann = await open_browser(one_hand_platform.url)
    ann.expect_failed_requests()
    before = await ann.play_to_mid_trick()

    await one_hand_platform.kill()
    try:
        await ann.sees("Reconnecting")
    finally:
        await one_hand_platform.start()
    await expect(ann.page.get_by_text("Reconnecting")).to_be_hidden()
    assert (await ann.cards(), await ann.cards(".trick")) == before
    await ann.play_until(".hand:not(:has(.hand-card:nth-child(10)))")


async def test_a_card_played_into_a_dead_connection_shows_at_once_and_is_sent_again(
    platform, open_browser
):
    async with LossyProxy(platform.port) as proxy:
        ann = await open_browser(proxy.url)
        ann.expect_failed_requests()
        hand, trick = await ann.play_to_mid_trick()
        # The last playable card, which automatic play would seldom choose.
        card = ann.page.locator(PLAYABLE).last
        name = await card.get_attribute("aria-label")

        proxy.is_dropping = True
        await ann.touch(card)
        await expect(ann.page.locator(".played-card")).to_have_count(len(trick) + 1)
        assert await ann.cards(".trick") == [*trick, name]
        await expect(ann.page.get_by_text("Reconnecting")).to_be_visible()

        proxy.is_dropping = False
        await expect(ann.page.locator(PLAYABLE).first).to_be_visible()
        assert await ann.cards() == [held for held in hand if held != name]
        await expect(ann.page.get_by_role("log")).not_to_contain_text("missed a turn")
