from fastapi import APIRouter

from spades_api.bodies import Unlock
from spades_api.wallet import Balance, Prices, Rewards, Statement
from spades_gateway.routes.inputs import USUAL_PAGE, After, Caller, Limit, Services
from spades_gateway.routes.replies import Encoded
from spades_proto.v1 import wallet_pb2 as pb
from spades_runtime.documents import from_message
from spades_runtime.errors import Conflict

router = APIRouter(tags=["wallet"])


@router.get("/prices", response_model=Prices)
async def get_prices(services: Services) -> Encoded:
    """The quick seats, entries, payouts and bonuses that are on offer now."""
    return Encoded((await services.wallet.GetPrices(pb.GetPricesRequest())).prices_json)


@router.get("/wallet")
async def get_balance(services: Services, caller: Caller) -> Balance:
    reply = await services.wallet.GetBalance(pb.GetBalanceRequest(player_id=caller.id))
    return from_message(reply.balance, Balance)


@router.get("/wallet/statement", response_model=Statement)
async def get_statement(
    services: Services, caller: Caller, after: After = "", limit: Limit = USUAL_PAGE
) -> Encoded:
    request = pb.GetStatementRequest(player_id=caller.id, after=after, limit=limit)
    return Encoded((await services.wallet.GetStatement(request)).statement_json)


@router.get("/wallet/rewards", response_model=Rewards)
async def get_rewards(services: Services, caller: Caller) -> Encoded:
    reply = await services.wallet.GetRewards(pb.GetRewardsRequest(player_id=caller.id))
    return Encoded(reply.rewards_json)


@router.post("/wallet/bonus")
async def claim_daily_bonus(services: Services, caller: Caller) -> Balance:
    reply = await services.wallet.ClaimBonus(pb.ClaimBonusRequest(player_id=caller.id))
    return from_message(reply.balance, Balance)


@router.post("/wallet/top-up")
async def top_up(services: Services, caller: Caller) -> Balance:
    if (await services.place_of_player(caller.id)).seated:
        raise Conflict("seated", "A top-up is for players who are at no table.")
    reply = await services.wallet.TopUp(pb.TopUpRequest(player_id=caller.id))
    return from_message(reply.balance, Balance)


@router.post("/wallet/unlocks")
async def unlock(services: Services, caller: Caller, body: Unlock) -> Balance:
    """Spends gems on an item. Asking for one that is already unlocked costs nothing."""
    reply = await services.wallet.Unlock(pb.UnlockRequest(player_id=caller.id, item=body.item))
    return from_message(reply.balance, Balance)
