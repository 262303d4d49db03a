"""The daily deal."""

from fastapi import APIRouter

from spades_api.daily import Daily
from spades_gateway.http.dependencies import Caller, DailyStub
from spades_gateway.http.responses import Encoded
from spades_proto.v2 import daily_pb2 as pb

router = APIRouter(tags=["daily deal"])


@router.get("/daily", response_model=Daily)
async def get_daily(stub: DailyStub, caller: Caller) -> Encoded:
    return Encoded((await stub.GetDaily(pb.GetDailyRequest(player_id=caller.id))).daily_json)


@router.post("/daily", response_model=Daily)
async def play_daily(stub: DailyStub, caller: Caller) -> Encoded:
    """Starts the caller's one game of the day. It comes to their socket as any game does."""
    await stub.PlayDaily(pb.PlayDailyRequest(player=caller.message))
    return await get_daily(stub, caller)
