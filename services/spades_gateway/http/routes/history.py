"""Profiles, past games and leaderboards."""

import contextlib

from fastapi import APIRouter

from spades_api.history import PastGamePage
from spades_api.ratings import Leaderboard, Profile
from spades_gateway.http.dependencies import (
    DEFAULT_PAGE,
    After,
    Auth,
    HistoryStub,
    Limit,
    OptionalCaller,
    PlayerId,
    Token,
)
from spades_gateway.http.responses import Encoded
from spades_proto.v2 import history_pb2 as pb
from spades_rules import GameKind
from spades_runtime.errors import Forbidden, SignedOut

router = APIRouter(tags=["history and ratings"])


@router.get("/players/{player_id}", response_model=Profile)
async def get_profile(history: HistoryStub, player: PlayerId) -> Encoded:
    reply = await history.GetProfile(pb.GetProfileRequest(player_id=player))
    return Encoded(reply.profile_json)


@router.get("/players/{player_id}/games", response_model=PastGamePage)
async def list_past_games(
    history: HistoryStub,
    caller: OptionalCaller,
    player: PlayerId,
    after: After = "",
    limit: Limit = DEFAULT_PAGE,
) -> Encoded:
    """Games at private tables are listed only for the player themself."""
    is_own = caller is not None and caller.id == player
    request = pb.ListPastGamesRequest(
        player_id=player, with_private=is_own, after=after, limit=limit
    )
    return Encoded((await history.ListPastGames(request)).page_json)


@router.get("/leaderboards/{game}", response_model=Leaderboard)
async def get_leaderboard(
    auth: Auth,
    history: HistoryStub,
    token: Token,
    game: GameKind,
    after: After = "",
    limit: Limit = DEFAULT_PAGE,
) -> Encoded:
    request = pb.GetLeaderboardRequest(game=game, after=after, limit=limit)
    with contextlib.suppress(SignedOut, Forbidden):  # OptionalCaller may look.
        request.player_id = (await auth.identify(token)).id if token else ""
    return Encoded((await history.GetLeaderboard(request)).leaderboard_json)
