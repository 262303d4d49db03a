"""Games as they are stored: created, read back, ended once, and packed."""

import secrets
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from sqlalchemy import ColumnElement, String, cast
from sqlmodel import col, delete, func, select, update
from sqlmodel.sql.expression import SelectOfScalar

from spades_api.players import Player, with_name
from spades_api.tables import Setup
from spades_engine.models import (
    FIRST_FORMAT,
    STRICT_FORMAT,
    GameState,
    OutboxEntry,
    StoredGame,
    StoredStep,
)
from spades_engine.saved import LogLine, Saved
from spades_proto.subjects import shard_of
from spades_rules.proof import SEED_BYTES
from spades_runtime.batching import Batcher
from spades_runtime.clock import Clock
from spades_runtime.db.database import Database, Session
from spades_runtime.serialization import from_json, to_json
from spades_runtime.tasks import Tasks

# Longer than any statement that was sent while the game was live can still be running.
_PACK_AFTER_MS = 70_000
_PACKED_AT_ONCE = 200

_UNENDED = col(StoredGame.state).in_([GameState.LIVE, GameState.SET_ASIDE])


class Archive:
    def __init__(self, database: Database, clock: Clock, tasks: Tasks) -> None:
        self._database, self._clock = database, clock
        self._writer = Batcher(tasks, self._create_many)
        self._reader = Batcher(tasks, self._read_many)

    async def create(
        self, game_id: str, setup: Setup, players: Sequence[Player], queue: str, table_id: str
    ) -> None:
        game = StoredGame(
            id=game_id,
            shard=shard_of(game_id),
            format=FIRST_FORMAT if setup.fits_format_1 else STRICT_FORMAT,
            setup_json=to_json(setup),
            players_json=to_json(players),
            queue=queue or None,
            table_id=table_id or None,
            seed=secrets.token_bytes(SEED_BYTES),
            created_ms=self._clock.epoch_ms(),
        )
        await self._writer.submit(game)

    async def read(self, game_id: str) -> Saved | None:
        return await self._reader.submit(game_id)

    async def rows(self, game_ids: Collection[str]) -> Sequence[StoredGame]:
        these = select(StoredGame).where(col(StoredGame.id).in_(list(game_ids)))
        async with self._database.statements() as session:
            return (await session.exec(these)).all()

    async def unended(self, shards: SelectOfScalar[int]) -> tuple[set[str], set[str]]:
        """The ids of the live games, and of those set aside."""
        # Joined up, since thousands of rows would hold up the moves every second.
        ids = func.aggregate_strings(col(StoredGame.id), " ")
        query = select(StoredGame.state, ids).where(_UNENDED, col(StoredGame.shard).in_(shards))
        async with self._database.statements() as session:
            found = dict((await session.exec(query.group_by(StoredGame.state))).all())
        live, set_aside = (
            found.get(it, "").split() for it in (GameState.LIVE, GameState.SET_ASIDE)
        )
        return set(live), set(set_aside)

    async def set_aside_beyond(self, shards: SelectOfScalar[int]) -> set[str]:
        query = select(StoredGame.id).where(
            StoredGame.state == GameState.SET_ASIDE, col(StoredGame.shard).not_in(shards)
        )
        async with self._database.statements() as session:
            return set(await session.exec(query))

    async def end(self, entry: OutboxEntry, state: GameState) -> bool:
        """Of all who try to finish or void a game, one succeeds."""
        ending = update(StoredGame).where(col(StoredGame.id) == entry.game_id, _UNENDED)
        async with self._database.transaction() as session:
            result = await session.exec(ending.values(state=state, ended_ms=entry.created_ms))
            if result.rowcount:
                session.add(entry)
        return bool(result.rowcount)

    async def rename(self, player_id: str, names_by_game: Mapping[str, str]) -> list[str]:
        """Returns the games among them that are running."""
        these = select(StoredGame).where(col(StoredGame.id).in_(list(names_by_game)))
        async with self._database.transaction() as session:
            rows = (await session.exec(these.order_by(StoredGame.id).with_for_update())).all()
            for row in rows:
                players = from_json(row.players_json, list[Player])
                row.players_json = to_json(with_name(players, player_id, names_by_game[row.id]))
        return [row.id for row in rows if row.state == GameState.LIVE]

    async def set_aside(self, game_id: str) -> None:
        await self._change_state(game_id, GameState.LIVE, GameState.SET_ASIDE)

    async def bring_back(self, game_id: str) -> None:
        await self._change_state(game_id, GameState.SET_ASIDE, GameState.LIVE)

    async def pack_ended_games(self) -> None:
        due = select(StoredGame.id).where(
            col(StoredGame.state).in_([GameState.FINISHED, GameState.VOID]),
            col(StoredGame.packed).is_(False),
            col(StoredGame.ended_ms) < self._clock.epoch_ms() - _PACK_AFTER_MS,
        )
        async with self._database.transaction() as session:
            locking = due.limit(_PACKED_AT_ONCE).with_for_update(skip_locked=True)
            if not (game_ids := (await session.exec(locking)).all()):
                return
            these = update(StoredGame).where(col(StoredGame.id).in_(game_ids))
            await session.exec(these.values(packed=True, log_json=self._log_as_json()))
            await session.exec(delete(StoredStep).where(col(StoredStep.game_id).in_(game_ids)))

    async def _change_state(self, game_id: str, old: GameState, new: GameState) -> None:
        this = update(StoredGame).where(col(StoredGame.id) == game_id, col(StoredGame.state) == old)
        async with self._database.statements() as session:
            await session.exec(this.values(state=new))

    def _log_as_json(self) -> ColumnElement[str]:
        """A game's lines, in no order."""
        array = func.json_array if self._database.is_sqlite else func.json_build_array
        line = array(StoredStep.seq, StoredStep.kind, StoredStep.seat, StoredStep.value)
        lines = select(func.aggregate_strings(cast(line, String), ","))
        own = lines.where(StoredStep.game_id == StoredGame.id).scalar_subquery()
        return "[" + func.coalesce(own, "") + "]"

    async def _create_many(self, games: list[StoredGame]) -> list[None]:
        async with self._database.statements() as session:
            # In id order, so that two engines that are asked for the same games can't deadlock.
            await session.insert_the_new(sorted(games, key=lambda game: game.id))
        return [None] * len(games)

    async def _read_many(self, game_ids: list[str]) -> list[Saved | None]:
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
        return [Saved(rows[each], logs[each]) if each in rows else None for each in game_ids]


async def _read_logs(session: Session, game_ids: Collection[str]) -> dict[str, list[LogLine]]:
    steps = StoredStep.metadata.tables["steps"]
    query = steps.select().where(steps.c.game_id.in_(game_ids)).order_by(*steps.primary_key)
    logs = defaultdict(list)
    for game_id, seq, kind, seat, value in await (await session.connection()).execute(query):
        logs[game_id].append((seq, kind, seat, value))
    return logs
