import contextlib

from fastapi import APIRouter

from spades_api import bodies
from spades_api.players import Me
from spades_gateway.permissions import check_unlocked
from spades_gateway.routes.inputs import Caller, PlayerId, WithBackends, id_of
from spades_gateway.routes.replies import Encoded
from spades_proto.v2 import players_pb2 as pb
from spades_runtime.errors import NotFound, Unavailable

router = APIRouter(tags=["players"])


@router.get("/me", response_model=Me)
async def get_me(backends: WithBackends, caller: Caller) -> Encoded:
    return Encoded((await backends.players.GetMe(pb.GetMeRequest(player_id=caller.id))).me_json)


@router.patch("/me", response_model=Me)
async def change_me(backends: WithBackends, caller: Caller, body: bodies.ProfileChange) -> Encoded:
    return await _change(backends, pb.ChangeMeRequest(player_id=caller.id, **body.model_dump()))


@router.patch("/me/preferences", response_model=Me)
async def change_preferences(
    backends: WithBackends, caller: Caller, body: bodies.PreferencesChange
) -> Encoded:
    await check_unlocked(backends, caller.id, body.card_back, body.felt)
    changes = body.model_dump_json(exclude_none=True)
    return await _change(
        backends, pb.ChangeMeRequest(player_id=caller.id, preferences_json=changes)
    )


@router.put("/me/mutes/{player_id}", response_model=Me)
async def mute(backends: WithBackends, caller: Caller, other: PlayerId) -> Encoded:
    return await _change(backends, pb.ChangeMeRequest(player_id=caller.id, mute_player_id=other))


@router.delete("/me/mutes/{player_id}", response_model=Me)
async def unmute(backends: WithBackends, caller: Caller, other: PlayerId) -> Encoded:
    return await _change(backends, pb.ChangeMeRequest(player_id=caller.id, unmute_player_id=other))


@router.post("/reports", status_code=204)
async def create_report(backends: WithBackends, caller: Caller, body: bodies.NewReport) -> None:
    # With the engines down, which is worth a report, the game goes unchecked.
    with contextlib.suppress(Unavailable):
        if body.game and not await backends.describe_game(id_of("game", body.game)):
            raise NotFound.of("game")
    await backends.players.Report(
        pb.ReportRequest(
            player_id=caller.id,
            category=body.category,
            note=body.note,
            game_id=body.game and id_of("game", body.game),
            turn=body.turn,
            about_player_id=body.about_player and id_of("player", body.about_player),
        )
    )


async def _change(backends: WithBackends, request: pb.ChangeMeRequest) -> Encoded:
    return Encoded((await backends.players.ChangeMe(request)).me_json)
