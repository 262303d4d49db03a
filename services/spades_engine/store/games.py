"""The games' rows: creating, reading and ending them."""

import functools
import secrets
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from sqlmodel import col, func, select, update
from sqlmodel.sql.expression import Select, SelectOfScalar

from spades_api.origins import Origin
from spades_api.players import Player, with_name
from spades_api.setup import Setup
from spades_engine.models import (
    GameStatus,
    OutboxEntry,
    StoredGame,
    StoredStep,
)
from spades_engine.store.loading import GameWithLog, LogLine
from spades_engine.store.shared_seeds import SharedSeeds
from spades_proto.subjects import shard_of
from spades_rules.hand import with_seat
from spades_rules.records.shuffle_proof import SEED_BYTES
from spades_runtime.batch_spacing import ByRate
from spades_runtime.batching import Batcher
from spades_runtime.clock import Clock
from spades_runtime.db.database import Database, Session
from spades_runtime.serialization import from_json, to_json
from spades_runtime.tasks import Tasks

_UNENDED = col(StoredGame.state).in_([GameStatus.LIVE, GameStatus.SET_ASIDE])


class GameStore:
    def __init__(
        self, database: Database, shared_seeds: SharedSeeds, clock: Clock, tasks: Tasks
    ) -> None:
        self._database, self._shared_seeds, self._clock = database, shared_seeds, clock
        self._writer = Batcher(tasks, self._create_many)
        self._reader = Batcher(tasks, self._read_many)
        # The wallet and the lobby then get results in batches too. Players don't feel the wait,
        # since the page shows the last trick for longer.
        spacing = ByRate(0.5, quiet_per_second=1.5, busy_per_second=4)
        self._finisher = Batcher(tasks, self._finish_many, spacing=spacing)

    async def create(
        self, game_id: str, setup: Setup, players: Sequence[Player], origin: Origin
    ) -> None:
        seed = secrets.token_bytes(SEED_BYTES)
        if setup.shared_deal:
            seed = (await self._shared_seeds.get(setup.shared_deal)).seed
        game = StoredGame(
            id=game_id,
            shard=shard_of(game_id),
            setup_json=to_json(setup),
            players_json=to_json(players),
            queue=origin.queue,
            table_id=origin.table_id,
            seed=seed,
            created_ms=self._clock.epoch_ms(),
        )
        await self._writer.submit(game)

    async def read(self, game_id: str) -> GameWithLog | None:
        return await self._reader.submit(game_id)

    async def rows(self, game_ids: Collection[str]) -> Sequence[StoredGame]:
        these = select(StoredGame).where(col(StoredGame.id).in_(list(game_ids)))
        async with self._database.statements() as session:
            return (await session.exec(these)).all()

    async def unended(self, shards: SelectOfScalar[int]) -> tuple[set[str], set[str]]:
        """The ids of the live games in these shards, and of the games set aside in any shard."""
        async with self._database.statements() as session:
            found = dict((await session.exec(_unended_by_state(shards))).all())
        live, set_aside = (
            found.get(it, "").split() for it in (GameStatus.LIVE, GameStatus.SET_ASIDE)
        )
        return set(live), set(set_aside)

    async def finish(self, entry: OutboxEntry) -> bool:
        """Ends the game and stores its result. False if it had ended already."""
        return await self._finisher.submit(entry)

    async def void(self, entry: OutboxEntry) -> bool:
        """False if it had ended already."""
        return (await self._end([entry], GameStatus.VOID))[0]

    async def rename(self, player_id: str, names_by_game: Mapping[str, str]) -> list[str]:
        """Returns the games among them that are running."""
        these = select(StoredGame).where(col(StoredGame.id).in_(list(names_by_game)))
        async with self._database.transaction() as session:
            rows = (await session.exec(these.order_by(StoredGame.id).with_for_update())).all()
            for row in rows:
                players = from_json(row.players_json, list[Player])
                row.players_json = to_json(with_name(players, player_id, names_by_game[row.id]))
        return [row.id for row in rows if row.state == GameStatus.LIVE]

    async def seat(self, game_id: str, seat: int, player: Player, first_hand: int) -> None:
        async with self._database.transaction() as session:
            row = await session.get_one(StoredGame, game_id, with_for_update=True)
            players = from_json(row.players_json, tuple[Player, ...])
            plays_from = from_json(row.plays_from_json or "{}", dict[int, int])
            row.players_json = to_json(with_seat(players, seat, player))
            row.plays_from_json = to_json({seat: first_hand} | plays_from)

    async def set_aside(self, game_id: str) -> None:
        await self._change_status(game_id, GameStatus.LIVE, GameStatus.SET_ASIDE)

    async def reactivate(self, game_id: str) -> None:
        await self._change_status(game_id, GameStatus.SET_ASIDE, GameStatus.LIVE)

    async def _change_status(self, game_id: str, old: GameStatus, new: GameStatus) -> None:
        this = update(StoredGame).where(col(StoredGame.id) == game_id, col(StoredGame.state) == old)
        async with self._database.statements() as session:
            await session.exec(this.values(state=new))

    async def _create_many(self, games: list[StoredGame]) -> list[None]:
        async with self._database.statements() as session:
            # In id order, so that two engines that are asked for the same games can't deadlock.
            await session.insert_the_new(sorted(games, key=lambda game: game.id))
        return [None] * len(games)

    async def _finish_many(self, entries: list[OutboxEntry]) -> list[bool]:
        return await self._end(entries, GameStatus.FINISHED)

    async def _end(self, entries: list[OutboxEntry], status: GameStatus) -> list[bool]:
        # A cancelled runner may have left an entry in the batch, so a game can be in it twice.
        by_game = {entry.game_id: entry for entry in entries}
        these = select(StoredGame.id).where(col(StoredGame.id).in_(by_game), _UNENDED)
        ending = (
            update(StoredGame)
            .where(col(StoredGame.id).in_(these.order_by(StoredGame.id).with_for_update()))
            .values(state=status, ended_ms=self._clock.epoch_ms())
            .returning(col(StoredGame.id))
        )
        async with self._database.transaction() as session:
            if ended := set(await (await session.connection()).scalars(ending)):
                await session.insert_the_new([by_game[game_id] for game_id in ended])
        return [it.game_id in ended and by_game[it.game_id] is it for it in entries]

    async def _read_many(self, game_ids: list[str]) -> list[GameWithLog | None]:
        these = select(StoredGame).where(col(StoredGame.id).in_(game_ids))
        async with self._database.statements() as session:
            rows = {row.id: row for row in await session.exec(these)}
            logs = await _read_logs(session, rows)
            # An ended game may have been packed between the two reads.
            if ended := [row.id for row in rows.values() if row.ended_ms and not logs[row.id]]:
                again = these.where(col(StoredGame.id).in_(ended))
                (await session.exec(again.execution_options(populate_existing=True))).all()
        for row in rows.values():
            if row.packed:
                logs[row.id] = sorted(from_json(row.log_json, list[LogLine]))
        return [GameWithLog(rows[each], logs[each]) if each in rows else None for each in game_ids]


@functools.lru_cache(maxsize=16)  # It runs every second, for the same shards.
def _unended_by_state(shards: SelectOfScalar[int]) -> Select[str, str]:
    # As one string, since thousands of rows would hold up the moves.
    ids = func.aggregate_strings(col(StoredGame.id), " ")
    wanted = (col(StoredGame.state) == GameStatus.SET_ASIDE) | col(StoredGame.shard).in_(shards)
    return select(StoredGame.state, ids).where(_UNENDED, wanted).group_by(StoredGame.state)


async def _read_logs(session: Session, game_ids: Collection[str]) -> dict[str, list[LogLine]]:
    steps = StoredStep.metadata.tables["steps"]
    query = steps.select().where(steps.c.game_id.in_(game_ids)).order_by(*steps.primary_key)
    logs = defaultdict(list)
    for game_id, seq, kind, seat, value in await (await session.connection()).execute(query):
        logs[game_id].append((seq, kind, seat, value))
    return logs
