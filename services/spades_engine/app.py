import asyncio

from spades_engine.archive import Archive
from spades_engine.failure_detector import PING_SECONDS, FailureDetector
from spades_engine.journal import Journal
from spades_engine.leases import RENEW_SECONDS, Leases
from spades_engine.metrics import EngineMetrics
from spades_engine.outbox import Outbox
from spades_engine.reading_room import ReadingRoom
from spades_engine.reviews import Reviews
from spades_engine.rpc import EngineRpc
from spades_engine.saved import Replayer
from spades_engine.shards import Shards
from spades_engine.stand_in import StandIn
from spades_engine.workshop import Workshop
from spades_proto import subjects
from spades_proto.v2.engine_pb2_grpc import add_EngineServiceServicer_to_server
from spades_runtime.lifecycle.open_database import open_database
from spades_runtime.lifecycle.service import Service
from spades_runtime.tasks import until_available

_SWEEP_SECONDS, _TIDY_SECONDS = 1, 5


async def start(service: Service) -> None:
    database = await open_database(service)
    bus, clock, tasks = service.bus, service.clock, service.tasks
    metrics = EngineMetrics(service.registry)
    archive, replayer = Archive(database, clock, tasks), Replayer()
    shop = Workshop(
        bus=bus,
        clock=clock,
        tasks=tasks,
        metrics=metrics,
        archive=archive,
        replayer=replayer,
        reading_room=ReadingRoom(archive, replayer),
        journal=Journal(database, tasks, metrics),
        outbox=Outbox(database, bus, clock, metrics),
        leases=Leases(database),
        stand_in=StandIn(bus, metrics),
        pace=service.settings.pace,
    )
    shards, renewal_due = Shards(shop), asyncio.Event()

    async def hear_of_free_shards(_: object) -> None:
        renewal_due.set()

    detector = FailureDetector(bus, shop.leases)
    await service.subscribe(subjects.engine_ping(shop.leases.id), detector.answer)
    await until_available(shards.renew)
    bus.on_disconnect.append(renewal_due.set)
    bus.on_reconnect += [shards.interrupt, detector.forget, renewal_due.set]
    service.health_checks.append(shards.check_health)
    await service.subscribe(subjects.SHARDS_FREED, hear_of_free_shards)
    tasks.every(RENEW_SECONDS, shards.renew, or_when=renewal_due)
    tasks.every(PING_SECONDS, detector.ping)
    tasks.every(_SWEEP_SECONDS, shards.sweep, or_when=shards.sweep_due)
    tasks.every(_SWEEP_SECONDS, shards.rescue)
    tasks.every(_SWEEP_SECONDS, shards.resend_results)
    tasks.every(_TIDY_SECONDS, shop.archive.pack_ended_games)
    tasks.every(_TIDY_SECONDS, shop.leases.forget_the_dead)
    rpc = EngineRpc(shop, Reviews(database, bus, clock))
    await service.serve_rpc((add_EngineServiceServicer_to_server, rpc))
    service.on_drain.push_async_callback(shards.leave)
