"""The Python client of 0.1.0 knows three bot levels, and refuses a reply that names another."""

import sys

import pytest

from tests.release import test_upgrade
from tests.support.processes import run_program

pytestmark = pytest.mark.slow

old_path = test_upgrade.old_path

OLD_CLIENT = """
import asyncio, sys
from spades_ai import standard
from spades_api.history import RunningGames
from spades_api.tables import TablePage
from spades_client import Client, Refused

async def starts(client, code):
    try:
        return await client.fill_and_start(code)
    except Refused as refusal:  # A busy machine can fail the engine's health check.
        if refusal.code != "unavailable":
            raise

async def main():
    async with await Client.guest(sys.argv[1]) as client:
        [table] = (await client.api.call(TablePage, "GET", "/tables")).tables
        [game] = (await client.api.call(RunningGames, "GET", "/games")).games
        own = await client.host("pairs", bot_level="advanced", hand_limit=1)
        while not await starts(client, own.id):
            await asyncio.sleep(0.5)
        over = await client.play(standard.decide)
        while not (played := (await client.past_games()).games):
            await asyncio.sleep(0.1)
        replay = await client.replay(over.game)
        print(*(it.setup.bot_level for it in (table, game, *played, replay)))

asyncio.run(main())
"""


async def test_the_releases_client_lists_plays_and_replays_advanced_games(old_path, rig):
    playing, waiting = await rig.guests(2)
    await rig.hosted_game([playing], bot_level="advanced", turn_seconds=0)
    await waiting.host("pairs", bot_level="advanced")

    program = sys.executable, "-c", OLD_CLIENT, rig.url
    code, printed, errors = await run_program(*program, PYTHONPATH=old_path)
    assert (code, printed.split()) == (0, ["standard"] * 4), errors
