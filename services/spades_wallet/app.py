from spades_proto import subjects
from spades_proto.v2.bus_pb2 import GameResult
from spades_proto.v2.wallet_pb2_grpc import add_WalletServiceServicer_to_server
from spades_runtime.lifecycle.open_database import open_database
from spades_runtime.lifecycle.service import Service
from spades_runtime.logs import named_if_it_fails
from spades_wallet.escrow import Escrows
from spades_wallet.ledger import Ledger
from spades_wallet.metrics import WalletMetrics
from spades_wallet.prices import load_economy
from spades_wallet.result_handler import apply_result
from spades_wallet.rewards_and_unlocks import RewardClaims
from spades_wallet.rolling_audit import RollingAudit
from spades_wallet.rpc import WalletRpc
from spades_wallet.tournament_escrow import TournamentEscrows

_MEASURE_SECONDS, _AUDIT_SECONDS, _TIDY_SECONDS = 5, 3600, 3600


async def start(service: Service) -> None:
    economy = load_economy(service.settings.economy_file)
    database = await open_database(service)
    metrics = WalletMetrics(service.registry)
    ledger = Ledger(database, service.clock, service.tasks, economy.starting_chips)
    escrows = Escrows(database, service.clock, ledger, service.tasks, metrics)

    async def on_result(data: bytes) -> bytes:
        result = GameResult.FromString(data)
        with named_if_it_fails(game=result.game_id):
            await apply_result(escrows, result)
        return b""

    await service.answer(subjects.WALLET_RESULTS, on_result)
    service.tasks.every(_MEASURE_SECONDS, escrows.measure)
    service.tasks.every(_TIDY_SECONDS, escrows.clear_barred)
    service.tasks.every(_AUDIT_SECONDS, RollingAudit(database, service.clock, metrics).run)
    rewards = RewardClaims(database, service.clock, ledger, economy)
    rpc = WalletRpc(
        database, economy, ledger, escrows, TournamentEscrows(database, ledger), rewards
    )
    await service.serve_rpc((add_WalletServiceServicer_to_server, rpc))
