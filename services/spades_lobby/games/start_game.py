"""The one way to start a game, whoever asks for it."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from sqlmodel import col, select

from spades_api.origins import Origin
from spades_api.players import Player
from spades_api.setup import Setup
from spades_api.start_obstacles import Obstacle
from spades_lobby.accounts.bot_players import pick_bot
from spades_lobby.games.models import Latecomer, Start, StoredSeat
from spades_lobby.games.seats import claim_seats, release_seats
from spades_lobby.games.unit_of_work import UnitOfWork
from spades_rules.hand import with_seat
from spades_runtime.serialization import to_json

RESUME_AFTER_MS = 3000


class NewGame(NamedTuple):
    seats: Sequence[Player | None]
    setup: Setup
    origin: Origin
    game_id: str
    obstacles: Mapping[str, Obstacle] | None = None
    party_seats: Collection[int] = ()


async def start_game(
    work: UnitOfWork, seats: Sequence[Player | None], setup: Setup, origin: Origin, *, game_id: str
) -> Start:
    return (await start_games(work, [NewGame(seats, setup, origin, game_id)]))[0]


async def start_games(work: UnitOfWork, games: Sequence[NewGame]) -> list[Start]:
    """Claims each game's seats in the caller's transaction, and gives the empty ones to bots.

    Once that commits, some lobby takes each start to a running game or aborts it, and calls the
    hooks. Pass a start to `StartSteps.run` to have that done at once.

    If a player sits elsewhere, or the caller knows of `obstacles`, the start is returned aborted,
    and no hook is called. A second call with one `game_id` returns the first call's start.
    """
    if not games:
        return []
    session, by_id = work.session, {game.game_id: game for game in games}
    starts = {game_id: _new_start(by_id[game_id], work.now_ms) for game_id in sorted(by_id)}
    new_ids = await session.insert_the_new(list(starts.values()))
    for game_id in starts.keys() - new_ids:
        starts[game_id] = await session.get_one(Start, game_id)
    unhindered = [starts[it] for it in by_id if it in new_ids and not by_id[it].obstacles]
    seated = await claim_seats(session, unhindered)
    for game_id in new_ids:
        if obstacles := by_id[game_id].obstacles or dict.fromkeys(seated[game_id], Obstacle.SEATED):
            await release_seats(session, game_id)
            start = starts[game_id] = await session.get_one(Start, game_id)
            start.mark_aborted(obstacles, work.now_ms)
            start.resume_ms = None  # No entry was taken, so there is nothing to refund.
    return [starts[game.game_id] for game in games]


async def add_latecomer(work: UnitOfWork, start: Start, seat: int, player: Player) -> None:
    """Gives a bot's seat in a running game to a player whom its origin has reserved.

    Once that commits, some lobby tells the engine. `StartSteps.run` does so at once.
    """
    start.players_json = to_json(with_seat(tuple(start.players), seat, player))
    start.resume_ms = work.now_ms + RESUME_AFTER_MS
    (await work.session.get_one(StoredSeat, player.id)).game_id = start.game_id
    work.session.add(Latecomer(player_id=player.id, game_id=start.game_id))


async def lock_start(work: UnitOfWork, game_id: str) -> Start:
    return await work.session.get_one(Start, game_id, with_for_update=True)


async def lock_starts(work: UnitOfWork, game_ids: Collection[str]) -> dict[str, Start]:
    # In id order, so that two batches can't deadlock.
    these = select(Start).where(col(Start.game_id).in_(game_ids)).order_by(Start.game_id)
    return {start.game_id: start for start in await work.session.exec(these.with_for_update())}


def _new_start(game: NewGame, now_ms: int) -> Start:
    players: list[Player] = []
    for seat in game.seats:
        players.append(seat or pick_bot([*game.seats, *players]))
    return Start(
        game_id=game.game_id,
        setup_json=to_json(game.setup),
        players_json=to_json(players),
        origin_kind=game.origin.kind,
        origin_id=game.origin.id,
        party_seats_json=to_json(sorted(game.party_seats)),
        claimed_ms=now_ms,
        resume_ms=now_ms + RESUME_AFTER_MS,
    )
