"""Wires the engine together."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from spades_engine.ended.cache import EndedGameCache
from spades_engine.ended.reviews import Reviews
from spades_engine.game.bot_client import BotClient
from spades_engine.game.experts_hands import ExpertsHands
from spades_engine.game.game_ender import GameEnder
from spades_engine.game.game_loop import GameLoop
from spades_engine.game.hints import Hints
from spades_engine.game.inbox import Inbox
from spades_engine.game.missed_turns import MissedTurnJudge
from spades_engine.game.publisher import Publisher
from spades_engine.game.runner import GameRunner
from spades_engine.game.seed_countdown import SeedCountdown
from spades_engine.game.time_reserves import TimeReserves
from spades_engine.game.turn_clock import TurnClock
from spades_engine.game.turn_timer import TurnTimer
from spades_engine.game_state import GameState
from spades_engine.metrics import EngineMetrics
from spades_engine.ownership.failure_detector import PING_SECONDS, FailureDetector
from spades_engine.ownership.leases import RENEW_SECONDS, Leases
from spades_engine.ownership.owned_shards import Shards
from spades_engine.ownership.rebalancer import Rebalancer
from spades_engine.ownership.sweeper import Sweeper
from spades_engine.partitions import Partition, Partitions
from spades_engine.rpc import EngineRpc
from spades_engine.store.games import GameStore
from spades_engine.store.loading import Replayer
from spades_engine.store.outbox import Outbox
from spades_engine.store.packing import LogPacker
from spades_engine.store.shard_ranges import check_shards, shards_of
from spades_engine.store.shared_seeds import SharedSeeds
from spades_engine.store.step_log import Fence, StepLog
from spades_proto import subjects
from spades_proto.v2.engine_pb2_grpc import add_EngineServiceServicer_to_server
from spades_runtime.db.database import Database
from spades_runtime.lifecycle.open_database import connect_database
from spades_runtime.lifecycle.service import Service
from spades_runtime.tasks import until_available

_SWEEP_SECONDS, _CLEAN_UP_SECONDS = 1, 5


async def start(service: Service) -> None:
    urls = service.settings.engine_database_urls
    databases = [await connect_database(service, url) for url in urls]
    for number, database in enumerate(databases):
        await until_available(partial(check_shards, database, shards_of(number, len(urls))))
    metrics, publisher = EngineMetrics(service.registry), Publisher(service.bus)
    shared_seeds, replayer = SharedSeeds(databases[0], service.clock), Replayer()
    bots, leaving = BotClient(service.bus, metrics), list[Callable[[], Awaitable[None]]]()

    async def start_partition(number: int, database: Database) -> Partition:
        bus, clock, tasks = service.bus, service.clock, service.tasks
        leases = Leases(database, len(shards_of(number, len(databases))))
        games = GameStore(database, shared_seeds, clock, tasks)
        outbox = Outbox(database, bus, clock, tasks, metrics)
        ended, ender = EndedGameCache(games, replayer), GameEnder(games, outbox, publisher, metrics)
        partition = Partition(database, leases, games, ender, ended, Reviews(database, bus, clock))
        new_runner = _runner_factory(service, partition, outbox, replayer, bots, metrics)
        rebalancer = await _run_shards(service, partition, new_runner, replayer, metrics)
        leaving.append(rebalancer.leave)
        tasks.every(_SWEEP_SECONDS, partial(outbox.resend, leases.shards))
        tasks.every(_CLEAN_UP_SECONDS, LogPacker(database, clock).pack_ended_games)
        return partition

    async def leave() -> None:
        await asyncio.gather(*(leave_one() for leave_one in leaving))

    partitions = Partitions([await start_partition(*each) for each in enumerate(databases)])
    service.health_checks.append(partitions.check_health)
    experts_hands = ExpertsHands(shared_seeds, bots)
    rpc = EngineRpc(partitions, publisher, shared_seeds, experts_hands, lambda: service.is_healthy)
    await service.serve_rpc((add_EngineServiceServicer_to_server, rpc))
    service.on_drain.push_async_callback(leave)


def _runner_factory(
    service: Service,
    partition: Partition,
    outbox: Outbox,
    replayer: Replayer,
    bots: BotClient,
    metrics: EngineMetrics,
) -> Callable[[str, Fence], GameRunner]:
    bus, clock, tasks, pace = service.bus, service.clock, service.tasks, service.settings.pace
    games, leases, publisher = partition.games, partition.leases, Publisher(bus)
    step_log = StepLog(partition.database, tasks, metrics)

    def lease_is_current() -> bool:
        return leases.are_current

    def new_game_loop(state: GameState, fence: Fence, inbox: Inbox) -> GameLoop:
        setup = state.info.setup
        reserves = TimeReserves(setup.turn_seconds) if setup.tournament else None
        turn_clock = TurnClock(clock, pace, setup.turn_seconds, state.game, reserves)
        timeouts = MissedTurnJudge(state.info.id, bus, clock, turn_clock)
        if setup.tournament and state.game.turn == 0:
            timeouts.expect(state.seats_by_player)
        return GameLoop(
            state,
            fence,
            inbox,
            turn_clock=turn_clock,
            timer=TurnTimer(inbox, turn_clock, timeouts, bots, clock, tasks),
            timeouts=timeouts,
            hints=Hints(bots, publisher, tasks),
            lease_is_current=lease_is_current,
            games=games,
            step_log=step_log,
            outbox=outbox,
            publisher=publisher,
            clock=clock,
            tasks=tasks,
            metrics=metrics,
        )

    return partial(
        GameRunner,
        new_countdown=partial(
            SeedCountdown,
            step_log=step_log,
            publisher=publisher,
            clock=clock,
            tasks=tasks,
            pace=pace,
        ),
        new_game_loop=new_game_loop,
        games=games,
        replayer=replayer,
        ended=partition.ended,
        ender=partition.ender,
        publisher=publisher,
        tasks=tasks,
        metrics=metrics,
    )


async def _run_shards(
    service: Service,
    partition: Partition,
    new_runner: Callable[[str, Fence], GameRunner],
    replayer: Replayer,
    metrics: EngineMetrics,
) -> Rebalancer:
    """Takes a share of the partition's shards, and runs their games."""
    bus, clock, tasks = service.bus, service.clock, service.tasks
    games, leases = partition.games, partition.leases
    shards = Shards(new_runner, leases, bus, clock)
    rebalancer = Rebalancer(shards, leases, bus, metrics)
    sweeper = Sweeper(shards, leases, rebalancer, games, replayer, metrics)
    detector, renewal_due = FailureDetector(bus, leases), asyncio.Event()

    async def on_shards_freed(_: object) -> None:
        renewal_due.set()

    await service.subscribe(subjects.engine_ping(leases.id), detector.answer)
    await until_available(rebalancer.renew)
    bus.on_disconnect.append(renewal_due.set)
    bus.on_reconnect += [shards.interrupt, detector.reset, renewal_due.set]
    await service.subscribe(subjects.SHARDS_FREED, on_shards_freed)
    tasks.every(RENEW_SECONDS, rebalancer.renew, or_when=renewal_due)
    tasks.every(PING_SECONDS, detector.ping)
    tasks.every(_SWEEP_SECONDS, sweeper.sweep, or_when=shards.added)
    tasks.every(_SWEEP_SECONDS, sweeper.rescue, or_when=sweeper.rescue_due)
    tasks.every(_CLEAN_UP_SECONDS, leases.delete_dead_instances)
    return rebalancer
