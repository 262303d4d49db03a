"""The permission checks that the gateway makes itself, because each spans two services."""

from hmac import compare_digest

from spades_api.tables import Setup
from spades_economy import Item
from spades_gateway.lookups import GameLookup
from spades_proto import stubs
from spades_proto.v2.wallet_pb2 import GetRewardsRequest
from spades_runtime.errors import Forbidden, NotFound
from spades_runtime.ids import is_id, read_code
from spades_runtime.serialization import from_json


async def check_unlocked(wallet: stubs.Wallet, player_id: str, *choices: str | None) -> None:
    """Of the choices, those that cost gems must be the player's."""
    if wanted := set(Item).intersection(choices):
        reply = await wallet.GetRewards(GetRewardsRequest(player_id=player_id))
        if not wanted.issubset(reply.unlocked):
            raise Forbidden("item_locked", "Unlock that with gems first.")


async def check_open_to_spectators(games: GameLookup, game_id: str, invite: str) -> None:
    if not (is_id(game_id) and (game := await games.describe(game_id))):
        raise NotFound.of("game")
    if not from_json(game.setup_json, Setup).private:
        return
    # The invite outlives the game, whose replay is for those who were there.
    if game.ended_ms or not compare_digest(read_code(invite).encode(), game.table_id.encode()):
        raise Forbidden("private_game", "A private game is watched live, with its invite.")
