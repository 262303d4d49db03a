"""Guests, accounts, signing in and out, passwords, and deleting a player."""

import functools
from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from spades_api import bodies
from spades_api.players import NewAccount, NewPassword, Player, RecoveryCodes, Session
from spades_gateway.http.dependencies import Address, Caller, OptionalCaller, PlayersStub
from spades_gateway.http.responses import Encoded
from spades_gateway.http.session_cookie import set_cookie
from spades_proto.v2 import players_pb2 as pb
from spades_runtime.serialization import from_message

router = APIRouter(tags=["accounts"])


async def _cookie_setter(request: Request, response: Response) -> Callable[[str], None]:
    return functools.partial(set_cookie, request, response)


_SetCookie = Annotated[Callable[[str], None], Depends(_cookie_setter)]


@router.post("/guests")
async def create_guest(players: PlayersStub, address: Address, set_session: _SetCookie) -> Session:
    """A new player, who can play at once."""
    guest = await players.CreateGuest(pb.CreateGuestRequest(address=address))
    set_session(guest.token)
    return Session(guest.token, from_message(guest.player, Player))


@router.post("/sessions")
async def sign_in(
    players: PlayersStub, address: Address, set_session: _SetCookie, body: bodies.Credentials
) -> Session:
    session = await players.SignIn(pb.SignInRequest(address=address, **body.model_dump()))
    set_session(session.token)
    return Session(session.token, from_message(session.player, Player))


@router.put("/sessions/current")
async def keep_session_in_cookie(caller: OptionalCaller, set_session: _SetCookie) -> Player | None:
    """For a page: puts the caller's session in the cookie, for another year, and says whose it is.

    Null for a caller who sent no session. One that has ended is refused, as everywhere.
    """
    if caller is None:
        return None
    set_session(caller.token)
    return caller.player


@router.delete("/sessions/current", status_code=204)
async def sign_out(players: PlayersStub, caller: Caller, set_session: _SetCookie) -> None:
    """Also closes this session's sockets."""
    await players.SignOut(pb.SignOutRequest(session_id=caller.session_id))
    set_session("")


@router.post("/me/account", response_model=NewAccount)
async def add_account(
    players: PlayersStub, caller: Caller, address: Address, body: bodies.Credentials
) -> Encoded:
    """Gives a guest a username, a password and recovery codes. They keep everything."""
    request = pb.AddAccountRequest(player_id=caller.id, address=address, **body.model_dump())
    return Encoded((await players.AddAccount(request)).me_json)


@router.put("/me/password")
async def change_password(
    players: PlayersStub,
    caller: Caller,
    address: Address,
    set_session: _SetCookie,
    body: bodies.PasswordChange,
) -> NewPassword:
    """Ends all of the player's sessions, this one too. Gives a new one, and new recovery codes."""
    request = pb.ChangePasswordRequest(player_id=caller.id, address=address, **body.model_dump())
    changed = await players.ChangePassword(request)
    set_session(changed.token)
    return NewPassword(changed.token, caller.player, tuple(changed.recovery_codes))


@router.post("/me/recovery-codes")
async def renew_recovery_codes(
    players: PlayersStub, caller: Caller, address: Address, body: bodies.PasswordCheck
) -> RecoveryCodes:
    request = pb.RenewRecoveryCodesRequest(
        player_id=caller.id, password=body.password, address=address
    )
    return RecoveryCodes(tuple((await players.RenewRecoveryCodes(request)).codes))


@router.post("/recoveries")
async def recover_account(
    players: PlayersStub, address: Address, set_session: _SetCookie, body: bodies.Recovery
) -> Session:
    """Spends a recovery code to set a new password. Ends the account's sessions, and gives one."""
    request = pb.RecoverRequest(address=address, **body.model_dump())
    session = await players.Recover(request)
    set_session(session.token)
    return Session(session.token, from_message(session.player, Player))


@router.delete("/me", status_code=204)
async def delete_player(
    players: PlayersStub,
    caller: Caller,
    address: Address,
    set_session: _SetCookie,
    body: bodies.AccountDeletion | None = None,
) -> None:
    password = (body and body.password) or ""
    await players.DeletePlayer(
        pb.DeletePlayerRequest(player_id=caller.id, password=password, address=address)
    )
    set_session("")
