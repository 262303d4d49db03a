from typing import Annotated

from fastapi import APIRouter, Depends, Query

from spades_api.bodies import ScoreQuestion
from spades_api.games import GameRecord, Hint
from spades_api.history import Replay, Review, RunningGames
from spades_gateway.routes.inputs import DEFAULT_PAGE, Anyone, Caller, GameId, Limit, WithBackends
from spades_gateway.routes.replies import Encoded
from spades_proto.moves import Ask, GameCommand
from spades_proto.v2 import engine_pb2 as pb
from spades_proto.v2.history_pb2 import ListRunningGamesRequest
from spades_rules import TRICKS_IN_A_HAND, SideScore, score_side
from spades_runtime.errors import Invalid

router = APIRouter(tags=["games"])

_REVIEW_SECONDS = 12  # Longer than the engine waits for the coach.
_Key = Annotated[str, Query(max_length=40, description="From a private game's shared link.")]


async def _reader(caller: Anyone, key: _Key = "") -> pb.Reader:
    return pb.Reader(player_id=caller.id if caller else "", key=key)


_Reader = Annotated[pb.Reader, Depends(_reader)]


@router.get("/games", response_model=RunningGames)
async def list_running_games(backends: WithBackends, limit: Limit = DEFAULT_PAGE) -> Encoded:
    """The newest public games, which anyone can watch."""
    reply = await backends.history.ListRunningGames(ListRunningGamesRequest(limit=limit))
    return Encoded(reply.games_json)


@router.get("/games/{game_id}/record", response_model=GameRecord)
async def get_record(backends: WithBackends, reader: _Reader, game: GameId) -> Encoded:
    """An ended game, as `spades replay` and `spades verify` read it."""
    reply = await backends.engine.GetRecord(pb.GetRecordRequest(game_id=game, reader=reader))
    return Encoded(reply.record_json)


@router.get("/games/{game_id}/replay", response_model=Replay)
async def get_replay(backends: WithBackends, reader: _Reader, game: GameId) -> Encoded:
    """An ended game, with all hands open. A private one is for its players, or needs its `key`."""
    reply = await backends.engine.GetReplay(pb.GetReplayRequest(game_id=game, reader=reader))
    return Encoded(reply.replay_json)


@router.post("/games/{game_id}/review", response_model=Review)
async def review_game(backends: WithBackends, caller: Caller, game: GameId) -> Encoded:
    """Reviews a little more of the caller's own play. Ask again until it is `done`."""
    request = pb.ReviewGameRequest(game_id=game, player_id=caller.id)
    return Encoded((await backends.engine.ReviewGame(request, timeout=_REVIEW_SECONDS)).review_json)


@router.post("/games/{game_id}/forfeit", status_code=204)
async def forfeit(backends: WithBackends, caller: Caller, game: GameId) -> None:
    """Leaves a running game for good: a loss, with no prize."""
    await backends.ask(GameCommand(game, Ask.FORFEIT, caller.id))


@router.post("/games/{game_id}/end", status_code=204)
async def end_game(backends: WithBackends, caller: Caller, game: GameId) -> None:
    """Takes the win at once, when every other side has forfeited."""
    await backends.ask(GameCommand(game, Ask.END, caller.id))


@router.post("/games/{game_id}/hint", response_model=Hint)
async def get_hint(backends: WithBackends, caller: Caller, game: GameId) -> Encoded:
    """On the player's own turn, at a free table that has no human opponent or allows `hints`."""
    command = GameCommand(game, Ask.HINT, caller.id)
    return Encoded(await backends.ask(command))


@router.post("/score")
async def score_hand(body: ScoreQuestion) -> SideScore:
    if len(body.tricks) != len(body.bids) or sum(body.tricks) > TRICKS_IN_A_HAND:
        raise Invalid("bad_request", "Give the tricks of each bidder, 13 at most in all.")
    return score_side(body.bids, body.tricks, body.bags)
