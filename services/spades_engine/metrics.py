from collections.abc import Callable, Iterable

from prometheus_client import CollectorRegistry, Gauge

from spades_engine.steps import StepKind
from spades_runtime.metrics import Metrics


class EngineMetrics(Metrics):
    def __init__(self, registry: CollectorRegistry) -> None:
        super().__init__(registry)
        self.games = self._gauge("games", "Running games.", "game", "mode")
        self.games_finished = self._counter("games_finished", "Games played out.", "game", "mode")
        self.set_aside = _combining(
            self._gauge("games_set_aside", "Games whose log can't be replayed."), sum
        )
        steps = self._counter("steps", "Steps committed to games' logs.", "kind")
        self.steps = {kind: steps.labels(kind) for kind in StepKind}
        self.steps_refused = self._counter("steps_refused", "Writes that the fence refused.")
        self.move_seconds = self._histogram("move_seconds", "From hearing a move to telling it.")
        self.commit_seconds = self._histogram("commit_seconds", "One batch of steps to disk.")
        self.shards = _combining(self._gauge("shards", "Shards owned."), sum)
        self.takeovers = self._counter("shard_takeovers", "Shards taken up.")
        self.bot_fallbacks = self._counter("bot_fallbacks", "Decisions that no worker answered.")
        oldest = self._gauge(
            "oldest_result_age_seconds", "Age of the oldest result that is not yet confirmed."
        )
        self.oldest_result_age = _combining(oldest, max)


def _combining(
    gauge: Gauge, combine: Callable[[Iterable[float]], float]
) -> list[Callable[[], float]]:
    """Each partition adds a reading to the list, and the gauge shows them combined."""
    readings: list[Callable[[], float]] = []
    gauge.set_function(lambda: combine([0, *(read() for read in readings)]))
    return readings
