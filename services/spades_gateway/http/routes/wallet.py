"""Prices, balances, statements, bonuses and unlocks."""

import contextlib
import json
from collections.abc import Mapping

from fastapi import APIRouter

from spades_api.request_bodies.accounts import Unlock
from spades_api.start_obstacles import Obstacle
from spades_api.wallet import Balance, Prices, Rewards, Statement
from spades_gateway.http.dependencies import (
    DEFAULT_PAGE,
    After,
    Caller,
    GamesStub,
    Limit,
    Places,
    WalletStub,
)
from spades_gateway.http.responses import Encoded, as_json
from spades_proto.v2 import wallet_pb2 as pb
from spades_proto.v2.games_pb2 import GetSetupsRequest
from spades_runtime.errors import Conflict, Unavailable
from spades_runtime.rpc.messages import from_message
from spades_runtime.serialization import to_json

router = APIRouter(tags=["wallet"])


@router.get("/prices", response_model=Prices)
async def get_prices(wallet: WalletStub) -> Encoded:
    """The quick seats, entries, payouts and bonuses that are on offer now."""
    return as_json(await wallet.GetPrices(pb.GetPricesRequest()))


@router.get("/wallet")
async def get_balance(wallet: WalletStub, caller: Caller) -> Balance:
    reply = await wallet.GetBalance(pb.GetBalanceRequest(player_id=caller.id))
    return from_message(reply.balance, Balance)


@router.get("/wallet/statement", response_model=Statement)
async def get_statement(
    wallet: WalletStub,
    games: GamesStub,
    caller: Caller,
    after: After = "",
    limit: Limit = DEFAULT_PAGE,
) -> Encoded:
    request = pb.GetStatementRequest(player_id=caller.id, after=after, limit=limit)
    statement = await wallet.GetStatement(request)
    setups: Mapping[str, str] = {}
    if game_ids := {line.game for line in statement.lines if line.game}:
        with contextlib.suppress(Unavailable):  # The statement is still right without them.
            setups = (await games.GetSetups(GetSetupsRequest(game_ids=game_ids))).setups_json
    for line in statement.lines:
        if setup := setups.get(line.game):
            line.rules_json = to_json(json.loads(setup)["rules"])
    return as_json(statement)


@router.get("/wallet/rewards", response_model=Rewards)
async def get_rewards(wallet: WalletStub, caller: Caller) -> Encoded:
    return as_json(await wallet.GetRewards(pb.GetRewardsRequest(player_id=caller.id)))


@router.post("/wallet/bonus")
async def claim_daily_bonus(wallet: WalletStub, caller: Caller) -> Balance:
    reply = await wallet.ClaimBonus(pb.ClaimBonusRequest(player_id=caller.id))
    return from_message(reply.balance, Balance)


@router.post("/wallet/top-up")
async def top_up(wallet: WalletStub, places: Places, caller: Caller) -> Balance:
    # The balance first: an entry that is taken after the check of the seat then shows as a change.
    request = pb.TopUpRequest(
        player_id=caller.id, chips_seen=(await get_balance(wallet, caller)).chips
    )
    if (await places.locate(caller.id)).seated:
        raise Conflict(Obstacle.SEATED, "A top-up is for players who are at no table.")
    reply = await wallet.TopUp(request)
    return from_message(reply.balance, Balance)


@router.post("/wallet/unlocks")
async def unlock(wallet: WalletStub, caller: Caller, body: Unlock) -> Balance:
    """Spends gems on an item. Asking for one that is already unlocked costs nothing."""
    reply = await wallet.Unlock(pb.UnlockRequest(player_id=caller.id, item=body.item))
    return from_message(reply.balance, Balance)
