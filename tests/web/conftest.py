"""One Chromium for the whole run, and a fresh profile for each visitor."""

import shutil

import pytest
from playwright.async_api import async_playwright, expect

from tests.support.economy_files import one_hand_economy
from tests.support.processes import UpWithBotsLoaded
from tests.web.visitor import LAN_HOST, PATIENCE_MS, PHONE, Visitor, returning_guest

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

expect.set_options(timeout=PATIENCE_MS)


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
async def club(tmp_path_factory):
    """The usual economy, and bots that fill a quick seat at once."""
    async with UpWithBotsLoaded(tmp_path_factory.mktemp("club") / "data") as platform:
        yield platform


@pytest.fixture(scope="session")
async def quiet_club(tmp_path_factory):
    """Quick seats here wait for people and last one hand, and the daily bonus brings gems."""
    folder = tmp_path_factory.mktemp("quiet_club")
    daily_gems = "gems_every_days = 7", "gems_every_days = 1"
    economy = one_hand_economy(folder / "economy.toml", daily_gems)
    settings = {"SPADES_FILL_AFTER_SECONDS": "60", "SPADES_ECONOMY_FILE": str(economy)}
    async with UpWithBotsLoaded(folder / "data", **settings) as platform:
        yield platform


@pytest.fixture(scope="module")
async def slow_club(tmp_path_factory):
    """An opening here lasts long enough to be seen, and for a busy browser to answer it."""
    async with UpWithBotsLoaded(
        tmp_path_factory.mktemp("slow_club") / "data", SPADES_PACE="0.5"
    ) as platform:
        yield platform


@pytest.fixture
async def arrive(browser):
    """Brings a visitor to an address: with `animation=None`, one who has never been before.

    Any error in their console fails the test.
    """
    visitors = []

    async def arrive(url, path="/", *, screen=PHONE, animation="off"):
        storage = await returning_guest(url, animation) if animation else None
        context = await browser.new_context(base_url=url, storage_state=storage, **screen)
        context.set_default_timeout(PATIENCE_MS)
        visitors.append(visitor := Visitor(await context.new_page(), url))
        await visitor.page.goto(path)
        await expect(visitor.page.locator(".purse")).to_be_visible()
        return visitor

    yield arrive
    errors = [error for visitor in visitors for error in visitor.unexpected_errors]
    for visitor in visitors:
        await visitor.page.context.close()
    assert errors == []
