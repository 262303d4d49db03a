"""Wires a bot worker together."""

from spades_bots.coach import Coach
from spades_bots.metrics import BotMetrics
from spades_bots.worker import Worker
from spades_proto import subjects
from spades_runtime.lifecycle.service import Service

_DRAIN_SECONDS = 2  # Longer than the engine waits for a decision.


async def start(service: Service) -> None:
    metrics = BotMetrics(service.registry)
    worker = Worker(metrics, service.settings.bot_effort)
    coach = Coach(metrics, worker.idle, service.settings.bot_effort)
    service.resources.callback(worker.close)
    service.resources.callback(coach.close)
    await worker.warm_up()
    await service.answer(subjects.BOT_DECISIONS, worker.answer, drain_seconds=_DRAIN_SECONDS)
    await service.answer(subjects.BOT_REVIEWS, coach.answer)
    await service.serve_rpc()
