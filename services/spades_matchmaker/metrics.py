from prometheus_client import CollectorRegistry

from spades_runtime.metrics import Metrics


class MatchmakerMetrics(Metrics):
    def __init__(self, registry: CollectorRegistry) -> None:
        super().__init__(registry)
        self.waiting = self._gauge("tickets_waiting", "Players in a queue, up to 500.")
        self.seats = self._counter("quick_seats", "Seats filled in quick games.", "occupant")
        self.wait_seconds = self._histogram(
            "time_to_seat_seconds", "From ticket to game.", buckets=(0.5, 1, 2, 5, 10, 15, 30, 60)
        )
