"""The staff's console."""

from playwright.async_api import expect

from tests.support.processes import spades
from tests.web.support.browser_player import first_legal

MARKUP = "<img src=x onerror=alert(1)>"


async def make_staff(platform, player, role):
    arguments = await player.open_account(), role, "--reason", "Trusted", "--data", platform.data
    code, _, errors = await spades("admin", "set-role", *arguments)
    assert code == 0, errors
    await player.page.goto("/account")
    await player.follow("Console")


async def take_action(staff, label, reason):
    await staff.press(label)
    sheet = staff.page.get_by_role("dialog")
    await sheet.get_by_label("Reason").fill(reason)
    await sheet.get_by_role("button", name=label).click()
    await expect(sheet).to_have_count(0)


async def test_a_player_never_fetches_the_consoles_code(platform, open_browser):
    ann, scripts = await open_browser(platform.url), []
    ann.page.on("request", lambda request: scripts.append(request.url))
    await ann.page.goto("/console")
    await ann.sees("For staff only")
    assert not [it for it in scripts if "/staff" in it]
    await make_staff(platform, ann, "moderator")
    await ann.sees("Show closed reports too")
    assert [it for it in scripts if "/assets/staff" in it]
    await expect(ann.page.get_by_role("link", name="Platform")).to_have_count(0)


async def test_a_moderator_handles_a_report_from_the_queue_to_its_close(platform, open_browser):
    mod, ann, pest = [await open_browser(platform.url) for _ in range(3)]
    pest.expect_failed_requests()
    await pest.rename("Pest")
    await ann.sit_with(pest, entry=500, turn_seconds=20, bot_level="expert")
    game = ann.page.url.rpartition("/")[2]
    async with ann.api_client() as client, pest.api_client() as other:
        await client.forfeit(game)
        await other.connect()
        await other.play(first_legal)
        about = {"about_player": other.player.id, "game": game}
        await client.api.send("POST", "/reports", category="player", note=MARKUP, **about)

    await make_staff(platform, mod, "moderator")
    await mod.follow("About Pest")
    await mod.sees(MARKUP)
    await mod.sees("Latest games")
    assert await mod.serious_axe_findings() == []
    await mod.follow("Replay")
    await mod.page.locator(".replay-table").wait_for()
    await mod.press("Leave the replay")

    await take_action(mod, "Refund", "Driven off")
    await mod.sees("Refunded")
    await take_action(mod, "Ban", "Abuse")
    await pest.sees("The ban ends in")
    await take_action(mod, "Close the report", "Dealt with")
    await mod.sees("Show closed reports too")
    await expect(mod.page.get_by_role("link", name="About Pest")).to_have_count(0)
    await mod.page.get_by_role("link", name="Log", exact=True).click()
    await mod.sees("Driven off")
    await ann.page.goto("/")
    await ann.has_chips(100_000)


async def test_an_operator_stops_new_games_and_players_see_why(platform, open_browser):
    operator, ann = await open_browser(platform.url), await open_browser(platform.url)
    ann.expect_failed_requests()
    await make_staff(platform, operator, "operator")
    await operator.follow("Platform")
    await operator.sees("Every service is up.")
    assert await operator.serious_axe_findings() == []
    await take_action(operator, "Stop new games", "Back at six.")
    try:
        await ann.page.reload()
        await ann.sees("Back at six.")
    finally:
        await take_action(operator, "Allow new games", "Done")
    await operator.sees("New games can start.")
