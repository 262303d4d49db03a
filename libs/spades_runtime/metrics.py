"""The metrics that every service has. Each service has a registry of its own."""

import asyncio
import time
from collections.abc import Sequence

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    disable_created_metrics,
)

LATENCY_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)
_LAG_PROBE_SECONDS = 0.25

disable_created_metrics()  # type: ignore[no-untyped-call]


class Metrics:
    """Makes metrics named `spades_…` in one registry."""

    def __init__(self, registry: CollectorRegistry) -> None:
        self._registry = registry

    def _counter(self, name: str, meaning: str, *labels: str) -> Counter:
        return Counter(name, meaning, labels, "spades", registry=self._registry)

    def _gauge(self, name: str, meaning: str, *labels: str) -> Gauge:
        return Gauge(name, meaning, labels, "spades", registry=self._registry)

    def _histogram(
        self, name: str, meaning: str, *labels: str, buckets: Sequence[float] = LATENCY_BUCKETS
    ) -> Histogram:
        return Histogram(name, meaning, labels, "spades", registry=self._registry, buckets=buckets)


class RuntimeMetrics(Metrics):
    def __init__(self, registry: CollectorRegistry) -> None:
        super().__init__(registry)
        ProcessCollector(registry=registry)
        self.rpc_seconds = self._histogram("rpc_seconds", "RPCs served.", "method", "status")
        self.job_failures = self._counter("job_failures", "Background jobs that hit a bug.")
        self.healthy = self._gauge("healthy", "1 while the database and the bus answer.")
        self.bus_nodes_apart = self._gauge("bus_nodes_apart", "NATS nodes up but out of reach.")
        self._loop_lag = self._histogram("event_loop_lag_seconds", "How late a timer fires.")

    async def watch_event_loop(self) -> None:
        while True:
            due = time.monotonic() + _LAG_PROBE_SECONDS
            await asyncio.sleep(_LAG_PROBE_SECONDS)
            self._loop_lag.observe(max(0, time.monotonic() - due))
