from fastapi import APIRouter

from spades_api.bodies import ScoreQuestion
from spades_api.games import GameRecord, Hint
from spades_gateway.routes.inputs import Anyone, Caller, GameId, Services
from spades_gateway.routes.replies import Encoded
from spades_proto.v1.bus_pb2 import GameCommand
from spades_proto.v1.engine_pb2 import GetRecordRequest
from spades_rules import TRICKS_IN_A_HAND, SideScore, score_side
from spades_runtime.errors import Forbidden, Invalid

router = APIRouter(tags=["games"])


@router.get("/games/{game_id}/record", response_model=GameRecord)
async def get_record(services: Services, caller: Anyone, game: GameId) -> Encoded:
    """A finished game, as `spades replay` reads it. A private table's is for its players."""
    reply = await services.engine.GetRecord(GetRecordRequest(game_id=game))
    if reply.private and not (caller and caller.id in {player.id for player in reply.players}):
        raise Forbidden("private_game", "That game was played at a private table.")
    return Encoded(reply.record_json)


@router.post("/games/{game_id}/forfeit", status_code=204)
async def forfeit(services: Services, caller: Caller, game: GameId) -> None:
    """Leaves a running game for good: a loss, with no prize."""
    await services.ask(GameCommand(game_id=game, player_id=caller.id, forfeit=GameCommand.Plain()))


@router.post("/games/{game_id}/hint", response_model=Hint)
async def ask_for_a_hint(services: Services, caller: Caller, game: GameId) -> Encoded:
    """At a free table, on the player's own turn."""
    command = GameCommand(game_id=game, player_id=caller.id, hint=GameCommand.Plain())
    return Encoded((await services.ask(command)).hint_json)


@router.post("/score")
async def score_a_hand(body: ScoreQuestion) -> SideScore:
    if len(body.tricks) != len(body.bids) or sum(body.tricks) > TRICKS_IN_A_HAND:
        raise Invalid("bad_request", "Give the tricks of each bidder, 13 at most in all.")
    return score_side(body.bids, body.tricks, body.bags)
