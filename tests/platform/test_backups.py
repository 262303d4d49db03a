"""The procedures of docs/backups.md."""

import asyncio
import subprocess

import pytest

from spades_api.players import Session
from spades_api.server_frames import GameView
from spades_client import Client
from spades_cluster.postgres_server import find_postgres
from tests.support.processes import spades
from tests.support.rig import Rig, chips_of, play_out, play_until
from tests.support.tournaments import playing
from tests.support.waiting import until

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


async def duel_after_duel(rig, sessions, results, is_enough):
    while not is_enough.is_set():
        players = await rig.guests(2)
        sessions.update({it.player.id: Session(it.token, it.player) for it in players})
        await rig.hosted_game(players, "cutthroat", players=2, hand_limit=1, entry=500)
        results.append(await play_out(*players))


async def ids(rig, service, statement):
    return {row[0] for row in await rig.sql(service, statement)}


async def settle_every_game(rig, sessions):
    """Returns the games, once all three services agree that each is over and paid."""

    async def settled():
        paid = await ids(rig, "wallet", "SELECT game_id FROM escrows WHERE state = 'paid'")
        views = [
            await ids(rig, "wallet", "SELECT game_id FROM escrows WHERE state IN ('held', 'paid')"),
            await ids(rig, "engine", "SELECT id FROM games"),
            await ids(rig, "lobby", "SELECT game_id FROM starts WHERE state = 'ended'"),
            await ids(rig, "lobby", "SELECT game_id FROM starts WHERE state <> 'aborted'"),
        ]
        return all(view == paid for view in views) and paid

    seated = await ids(rig, "lobby", "SELECT player_id FROM seats") & sessions.keys()
    async with playing([await rig.adopt(Client(rig.url, sessions[it])) for it in seated]):
        return await until(settled, every=0.2)


async def test_backups_taken_while_games_start_and_pay_are_restored_and_played_out(tmp_path):
    (tmp_path / "live/sqlite").mkdir(parents=True)
    sessions, results, is_enough, over_before = {}, [], asyncio.Event(), {}
    async with Rig(f"sqlite:///{tmp_path}/live/sqlite") as rig, asyncio.TaskGroup() as group:
        for _ in range(3):
            group.create_task(duel_after_duel(rig, sessions, results, is_enough))
        await until(lambda: results)
        for file in (tmp_path / f"{number}.tar.gz" for number in range(2)):
            over_before[file] = {over.game for over in results}
            code, _, errors = await spades("backup", file, "--data", tmp_path / "live")
            assert (code, errors) == (0, "")
        is_enough.set()

    for file, over in over_before.items():
        data = file.with_suffix(".restored")
        assert (await spades("restore", file, "--data", data))[0] == 0
        async with Rig(f"sqlite:///{data}/sqlite") as rig, rig.for_one_test():  # And the audit.
            assert await settle_every_game(rig, sessions) >= over
