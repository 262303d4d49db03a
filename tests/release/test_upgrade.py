"""A cluster of the last release is upgraded while staked games go on."""

import asyncio
import os
import subprocess
import sys

import pytest

from spades_api.server_frames import GameView
from spades_client import Client, Refused
from spades_cluster import cluster as cluster_module
from spades_cluster.cluster import Cluster
from spades_cluster.data_folder import DataFolder
from spades_cluster.ports_and_urls import free_port
from spades_cluster.start_and_migrate import migrate_all
from spades_lab.chaos import run
from spades_runtime.settings import ServiceName, Settings
from tests.release.public_interface import ROOT
from tests.support.processes import FAST_SETTINGS, run_program
from tests.support.rig import pause, to_act
from tests.support.waiting import until

pytestmark = pytest.mark.slow

RELEASE = "00e71fe"
PACKAGE_FOLDERS = "libs", "services", "tools"
OLD_CLIENT = """
import asyncio, sys
from spades_ai import standard
from spades_api.history import RunningGames
from spades_api.tables import TablePage
from spades_client import Client

async def main():
    async with await Client.guest(sys.argv[1]) as client:
        tables = (await client.api.call(TablePage, "GET", "/tables")).tables
        games = (await client.api.call(RunningGames, "GET", "/games")).games
        await client.fill_and_start((await client.host("pairs", hand_limit=1)).id)
        await client.play(standard.decide)
        while not (played := (await client.past_games()).games):
            await asyncio.sleep(0.1)
        print(f"{len(tables)} table, {len(games)} game, {len(played)} played")

asyncio.run(main())
"""


@pytest.fixture(scope="module")
def old_path(tmp_path_factory):
    """The `PYTHONPATH` on which `spades` is that release. It needs the repository's history."""
    folder = tmp_path_factory.mktemp("release")
    archive = subprocess.check_output(["git", "archive", RELEASE, *PACKAGE_FOLDERS], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    return os.pathsep.join(str(folder / name) for name in PACKAGE_FOLDERS)


async def start_upgraded(process):
    process.environment = {k: v for k, v in process.environment.items() if k != "PYTHONPATH"}
    await process.start()


async def as_the_changelog_says(cluster):
    engines = [it.process for it in cluster.instances[ServiceName.ENGINE]]
    others = [it for it in processes_of(cluster) if it not in engines]
    for group in (engines, others):
        await asyncio.gather(*(process.stop() for process in group))
    await migrate_all(cluster.connection_settings["database_url"])
    for group in (others, engines):
        await asyncio.gather(*map(start_upgraded, group))


def processes_of(cluster):
    return [it.process for name in ServiceName for it in cluster.instances[name]]


@pytest.mark.timeout(900)
async def test_every_promise_holds_through_an_upgrade(old_path, tmp_path, monkeypatch):
    clusters = []

    class OldCluster(Cluster):
        def __init__(self, *arguments, environment, **options):
            old = environment | {"PYTHONPATH": old_path}
            super().__init__(*arguments, environment=old, **options)
            clusters.append(self)

    async def migrate_as_the_release_does(url):
        command = sys.executable, "-m", "spades_cli", "migrate"
        code, _, errors = await run_program(*command, PYTHONPATH=old_path, SPADES_DATABASE_URL=url)
        assert code == 0, errors

    monkeypatch.setattr(run, "Cluster", OldCluster)
    monkeypatch.setattr(cluster_module, "migrate_all", migrate_as_the_release_does)
    monkeypatch.setitem(run.FAULTS, "upgrade", lambda _: as_the_changelog_says(*clusters))
    plan = run.Plan(seed=1, seconds=1, players=12, think_seconds=0.15, only=["upgrade"])
    result = await run.run_chaos(plan, tmp_path, lambda line: None)

    assert (result.violations, result.faults) == ([], 1)
    assert result.games > 3
    assert ["PYTHONPATH" in it.environment for it in processes_of(*clusters)] == [False] * 12
    logs = "".join(log.read_text() for log in (tmp_path / "logs").glob("*-[12].log"))
    assert [line for line in logs.splitlines() if '"level": "error"' in line] == []


async def test_the_releases_engine_never_plays_a_game_that_it_would_misread(old_path, tmp_path):
    settings = Settings.apart(port=free_port())
    replicas = {ServiceName.ENGINE: 2, ServiceName.BOTS: 0}
    cluster = Cluster(settings, DataFolder(tmp_path), replicas, environment=FAST_SETTINGS)
    async with cluster.running(), await Client.guest(f"http://127.0.0.1:{settings.port}") as player:
        old, new = (instance.process for instance in cluster.instances[ServiceName.ENGINE])
        await old.stop()
        old.environment |= {"PYTHONPATH": old_path}
        await old.start()

        # With no clock, which that release would read as no time, and so play for the player.
        table = await player.host("solo", turn_seconds=0)
        await until(lambda: starts(player, table.id), every=0.5)
        await player.expect(GameView)
        turn = (await to_act(player)).game.turn
        await new.stop()
        await until(lambda: "game_set_aside" in old.log.read_text())
        await new.start()
        await until(lambda: "game_brought_back" in new.log.read_text())
        view = await player.expect(GameView)
        assert (view.turn, view.seats[0].away, view.clock) == (turn, False, None)
        await player.act(view.legal[-1])
        await until(lambda: player.game.turn > turn)


async def test_the_releases_client_lists_tables_and_plays_beside_house_rules(old_path, rig):
    await (await rig.guest()).host("pairs", bot_level="advanced")
    hosts = await rig.guests(4)
    for host in hosts[:2]:
        three = await host.host("cutthroat", players=3, turn_seconds=20)
    await hosts[1].fill_and_start(three.id)
    for host in hosts[2:]:
        deuces = await host.host("pairs", trumps="deuces", nil_pass=2, turn_seconds=20)
    await hosts[3].fill_and_start(deuces.id)
    for host in hosts[1::2]:  # Or the games could play themselves out while the program starts.
        await host.expect(GameView)
        await pause(host)

    program = sys.executable, "-c", OLD_CLIENT, rig.url
    code, printed, errors = await run_program(*program, PYTHONPATH=old_path)
    assert (code, printed) == (0, "1 table, 1 game, 1 played\n"), errors


async def starts(host, code):
    try:
        return await host.fill_and_start(code)
    except Refused as refusal:
        return refusal.code == "too_late"
