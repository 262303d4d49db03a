"""One Chromium for the whole run, and a fresh profile for each player."""

import shutil
import sys
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

from tests.support.economy_files import one_hand_economy
from tests.support.processes import UpWithBotsLoaded
from tests.support.waiting import until
from tests.web.support.browser_player import (
    LAN_HOST,
    PHONE,
    TAP_CLOCK,
    TIMEOUT_MS,
    BrowserPlayer,
    returning_guest,
)

# The headless shell draws the same pages for half the CPU.
CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser"]
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1",
]

expect.set_options(timeout=TIMEOUT_MS)


class PatientUp(UpWithBotsLoaded):
    def __init__(self, data, **variables):
        super().__init__(
            data, program=Path(__file__).parent / "support/patient_spades.py", **variables
        )
        self._line.insert(0, sys.executable)


def with_one_hand_games(folder):
    """Quick seats here wait for people and last one hand, and the daily bonus brings gems."""
    daily_gems = "gems_every_days = 7", "gems_every_days = 1"
    economy = one_hand_economy(folder / "economy.toml", daily_gems)
    settings = {"SPADES_FILL_AFTER_SECONDS": "60", "SPADES_ECONOMY_FILE": str(economy)}
    return PatientUp(folder / "data", **settings)


@pytest.fixture(scope="session")
async def browser():
    chromium = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    if chromium is None:
        pytest.fail("These tests need Chromium on PATH: apt-get install chromium")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        yield browser
        await browser.close()


@pytest.fixture(scope="session")
async def platform(tmp_path_factory):
    """The usual economy, and bots that fill a quick seat at once."""
    async with PatientUp(tmp_path_factory.mktemp("platform") / "data") as platform:
        yield platform


@pytest.fixture(scope="session")
async def one_hand_platform(tmp_path_factory):
    async with with_one_hand_games(tmp_path_factory.mktemp("one_hand_platform")) as platform:
        yield platform


@pytest.fixture
async def unrated_platform(tmp_path):
    """Like `one_hand_platform`, but no other test's players are on its leaderboards."""
    async with with_one_hand_games(tmp_path) as platform:
        yield platform


@pytest.fixture(scope="module")
async def slow_platform(tmp_path_factory):
    """An opening here lasts long enough to be seen, and for a busy browser to answer it."""
    async with PatientUp(
        tmp_path_factory.mktemp("slow_platform") / "data", SPADES_PACE="0.5"
    ) as platform:
        yield platform


@pytest.fixture
async def open_browser(browser):
    """Opens a path as a new guest. With `animation=None`, the browser starts with no cookie.

    Any error in their console fails the test.
    """
    players = []

    async def open_browser(url, path="/", *, screen=PHONE, animation="off"):
        storage = await returning_guest(url, animation) if animation else None
        context = await browser.new_context(base_url=url, storage_state=storage, **screen)
        await context.add_init_script(path=TAP_CLOCK)
        context.set_default_timeout(TIMEOUT_MS)
        players.append(player := BrowserPlayer(await context.new_page(), url))
        await player.page.goto(path)
        await expect(player.page.locator(".header-balance")).to_be_visible()
        # The lobby shows a balance before the socket is open, and no game starts without that.
        await until(lambda: player.was_welcomed)
        return player

    yield open_browser
    errors = [error for player in players for error in player.unexpected_errors]
    for player in players:
        await player.page.context.close()
    assert errors == []
