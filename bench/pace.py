"""Times five hands with three expert bots in Chromium, for a player who takes 1 s a decision.

Usage: python bench/pace.py URL SPEED
"""

import asyncio
import shutil
import sys
import time

from playwright.async_api import Page, async_playwright

from spades_client import Client

THINK_SECONDS = 1
CHOICE = (
    ".hand-summary button, .turn-panel [data-first=true], "
    ".hand-card[data-playable=true][data-first=true]"
)
CORNER_PX = 20  # Only a card's corner shows from under its neighbour.


async def play_to_the_result(page: Page) -> None:
    while True:
        await page.locator(f".result, {CHOICE}").first.wait_for()
        if await page.locator(".result").count():
            return
        await asyncio.sleep(THINK_SECONDS)
        corners = "all => all.map((it) => it.getBoundingClientRect().toJSON())"
        for box in (await page.locator(CHOICE).evaluate_all(corners))[-1:]:
            await page.mouse.click(box["x"] + CORNER_PX, box["y"] + CORNER_PX)
        await page.evaluate("new Promise(requestAnimationFrame)")


async def main(url: str, speed: str) -> None:
    async with async_playwright() as playwright, await Client.guest(url) as client:
        await client.api.send("PATCH", "/me/preferences", speed=speed)
        chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        page = await (await playwright.chromium.launch(executable_path=chromium)).new_page()
        cookie = f"spades_session_{url.rsplit(':', 1)[1]}"
        await page.context.add_cookies([{"name": cookie, "value": client.token, "url": url}])
        await page.goto(url)
        await page.locator(".header-balance").wait_for()
        table = await client.host("pairs", hand_limit=5, target=1000, bot_level="expert")
        began = time.monotonic()
        game = (await client.fill_and_start(table.id)).game
        await client.disconnect()
        await play_to_the_result(page)
        seconds, hands = time.monotonic() - began, (await client.record(game or "")).hands
        sys.stdout.write(f"{len(hands)} hands at the {speed} speed took {seconds:.0f} s.\n")


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
