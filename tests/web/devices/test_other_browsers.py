"""The main flows, in Firefox and in WebKit."""

import asyncio
import math
import secrets
import time

import pytest

from spades_ai import standard
from spades_api.tables import Table
from spades_client import Client
from tests.support.waiting import PATIENCE_SECONDS, until
from tests.web.support.browser_player import PASSWORD, SUGGESTED
from tests.web.support.webdriver_player import WebDriverPlayer
from tests.web.support.webdrivers import firefox, webkit

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("launch", [firefox, webkit])
async def test_an_invited_guest_makes_an_account_plays_a_game_and_replays_it(
    platform, tmp_path, launch
):
    async with await Client.guest(platform.url) as host:
        table = await host.host("cutthroat", players=2, hand_limit=1, private=True, turn_seconds=60)

        async def start_and_play():
            await until(lambda: is_full(host, table.id), seconds=200, every=0.2)
            await host.fill_and_start(table.id)
            await host.play(standard.decide)

        def visit():
            with launch(tmp_path) as driver:
                browser = WebDriverPlayer(driver)
                make_an_account(browser, platform.url)
                join(browser, table.id)
                play(browser)
                look_back(browser)
                assert browser.errors() == []

        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(start_and_play())
            await asyncio.to_thread(visit)


async def is_full(client, code):
    return all((await client.api.call(Table, "GET", f"/tables/{code}")).seats)


def make_an_account(browser, url):
    browser.open(url)
    browser.tap("button", "Claim")
    browser.sees(".header-balance", "120,000")
    browser.tap("a", "Your account")
    browser.type("[name=username]", f"player{secrets.token_hex(3)}")
    browser.type("[name=password]", PASSWORD)

    # On a busy machine, two clicks may come too far apart to be a double click.
    gap_ms = math.inf
    while gap_ms > 400:
        was_shown = browser.shows("[name=password][type=text]")
        browser.tap(".password-field button", times=2)
        gap_ms = browser.run("return taps.at(-1) - taps.at(-2)")
    assert browser.shows("[name=password][type=text]") != was_shown

    browser.tap("button", "Create account")
    browser.tap("dialog .switch input")
    browser.tap("dialog button", "Done")
    browser.sees("h2", "Signed in as")


def join(browser, code):
    browser.tap("nav a", "Tables")
    browser.type("[aria-label='Invite code']", f"{code[:3].lower()}-{code[3:]}")
    browser.tap("form button", "Go")
    browser.tap("button", "Take a seat")


def play(browser):
    browser.sees(".draft")
    browser.tap("button", "Table talk")
    browser.tap("dialog button", "Good luck!")
    browser.sees(".speech-bubble")
    for _ in range(3):
        browser.tap(SUGGESTED)
    browser.open(browser.run("return location.href"))
    give_up_at = time.monotonic() + 3 * PATIENCE_SECONDS
    while not browser.shows(".result") and time.monotonic() < give_up_at:
        if spot := browser.spot_of(SUGGESTED):
            browser.tap_at(spot)
        time.sleep(0.1)


def look_back(browser):
    browser.sees(".deal-check", "Deals verified")
    browser.tap(".result a", "Replay")
    browser.tap("button", "Next trick")
    browser.sees(".replay-caption", "kept the")
