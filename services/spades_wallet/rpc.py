from spades_economy import Economy, Item, Terms
from spades_proto.v2 import wallet_pb2 as pb
from spades_proto.v2.wallet_pb2_grpc import WalletServiceServicer
from spades_rules import Rules
from spades_runtime.db.database import Database
from spades_runtime.rpc.messages import to_builtins, to_message
from spades_runtime.rpc.refusals import gather_results
from spades_runtime.serialization import from_json, from_json_strictly, to_json
from spades_wallet.audit import audit
from spades_wallet.escrow import Escrows
from spades_wallet.ledger import Ledger
from spades_wallet.models import Account, TournamentEntry
from spades_wallet.prices import check_funds, price_list, quote_queue, quote_table
from spades_wallet.rewards_and_unlocks import RewardClaims
from spades_wallet.statement import read_statement
from spades_wallet.tournament_escrow import TournamentEscrows


class WalletRpc(WalletServiceServicer):
    def __init__(
        self,
        database: Database,
        economy: Economy,
        ledger: Ledger,
        escrows: Escrows,
        tournaments: TournamentEscrows,
        rewards: RewardClaims,
    ) -> None:
        self._economy, self._ledger, self._escrows = economy, ledger, escrows
        self._database, self._tournaments, self._rewards = database, tournaments, rewards

    async def GetPrices(self, request: pb.GetPricesRequest, _: object) -> pb.GetPricesResponse:
        return to_message(price_list(self._economy), pb.GetPricesResponse)

    async def QuoteQueues(
        self, request: pb.QuoteQueuesRequest, _: object
    ) -> pb.QuoteQueuesResponse:
        async def quote(item: pb.QuoteQueuesRequest.Item) -> pb.QuoteQueuesResponse.Result:
            account = await self._ledger.account(item.player_id)
            seat = quote_queue(self._economy, item.queue, account.chips)
            return pb.QuoteQueuesResponse.Result(quick_seat=to_message(seat, pb.QuickSeat))

        results = await gather_results(map(quote, request.items), pb.QuoteQueuesResponse.Result)
        return pb.QuoteQueuesResponse(results=results)

    async def QuoteTable(self, request: pb.QuoteTableRequest, _: object) -> pb.QuoteTableResponse:
        account = await self._ledger.account(request.player_id)
        rules = from_json(request.rules_json, Rules)
        entry = None if request.stake.all_in else request.stake.entry
        terms = quote_table(self._economy, rules, entry, account.chips)
        return pb.QuoteTableResponse(terms_json=to_json(terms))

    async def CheckFunds(self, request: pb.CheckFundsRequest, _: object) -> pb.CheckFundsResponse:
        check_funds((await self._ledger.account(request.player_id)).chips, request.entry)
        return pb.CheckFundsResponse()

    async def Hold(self, request: pb.HoldRequest, _: object) -> pb.HoldResponse:
        async def hold(item: pb.HoldRequest.Item) -> pb.HoldResponse.Result:
            terms = from_json_strictly(item.terms_json, Terms)
            short = await self._escrows.hold(item.game_id, terms, item.player_ids)
            return pb.HoldResponse.Result(short_player_ids=short)

        results = await gather_results(map(hold, request.items), pb.HoldResponse.Result)
        return pb.HoldResponse(results=results)

    async def Cancel(self, request: pb.CancelRequest, _: object) -> pb.CancelResponse:
        await self._escrows.cancel(request.game_id)
        return pb.CancelResponse()

    async def RefundEntry(
        self, request: pb.RefundEntryRequest, _: object
    ) -> pb.RefundEntryResponse:
        await self._escrows.refund_entry(request.game_id, request.player_id)
        return pb.RefundEntryResponse()

    async def HoldEntry(self, request: pb.HoldEntryRequest, _: object) -> pb.HoldEntryResponse:
        await self._tournaments.hold(TournamentEntry(**to_builtins(request.entry)))
        return pb.HoldEntryResponse()

    async def ReturnEntry(
        self, request: pb.ReturnEntryRequest, _: object
    ) -> pb.ReturnEntryResponse:
        await self._tournaments.give_back(TournamentEntry(**to_builtins(request.entry)))
        return pb.ReturnEntryResponse()

    async def SettleTournament(
        self, request: pb.SettleTournamentRequest, _: object
    ) -> pb.SettleTournamentResponse:
        await self._tournaments.settle(request.tournament_id, dict(request.prizes))
        return pb.SettleTournamentResponse()

    async def GetBalance(self, request: pb.GetBalanceRequest, _: object) -> pb.GetBalanceResponse:
        account = await self._ledger.account(request.player_id)
        return pb.GetBalanceResponse(balance=_balance(account))

    async def GetStatement(
        self, request: pb.GetStatementRequest, _: object
    ) -> pb.GetStatementResponse:
        await self._ledger.account(request.player_id)  # Opens it, if it is new.
        page = await read_statement(self._database, request.player_id, request)
        return to_message(page, pb.GetStatementResponse)

    async def GetRewards(self, request: pb.GetRewardsRequest, _: object) -> pb.GetRewardsResponse:
        rewards = await self._rewards.available(request.player_id)
        return to_message(rewards, pb.GetRewardsResponse)

    async def ClaimBonus(self, request: pb.ClaimBonusRequest, _: object) -> pb.ClaimBonusResponse:
        account = await self._rewards.claim_bonus(request.player_id)
        return pb.ClaimBonusResponse(balance=_balance(account))

    async def TopUp(self, request: pb.TopUpRequest, _: object) -> pb.TopUpResponse:
        account = await self._rewards.top_up(request.player_id, request.chips_seen)
        return pb.TopUpResponse(balance=_balance(account))

    async def Unlock(self, request: pb.UnlockRequest, _: object) -> pb.UnlockResponse:
        account = await self._rewards.unlock(request.player_id, Item(request.item))
        return pb.UnlockResponse(balance=_balance(account))

    async def Grant(self, request: pb.GrantRequest, _: object) -> pb.GrantResponse:
        account = await self._rewards.grant(
            request.key, request.player_id, request.chips, request.reason
        )
        return pb.GrantResponse(balance=_balance(account))

    async def Audit(self, request: pb.AuditRequest, _: object) -> pb.AuditResponse:
        return pb.AuditResponse(**vars(await audit(self._database)))


def _balance(account: Account) -> pb.Balance:
    return pb.Balance(chips=account.chips, gems=account.gems)
