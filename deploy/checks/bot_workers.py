"""Bot workers that come and go as a Deployment's pods do, and the list that Prometheus follows."""

import functools
import json

from spades_cluster.child_process import ChildProcess, responds_ok
from spades_cluster.ports_and_urls import free_port
from tests.support.processes import SPADES, environment


class BotWorkers:
    def __init__(self, cluster, http, folder):
        self._cluster, self._http, self._folder = cluster, http, folder
        self.targets_file = folder / "targets.json"
        self._ops_ports, self._started = {}, 0

    async def scale_to(self, count):
        while len(self._ops_ports) < count:
            self._launch()
        while len(self._ops_ports) > count:
            newest, _ = self._ops_ports.popitem()
            await newest.stop()
        self._list_targets()

    async def count_ready(self):
        return sum([await worker.is_ready() for worker in self._ops_ports])

    def _launch(self):
        self._started += 1
        name, ops_port = f"bots-{self._started}", free_port()
        settings = self._cluster.connection_settings | {
            "rpc_port": free_port(),
            "ops_port": ops_port,
        }
        variables = {f"SPADES_{key.upper()}": str(value) for key, value in settings.items()}
        worker = ChildProcess(
            name,
            [SPADES, "serve", "bots"],
            self._folder / f"{name}.log",
            functools.partial(responds_ok, self._http, f"http://127.0.0.1:{ops_port}/readyz"),
            # An empty cache, as in a new pod, so that it has to compile the search.
            environment(**variables, NUMBA_CACHE_DIR=str(self._folder / name)),
        )
        worker.launch()
        self._ops_ports[worker] = ops_port

    def _list_targets(self):
        others = [each for group in self._cluster.instances.values() for each in group]
        targets = [
            {
                "targets": [f"127.0.0.1:{port}"],
                "labels": {"service": process.name.partition("-")[0], "instance": process.name},
            }
            for process, port in (
                {it.process: it.ops_port for it in others} | self._ops_ports
            ).items()
        ]
        draft = self.targets_file.with_suffix(".new")
        draft.write_text(json.dumps(targets))
        draft.replace(self.targets_file)
