"""What routes take besides a body: the backends, the caller, and ids and pages from the URL."""

from typing import Annotated

from fastapi import Depends, Path, Query, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from spades_gateway.addresses import is_public
from spades_gateway.backends import Backends
from spades_gateway.identity import Identity, identify
from spades_gateway.session_cookie import token_in_cookie
from spades_runtime.errors import NotFound, SignedOut
from spades_runtime.ids import is_id

LARGEST_PAGE, DEFAULT_PAGE = 100, 20

_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _backends(request: Request) -> Backends:
    backends: Backends = request.app.state.backends
    return backends


WithBackends = Annotated[Backends, Depends(_backends)]


async def _token(request: Request, bearer: _Bearer) -> str:
    return bearer.credentials if bearer else token_in_cookie(request)


Token = Annotated[str, Depends(_token)]


async def _anyone(backends: WithBackends, token: Token) -> Identity | None:
    return await identify(backends, token) if token else None


async def caller_with(backends: WithBackends, token: Token) -> Identity:
    if not token:
        raise SignedOut("signed_out", "Send your token as `Authorization: Bearer …`.")
    return await identify(backends, token)


async def _address(request: Request) -> str:
    address: str = request.state.address
    return address


async def _public_address(request: Request) -> str:
    address = await _address(request)
    return address if is_public(address) else ""


def id_of(kind: str, text: str) -> str:
    if not is_id(text):
        raise NotFound.of(kind)
    return text


async def _game_id(game_id: str) -> str:
    return id_of("game", game_id)


async def _player_id(player_id: str) -> str:
    return id_of("player", player_id)


Address = Annotated[str, Depends(_address)]
PublicAddress = Annotated[str, Depends(_public_address)]
Anyone = Annotated[Identity | None, Depends(_anyone)]
Caller = Annotated[Identity, Depends(caller_with)]
GameId = Annotated[str, Depends(_game_id)]
PlayerId = Annotated[str, Depends(_player_id)]
Code = Annotated[str, Path(max_length=40)]
After = Annotated[str, Query(max_length=40, description="The `next` of the page before.")]
Limit = Annotated[int, Query(ge=1, le=LARGEST_PAGE)]
