"""The second tap of a double tap lands on whatever the first has put under the finger."""

from playwright.async_api import expect

from spades_client import Client
from tests.web.support.browser_player import DESKTOP, PLAYABLE

# A spot in the sheet at which one of these buttons covers a playable card.
OVER_A_CARD = """(buttons, playable) => {
    const cards = [...document.querySelectorAll(playable)].map((it) => it.getBoundingClientRect());
    for (const button of buttons.map((it) => it.getBoundingClientRect()))
        for (const card of cards) {
            const x = card.x + 18, y = Math.max(button.top, card.top + 14) + 6;
            const isInside = x > button.left + 4 && x < button.right - 4;
            if (isInside && y < Math.min(button.bottom, card.bottom) - 4) return [x, y];
        }
}"""
TAPS_COME_AS_THE_SHEET_OPENS = """() => new MutationObserver(() => {
    if (tapClock.now >= 1e9 && document.querySelector(".tag.won"))
        Object.assign(tapClock, { now: performance.now() - 100, gapMs: 0 });
}).observe(document.body, { subtree: true, childList: true })"""


async def test_closing_a_sheet_does_not_play_the_card_under_its_button(platform, open_browser):
    ann = await open_browser(platform.url)
    await ann.sit_with_bots("cutthroat", players=2, turn_seconds=0, hand_limit=9, target=1000)
    await ann.play_until(PLAYABLE)
    for opener, buttons in (
        ("Table talk", ".faces :enabled"),
        ("Leave the game", "form [type=button]"),
    ):
        while True:
            await ann.press(opener)
            if spot := await ann.page.locator(buttons).evaluate_all(OVER_A_CARD, PLAYABLE):
                break
            await ann.press("Close")
            await ann.touch(ann.page.locator(PLAYABLE).first)
            await ann.play_until(PLAYABLE)
        moves = ann.moves
        await ann.page.touchscreen.tap(*spot)
        await expect(ann.page.get_by_role("dialog")).to_be_hidden()
        await ann.tap_again()
        await ann.page.evaluate("fetch('/api/v1/status').then(() => {})")
        assert ann.moves == moves


async def test_a_double_tap_neither_skips_a_bids_warning_nor_bids_from_it(platform, open_browser):
    ann = await open_browser(platform.url)
    await ann.sit_with_bots(turn_seconds=0)
    await ann.button("Bid 13").tap()
    await ann.sees("Bid 13, really?")
    await ann.tap_again()
    await ann.sees("Bid 13, really?")

    await ann.button("Think again").tap()
    await expect(ann.page.locator(".bids")).to_be_visible()
    await ann.tap_again()
    await expect(ann.page.locator(".bids")).to_be_visible()
    assert ann.moves == []


async def test_a_double_tap_on_a_stake_does_not_cancel_its_queue(one_hand_platform, open_browser):
    ann = await open_browser(one_hand_platform.url)
    await ann.button("Pairs: Entry 50K").tap()
    cancel = ann.button("Cancel")
    await expect(cancel).to_be_visible()
    # Wherever the stake was on this screen, the button is now under the finger.
    x, y = await ann.page.evaluate("tapClock.point")
    await cancel.evaluate(
        "(it, at) => it.style = at", f"position: fixed; z-index: 9; left: {x - 9}px; top: {y - 9}px"
    )
    await ann.tap_again()
    await expect(cancel).to_have_attribute("aria-busy", "false")
    await ann.sees("Finding players")
    await cancel.tap()
    await expect(ann.button("Play now")).to_be_visible()


async def test_a_second_enter_does_not_make_the_next_choice(platform, open_browser):
    ann = await open_browser(platform.url, screen=DESKTOP)
    await ann.sit_with_bots("cutthroat", players=2, turn_seconds=0)
    await expect(ann.button("Keep")).to_be_focused()
    await ann.page.keyboard.press("Enter")
    await ann.sees("Pick 2 of 13")
    await expect(ann.button("Keep")).to_be_enabled()
    await expect(ann.button("Keep")).to_be_focused()
    await ann.page.evaluate("tapClock.gapMs = 180")
    for key in ("Enter", "Space"):
        await ann.page.keyboard.press(key)
    await ann.page.keyboard.press("ArrowLeft")
    await ann.page.keyboard.press("Enter")
    await ann.sees("Pick 3 of 13")
    assert ann.moves == ["keep", "discard"]


async def test_a_tap_on_its_way_does_not_end_a_game_that_has_just_been_won(platform, open_browser):
    ann = await open_browser(platform.url)
    async with ann.api_client() as host, await Client.guest(platform.url) as rival:
        table = await host.host("cutthroat", players=2, private=True, turn_seconds=60)
        await rival.sit(table.id)
        game = (await host.fill_and_start(table.id)).game
        await expect(ann.page.locator(".draft")).to_be_visible()
        await ann.page.evaluate(TAPS_COME_AS_THE_SHEET_OPENS)
        await rival.forfeit(game)
    await ann.button("End the game").tap()
    await expect(ann.button("End the game")).to_have_attribute("aria-busy", "false")

    await ann.page.evaluate("tapClock.gapMs = 60_000")
    await ann.button("Play on").tap()
    await expect(ann.page.locator(".result")).to_be_hidden()
