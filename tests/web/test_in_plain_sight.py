"""What must stay on the screen: on the smallest phone, and across a reload."""

from playwright.async_api import expect

from spades_api.server_frames import GameView
from spades_client import Client

LONGEST_GUEST_NAME = "Steady Penguin 88"
IS_WHOLE = "it => it.scrollHeight <= it.clientHeight + 1 && it.scrollWidth <= it.clientWidth"


async def test_the_mode_the_names_and_the_bids_can_be_read_while_bidding(club, arrive):
    ann = await arrive(club.url)
    async with ann.by_api() as client:
        await client.api.send("PATCH", "/me", name=LONGEST_GUEST_NAME)
    await ann.sit_with_bots("solo", mode="jokers")
    await expect(ann.page.locator(".bids")).to_be_visible()

    await expect(ann.page.locator(".felt-mode b")).to_have_text("Jokers")
    await expect(ann.page.locator(".seat[data-place=south] bdi")).to_have_text(LONGEST_GUEST_NAME)
    for name in await ann.page.locator(".seat-plate bdi").all():
        assert await name.evaluate(IS_WHOLE)
    panel = await ann.page.locator(".decision").bounding_box()
    for above in (".felt-mode", "[data-place=west] .seat-plate", "[data-place=east] .seat-plate"):
        box = await ann.page.locator(above).bounding_box()
        assert box["y"] + box["height"] < panel["y"]


async def test_the_lobby_fits_a_screen_320_pixels_wide(club, arrive):
    ann = await arrive(club.url)
    await ann.has_chips(100_000)
    await ann.page.set_viewport_size({"width": 320, "height": 568})
    assert await ann.page.evaluate("document.documentElement.scrollWidth") == 320


async def test_a_late_spectator_sees_no_deal_and_keeps_a_private_games_result(club, arrive):
    bo = await arrive(club.url)
    async with await Client.guest(club.url) as ann:
        table = await ann.host("pairs", private=True, turn_seconds=20, bot_level="easy")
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
