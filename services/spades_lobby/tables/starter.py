"""Takes a claimed start to a running game, or back to nothing. Any lobby can take up any step.

Each step is idempotent on the game's id, and the row moves by compare-and-set.
"""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Collection

from sqlmodel import col, delete, func, select, update

from spades_api.start_obstacles import Obstacle
from spades_api.tables import TableState
from spades_lobby.metrics import LobbyMetrics
from spades_lobby.tables.attendance import who_is_connected
from spades_lobby.tables.claims import RESUME_AFTER_MS, advance_start
from spades_lobby.tables.floor import Change, Floor
from spades_lobby.tables.maintenance import maintenance_notice
from spades_lobby.tables.models import Seat, Start, StartState
from spades_proto.stubs import Engine, Wallet
from spades_proto.v2.bus_pb2 import PlayerMessage
from spades_proto.v2.engine_pb2 import CreateGameRequest
from spades_proto.v2.player_pb2 import Player
from spades_proto.v2.wallet_pb2 import CancelRequest, HoldRequest
from spades_runtime.batching import Batcher
from spades_runtime.errors import Conflict, Unavailable
from spades_runtime.logs import log
from spades_runtime.rpc.client import Peer
from spades_runtime.serialization import to_json, to_message
from spades_runtime.tasks import Tasks

_RESUMED_AT_ONCE = 20


class Starter:
    def __init__(
        self,
        floor: Floor,
        wallet: Wallet,
        engine: Peer,
        check_stakes: Callable[[Start], Awaitable[dict[str, Obstacle]]],
        tasks: Tasks,
        metrics: LobbyMetrics,
    ) -> None:
        self._check_stakes = check_stakes
        self._floor, self._wallet, self._metrics = floor, wallet, metrics
        self._engine, self._is_engine_up = Engine(engine.channel), engine.is_healthy
        self._outlook = Batcher(tasks, self._look_ahead)

    async def carry_on(self, start: Start) -> Start:
        """Raises `Unavailable` if the entries are held but the engine has yet to answer."""
        if start.state == StartState.CLAIMED:
            start = await self._hold(start)
        if start.state == StartState.HELD:
            start = await self._create_game(start)
        if start.state == StartState.ABORTED and start.resume_ms:
            with contextlib.suppress(Unavailable):
                await self._refund(start)
        return start

    async def resume_abandoned(self) -> None:
        now_ms = self._floor.clock.epoch_ms()
        # Refunds last: they pile up while the wallet is down, and no seat waits for one.
        due_ms = func.coalesce(Start.strict_resume_ms, Start.resume_ms)
        due = select(Start).where(col(Start.resume_ms).is_not(None), due_ms <= now_ms)
        due = due.order_by(col(Start.state) == StartState.ABORTED, due_ms)
        async with self._floor.database.transaction() as session:
            locking = due.limit(_RESUMED_AT_ONCE).with_for_update(skip_locked=True)
            starts = (await session.exec(locking)).all()
            for start in starts:
                start.resume_at(now_ms + RESUME_AFTER_MS)
        await asyncio.gather(*map(self.carry_on, starts))

    async def unfinished(self, game_ids: Collection[str]) -> list[str]:
        these = col(Start.game_id).in_(list(game_ids)), col(Start.resume_ms).is_not(None)
        async with self._floor.database.statements() as session:
            return list(await session.exec(select(Start.game_id).where(*these)))

    async def _hold(self, start: Start) -> Start:
        is_stopped, is_engine_up = await self._outlook.submit(None)
        if is_stopped:
            return await self._abort(start, dict.fromkeys(start.human_ids, Obstacle.MAINTENANCE))
        # Once the entries are held there is no way back, so first see that the game can follow.
        if not is_engine_up:
            return await self._abort(start, {})
        try:
            obstacles = (
                await self._check_stakes(start)
                or await self._absentees(start)
                or await self._take_entries(start)
            )
        except (Unavailable, Conflict):
            return await self._abort(start, {})
        if obstacles:
            return await self._abort(start, obstacles)
        claimed = col(Start.game_id) == start.game_id, col(Start.state) == StartState.CLAIMED
        async with self._floor.database.statements() as session:
            holding = update(Start).where(*claimed).values(state=StartState.HELD)
            moved = await session.scalar(holding.returning(Start))
            return moved or await session.get_one(Start, start.game_id)

    async def _look_ahead(self, starts: list[None]) -> list[tuple[bool, bool]]:
        """Whether games are stopped, and whether an engine is up: one look for all who wait."""
        is_stopped = bool(await maintenance_notice(self._floor.database))
        return [(is_stopped, await self._is_engine_up())] * len(starts)

    async def _absentees(self, start: Start) -> dict[str, Obstacle]:
        connected = await who_is_connected(self._floor.bus, start.human_ids)
        if not self._floor.bus.is_connected:
            raise Unavailable.of("bus")
        # One whose gateway doesn't answer counts as absent, so that the rest can play.
        return {each: Obstacle.NOT_CONNECTED for each in start.human_ids if not connected.get(each)}

    async def _take_entries(self, start: Start) -> dict[str, Obstacle]:
        request = HoldRequest(
            game_id=start.game_id,
            terms_json=to_json(start.whole_setup.terms),
            player_ids=["" if player.bot else player.id for player in start.players],
        )
        held = await self._wallet.Hold(request)
        return dict.fromkeys(held.short_player_ids, Obstacle.NOT_ENOUGH_CHIPS)

    async def _create_game(self, start: Start) -> Start:
        setup_json, is_for_any_engine = start.setup_json, start.whole_setup.fits_format_1
        await self._engine.CreateGame(
            CreateGameRequest(
                game_id=start.game_id,
                setup_json=setup_json if is_for_any_engine else "",
                strict_setup_json="" if is_for_any_engine else setup_json,
                players=[to_message(player, Player) for player in start.players],
                queue=start.queue or "",
                table_id=start.table_id or "",
            )
        )
        async with self._floor.change() as change:
            start, moved = await advance_start(change, start, [StartState.HELD], StartState.STARTED)
            if moved:
                await _seat_players(change, start)
        if moved:
            self._metrics.starts.labels("started").inc()
            log.info("game_started", game=start.game_id, queue=start.queue)
        return start

    async def _abort(self, start: Start, obstacles: dict[str, Obstacle]) -> Start:
        async with self._floor.change() as change:
            start, moved = await advance_start(
                change, start, [StartState.CLAIMED], StartState.ABORTED
            )
            if moved:
                start.note_aborted(obstacles, change.now_ms)
                await _unseat_players(change, start)
        if moved:
            self._metrics.starts.labels("aborted").inc()
            log.info("start_aborted", game=start.game_id, obstacles=list(obstacles.values()))
        return start

    async def _refund(self, start: Start) -> None:
        await self._wallet.Cancel(CancelRequest(game_id=start.game_id))
        done = update(Start).where(col(Start.game_id) == start.game_id).values(resume_ms=None)
        async with self._floor.database.statements() as session:
            await session.exec(done)


async def _seat_players(change: Change, start: Start) -> None:
    start.resume_ms, start.listed_ms = None, None if start.setup.private else change.now_ms
    if start.table_id:
        async with change.table(start.table_id) as table:
            table.state = TableState.PLAYING
    claimed = update(Seat).where(col(Seat.game_id) == start.game_id)
    await change.session.exec(claimed.values(playing=True))
    seated = PlayerMessage(seated_in_game_id=start.game_id)
    change.news += [(player_id, seated) for player_id in start.human_ids]


async def _unseat_players(change: Change, start: Start) -> None:
    claimed = col(Seat.game_id) == start.game_id
    if not start.table_id:
        await change.session.exec(delete(Seat).where(claimed))
        return
    await change.session.exec(update(Seat).where(claimed).values(game_id=None))
    async with change.table(start.table_id, Obstacle.NOT_ENOUGH_CHIPS) as table:
        table.reopen()
        for player_id, obstacle in start.obstacles.items():
            if obstacle == Obstacle.NOT_ENOUGH_CHIPS:
                table.remove(player_id)
