"""An ended game's record, replay and review."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query

from spades_api.games import GameRecord
from spades_api.replays import Replay
from spades_api.reviews import Review
from spades_gateway.http.dependencies import (
    Caller,
    ClubsStub,
    EngineStub,
    GameId,
    OptionalCaller,
)
from spades_gateway.http.responses import Encoded, as_json
from spades_proto.v2 import engine_pb2 as pb
from spades_proto.v2.clubs_pb2 import IsOwnClubsGameRequest

router = APIRouter(tags=["games"])


_REVIEW_SECONDS = 12  # Longer than the engine waits for the coach.

_Key = Annotated[str, Query(max_length=40, description="From a private game's shared link.")]


async def _reader(
    clubs: ClubsStub, caller: OptionalCaller, game: GameId, key: _Key = ""
) -> pb.Reader:
    reader = pb.Reader(player_id=caller.id if caller else "", key=key)
    if caller and not key:
        request = IsOwnClubsGameRequest(player_id=caller.id, game_id=game)
        reader.trusted = (await clubs.IsOwnClubsGame(request)).is_own
    return reader


_Reader = Annotated[pb.Reader, Depends(_reader)]


@router.get("/games/{game_id}/record", response_model=GameRecord)
async def get_record(engine: EngineStub, reader: _Reader, game: GameId) -> Encoded:
    """An ended game, as `spades replay` and `spades verify` read it."""
    reply = await engine.GetRecord(pb.GetRecordRequest(game_id=game, reader=reader))
    return Encoded(reply.record_json)


@router.get("/games/{game_id}/replay", response_model=Replay)
async def get_replay(engine: EngineStub, reader: _Reader, game: GameId) -> Encoded:
    """All hands, open. A private game needs its `key`, unless you played or it is your club's."""
    return as_json(await engine.GetReplay(pb.GetReplayRequest(game_id=game, reader=reader)))


@router.post("/games/{game_id}/review", response_model=Review)
async def review_game(engine: EngineStub, caller: Caller, game: GameId) -> Encoded:
    """Reviews a little more of the caller's own play. Ask again until it is `done`."""
    request = pb.ReviewGameRequest(game_id=game, player_id=caller.id)
    return as_json(await engine.ReviewGame(request, timeout=_REVIEW_SECONDS))
