"""Applies the engine's results, in any order and any number of times."""

import contextlib

from sqlmodel import col, delete

from spades_lobby.history.ended_game import EndedGame
from spades_lobby.history.forfeits import pardon_forfeits, record_forfeits
from spades_lobby.history.participations import record_game
from spades_lobby.history.stake_limit import record_winnings
from spades_lobby.tables.claims import advance_start
from spades_lobby.tables.floor import Change, Floor
from spades_lobby.tables.models import Seat, Start, StartState
from spades_proto.v2.bus_pb2 import GameResult
from spades_runtime.errors import NotFound


async def apply_result(floor: Floor, result: GameResult) -> None:
    async with floor.change() as change:
        start = await change.session.get_one(Start, result.game_id)
        if result.forfeited_player_id:
            await _free_one(change, start, result.forfeited_player_id)
            if start.state != StartState.ENDED:
                seat = [player.id for player in start.players].index(result.forfeited_player_id)
                await record_forfeits(
                    change.session, start, [seat], result.excused_seats, change.now_ms
                )
            return
        # A game can end before the lobby that began it has noted that it started.
        running = [StartState.HELD, StartState.STARTED]
        start, moved = await advance_start(change, start, running, StartState.ENDED)
        if moved:
            start.resume_ms = start.listed_ms = None
            await _close(
                change, start, None if result.void else EndedGame.of(start, result, change.now_ms)
            )


async def _close(change: Change, start: Start, game: EndedGame | None) -> None:
    session = change.session
    await _free_all(change, start, game.outcome.forfeited if game else ())
    await record_game(session, start, game, change.now_ms)
    if game:
        await record_forfeits(session, start, game.quitters, game.excused, change.now_ms)
        await record_winnings(session, game)
    else:
        await pardon_forfeits(session, start)


async def _free_one(change: Change, start: Start, player_id: str) -> None:
    if start.table_id:
        with contextlib.suppress(NotFound):
            async with change.table(start.table_id) as table:
                if table.game_id == start.game_id:
                    table.remove(player_id)
    this = col(Seat.player_id) == player_id, col(Seat.game_id) == start.game_id
    await change.session.exec(delete(Seat).where(*this))


async def _free_all(change: Change, start: Start, forfeited: tuple[int, ...]) -> None:
    if start.table_id:
        async with change.table(start.table_id) as table:
            for seat in forfeited:
                table.remove(start.players[seat].id)
            table.offer_rematch(change.now_ms)
    await change.session.exec(delete(Seat).where(col(Seat.game_id) == start.game_id))
