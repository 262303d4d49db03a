"""The leaderboards."""

import contextlib

from fastapi import APIRouter

from spades_api.ratings import Leaderboard
from spades_gateway.http.dependencies import (
    DEFAULT_PAGE,
    After,
    Auth,
    Limit,
    RatingsStub,
    Token,
)
from spades_gateway.http.responses import Encoded, as_json
from spades_proto.v2.ratings_pb2 import GetLeaderboardRequest
from spades_rules import GameKind
from spades_runtime.errors import Forbidden, SignedOut

router = APIRouter(tags=["history and ratings"])


@router.get("/leaderboards/{game}", response_model=Leaderboard)
async def get_leaderboard(
    auth: Auth,
    ratings: RatingsStub,
    token: Token,
    game: GameKind,
    after: After = "",
    limit: Limit = DEFAULT_PAGE,
) -> Encoded:
    request = GetLeaderboardRequest(game=game, after=after, limit=limit)
    with contextlib.suppress(SignedOut, Forbidden):  # Anyone may look.
        request.player_id = (await auth.identify(token)).id if token else ""
    return as_json(await ratings.GetLeaderboard(request))
