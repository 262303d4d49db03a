"""Running games, their records, replays and reviews, forfeits, hints, and the score calculator."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query

from spades_api.bodies import ScoreQuestion
from spades_api.games import GameRecord, Hint
from spades_api.history import Replay, Review, RunningGames
from spades_gateway.http.dependencies import (
    DEFAULT_PAGE,
    Caller,
    Commands,
    EngineStub,
    GameId,
    GamesStub,
    Limit,
    OptionalCaller,
)
from spades_gateway.http.responses import Encoded, as_json
from spades_proto.moves import CommandKind, GameCommand
from spades_proto.v2 import engine_pb2 as pb
from spades_proto.v2.games_pb2 import ListRunningGamesRequest
from spades_rules import TRICKS_IN_A_HAND, SideScore, score_side
from spades_runtime.errors import Invalid

router = APIRouter(tags=["games"])

_REVIEW_SECONDS = 12  # Longer than the engine waits for the coach.
_Key = Annotated[str, Query(max_length=40, description="From a private game's shared link.")]


async def _reader(caller: OptionalCaller, key: _Key = "") -> pb.Reader:
    return pb.Reader(player_id=caller.id if caller else "", key=key)


_Reader = Annotated[pb.Reader, Depends(_reader)]


@router.get("/games", response_model=RunningGames)
async def list_running_games(games: GamesStub, limit: Limit = DEFAULT_PAGE) -> Encoded:
    """The newest public games, which anyone can watch."""
    return as_json(await games.ListRunningGames(ListRunningGamesRequest(limit=limit)))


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


@router.post("/score")
async def score_hand(body: ScoreQuestion) -> SideScore:
    if len(body.tricks) != len(body.bids) or sum(body.tricks) > TRICKS_IN_A_HAND:
        raise Invalid("bad_request", "Give the tricks of each bidder, 13 at most in all.")
    return score_side(body.bids, body.tricks, body.bags)
