from spades_api.wallet import QuickSeat
from spades_economy import Economy, Item, Terms
from spades_proto.v2 import wallet_pb2 as pb
from spades_proto.v2.wallet_pb2_grpc import WalletServiceServicer
from spades_rules import Rules
from spades_runtime.rpc.answers import answer_each
from spades_runtime.serialization import from_json, from_json_strictly, to_json
from spades_wallet.audit import audit
from spades_wallet.escrow import Escrows
from spades_wallet.ledger import Ledger
from spades_wallet.models import Account
from spades_wallet.prices import check_funds, price_list, quote_queue, quote_table
from spades_wallet.rewards import Cashier
from spades_wallet.statement import read_statement


class WalletRpc(WalletServiceServicer):
    def __init__(
        self, economy: Economy, ledger: Ledger, escrows: Escrows, cashier: Cashier
    ) -> None:
        self._economy, self._ledger, self._escrows = economy, ledger, escrows
        self._cashier = cashier

    async def GetPrices(self, request: pb.GetPricesRequest, _: object) -> pb.GetPricesResponse:
        return pb.GetPricesResponse(prices_json=to_json(price_list(self._economy)))

    async def QuoteQueues(
        self, request: pb.QuoteQueuesRequest, _: object
    ) -> pb.QuoteQueuesResponse:
        async def quote(wish: pb.QuoteQueuesRequest.Wish) -> QuickSeat:
            account = await self._ledger.account(wish.player_id)
            return quote_queue(self._economy, wish.queue, account.chips)

        return pb.QuoteQueuesResponse(answers=await answer_each(map(quote, request.wishes)))

    async def QuoteTable(self, request: pb.QuoteTableRequest, _: object) -> pb.QuoteTableResponse:
        account = await self._ledger.account(request.player_id)
        rules, entry = from_json(request.rules_json, Rules), request.entry
        terms = quote_table(self._economy, rules, None if request.all_in else entry, account.chips)
        return pb.QuoteTableResponse(terms_json=to_json(terms))

    async def CheckFunds(self, request: pb.CheckFundsRequest, _: object) -> pb.CheckFundsResponse:
        check_funds((await self._ledger.account(request.player_id)).chips, request.entry)
        return pb.CheckFundsResponse()

    async def Hold(self, request: pb.HoldRequest, _: object) -> pb.HoldResponse:
        terms = from_json_strictly(request.terms_json, Terms)
        short = await self._escrows.hold(request.game_id, terms, request.player_ids)
        return pb.HoldResponse(short_player_ids=short)

    async def Cancel(self, request: pb.CancelRequest, _: object) -> pb.CancelResponse:
        await self._escrows.cancel(request.game_id)
        return pb.CancelResponse()

    async def GetBalance(self, request: pb.GetBalanceRequest, _: object) -> pb.GetBalanceResponse:
        account = await self._ledger.account(request.player_id)
        return pb.GetBalanceResponse(balance=_balance(account))

    async def GetStatement(
        self, request: pb.GetStatementRequest, _: object
    ) -> pb.GetStatementResponse:
        page = await read_statement(self._ledger, request.player_id, request)
        return pb.GetStatementResponse(statement_json=to_json(page))

    async def GetRewards(self, request: pb.GetRewardsRequest, _: object) -> pb.GetRewardsResponse:
        rewards = await self._cashier.rewards(request.player_id)
        return pb.GetRewardsResponse(rewards_json=to_json(rewards))

    async def ClaimBonus(self, request: pb.ClaimBonusRequest, _: object) -> pb.ClaimBonusResponse:
        account = await self._cashier.claim_bonus(request.player_id)
        return pb.ClaimBonusResponse(balance=_balance(account))

    async def TopUp(self, request: pb.TopUpRequest, _: object) -> pb.TopUpResponse:
        account = await self._cashier.top_up(request.player_id, request.chips_seen)
        return pb.TopUpResponse(balance=_balance(account))

    async def Unlock(self, request: pb.UnlockRequest, _: object) -> pb.UnlockResponse:
        account = await self._cashier.unlock(request.player_id, Item(request.item))
        return pb.UnlockResponse(balance=_balance(account))

    async def Grant(self, request: pb.GrantRequest, _: object) -> pb.GrantResponse:
        account = await self._cashier.grant(
            request.key, request.player_id, request.chips, request.reason
        )
        return pb.GrantResponse(balance=_balance(account))

    async def Audit(self, request: pb.AuditRequest, _: object) -> pb.AuditResponse:
        return pb.AuditResponse(**vars(await audit(self._ledger.database)))


def _balance(account: Account) -> pb.Balance:
    return pb.Balance(chips=account.chips, gems=account.gems)
