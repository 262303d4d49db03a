"""Wires the engine together."""

import asyncio
from functools import partial

from spades_engine.ended.cache import EndedGameCache
from spades_engine.ended.reviews import Reviews
from spades_engine.game.bot_client import BotClient
from spades_engine.game.experts_hands import ExpertsHands
from spades_engine.game.finish_or_void import GameEnder
from spades_engine.game.game_loop import GameLoop
from spades_engine.game.hints import Hints
from spades_engine.game.inbox import Inbox
from spades_engine.game.missed_turns import TimeoutJudge
from spades_engine.game.publisher import Publisher
from spades_engine.game.runner import GameRunner
from spades_engine.game.seed_countdown import SeedCountdown
from spades_engine.game.time_reserves import TimeReserves
from spades_engine.game.turn_deadlines import TurnClock
from spades_engine.game.turn_timer import TurnTimer
from spades_engine.game_state import GameState
from spades_engine.metrics import EngineMetrics
from spades_engine.ownership.failure_detector import PING_SECONDS, FailureDetector
from spades_engine.ownership.leases import RENEW_SECONDS, Leases
from spades_engine.ownership.owned_shards import Shards
from spades_engine.ownership.rebalancer import Rebalancer
from spades_engine.ownership.sweeper import Sweeper
from spades_engine.rpc import EngineRpc
from spades_engine.store.games import GameStore
from spades_engine.store.loading import Replayer
from spades_engine.store.outbox import Outbox
from spades_engine.store.packing import LogPacker
from spades_engine.store.shared_seeds import SharedSeeds
from spades_engine.store.step_log import Fence, StepLog
from spades_proto import subjects
from spades_proto.v2.engine_pb2_grpc import add_EngineServiceServicer_to_server
from spades_runtime.lifecycle.open_database import open_database
from spades_runtime.lifecycle.service import Service
from spades_runtime.tasks import until_available

_SWEEP_SECONDS, _CLEAN_UP_SECONDS = 1, 5


async def start(service: Service) -> None:
    database = await open_database(service)
    bus, clock, tasks, pace = service.bus, service.clock, service.tasks, service.settings.pace
    metrics, leases, publisher = EngineMetrics(service.registry), Leases(database), Publisher(bus)
    shared_seeds, step_log = SharedSeeds(database, clock), StepLog(database, tasks, metrics)
    games = GameStore(database, shared_seeds, clock, tasks)
    outbox, replayer = Outbox(database, bus, clock, metrics), Replayer()
    ended, ender = EndedGameCache(games, replayer), GameEnder(games, outbox, publisher, metrics)
    bots = BotClient(bus, metrics)

    def lease_is_current() -> bool:
        return leases.are_current

    def new_live_game(state: GameState, fence: Fence, inbox: Inbox) -> GameLoop:
        setup = state.info.setup
        reserves = TimeReserves(setup.turn_seconds) if setup.tournament else None
        turn_clock = TurnClock(clock, pace, setup.turn_seconds, state.game, reserves)
        timeouts = TimeoutJudge(state.info.id, bus, clock, turn_clock)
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

    new_runner = partial(
        GameRunner,
        new_countdown=partial(
            SeedCountdown,
            step_log=step_log,
            publisher=publisher,
            clock=clock,
            tasks=tasks,
            pace=pace,
        ),
        new_live_game=new_live_game,
        games=games,
        replayer=replayer,
        ended=ended,
        ender=ender,
        publisher=publisher,
        tasks=tasks,
        metrics=metrics,
    )
    shards = Shards(new_runner, leases, bus, clock)
    rebalancer = Rebalancer(shards, leases, bus, metrics)
    sweeper = Sweeper(shards, leases, rebalancer, games, replayer, metrics)
    detector, renewal_due = FailureDetector(bus, leases), asyncio.Event()

    async def on_shards_freed(_: object) -> None:
        renewal_due.set()

    async def resend_results() -> None:
        await outbox.resend(leases.shards)

    await service.subscribe(subjects.engine_ping(leases.id), detector.answer)
    await until_available(rebalancer.renew)
    bus.on_disconnect.append(renewal_due.set)
    bus.on_reconnect += [shards.interrupt, detector.reset, renewal_due.set]
    service.health_checks.append(leases.check_current)
    await service.subscribe(subjects.SHARDS_FREED, on_shards_freed)
    tasks.every(RENEW_SECONDS, rebalancer.renew, or_when=renewal_due)
    tasks.every(PING_SECONDS, detector.ping)
    tasks.every(_SWEEP_SECONDS, sweeper.sweep, or_when=shards.added)
    tasks.every(_SWEEP_SECONDS, sweeper.rescue, or_when=sweeper.rescue_due)
    tasks.every(_SWEEP_SECONDS, resend_results)
    tasks.every(_CLEAN_UP_SECONDS, LogPacker(database, clock).pack_ended_games)
    tasks.every(_CLEAN_UP_SECONDS, leases.delete_dead_instances)
    rpc = EngineRpc(
        games,
        ended,
        Reviews(database, bus, clock),
        ender,
        publisher,
        shared_seeds,
        ExpertsHands(shared_seeds, bots),
    )
    await service.serve_rpc((add_EngineServiceServicer_to_server, rpc))
    service.on_drain.push_async_callback(rebalancer.leave)
