"""Takes a claimed start to a running game, or back to nothing. Any lobby can take up any step.

Each step is idempotent on the game's id, and the row moves by compare-and-set.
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
from spades_lobby.games.start_game import RESUME_AFTER_MS, lock_start
from spades_lobby.games.unit_of_work import UnitOfWork, UnitsOfWork
from spades_lobby.metrics import LobbyMetrics
from spades_proto.stubs import Engine, Wallet
from spades_proto.v2.bus_pb2 import PlayerMessage
from spades_proto.v2.engine_pb2 import CreateGameRequest, Origin, SeatPlayerRequest
from spades_proto.v2.player_pb2 import Player
from spades_proto.v2.wallet_pb2 import CancelRequest, HoldRequest
from spades_runtime.db.database import Database
from spades_runtime.errors import Conflict, Forbidden, Unavailable
from spades_runtime.logs import log
from spades_runtime.rpc.messages import to_message
from spades_runtime.serialization import from_json_strictly, to_json

_RESUMED_AT_ONCE = 20


class StartSteps:
    def __init__(
        self,
        database: Database,
        units: UnitsOfWork,
        wallet: Wallet,
        engine: Engine,
        hooks: Sequence[GameHooks],
        metrics: LobbyMetrics,
    ) -> None:
        self._database, self._units = database, units
        self._wallet, self._engine, self._hooks, self._metrics = wallet, engine, hooks, metrics

    async def run(self, start: Start) -> Start:
        """Raises `Unavailable` if the entries are held but the engine has yet to answer."""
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
        # Refunds last: they pile up while the wallet is down, and no seat waits for one.
        order = col(Start.state) == StartState.ABORTED, col(Start.resume_ms)
        async with self._units.begin() as work:
            due = select(Start).where(col(Start.resume_ms) <= work.now_ms).order_by(*order)
            locking = due.limit(_RESUMED_AT_ONCE).with_for_update(skip_locked=True)
            starts = (await work.session.exec(locking)).all()
            for start in starts:
                start.resume_ms = work.now_ms + RESUME_AFTER_MS
        await asyncio.gather(*map(self.run, starts))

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
        claimed = col(Start.game_id) == start.game_id, col(Start.state) == StartState.CLAIMED
        async with self._database.statements() as session:
            holding = update(Start).where(*claimed).values(state=StartState.HELD)
            moved = await session.scalar(holding.returning(Start))
            return moved or await session.get_one(Start, start.game_id)

    async def _find_obstacles(self, start: Start) -> dict[str, Obstacle]:
        for hooks in self._hooks:
            if obstacles := await hooks.find_obstacles(start):
                return obstacles
        return {}

    async def _take_entries(self, start: Start) -> dict[str, Obstacle]:
        request = HoldRequest(
            game_id=start.game_id,
            terms_json=to_json(from_json_strictly(start.setup_json, Setup).terms),
            player_ids=["" if player.bot else player.id for player in start.players],
        )
        held = await self._wallet.Hold(request)
        return dict.fromkeys(held.short_player_ids, Obstacle.NOT_ENOUGH_CHIPS)

    async def _create_game(self, start: Start) -> Start:
        await self._engine.CreateGame(
            CreateGameRequest(
                game_id=start.game_id,
                setup_json=start.setup_json,
                players=[to_message(player, Player) for player in start.players],
                origin=to_message(start.origin, Origin),
            )
        )
        async with self._units.begin() as work:
            start = await lock_start(work, start.game_id)
            if start.state != StartState.HELD:
                return start
            await self._seat_players(work, start)
        self._metrics.starts.labels("started").inc()
        log.info("game_started", game=start.game_id, queue=start.origin.queue)
        return start

    async def _seat_players(self, work: UnitOfWork, start: Start) -> None:
        start.state, start.resume_ms = StartState.STARTED, None
        start.listed_ms = None if start.setup.private else work.now_ms
        for hooks in self._hooks:
            await hooks.started(work, start)
        await mark_playing(work.session, start.game_id)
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
                for player_id in await mark_playing(work.session, start.game_id):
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
