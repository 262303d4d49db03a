"""A start's permanent row: made as the seats are claimed, and moved on by compare-and-set."""

import contextlib
from collections.abc import Collection, Sequence
from dataclasses import replace

from sqlmodel import col, delete, select, update

from spades_api.players import Player
from spades_api.start_obstacles import Obstacle
from spades_lobby.bots import another_bot
from spades_lobby.names.rules import DELETED_NAME, distinct_name
from spades_lobby.players.models import StoredPlayer
from spades_lobby.tables.floor import Change, Floor, find_table
from spades_lobby.tables.models import NEVER_MS, Seat, Start, StartState
from spades_proto.v2.tables_pb2 import StartQuickGameRequest
from spades_runtime.db.database import Session
from spades_runtime.errors import NotFound
from spades_runtime.ids import new_id
from spades_runtime.serialization import from_message, to_json

RESUME_AFTER_MS = 3000


async def claim_quick_seats(floor: Floor, request: StartQuickGameRequest) -> Start:
    game_id = request.game_id
    humans = [from_message(player, Player) if player.id else None for player in request.players]
    async with floor.change() as change:
        session = change.session
        start = Start(
            game_id=game_id,
            setup_json=request.setup_json,
            players_json=to_json(await _line_up(session, humans)),
            queue=request.queue,
            resume_ms=change.now_ms + RESUME_AFTER_MS,
        )
        if not await session.insert_if_new(start):
            return await session.get_one(Start, game_id)
        obstacles = dict.fromkeys(request.cancelled_player_ids, Obstacle.CANCELLED)
        obstacles = obstacles or dict.fromkeys(await _take_seats(session, start), Obstacle.SEATED)
        if obstacles:
            await session.exec(delete(Seat).where(col(Seat.game_id) == game_id))
            start = await session.get_one(Start, game_id)
            start.state, start.resume_ms = StartState.ABORTED, None
            start.note_aborted(obstacles, change.now_ms)
    return start


async def claim_table(floor: Floor, table_id: str, host_id: str) -> Start:
    async with floor.change() as change, change.table(table_id) as table:
        game_id, row = new_id(), await find_table(change.session, table_id)
        start = Start(
            game_id=game_id,
            setup_json=row.setup_json,
            players_json=to_json(table.begin_start(host_id, game_id)),
            table_id=table.id,
            resume_ms=NEVER_MS if row.strict_setup_json else None,
        )
        start.resume_at(change.now_ms + RESUME_AFTER_MS)
        change.session.add(start)
        seated = update(Seat).where(col(Seat.player_id).in_(table.seated_ids))
        await change.session.exec(seated.values(game_id=game_id))
    return start


async def advance_start(
    change: Change, start: Start, old: Collection[StartState], new: StartState
) -> tuple[Start, bool]:
    """The row as it now is, locked, and whether it was this call that moved it."""
    if start.table_id:
        with contextlib.suppress(NotFound):  # It closes only after its game has ended.
            await find_table(change.session, start.table_id, lock=True)
    row = await change.session.get_one(
        Start, start.game_id, with_for_update=True, populate_existing=True
    )
    if moved := row.state in old:
        row.state = new
    return row, moved


async def _line_up(session: Session, humans: Sequence[Player | None]) -> list[Player]:
    """With bots in the empty seats. A name may have been changed since its ticket was taken."""
    theirs = col(StoredPlayer.id).in_([human.id for human in humans if human])
    names = {it.id: it.public.name for it in await session.exec(select(StoredPlayer).where(theirs))}
    players: list[Player] = []
    for human in humans:
        if human:
            name = distinct_name(names.get(human.id, DELETED_NAME), [it.name for it in players])
            players.append(replace(human, name=name))
        else:
            players.append(another_bot(players))
    return players


async def _take_seats(session: Session, start: Start) -> set[str]:
    """Returns those who sit elsewhere."""
    # In id order, so that two starts that share players can't deadlock.
    wanted = sorted(start.human_ids)
    return set(wanted) - await session.insert_the_new(
        [Seat(player_id=each, game_id=start.game_id) for each in wanted]
    )
