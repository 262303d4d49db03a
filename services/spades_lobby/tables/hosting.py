"""Opening a table, sitting down at it, and starting its game."""

import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable

from spades_api.origins import Origin, OriginKind
from spades_api.players import Player
from spades_api.setup import Setup
from spades_api.start_obstacles import Obstacle
from spades_api.tables import Table, TableState
from spades_lobby.games.maintenance import maintenance_notice
from spades_lobby.games.models import Start, StartState, StoredSeat
from spades_lobby.games.start_game import add_latecomer, start_game
from spades_lobby.games.start_steps import StartSteps
from spades_lobby.games.unit_of_work import UnitsOfWork
from spades_lobby.tables.hosted_table import HostedTable
from spades_lobby.tables.models import StoredTable
from spades_lobby.tables.store import count_open_tables, edit_table, find_table
from spades_proto.stubs import Wallet
from spades_proto.v2.wallet_pb2 import CheckFundsRequest
from spades_rules import preset_of
from spades_runtime.clock import Clock
from spades_runtime.db.database import Database, Session
from spades_runtime.errors import Conflict, Forbidden, NotFound, OverLimit, Unavailable
from spades_runtime.ids import new_code, new_id
from spades_runtime.logs import log
from spades_runtime.serialization import to_json

AccessCheck = Callable[[Session, str, HostedTable], Awaitable[None]]
"""Raises a refusal if another feature keeps the player with this id from the table."""

_TOLD_TO_THE_HOST = {
    Obstacle.NOT_CONNECTED: "{name} is not connected. Wait for them, or free their seat.",
    Obstacle.NOT_ENOUGH_CHIPS: "{name} can't pay the entry, and has left the table.",
    Obstacle.STAKE_LIMIT: (
        "{name} has won so many chips from new players this week that these players can't play "
        "for chips. You can make this a free table."
    ),
}


class Hosting:
    def __init__(
        self,
        database: Database,
        units: UnitsOfWork,
        clock: Clock,
        wallet: Wallet,
        start_steps: StartSteps,
        max_open_tables: int,
        *,
        check_may_sit: AccessCheck,
        check_may_see: AccessCheck,
    ) -> None:
        self._database, self._units, self._clock, self._wallet = database, units, clock, wallet
        self._start_steps, self._max_open_tables = start_steps, max_open_tables
        self._check_may_sit, self._check_may_see = check_may_sit, check_may_see

    async def open(self, host: Player, setup: Setup, club_id: str | None) -> Table:
        async with self._units.begin() as work:
            if await count_open_tables(work.session) >= self._max_open_tables:
                raise OverLimit("too_many_tables", "There are too many open tables. Join one.")
            row = _empty_table(setup, club_id)
            while not await work.session.insert_if_new(row):
                row = _empty_table(setup, club_id)
            async with edit_table(work, row.id) as table:
                await self._check_may_sit(work.session, host.id, table)
                table.sit(host, 0, work.now_ms)
        return table.public(work.now_ms)

    async def read(self, table_id: str, reader_id: str | None) -> Table:
        async with self._database.statements() as session:
            table = (await find_table(session, table_id)).table
            if reader_id is not None:
                await self._check_may_see(session, reader_id, table)
        return table.public(self._clock.epoch_ms())

    async def sit(self, table_id: str, player: Player, seat: int | None) -> Table:
        if entry := (await self.read(table_id, player.id)).setup.terms.entry:
            await self._wallet.CheckFunds(CheckFundsRequest(player_id=player.id, entry=entry))
        async with self._units.begin() as work, edit_table(work, table_id) as table:
            await self._check_may_sit(work.session, player.id, table)
            table.sit(player, seat, work.now_ms)
        return table.public(work.now_ms)

    async def take_over(self, game_id: str, player: Player, seat: int | None) -> None:
        async with self._units.begin() as work:
            start = await work.session.get(Start, game_id, with_for_update=True)
            if not start or start.setup.private:
                raise NotFound.of("game")
            if not start.origin.table_id or start.setup.terms.entry:
                raise Forbidden("not_free", "Only a free, hosted table's bots give up their seats.")
            if start.state != StartState.STARTED:
                raise Conflict("too_late", "That game is not being played.")
            async with edit_table(work, start.origin.table_id) as table:
                if player.id in start.human_ids and player.id not in table.humans:
                    raise Forbidden("no_seat", "You have left that game, and can't come back.")
                if player.id in table.humans:
                    return
                await self._check_may_sit(work.session, player.id, table)
                seat, player = table.take_over(player, seat)
            await add_latecomer(work, start, seat, player)
        with contextlib.suppress(Unavailable):  # Any lobby takes it up again.
            await self._start_steps.run(start)

    async def update_player(self, player: Player) -> None:
        """Shows a new name or avatar at the table where the player sits, if there is one."""
        async with self._units.begin() as work:
            seat = await work.session.get(StoredSeat, player.id)
            if seat and seat.reserved_by:
                with contextlib.suppress(NotFound):
                    async with edit_table(work, seat.reserved_by) as table:
                        table.update_player(player)

    async def unseat_if_barred(self, player_id: str) -> None:
        """Frees the seat where the player is waiting, if they may no longer sit there."""
        async with self._units.begin() as work:
            seat = await work.session.get(StoredSeat, player_id)
            if not (seat and seat.reserved_by):
                return
            with contextlib.suppress(NotFound):
                async with edit_table(work, seat.reserved_by, "removed") as table:
                    try:
                        await self._check_may_sit(work.session, player_id, table)
                    except Forbidden:
                        if table.state is TableState.OPEN:
                            table.remove(player_id)

    @contextlib.asynccontextmanager
    async def edit(self, table_id: str, reason: str = "left") -> AsyncIterator[HostedTable]:
        async with self._units.begin() as work, edit_table(work, table_id, reason) as table:
            yield table

    async def start(self, table_id: str, host_id: str) -> Table:
        if notice := await maintenance_notice(self._database):
            raise Unavailable(Obstacle.MAINTENANCE, notice)
        game_id = new_id()
        async with self._units.begin() as work, edit_table(work, table_id) as table:
            players = table.begin_start(host_id, game_id)
            await self._check_all_may_stay(work.session, table)
            setup = (await find_table(work.session, table.id)).strict_setup
            origin = Origin(OriginKind.TABLE, table.id)
            start = await start_game(work, players, setup, origin, game_id=game_id)
            _check_not_aborted(start, players)
        try:
            start = await self._start_steps.run(start)
        except Unavailable:
            log.warning("start_left_to_resume", game=game_id)
        _check_not_aborted(start, players)
        return await self.read(table_id, host_id)

    async def _check_all_may_stay(self, session: Session, table: HostedTable) -> None:
        for player_id, occupant in table.humans.items():
            try:
                await self._check_may_sit(session, player_id, table)
            except Forbidden as refusal:
                message = f"{occupant.player.name} may no longer play at this table."
                raise Conflict(refusal.code, message) from None


def _check_not_aborted(start: Start, players: list[Player]) -> None:
    if start.state != StartState.ABORTED:
        return
    if Obstacle.MAINTENANCE in start.obstacles.values():
        raise Unavailable(Obstacle.MAINTENANCE, Obstacle.MAINTENANCE.message)
    for player in players:
        if code := start.obstacles.get(player.id):
            message = _TOLD_TO_THE_HOST.get(Obstacle(code), "{name} can't play just now.")
            raise Conflict(code, message.format(name=player.name))
    raise Unavailable("unavailable", "Games can't start just now. Try again in a moment.")


def _empty_table(setup: Setup, club_id: str | None) -> StoredTable:
    rules, preset = setup.rules, preset_of(setup.rules)
    table = HostedTable(new_code(), setup, [None] * rules.players, club_id=club_id)
    return StoredTable(
        id=table.id,
        table_json=to_json(table),
        state=TableState.OPEN,
        listed=False,
        game=rules.game,
        mode=rules.mode,
        players=rules.players,
        entry=setup.terms.entry,
        preset=preset.id if preset else None,
        club_id=club_id,
    )
