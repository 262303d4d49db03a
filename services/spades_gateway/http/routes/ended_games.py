"""An ended game's record, replay and review."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query

from spades_api.games import GameRecord
from spades_api.replays import Replay
from spades_api.reviews import Review
from spades_gateway.http.dependencies import (
    Caller,
    EngineStub,
    GameId,
    OptionalCaller,
)
from spades_gateway.http.responses import Encoded, as_json
from spades_proto.v2 import engine_pb2 as pb

router = APIRouter(tags=["games"])


_REVIEW_SECONDS = 12  # Longer than the engine waits for the coach.

_Key = Annotated[str, Query(max_length=40, description="From a private game's shared link.")]


async def _reader(caller: OptionalCaller, key: _Key = "") -> pb.Reader:
    return pb.Reader(player_id=caller.id if caller else "", key=key)


_Reader = Annotated[pb.Reader, Depends(_reader)]


@router.get("/games/{game_id}/record", response_model=GameRecord)
async def get_record(engine: EngineStub, reader: _Reader, game: GameId) -> Encoded:
    """An ended game, as `spades replay` and `spades verify` read it."""
    reply = await engine.GetRecord(pb.GetRecordRequest(game_id=game, reader=reader))
    return Encoded(reply.record_json)


@router.get("/games/{game_id}/replay", response_model=Replay)
async def get_replay(engine: EngineStub, reader: _Reader, game: GameId) -> Encoded:
    """An ended game, with all hands open. A private one is for its players, or needs its `key`."""
    return as_json(await engine.GetReplay(pb.GetReplayRequest(game_id=game, reader=reader)))


@router.post("/games/{game_id}/review", response_model=Review)
async def review_game(engine: EngineStub, caller: Caller, game: GameId) -> Encoded:
    """Reviews a little more of the caller's own play. Ask again until it is `done`."""
    request = pb.ReviewGameRequest(game_id=game, player_id=caller.id)
    return as_json(await engine.ReviewGame(request, timeout=_REVIEW_SECONDS))
