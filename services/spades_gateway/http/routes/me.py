"""The caller's own name, avatar, preferences and mutes."""

from fastapi import APIRouter

from spades_api.players import Me
from spades_api.request_bodies.accounts import PreferencesChange, ProfileChange
from spades_gateway.http.dependencies import (
    AccountsStub,
    Caller,
    PlayerId,
    WalletStub,
)
from spades_gateway.http.responses import Encoded, as_json
from spades_gateway.unlock_check import check_unlocked
from spades_proto.v2 import accounts_pb2 as pb

router = APIRouter(tags=["players"])


@router.get("/me", response_model=Me)
async def get_me(accounts: AccountsStub, caller: Caller) -> Encoded:
    return as_json((await accounts.GetMe(pb.GetMeRequest(player_id=caller.id))).me)


@router.patch("/me", response_model=Me)
async def change_me(accounts: AccountsStub, caller: Caller, body: ProfileChange) -> Encoded:
    return await _change(accounts, pb.ChangeMeRequest(player_id=caller.id, **body.model_dump()))


@router.patch("/me/preferences", response_model=Me)
async def change_preferences(
    wallet: WalletStub,
    accounts: AccountsStub,
    caller: Caller,
    body: PreferencesChange,
) -> Encoded:
    await check_unlocked(wallet, caller.id, body.card_back, body.felt)
    changes = pb.Preferences(**body.model_dump())
    return await _change(accounts, pb.ChangeMeRequest(player_id=caller.id, preferences=changes))


@router.put("/me/mutes/{player_id}", response_model=Me)
async def mute(accounts: AccountsStub, caller: Caller, other: PlayerId) -> Encoded:
    return await _change(accounts, pb.ChangeMeRequest(player_id=caller.id, mute_player_id=other))


@router.delete("/me/mutes/{player_id}", response_model=Me)
async def unmute(accounts: AccountsStub, caller: Caller, other: PlayerId) -> Encoded:
    return await _change(accounts, pb.ChangeMeRequest(player_id=caller.id, unmute_player_id=other))


async def _change(accounts: AccountsStub, request: pb.ChangeMeRequest) -> Encoded:
    return as_json((await accounts.ChangeMe(request)).me)
