"""An ended game's record, replay and review."""

from collections.abc import Awaitable, Callable
from typing import Annotated, TypeVar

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
    TournamentsStub,
)
from spades_gateway.http.responses import Encoded, as_json
from spades_proto import stubs
from spades_proto.v2 import engine_pb2 as pb
from spades_proto.v2.clubs_pb2 import IsOwnClubsGameRequest
from spades_proto.v2.tournaments_pb2 import MaySeeGameRequest
from spades_runtime.errors import Forbidden

router = APIRouter(tags=["games"])


_REVIEW_SECONDS = 12  # Longer than the engine waits for the coach.

_Reply = TypeVar("_Reply")
_Key = Annotated[str, Query(max_length=40, description="From a private game's shared link.")]


class _GameReader:
    """Asks the engine as the caller, and if that is refused, for the game's club or tournament."""

    def __init__(
        self, clubs: stubs.Clubs, tournaments: stubs.Tournaments, game_id: str, reader: pb.Reader
    ) -> None:
        self._clubs, self._tournaments = clubs, tournaments
        self._game_id, self._reader = game_id, reader

    async def read(self, ask: Callable[[pb.Reader], Awaitable[_Reply]]) -> _Reply:
        try:
            return await ask(self._reader)
        except Forbidden:
            if not (await self._is_own_clubs() or await self._has_its_tournaments_link()):
                raise
        return await ask(pb.Reader(trusted=True))

    async def _is_own_clubs(self) -> bool:
        request = IsOwnClubsGameRequest(player_id=self._reader.player_id, game_id=self._game_id)
        return bool(request.player_id) and (await self._clubs.IsOwnClubsGame(request)).is_own

    async def _has_its_tournaments_link(self) -> bool:
        player_id, key = self._reader.player_id, self._reader.key
        request = MaySeeGameRequest(player_id=player_id, game_id=self._game_id, key=key)
        return bool(key) and (await self._tournaments.MaySeeGame(request)).may_see


async def _reader(
    clubs: ClubsStub,
    tournaments: TournamentsStub,
    caller: OptionalCaller,
    game: GameId,
    key: _Key = "",
) -> _GameReader:
    reader = pb.Reader(
        player_id=caller.id if caller else "", key=key, trusted=bool(caller and caller.is_staff)
    )
    return _GameReader(clubs, tournaments, game, reader)


_Reader = Annotated[_GameReader, Depends(_reader)]


@router.get("/games/{game_id}/record", response_model=GameRecord)
async def get_record(engine: EngineStub, reader: _Reader, game: GameId) -> Encoded:
    """An ended game, as `spades replay` and `spades verify` read it."""
    reply = await reader.read(
        lambda it: engine.GetRecord(pb.GetRecordRequest(game_id=game, reader=it))
    )
    return Encoded(reply.record_json)


@router.get("/games/{game_id}/replay", response_model=Replay)
async def get_replay(engine: EngineStub, reader: _Reader, game: GameId) -> Encoded:
    """All hands, open. A private game needs its `key`, except for its players, club and staff."""
    reply = await reader.read(
        lambda it: engine.GetReplay(pb.GetReplayRequest(game_id=game, reader=it))
    )
    return as_json(reply)


@router.post("/games/{game_id}/review", response_model=Review)
async def review_game(engine: EngineStub, caller: Caller, game: GameId) -> Encoded:
    """Reviews a little more of the caller's own play. Ask again until it is `done`."""
    request = pb.ReviewGameRequest(game_id=game, player_id=caller.id)
    return as_json(await engine.ReviewGame(request, timeout=_REVIEW_SECONDS))
