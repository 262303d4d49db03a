"""Who may watch a game."""

from hmac import compare_digest

from spades_api.setup import Setup
from spades_gateway.place_and_game_lookups import GameLookup, PlaceLookup
from spades_proto import stubs
from spades_proto.v2.tournaments_pb2 import MaySeeGameRequest
from spades_runtime.errors import Forbidden, NotFound
from spades_runtime.ids import is_id, read_code
from spades_runtime.serialization import from_json


class SpectatorAccess:
    def __init__(
        self, games: GameLookup, places: PlaceLookup, tournaments: stubs.Tournaments
    ) -> None:
        self._games, self._places, self._tournaments = games, places, tournaments

    async def check(self, player_id: str, game_id: str, invite: str) -> None:
        if not (is_id(game_id) and (game := await self._games.describe(game_id))):
            raise NotFound.of("game")
        setup = from_json(game.setup_json, Setup)
        if setup.is_duplicate:
            raise Forbidden(
                "round_running",
                "A duplicate game is not watched. Its replay opens after the round.",
            )
        if setup.daily:
            raise Forbidden("day_running", "The daily deal is not watched, since you may play it.")
        if not setup.private:
            return
        if setup.tournament:
            request = MaySeeGameRequest(player_id=player_id, game_id=game_id, key=invite)
            if not (await self._tournaments.MaySeeGame(request)).may_see:
                raise Forbidden("private_game", "That game is watched from its tournament's page.")
            return
        # The invite outlives the game, whose replay is for those who were there.
        if game.ended_ms or not compare_digest(read_code(invite).encode(), game.table_id.encode()):
            raise Forbidden("private_game", "A private game is watched live, with its invite.")
        if not await self._places.find_table(game.table_id, player_id):
            raise Forbidden("private_game", "That game is for the members of a club.")
