from prometheus_client import CollectorRegistry

from spades_runtime.metrics import Metrics


class LobbyMetrics(Metrics):
    def __init__(self, registry: CollectorRegistry) -> None:
        super().__init__(registry)
        self.starts = self._counter("game_starts", "Attempts to start a game.", "outcome")
        self.open_tables = self._gauge("open_tables", "Hosted tables that are between games.")
