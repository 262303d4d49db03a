"""Profiles, past games and leaderboards."""

import contextlib

from fastapi import APIRouter

from spades_api.history import PastGamePage
from spades_api.ratings import Leaderboard, Profile
from spades_gateway.http.dependencies import (
    DEFAULT_PAGE,
    After,
    Auth,
    GamesStub,
    Limit,
    OptionalCaller,
    PlayerId,
    RatingsStub,
    Token,
)
from spades_gateway.http.responses import Encoded, as_json
from spades_proto.v2.games_pb2 import ListPastGamesRequest
from spades_proto.v2.ratings_pb2 import GetLeaderboardRequest, GetProfileRequest
from spades_rules import GameKind
from spades_runtime.errors import Forbidden, SignedOut

router = APIRouter(tags=["history and ratings"])


@router.get("/players/{player_id}", response_model=Profile)
async def get_profile(ratings: RatingsStub, player: PlayerId) -> Encoded:
    return as_json(await ratings.GetProfile(GetProfileRequest(player_id=player)))


@router.get("/players/{player_id}/games", response_model=PastGamePage)
async def list_past_games(
    games: GamesStub,
    caller: OptionalCaller,
    player: PlayerId,
    after: After = "",
    limit: Limit = DEFAULT_PAGE,
) -> Encoded:
    """Games at private tables are listed only for the player themself."""
    is_own = caller is not None and caller.id == player
    request = ListPastGamesRequest(player_id=player, with_private=is_own, after=after, limit=limit)
    return as_json(await games.ListPastGames(request))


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
