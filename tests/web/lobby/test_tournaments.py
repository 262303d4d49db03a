"""A club night's tournament, on phones and a desktop."""

import asyncio
import contextlib
from pathlib import Path

from playwright.async_api import expect

from spades_client import Client
from tests.support.tournaments import finished, playing, with_account
from tests.web.support.browser_player import DESKTOP, PHONE, SMALLEST_PHONE, named
from tests.web.support.layout_checks import clipped, is_on_the_first_screen


async def fits_and_is_accessible(player):
    await expect(player.page.locator(".loading")).to_have_count(0)
    assert await player.serious_axe_findings() == []
    width = await player.page.evaluate("document.documentElement.scrollWidth")
    assert width == player.page.viewport_size["width"]


@contextlib.asynccontextmanager
async def guests(url, count):
    async with contextlib.AsyncExitStack() as stack:
        yield [await stack.enter_async_context(await Client.guest(url)) for _ in range(count)]


@contextlib.asynccontextmanager
async def on_another_device(*players):
    """It makes the moves, which is faster than tapping, while the page looks on."""
    async with contextlib.AsyncExitStack() as stack:
        clients = [await stack.enter_async_context(it.api_client()) for it in players]
        await asyncio.gather(*(client.connect() for client in clients))
        async with playing(clients):
            yield


async def test_a_club_holds_a_duplicate_from_the_form_to_the_spreadsheet(platform, open_browser):
    [ann] = await named(open_browser, platform.url, "Ann", screen=DESKTOP)
    [bo] = await named(open_browser, platform.url, "W" * 24, screen=SMALLEST_PHONE)
    await ann.open_account()
    async with (
        ann.api_client() as owner,
        bo.api_client() as member,
        guests(platform.url, 5) as rest,
    ):
        club = await owner.clubs.found("Kitchen table")
        await ann.page.goto(club.invite_path)
        await ann.follow("Organise a tournament")
        await expect(ann.page.locator("main input").first).to_have_accessible_name("Name")
        await expect(ann.page.locator(".presets")).not_to_contain_text("500")
        await ann.page.get_by_role("textbox", name="Name").fill("Tuesday night")
        await ann.page.keyboard.press("Enter")
        for label in ("Duplicate", "500", "At a set time", "Every week"):
            await ann.page.get_by_label(label, exact=label in ("Duplicate", "500")).check()
        await ann.page.get_by_label("Rounds", exact=False).first.fill("2")
        await ann.page.get_by_label("Hands in a round").fill("1")
        tomorrow = "new Date(Date.now() + 864e5).toISOString().slice(0, 16)"
        await ann.page.get_by_label("Starts at").fill(await ann.page.evaluate(tomorrow))
        await fits_and_is_accessible(ann)
        await ann.page.get_by_label("At a set time").uncheck()
        await ann.press("Open it for entries")
        await ann.sees("pay to enter only if you trust the other players")
        await ann.press("Enter")
        await ann.has_chips(99_500)
        event = ann.page.url.rpartition("/")[2]
        for other in (member, *rest):
            await other.clubs.join(club.id)
        for other in rest:
            await other.tournaments.enter(event)

        await bo.page.goto(await ann.page.get_by_label("A link for your partner").input_value())
        await bo.sees("Ann is looking for a partner")
        await fits_and_is_accessible(bo)
        await bo.press("Enter")
        await ann.page.set_viewport_size(PHONE["viewport"])
        assert await is_on_the_first_screen(ann.button("Accept"))
        assert await ann.page.get_by_text("Answer on its page").count() == 0
        await ann.press("Accept")
        await expect(ann.button("Accept")).to_have_count(0)
        assert await is_on_the_first_screen(ann.page.get_by_label("The tournament's link"))
        await ann.page.set_viewport_size(DESKTOP["viewport"])
        await bo.sees("With Ann")
        await bo.page.goto("/")
        await bo.sees("Tuesday night")
        await fits_and_is_accessible(bo)
        await ann.press("Start now")
        await ann.press("Start it")
        await bo.sees("Round 1")
        await owner.tournaments.delay(event, 60)
        async with playing(rest), on_another_device(ann, bo):
            await bo.sees("Round played")
            await bo.sees("Round 2:")
        await fits_and_is_accessible(bo)
        await bo.follow("See the standings")
        await bo.sees("With your cards")
        await fits_and_is_accessible(bo)
        await bo.page.locator(".same-cards a").first.click()
        await bo.sees("You are between rounds")

        for other in rest:
            await other.tournaments.withdraw(event)
        await ann.follow("See the standings")
        await fits_and_is_accessible(ann)
    await ann.sees("You came 1st of 4, and won")
    async with ann.page.expect_download() as download:
        await ann.press("Download the results")
    saved = Path(await (await download.value).path())
    rows = (await asyncio.to_thread(saved.read_text, "utf-8-sig")).splitlines()
    assert (len(rows), "Ann" in rows[1]) == (5, True)


async def test_a_guest_finds_a_knockout_plays_it_and_reads_its_bracket(platform, open_browser):
    [ann] = await named(open_browser, platform.url, "Ann", screen=SMALLEST_PHONE)
    async with guests(platform.url, 4) as rest:
        cups = (await with_account(rest[0])).tournaments
        event = await cups.create("Solo cup", format="knockout", hands=1, rules={"game": "solo"})
        for other in rest:
            await other.tournaments.enter(event.id)
        await ann.page.get_by_role("link", name="Tables", exact=True).click()
        await ann.sees("Open tables")
        await ann.follow("Tournaments")
        await fits_and_is_accessible(ann)
        await ann.follow("Solo cup")
        await ann.press("Enter")
        await ann.sees("You have entered")
        await cups.start(event.id)
        await expect(ann.page.locator(".game-bar")).to_be_visible()
        await fits_and_is_accessible(ann)
        await expect(ann.button("Pause")).to_have_count(0)
        await ann.press("Leave the game")
        await ann.sees("You leave the whole tournament")
        await ann.press("Keep playing")
        async with playing(rest), on_another_device(ann):
            await finished(rest[0], event.id)
    await ann.follow("See the standings")
    await ann.sees("The tournament was won by")
    assert await clipped(ann, ".tournament-standings bdi") == []
    await expect(
        ann.page.get_by_role("region", name="Bracket").get_by_role("listitem")
    ).to_have_count(3)
    await fits_and_is_accessible(ann)
