"""An ordinary evening: quick seats, games with bots, a tournament, friends and spectators."""

from spades_cluster.cluster import Cluster
from spades_lab.bench.presence import following_friends, make_friends
from spades_lab.bench.resource_usage import ResourceUsage
from spades_lab.bench.scenarios import Results, Scenario
from spades_lab.bench.spectators import watching
from spades_lab.bench.swiss import open_tournament
from spades_lab.load.player import LoadPlayer
from spades_lab.load.run import Load
from spades_runtime.settings import ServiceName

_ROUNDS = 3


async def measure_real_mix(cluster: Cluster, url: str, load: Load, scenario: Scenario) -> Results:
    """A sixth of the players each have three bots, which makes a third of all seats bots'."""
    players, sixth = load.players, len(load.players) // 6
    hosts, entrants, queuers = players[:sixth], players[sixth : 2 * sixth], players[2 * sixth :]
    database_url = cluster.connection_settings["database_url"]
    await cluster.instances[ServiceName.BOTS][0].process.until_ready()
    await make_friends(database_url, players)
    path, _ = await open_tournament(load, entrants, _ROUNDS)
    await entrants[0].call("POST", f"{path}/start")
    await load.stage("hosted", map(_play_with_bots, hosts))
    for player in queuers:
        player.queue_name = "usual"
    await load.stage("queued", [player.queue() for player in queuers])
    await load.stage("seated", [_until_seated(player) for player in players])
    load.pace.think_seconds = scenario.think_seconds
    async with watching(url, scenario.spectators), following_friends(database_url, players):
        await load.settle(scenario.warm_up_seconds)
        before = ResourceUsage.of(cluster)
        await load.measure(scenario.seconds)
        used = ResourceUsage.of(cluster).cpu_ms_each(before, load.stats.seconds)
    return load.stats.summary(len(players)) | {"cpu_ms_per_second": used}


async def _play_with_bots(host: LoadPlayer) -> None:
    table = await host.call("POST", "/tables", game="pairs", bot_level="expert")
    for step in ("bots", "bots", "bots", "start"):
        await host.call("POST", f"/tables/{table['id']}/{step}")


async def _until_seated(player: LoadPlayer) -> None:
    await player.has_view.wait()
