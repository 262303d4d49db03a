"""The procedures of docs/admin.md, with a finished game, and another in mid-trick."""

import asyncio
import shutil
import subprocess

import pytest

from spades_api.players import Session
from spades_api.server_frames import GameView
from spades_client import Client
from spades_cluster.postgres_server import find_postgres
from tests.support.rig import Rig, chips_of, play_out, play_until

pytestmark = pytest.mark.slow


async def play_into_a_second_game(rig):
    player = await rig.guest()
    await rig.hosted_game([player], entry=500, hand_limit=1)
    first = await play_out(player)
    await rig.hosted_game([player], entry=2000, hand_limit=1)
    await play_until([player], lambda it: it.game.view.tricks and it.game.view.trick)
    return Session(player.token, player.player), player.game.view, first


async def finish_from(database_url, session, view, first):
    async with Rig(database_url) as rig, rig.for_one_test():
        player = await rig.adopt(Client(rig.url, session))
        assert (await player.expect(GameView)).view == view
        second = await play_out(player)
        assert await chips_of(player) == [97_500 + first.payouts[0] + second.payouts[0]]
        assert (await player.record(first.game)).hands


async def test_a_copy_of_a_stopped_platforms_sqlite_files_carries_on(tmp_path):
    (tmp_path / "live").mkdir()
    async with Rig(f"sqlite:///{tmp_path}/live") as rig:
        state = await play_into_a_second_game(rig)
    shutil.copytree(tmp_path / "live", tmp_path / "restored")
    await finish_from(f"sqlite:///{tmp_path}/restored", *state)


async def test_a_dump_of_a_running_postgresql_carries_on(tmp_path, new_postgres_database):
    live, restored, dump = (
        await new_postgres_database(),
        await new_postgres_database(),
        tmp_path / "d",
    )

    async def run(program, *arguments):
        command = [find_postgres().with_name(program), *arguments]
        await asyncio.to_thread(subprocess.run, command, check=True)

    async with Rig(live) as rig:
        state = await play_into_a_second_game(rig)
        await run("pg_dump", "--format=custom", f"--file={dump}", live)
    await run("pg_restore", "--no-owner", "--single-transaction", f"--dbname={restored}", dump)
    await finish_from(restored, *state)
