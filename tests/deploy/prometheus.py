"""A real Prometheus on loopback."""

import contextlib

import httpx
import yaml

from spades_cluster.child_process import ChildProcess
from spades_cluster.find_program import find_program
from spades_cluster.ports_and_urls import free_port
from tests.deploy.monitoring_files import ALERTS


class Prometheus:
    def __init__(self, http):
        self._http = http
        self.query_time = ""
        """The time that queries are about; the present if it is empty."""

    async def now(self):
        return (await self.get("query", query="time()"))["result"][0]

    async def get(self, path, **parameters):
        reply = await self._http.get(f"/api/v1/{path}", params=parameters)
        assert reply.is_success, f"{parameters}: {reply.text}"
        return reply.json()["data"]

    async def query(self, expression):
        """The labels of each series in the answer."""
        answer = await self.get("query", query=expression, time=self.query_time)
        return [each["metric"] for each in answer["result"]]

    async def value(self, expression):
        """The one number in the answer, or None if the answer is empty."""
        answer = await self.get("query", query=expression, time=self.query_time)
        [number] = [float(each["value"][1]) for each in answer["result"]] or [None]
        return number

    async def is_ready(self):
        with contextlib.suppress(httpx.TransportError):
            return (await self._http.get("/-/ready")).is_success
        return False


@contextlib.asynccontextmanager
async def scraping(folder, job, program=None):
    config, address = folder / "prometheus.yaml", f"127.0.0.1:{free_port()}"
    intervals = {"scrape_interval": "2s", "evaluation_interval": "2s"}
    config.write_text(
        yaml.safe_dump({"global": intervals, "rule_files": [str(ALERTS)], "scrape_configs": [job]})
    )
    command = [
        program or find_program("prometheus", "prometheus", "PATH"),
        f"--config.file={config}",
        f"--storage.tsdb.path={folder / 'samples'}",
        f"--web.listen-address={address}",
    ]
    async with httpx.AsyncClient(base_url=f"http://{address}", trust_env=False, timeout=60) as http:
        prometheus = Prometheus(http)
        process = ChildProcess(
            "prometheus", command, folder / "prometheus.log", prometheus.is_ready
        )
        try:
            await process.start()
            yield prometheus
        finally:
            await process.stop()
