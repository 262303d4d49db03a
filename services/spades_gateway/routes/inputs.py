"""What routes take besides a body: the backends, the caller, and ids and pages from the URL."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Path, Query, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from spades_api.players import Player
from spades_gateway.backends import Backends
from spades_proto.v1.player_pb2 import Player as PlayerMessage
from spades_runtime.codes import is_id, session_id_of
from spades_runtime.documents import to_message
from spades_runtime.errors import NotFound, SignedOut

LARGEST_PAGE, USUAL_PAGE = 100, 20

_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


@dataclass(frozen=True, slots=True)
class Identity:
    session_id: str
    player: Player

    @property
    def id(self) -> str:
        return self.player.id

    @property
    def message(self) -> PlayerMessage:
        return to_message(self.player, PlayerMessage)


async def identify(backends: Backends, token: str) -> Identity:
    session_id = session_id_of(token.strip())
    return Identity(session_id, await backends.player_of_session(session_id))


async def _backends(request: Request) -> Backends:
    backends: Backends = request.app.state.backends
    return backends


WithBackends = Annotated[Backends, Depends(_backends)]


async def _anyone(backends: WithBackends, bearer: _Bearer) -> Identity | None:
    return await identify(backends, bearer.credentials) if bearer else None


async def _caller(backends: WithBackends, bearer: _Bearer) -> Identity:
    if bearer is None:
        raise SignedOut("signed_out", "Send your token as `Authorization: Bearer …`.")
    return await identify(backends, bearer.credentials)


async def _address(request: Request) -> str:
    address: str = request.state.address
    return address


async def _game_id(game_id: str) -> str:
    if not is_id(game_id):
        raise NotFound("no_such_game", "There is no such game.")
    return game_id


async def _player_id(player_id: str) -> str:
    if not is_id(player_id):
        raise NotFound("no_such_player", "There is no such player.")
    return player_id


Address = Annotated[str, Depends(_address)]
Anyone = Annotated[Identity | None, Depends(_anyone)]
Caller = Annotated[Identity, Depends(_caller)]
GameId = Annotated[str, Depends(_game_id)]
PlayerId = Annotated[str, Depends(_player_id)]
Code = Annotated[str, Path(max_length=40)]
After = Annotated[str, Query(max_length=40, description="The `next` of the page before.")]
Limit = Annotated[int, Query(ge=1, le=LARGEST_PAGE)]
