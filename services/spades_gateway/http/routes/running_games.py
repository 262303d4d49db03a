"""The list of running games, and late seats, forfeits, early wins and hints in them."""

from fastapi import APIRouter

from spades_api.game_lists import RunningGames
from spades_api.games import Hint
from spades_api.request_bodies.tables import SeatChoice
from spades_gateway.http.dependencies import (
    DEFAULT_PAGE,
    Caller,
    Commands,
    GameId,
    GamesStub,
    Limit,
    TablesStub,
)
from spades_gateway.http.game_kinds import AllKinds, as_list
from spades_gateway.http.responses import Encoded
from spades_proto.game_messages import CommandKind, GameCommand
from spades_proto.v2.games_pb2 import ListRunningGamesRequest
from spades_proto.v2.tables_pb2 import TakeOverSeatRequest

router = APIRouter(tags=["games"])
_ANY_SEAT = SeatChoice()


@router.get("/games", response_model=RunningGames)
async def list_running_games(
    games: GamesStub, limit: Limit = DEFAULT_PAGE, all_kinds: AllKinds = False
) -> Encoded:
    """The newest public games, which anyone can watch."""
    running = await games.ListRunningGames(ListRunningGamesRequest(limit=limit))
    return as_list(running, "games", all_kinds=all_kinds)


@router.put("/games/{game_id}/seats/mine", status_code=204)
async def take_over_seat(
    tables: TablesStub, caller: Caller, game: GameId, body: SeatChoice = _ANY_SEAT
) -> None:
    """Takes a bot's seat at a free public table, to play from the next hand."""
    await tables.TakeOverSeat(
        TakeOverSeatRequest(game_id=game, player=caller.message, seat=body.seat)
    )


@router.post("/games/{game_id}/forfeit", status_code=204)
async def forfeit(commands: Commands, caller: Caller, game: GameId) -> None:
    """Leaves a running game for good: a loss, with no prize."""
    await commands.request(GameCommand(game, CommandKind.FORFEIT, caller.id))


@router.post("/games/{game_id}/end", status_code=204)
async def end_game(commands: Commands, caller: Caller, game: GameId) -> None:
    """Takes the win at once, when every other side has forfeited."""
    await commands.request(GameCommand(game, CommandKind.END, caller.id))


@router.post("/games/{game_id}/hint", response_model=Hint)
async def get_hint(commands: Commands, caller: Caller, game: GameId) -> Encoded:
    """On the player's own turn, at a free table that has no human opponent or allows `hints`."""
    command = GameCommand(game, CommandKind.HINT, caller.id)
    return Encoded((await commands.request(command)).hint_json)
