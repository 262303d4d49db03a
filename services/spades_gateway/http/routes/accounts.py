"""Guests, accounts, signing in and out, passwords, and deleting a player."""

import functools
from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from spades_api.players import NewAccount, NewPassword, Player, RecoveryCodes, Session
from spades_api.request_bodies.accounts import (
    AccountDeletion,
    Credentials,
    PasswordChange,
    PasswordCheck,
    Recovery,
)
from spades_gateway.http.dependencies import AccountsStub, Address, Caller, OptionalCaller
from spades_gateway.http.responses import Encoded
from spades_gateway.http.session_cookie import set_cookie
from spades_proto.v2 import accounts_pb2 as pb
from spades_runtime.rpc.messages import from_message, to_builtins
from spades_runtime.serialization import to_json

router = APIRouter(tags=["accounts"])


async def _cookie_setter(request: Request, response: Response) -> Callable[[str], None]:
    return functools.partial(set_cookie, request, response)


_SetCookie = Annotated[Callable[[str], None], Depends(_cookie_setter)]


@router.post("/guests")
async def create_guest(
    accounts: AccountsStub, address: Address, set_session: _SetCookie
) -> Session:
    """A new player, who can play at once."""
    guest = await accounts.CreateGuest(pb.CreateGuestRequest(address=address))
    set_session(guest.token)
    return Session(guest.token, from_message(guest.player, Player))


@router.post("/sessions")
async def sign_in(
    accounts: AccountsStub,
    address: Address,
    set_session: _SetCookie,
    body: Credentials,
) -> Session:
    session = await accounts.SignIn(pb.SignInRequest(address=address, **body.model_dump()))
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
async def sign_out(accounts: AccountsStub, caller: Caller, set_session: _SetCookie) -> None:
    """Also closes this session's sockets."""
    await accounts.SignOut(pb.SignOutRequest(session_id=caller.session_id))
    set_session("")


@router.post("/me/account", response_model=NewAccount)
async def add_account(
    accounts: AccountsStub, caller: Caller, address: Address, body: Credentials
) -> Encoded:
    """Gives a guest a username, a password and recovery codes. They keep everything."""
    request = pb.AddAccountRequest(player_id=caller.id, address=address, **body.model_dump())
    added = await accounts.AddAccount(request)
    return Encoded(to_json(to_builtins(added.me) | {"recovery_codes": [*added.recovery_codes]}))


@router.put("/me/password")
async def change_password(
    accounts: AccountsStub,
    caller: Caller,
    address: Address,
    set_session: _SetCookie,
    body: PasswordChange,
) -> NewPassword:
    """Ends all of the player's sessions, this one too. Gives a new one, and new recovery codes."""
    request = pb.ChangePasswordRequest(player_id=caller.id, address=address, **body.model_dump())
    changed = await accounts.ChangePassword(request)
    set_session(changed.token)
    return NewPassword(changed.token, caller.player, tuple(changed.recovery_codes))


@router.post("/me/recovery-codes")
async def renew_recovery_codes(
    accounts: AccountsStub, caller: Caller, address: Address, body: PasswordCheck
) -> RecoveryCodes:
    request = pb.RenewRecoveryCodesRequest(
        player_id=caller.id, password=body.password, address=address
    )
    return RecoveryCodes(tuple((await accounts.RenewRecoveryCodes(request)).codes))


@router.post("/recoveries")
async def recover_account(
    accounts: AccountsStub, address: Address, set_session: _SetCookie, body: Recovery
) -> Session:
    """Spends a recovery code to set a new password. Ends the account's sessions, and gives one."""
    request = pb.RecoverRequest(address=address, **body.model_dump())
    session = await accounts.Recover(request)
    set_session(session.token)
    return Session(session.token, from_message(session.player, Player))


@router.delete("/me", status_code=204)
async def delete_player(
    accounts: AccountsStub,
    caller: Caller,
    address: Address,
    set_session: _SetCookie,
    body: AccountDeletion | None = None,
) -> None:
    password = (body and body.password) or ""
    await accounts.DeletePlayer(
        pb.DeletePlayerRequest(player_id=caller.id, password=password, address=address)
    )
    set_session("")
