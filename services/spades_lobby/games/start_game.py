"""The one way to start a game, whoever asks for it."""

from collections.abc import Mapping, Sequence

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


async def start_game(
    work: UnitOfWork,
    seats: Sequence[Player | None],
    setup: Setup,
    origin: Origin,
    *,
    game_id: str,
    obstacles: Mapping[str, Obstacle] | None = None,
) -> Start:
    """Claims the seats in the caller's transaction, and gives the empty ones to bots.

    Once that commits, some lobby takes the start to a running game or aborts it, and calls the
    hooks. Pass the start to `StartSteps.run` to have that done at once.

    If a player sits elsewhere, or the caller knows of `obstacles`, the start is returned aborted,
    and no hook is called. A second call with one `game_id` returns the first call's start.
    """
    players: list[Player] = []
    for seat in seats:
        players.append(seat or pick_bot([*seats, *players]))
    start = Start(
        game_id=game_id,
        setup_json=to_json(setup),
        players_json=to_json(players),
        origin_kind=origin.kind,
        origin_id=origin.id,
        resume_ms=work.now_ms + RESUME_AFTER_MS,
    )
    session = work.session
    if not await session.insert_if_new(start):
        return await session.get_one(Start, game_id)
    if obstacles := obstacles or dict.fromkeys(await claim_seats(session, start), Obstacle.SEATED):
        await release_seats(session, game_id)
        start = await session.get_one(Start, game_id)
        start.mark_aborted(obstacles, work.now_ms)
        start.resume_ms = None  # No entry was taken, so there is nothing to refund.
    return start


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
