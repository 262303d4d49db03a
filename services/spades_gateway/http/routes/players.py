"""A player's own profile, preferences and mutes, and reports."""

import contextlib

from fastapi import APIRouter

from spades_api import bodies
from spades_api.players import Me
from spades_gateway.http.dependencies import (
    AccountsStub,
    Caller,
    Games,
    ModerationStub,
    PlayerId,
    WalletStub,
    checked_id,
)
from spades_gateway.http.responses import Encoded, as_json
from spades_gateway.permissions import check_unlocked
from spades_proto.v2 import accounts_pb2 as pb
from spades_proto.v2.moderation_pb2 import FileReportRequest
from spades_runtime.errors import NotFound, Unavailable

router = APIRouter(tags=["players"])


@router.get("/me", response_model=Me)
async def get_me(accounts: AccountsStub, caller: Caller) -> Encoded:
    return as_json((await accounts.GetMe(pb.GetMeRequest(player_id=caller.id))).me)


@router.patch("/me", response_model=Me)
async def change_me(accounts: AccountsStub, caller: Caller, body: bodies.ProfileChange) -> Encoded:
    return await _change(accounts, pb.ChangeMeRequest(player_id=caller.id, **body.model_dump()))


@router.patch("/me/preferences", response_model=Me)
async def change_preferences(
    wallet: WalletStub, accounts: AccountsStub, caller: Caller, body: bodies.PreferencesChange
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


@router.post("/reports", status_code=204)
async def create_report(
    games: Games, moderation: ModerationStub, caller: Caller, body: bodies.NewReport
) -> None:
    # With the engines down, which is worth a report, the game goes unchecked.
    with contextlib.suppress(Unavailable):
        if body.game and not await games.describe(checked_id("game", body.game)):
            raise NotFound.of("game")
    await moderation.FileReport(
        FileReportRequest(
            player_id=caller.id,
            category=body.category,
            note=body.note,
            game_id=body.game and checked_id("game", body.game),
            turn=body.turn,
            about_player_id=body.about_player and checked_id("player", body.about_player),
        )
    )


async def _change(accounts: AccountsStub, request: pb.ChangeMeRequest) -> Encoded:
    return as_json((await accounts.ChangeMe(request)).me)
