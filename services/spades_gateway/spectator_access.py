"""Who may watch a game."""

from hmac import compare_digest

from spades_api.setup import Setup
from spades_gateway.place_and_game_lookups import GameLookup
from spades_runtime.errors import Forbidden, NotFound
from spades_runtime.ids import is_id, read_code
from spades_runtime.serialization import from_json


async def check_open_to_spectators(games: GameLookup, game_id: str, invite: str) -> None:
    if not (is_id(game_id) and (game := await games.describe(game_id))):
        raise NotFound.of("game")
    if not from_json(game.setup_json, Setup).private:
        return
    # The invite outlives the game, whose replay is for those who were there.
    if game.ended_ms or not compare_digest(read_code(invite).encode(), game.table_id.encode()):
        raise Forbidden("private_game", "A private game is watched live, with its invite.")
