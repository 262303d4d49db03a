from prometheus_client import CollectorRegistry

from spades_runtime.metrics import Metrics


class GatewayMetrics(Metrics):
    def __init__(self, registry: CollectorRegistry) -> None:
        super().__init__(registry)
        self.request_seconds = self._histogram("http_seconds", "HTTP requests.", "route", "status")
        self.sockets = self._gauge("sockets", "Open WebSockets.")
        self.spectators = self._gauge("spectators", "Sockets that are watching a game.")
        self.sockets_closed = self._counter("sockets_closed", "WebSockets closed.", "reason")
        self.view_requests = self._counter("view_requests", "Views asked of the engine.")
