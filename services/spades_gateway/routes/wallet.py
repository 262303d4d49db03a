from fastapi import APIRouter

from spades_api.bodies import Unlock
from spades_api.start_obstacles import Obstacle
from spades_api.wallet import Balance, Prices, Rewards, Statement
from spades_gateway.routes.inputs import DEFAULT_PAGE, After, Caller, Limit, WithBackends
from spades_gateway.routes.replies import Encoded
from spades_proto.v2 import wallet_pb2 as pb
from spades_runtime.errors import Conflict
from spades_runtime.serialization import from_message

router = APIRouter(tags=["wallet"])


@router.get("/prices", response_model=Prices)
async def get_prices(backends: WithBackends) -> Encoded:
    """The quick seats, entries, payouts and bonuses that are on offer now."""
    return Encoded((await backends.wallet.GetPrices(pb.GetPricesRequest())).prices_json)


@router.get("/wallet")
async def get_balance(backends: WithBackends, caller: Caller) -> Balance:
    reply = await backends.wallet.GetBalance(pb.GetBalanceRequest(player_id=caller.id))
    return from_message(reply.balance, Balance)


@router.get("/wallet/statement", response_model=Statement)
async def get_statement(
    backends: WithBackends, caller: Caller, after: After = "", limit: Limit = DEFAULT_PAGE
) -> Encoded:
    request = pb.GetStatementRequest(player_id=caller.id, after=after, limit=limit)
    return Encoded((await backends.wallet.GetStatement(request)).statement_json)


@router.get("/wallet/rewards", response_model=Rewards)
async def get_rewards(backends: WithBackends, caller: Caller) -> Encoded:
    reply = await backends.wallet.GetRewards(pb.GetRewardsRequest(player_id=caller.id))
    return Encoded(reply.rewards_json)


@router.post("/wallet/bonus")
async def claim_daily_bonus(backends: WithBackends, caller: Caller) -> Balance:
    reply = await backends.wallet.ClaimBonus(pb.ClaimBonusRequest(player_id=caller.id))
    return from_message(reply.balance, Balance)


@router.post("/wallet/top-up")
async def top_up(backends: WithBackends, caller: Caller) -> Balance:
    # The balance first: an entry that is taken after the look at the seat then shows as a change.
    request = pb.TopUpRequest(
        player_id=caller.id, chips_seen=(await get_balance(backends, caller)).chips
    )
    if (await backends.place_of_player(caller.id)).seated:
        raise Conflict(Obstacle.SEATED, "A top-up is for players who are at no table.")
    reply = await backends.wallet.TopUp(request)
    return from_message(reply.balance, Balance)


@router.post("/wallet/unlocks")
async def unlock(backends: WithBackends, caller: Caller, body: Unlock) -> Balance:
    """Spends gems on an item. Asking for one that is already unlocked costs nothing."""
    reply = await backends.wallet.Unlock(pb.UnlockRequest(player_id=caller.id, item=body.item))
    return from_message(reply.balance, Balance)
