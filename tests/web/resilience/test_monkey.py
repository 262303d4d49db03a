"""Whole games by a seeded monkey. `MONKEY_SEEDS="1 2 3" pytest …` tries other seeds."""

import os
import re

import pytest
from playwright.async_api import expect

from spades_rules import replay
from tests.web.support.lossy_proxy import LossyProxy
from tests.web.support.monkey import Monkey

SEEDS = [int(seed) for seed in os.environ.get("MONKEY_SEEDS", "1 2").split()]
# What to choose in the host's form, by the seed.
GAMES = [
    ["Solo"],
    ["Cutthroat", "Two"],
    ["Pairs", "Blind nil.*looking", "One card"],
    ["Cutthroat", "Three"],
]


@pytest.mark.parametrize("seed", SEEDS)
async def test_a_monkey_finishes_its_games_with_only_the_moves_that_it_chose(
    platform, open_browser, seed
):
    async with LossyProxy(platform.port) as proxy:
        ann = await open_browser(proxy.url, "/host")
        ann.expect_failed_requests()
        monkey = Monkey(ann, proxy, seed)
        await host_a_table(monkey, GAMES[seed % len(GAMES)])
        await monkey.double_tap(monkey.player.button("Start the game"))
        made = []
        for is_last in (False, True):
            await expect(monkey.page.locator(".result")).to_be_hidden()
            await expect(monkey.page.locator(".game-bar")).to_be_visible()
            game_id = monkey.page.url.rpartition("/")[2]
            await monkey.play_to_the_result()
            # The result shows at the last card, and the record is there once the game is paid.
            await expect(monkey.player.button("Play again")).to_be_enabled()
            async with ann.api_client() as client:
                made += moves_of_the_host(await client.record(game_id))
            await monkey.double_tap(monkey.player.button("Lobby" if is_last else "Play again"))

        assert made == monkey.chosen
        assert len(monkey.pranks_played) == 6
        await monkey.player.has_chips(100_000)
        await expect(monkey.page.locator(".return-banner")).to_be_hidden()


async def host_a_table(monkey, choices):
    """With no clock, so that no move is made for the monkey however long it takes."""
    page = monkey.page
    for summary in ("Game, mode", "bidding"):
        await monkey.double_tap(page.locator("summary", has_text=summary))
    for choice in choices:
        field = page.locator("details").get_by_label(re.compile(f"^{choice}")).last
        await monkey.double_tap(field)
        await expect(field).to_be_checked()
    await page.get_by_label("Hand limit").fill("1")
    await monkey.double_tap(page.get_by_role("group", name="Clock").get_by_label("None"))
    await monkey.double_tap(monkey.player.button("Open the table"))
    empty = page.get_by_role("button", name="Fill seat")
    await expect(empty.first).to_be_visible()
    for left in reversed(range(await empty.count())):
        await monkey.double_tap(empty.first)
        await expect(empty).to_have_count(left)


def moves_of_the_host(record):
    played = replay(record)
    game, moves = played.as_dealt(1), []
    for action in played.hand.actions:
        plays_itself = game.hand.phase == "play" and len(game.hand.held[0]) == 1
        moves += [action] if game.to_act == 0 and not plays_itself else []
        game = game.act(action)
    return moves
