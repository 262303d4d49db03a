"""Takes a claimed start to a running game, or back to nothing. Any lobby can take up any step.

Each step is idempotent on the game's id, and the row moves by compare-and-set. The starts that
reach a step together share its call or its transaction.
"""

import asyncio
import contextlib
from collections.abc import Collection, Sequence

from sqlmodel import col, select, update

from spades_api.setup import Setup
from spades_api.start_obstacles import Obstacle
from spades_lobby.games.hooks import GameHooks
from spades_lobby.games.models import Start, StartState
from spades_lobby.games.seats import mark_playing, release_seats
from spades_lobby.games.start_game import RESUME_AFTER_MS, lock_start, lock_starts
from spades_lobby.games.unit_of_work import UnitOfWork, UnitsOfWork
from spades_lobby.metrics import LobbyMetrics
from spades_proto.stubs import Engine, Wallet
from spades_proto.v2.bus_pb2 import PlayerMessage
from spades_proto.v2.engine_pb2 import (
    CreateGamesRequest,
    CreateGamesResponse,
    Origin,
    SeatPlayerRequest,
)
from spades_proto.v2.player_pb2 import Player
from spades_proto.v2.wallet_pb2 import CancelRequest, HoldRequest, HoldResponse
from spades_runtime.batching import Batcher
from spades_runtime.clock import Clock
from spades_runtime.db.column_types import NOW_MS
from spades_runtime.db.database import Database
from spades_runtime.errors import Conflict, Forbidden, Unavailable
from spades_runtime.logs import log
from spades_runtime.rpc.messages import to_message
from spades_runtime.rpc.refusals import raise_if_refused
from spades_runtime.serialization import from_json_strictly, to_json
from spades_runtime.tasks import Tasks
from spades_runtime.tracing.roots import trace_start
from spades_runtime.tracing.spans import child_span

_RESUMED_AT_ONCE = 20
_ABANDONED = (
    select(Start.game_id)
    .where(col(Start.resume_ms) <= NOW_MS)
    # Refunds last: they pile up while the wallet is down, and no seat waits for one.
    .order_by(col(Start.state) == StartState.ABORTED, col(Start.resume_ms))
    .limit(_RESUMED_AT_ONCE)
    .with_for_update(skip_locked=True)
)
_TAKE_UP = (
    update(Start)
    .where(col(Start.game_id).in_(_ABANDONED))
    .values(resume_ms=NOW_MS + RESUME_AFTER_MS)
    .returning(Start)
    .execution_options(synchronize_session=False)
)


class StartSteps:
    def __init__(
        self,
        database: Database,
        units: UnitsOfWork,
        clock: Clock,
        wallet: Wallet,
        engine: Engine,
        hooks: Sequence[GameHooks],
        tasks: Tasks,
        metrics: LobbyMetrics,
    ) -> None:
        self._database, self._units, self._clock = database, units, clock
        self._wallet, self._engine, self._hooks, self._metrics = wallet, engine, hooks, metrics
        self._holds = Batcher(tasks, self._ask_wallet)
        self._held = Batcher(tasks, self._mark_held)
        self._creations = Batcher(tasks, self._ask_engine)
        self._started = Batcher(tasks, self._mark_started)

    async def run(self, start: Start) -> Start:
        """Raises `Unavailable` if the entries are held but the engine has yet to answer."""
        with trace_start("start", start.game_id, {"spades.origin": str(start.origin_kind)}) as span:
            start = await self._take_steps(start)
            span.set({"spades.start.state": str(start.state)})
        return start

    async def _take_steps(self, start: Start) -> Start:
        if start.state == StartState.CLAIMED:
            start = await self._hold(start)
        if start.state == StartState.HELD:
            start = await self._create_game(start)
        if start.state == StartState.STARTED and start.resume_ms:
            await self._seat_latecomers(start)
        if start.state == StartState.ABORTED and start.resume_ms:
            with contextlib.suppress(Unavailable):
                await self._refund(start)
        return start

    async def resume_abandoned(self) -> None:
        async with self._database.statements() as session:
            taken = await session.exec(_TAKE_UP, params={"now_ms": self._clock.epoch_ms()})
        await asyncio.gather(*map(self.run, taken.scalars()))

    async def unfinished(self, game_ids: Collection[str]) -> list[str]:
        these = col(Start.game_id).in_(list(game_ids)), col(Start.resume_ms).is_not(None)
        async with self._database.statements() as session:
            return list(await session.exec(select(Start.game_id).where(*these)))

    async def _hold(self, start: Start) -> Start:
        try:
            obstacles = await self._find_obstacles(start) or await self._take_entries(start)
        except (Unavailable, Conflict) as refusal:
            log.info("start_failed", game=start.game_id, reason=refusal.message)
            return await self._abort(start, {})
        if obstacles:
            return await self._abort(start, obstacles)
        return await self._held.submit(start.game_id)

    async def _find_obstacles(self, start: Start) -> dict[str, Obstacle]:
        with child_span("find obstacles"):
            for hooks in self._hooks:
                if obstacles := await hooks.find_obstacles(start):
                    return obstacles
        return {}

    async def _take_entries(self, start: Start) -> dict[str, Obstacle]:
        item = HoldRequest.Item(
            game_id=start.game_id,
            terms_json=to_json(from_json_strictly(start.setup_json, Setup).terms),
            player_ids=["" if player.bot else player.id for player in start.players],
        )
        held = await self._holds.submit(item)
        raise_if_refused(held.refusal)
        return dict.fromkeys(held.short_player_ids, Obstacle.NOT_ENOUGH_CHIPS)

    async def _ask_wallet(self, items: list[HoldRequest.Item]) -> Sequence[HoldResponse.Result]:
        return (await self._wallet.Hold(HoldRequest(items=items))).results

    async def _mark_held(self, game_ids: list[str]) -> list[Start]:
        claimed = select(Start.game_id).where(
            col(Start.game_id).in_(game_ids), Start.state == StartState.CLAIMED
        )
        in_order = claimed.order_by(Start.game_id).with_for_update()
        holding = (
            update(Start).where(col(Start.game_id).in_(in_order)).values(state=StartState.HELD)
        )
        async with self._database.statements() as session:
            moved = {it.game_id: it for [it] in await session.exec(holding.returning(Start))}
            return [moved.get(it) or await session.get_one(Start, it) for it in game_ids]

    async def _create_game(self, start: Start) -> Start:
        item = CreateGamesRequest.Item(
            game_id=start.game_id,
            setup_json=start.setup_json,
            players=[to_message(player, Player) for player in start.players],
            origin=to_message(start.origin, Origin),
        )
        raise_if_refused((await self._creations.submit(item)).refusal)
        return await self._started.submit(start.game_id)

    async def _ask_engine(
        self, items: list[CreateGamesRequest.Item]
    ) -> Sequence[CreateGamesResponse.Result]:
        return (await self._engine.CreateGames(CreateGamesRequest(items=items))).results

    async def _mark_started(self, game_ids: list[str]) -> list[Start]:
        async with self._units.begin() as work:
            starts = await lock_starts(work, game_ids)
            held = [start for start in starts.values() if start.state == StartState.HELD]
            for start in held:
                await self._seat_players(work, start)
            await mark_playing(work.session, [start.game_id for start in held])
        for start in held:
            self._metrics.starts.labels("started").inc()
            log.info("game_started", game=start.game_id, queue=start.origin.queue)
        return [starts[game_id] for game_id in game_ids]

    async def _seat_players(self, work: UnitOfWork, start: Start) -> None:
        start.state, start.resume_ms = StartState.STARTED, None
        start.listed_ms = None if start.setup.private else work.now_ms
        for hooks in self._hooks:
            await hooks.started(work, start)
        for player_id in start.human_ids:
            work.send_to_player(player_id, PlayerMessage(seated_in_game_id=start.game_id))

    async def _seat_latecomers(self, start: Start) -> None:
        """The engine is told of everyone, and ignores those whom it has."""
        try:
            for seat, player in enumerate(start.players):
                if not player.bot:
                    message = to_message(player, Player)
                    await self._engine.SeatPlayer(
                        SeatPlayerRequest(game_id=start.game_id, seat=seat, player=message)
                    )
        except Forbidden:  # The game is over, and its result will free the seats.
            return
        async with self._units.begin() as work:
            now = await lock_start(work, start.game_id)
            if now.state == StartState.STARTED and now.human_ids == start.human_ids:
                now.resume_ms = None
                for player_id in await mark_playing(work.session, [start.game_id]):
                    work.send_to_player(player_id, PlayerMessage(seated_in_game_id=start.game_id))

    async def _abort(self, start: Start, obstacles: dict[str, Obstacle]) -> Start:
        async with self._units.begin() as work:
            start = await lock_start(work, start.game_id)
            if start.state != StartState.CLAIMED:
                return start
            await release_seats(work.session, start.game_id)
            for hooks in self._hooks:
                await hooks.aborted(work, start, obstacles)
            start.mark_aborted(obstacles, work.now_ms)
        self._metrics.starts.labels("aborted").inc()
        log.info("start_aborted", game=start.game_id, obstacles=list(obstacles.values()))
        return start

    async def _refund(self, start: Start) -> None:
        await self._wallet.Cancel(CancelRequest(game_id=start.game_id))
        done = update(Start).where(col(Start.game_id) == start.game_id).values(resume_ms=None)
        async with self._database.statements() as session:
            await session.exec(done)
