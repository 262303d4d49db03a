"""What routes take besides a body: other services' clients, the caller, and ids and paging."""

from typing import Annotated, Any

from fastapi import Depends, FastAPI, Path, Query, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from spades_api.players import StaffRole
from spades_gateway.authentication import Authenticator, Identity
from spades_gateway.command_publisher import CommandPublisher
from spades_gateway.http.address_limits import is_public
from spades_gateway.http.session_cookie import token_in_cookie
from spades_gateway.place_and_game_lookups import GameLookup, PlaceLookup
from spades_proto import stubs
from spades_runtime.errors import Forbidden, NotFound, SignedOut
from spades_runtime.ids import is_id

LARGEST_PAGE, DEFAULT_PAGE = 100, 20

_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def provide(app: FastAPI, *objects: object) -> None:
    """Makes each object available to the routes that ask for its type, with `provided`."""
    for each in objects:
        setattr(app.state, type(each).__name__, each)


def provided(kind: type) -> Any:
    async def get(request: Request) -> object:
        return getattr(request.app.state, kind.__name__)

    return Depends(get)


AccountsStub = Annotated[stubs.Accounts, provided(stubs.Accounts)]
TablesStub = Annotated[stubs.Tables, provided(stubs.Tables)]
GamesStub = Annotated[stubs.Games, provided(stubs.Games)]
SocialStub = Annotated[stubs.Social, provided(stubs.Social)]
ClubsStub = Annotated[stubs.Clubs, provided(stubs.Clubs)]
TournamentsStub = Annotated[stubs.Tournaments, provided(stubs.Tournaments)]
DailyStub = Annotated[stubs.Daily, provided(stubs.Daily)]
RatingsStub = Annotated[stubs.Ratings, provided(stubs.Ratings)]
ModerationStub = Annotated[stubs.Moderation, provided(stubs.Moderation)]
MatchmakerStub = Annotated[stubs.Matchmaker, provided(stubs.Matchmaker)]
EngineStub = Annotated[stubs.Engine, provided(stubs.Engine)]
WalletStub = Annotated[stubs.Wallet, provided(stubs.Wallet)]
Auth = Annotated[Authenticator, provided(Authenticator)]
Commands = Annotated[CommandPublisher, provided(CommandPublisher)]
Places = Annotated[PlaceLookup, provided(PlaceLookup)]
Games = Annotated[GameLookup, provided(GameLookup)]


async def _token(request: Request, bearer: _Bearer) -> str:
    return bearer.credentials if bearer else token_in_cookie(request)


Token = Annotated[str, Depends(_token)]


async def _optional_caller(auth: Auth, token: Token) -> Identity | None:
    return await auth.identify(token) if token else None


async def require_caller(auth: Auth, token: Token) -> Identity:
    if not token:
        raise SignedOut("signed_out", "Send your token as `Authorization: Bearer …`.")
    return await auth.identify(token)


def _caller_with(role: StaffRole) -> Any:
    async def check(caller: Annotated[Identity, Depends(require_caller)]) -> Identity:
        if not caller.is_staff:
            raise Forbidden("not_staff", "Only the site's staff can do that.")
        if not (caller.role and caller.role.includes(role)):
            raise Forbidden("not_operator", "Only an operator can do that.")
        return caller

    return Depends(check)


async def _address(request: Request) -> str:
    address: str = request.state.address
    return address


async def _public_address(request: Request) -> str:
    address = await _address(request)
    return address if is_public(address) else ""


def checked_id(kind: str, text: str) -> str:
    if not is_id(text):
        raise NotFound.of(kind)
    return text


async def _game_id(game_id: str) -> str:
    return checked_id("game", game_id)


async def _player_id(player_id: str) -> str:
    return checked_id("player", player_id)


Address = Annotated[str, Depends(_address)]
PublicAddress = Annotated[str, Depends(_public_address)]
OptionalCaller = Annotated[Identity | None, Depends(_optional_caller)]
Caller = Annotated[Identity, Depends(require_caller)]
Moderator = Annotated[Identity, _caller_with(StaffRole.MODERATOR)]
Operator = Annotated[Identity, _caller_with(StaffRole.OPERATOR)]
GameId = Annotated[str, Depends(_game_id)]
PlayerId = Annotated[str, Depends(_player_id)]
Code = Annotated[str, Path(max_length=40)]
After = Annotated[str, Query(max_length=40, description="The `next` of the page before.")]
Limit = Annotated[int, Query(ge=1, le=LARGEST_PAGE)]
