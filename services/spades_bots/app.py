from spades_bots.metrics import BotMetrics
from spades_bots.worker import Worker
from spades_proto import subjects
from spades_runtime.service import Service


async def start(service: Service) -> None:
    worker = Worker(BotMetrics(service.registry), service.settings.bot_effort)
    service.resources.callback(worker.close)
    await worker.warm_up()
    await service.answer(subjects.BOT_DECISIONS, worker.answer)
    await service.serve_rpc()
