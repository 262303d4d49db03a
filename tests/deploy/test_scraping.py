"""A real Prometheus scrapes a cluster through some games and an outage."""

import asyncio
import os
import re
import signal

import pytest

from spades_api.server_frames import GameView
from spades_client import Client, Refused
from tests.deploy.monitoring_files import ROOT, alerts, autoscalers, panel_queries
from tests.deploy.prometheus import scraping
from tests.deploy.promql import missing_from
from tests.support.processes import ClusterUp, until_ready
from tests.support.rig import despite, play_out, start_table

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
async def prometheus(tmp_path_factory):
    """It has seen games played, and calls fail."""
    folder = tmp_path_factory.mktemp("scraping")
    async with ClusterUp(folder / "data") as cluster:
        instances = cluster.platform_file["instances"]
        targets = [
            {
                "targets": [f"127.0.0.1:{instance['ops_port']}"],
                "labels": {"service": name.partition("-")[0], "instance": name},
            }
            for name, instance in instances.items()
        ]
        async with scraping(folder, {"job_name": "spades", "static_configs": targets}) as server:
            await until_ready(instances["bots-1"]["ops_port"])
            await play_some_games(cluster.url)
            await queue_while_the_wallet_hangs(cluster)
            await pin_queries_to_a_healthy_time(server, len(targets))
            yield server


async def play_some_games(url):
    async with await Client.guest(url) as quick, await Client.guest(url) as host:
        await quick.queue("solo-5k")
        await quick.expect(GameView)
        await start_table(host, (await host.host("pairs", entry=500, hand_limit=1)).id)
        over = await play_out(host)
        await despite("coach_busy", lambda: host.review(over.game))
        await host.api.send("GET", "/status")


async def queue_while_the_wallet_hangs(cluster):
    wallet = cluster.platform_file["pids"]["wallet-1"]
    async with await Client.guest(cluster.url) as player:
        os.kill(wallet, signal.SIGSTOP)
        try:
            # Twice, so that the matchmaker has given up on the first call by the end.
            for _ in range(2):
                with pytest.raises(Refused):
                    await player.queue("pairs-6k")
        finally:
            os.kill(wallet, signal.SIGCONT)


async def pin_queries_to_a_healthy_time(prometheus, instances):
    """Picks a time when all were up, so that a scrape that times out later takes no series away."""
    began = await prometheus.now()
    while True:
        prometheus.query_time, query_time = "", await prometheus.now()
        while len(await prometheus.query(f"timestamp(up) > {query_time}")) < instances:
            await asyncio.sleep(0.2)
        prometheus.query_time = query_time
        # A rate needs two samples of a series, and the first of these may have begun too soon.
        fresh = f"sum_over_time(up[{round(1000 * (query_time - began)) + 1}ms]) >= 3 and up == 1"
        if len(await prometheus.query(fresh)) == instances:
            return


async def test_every_panel_has_something_to_draw(prometheus):
    assert panel_queries()
    for expression, legend in panel_queries():
        assert await missing_from(prometheus, expression, legend) == []
        series = await prometheus.query(expression)
        assert series, expression
        assert set(re.findall(r"{{(\w+)}}", legend)) <= series[0].keys(), expression


async def test_every_alert_finds_its_series(prometheus):
    for rule in alerts().values():
        assert await missing_from(prometheus, rule["expr"], rule["annotations"]["summary"]) == []


async def test_no_alert_about_chips_or_lost_services_fires_on_a_healthy_platform(prometheus):
    for name in ("ServiceDown", "ShardsUnowned", "AuditDrift", "GamesSetAside"):
        assert await prometheus.query(alerts()[f"Spades{name}"]["expr"]) == []


@pytest.mark.parametrize("service", autoscalers())
async def test_each_autoscaler_gets_one_number(prometheus, service):
    [trigger] = autoscalers()[service]["triggers"]
    assert await missing_from(prometheus, trigger["metadata"]["query"]) == []
    assert await prometheus.query(trigger["metadata"]["query"]) == [{}]


async def test_the_reference_lists_exactly_the_metrics_that_are_served(prometheus):
    served = {name for name in await prometheus.get("metadata") if name.startswith("spades_")}
    page = (ROOT / "docs/monitoring.md").read_text()
    assert set(re.findall(r"^\| `(spades_\w+)` \|", page, re.MULTILINE)) == served


@pytest.mark.parametrize(
    ("expression", "caption", "missing"),
    [
        ("sum(spades_shard) < 256", "", "spades_shard"),
        ("spades_shards > 0 and sum(rate(spade_steps_total[5m]))", "", "spade_steps_total"),
        ("sum by (kinds) (spades_steps_total)", "", "spades_steps_total by kinds"),
        ('absent(spades_healthy{service="loby"})', "", 'spades_healthy{service="loby"}'),
        ('spades_healthy{service=~"lobby|walet"}', "", 'spades_healthy{service=~"walet"}'),
        ('spades_healthy{servce!="bots"}', "", 'spades_healthy{servce="bots"}'),
        ("spades_games", "{{game}} {{mod}}", "spades_games by mod"),
        ("up == 0", "No {{ $labels.servce }}", "up by servce"),
    ],
)
async def test_a_misspelling_is_caught(prometheus, expression, caption, missing):
    assert await missing_from(prometheus, expression, caption) == [missing]
