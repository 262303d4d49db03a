"""The CPU and memory of a local cluster's processes, NATS and PostgreSQL included."""

import contextlib
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

import psutil

from spades_cluster.cluster import Cluster


@dataclass(frozen=True)
class ResourceUsage:
    """By kind of process. Memory is resident size, or for PostgreSQL's processes, proportional."""

    cpu_seconds: dict[str, float]
    kib: dict[str, float]

    @classmethod
    def of(cls, cluster: Cluster) -> "ResourceUsage":
        usage = cls(defaultdict(float), defaultdict(float))
        for child in cluster.processes:
            kind, parent = child.name.partition("-")[0], psutil.Process(child.pid)
            for process in (parent, *parent.children()):
                with contextlib.suppress(psutil.NoSuchProcess):
                    cpu = process.cpu_times()
                    usage.cpu_seconds[kind] += sum(cpu[:4])  # With children that have ended.
                    is_shared = child is cluster.postgres
                    size = (
                        process.memory_full_info().pss if is_shared else process.memory_info().rss
                    )
                    usage.kib[kind] += size // 1024
        return usage

    def cpu_us_each(self, earlier: "ResourceUsage", count: float) -> dict[str, int]:
        return _differences(self.cpu_seconds, earlier.cpu_seconds, 1e6 / count)

    def cpu_ms_each(self, earlier: "ResourceUsage", count: float) -> dict[str, float]:
        return {kind: round(us / 1000, 1) for kind, us in self.cpu_us_each(earlier, count).items()}

    def kib_each(self, earlier: "ResourceUsage", count: float) -> dict[str, int]:
        return _differences(self.kib, earlier.kib, 1 / count)


def _differences(
    now: Mapping[str, float], before: Mapping[str, float], scale: float
) -> dict[str, int]:
    shares = {kind: (now[kind] - before[kind]) * scale for kind in now}
    return {kind: round(share) for kind, share in (shares | {"all": sum(shares.values())}).items()}
