"""Any player's profile and past games."""

from fastapi import APIRouter

from spades_api.game_lists import PastGamePage
from spades_api.ratings import Profile
from spades_gateway.http.dependencies import (
    DEFAULT_PAGE,
    After,
    GamesStub,
    Limit,
    OptionalCaller,
    PlayerId,
    RatingsStub,
)
from spades_gateway.http.game_kinds import AllKinds, as_list
from spades_gateway.http.responses import Encoded, as_json
from spades_proto.v2.games_pb2 import ListPastGamesRequest
from spades_proto.v2.ratings_pb2 import GetProfileRequest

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
    all_kinds: AllKinds = False,
) -> Encoded:
    """Games at private tables are listed only for the player themself, who gets them all."""
    is_own = caller is not None and caller.id == player
    request = ListPastGamesRequest(player_id=player, with_private=is_own, after=after, limit=limit)
    page = await games.ListPastGames(request)
    return as_list(page, "games", all_kinds=all_kinds or is_own)
