from prometheus_client import CollectorRegistry

from spades_runtime.metrics import Metrics


class BotMetrics(Metrics):
    def __init__(self, registry: CollectorRegistry) -> None:
        super().__init__(registry)
        self.decision_seconds = self._histogram("bot_decision_seconds", "Thinking.", "level")
        self.queue_seconds = self._histogram("bot_queue_delay_seconds", "Waiting to think.")
        self.backlog_seconds = self._counter(
            "bot_backlog_seconds", "Time that decisions have spent here, waiting or being made."
        )
        self.cut_short = self._counter("bot_decisions_cut_short", "Searches that load cut short.")
        self.reviews = self._counter("coach_hands", "Hands given to the coach.", "outcome")
