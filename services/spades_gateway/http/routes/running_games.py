"""The list of running games, and forfeits, early wins and hints in them."""

from fastapi import APIRouter

from spades_api.game_lists import RunningGames
from spades_api.games import Hint
from spades_gateway.http.dependencies import (
    DEFAULT_PAGE,
    Caller,
    Commands,
    GameId,
    GamesStub,
    Limit,
)
from spades_gateway.http.responses import Encoded
from spades_gateway.http.three_player_games import ThreePlayers, as_list
from spades_proto.game_messages import CommandKind, GameCommand
from spades_proto.v2.games_pb2 import ListRunningGamesRequest

router = APIRouter(tags=["games"])


@router.get("/games", response_model=RunningGames)
async def list_running_games(
    games: GamesStub, limit: Limit = DEFAULT_PAGE, three_players: ThreePlayers = False
) -> Encoded:
    """The newest public games, which anyone can watch."""
    running = await games.ListRunningGames(ListRunningGamesRequest(limit=limit))
    return as_list(running, "games", three_players=three_players)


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
