from spades_economy import Outcome
from spades_proto import subjects
from spades_proto.v1.bus_pb2 import GameResult
from spades_proto.v1.wallet_pb2_grpc import add_WalletServiceServicer_to_server
from spades_runtime.documents import from_json
from spades_runtime.schema import open_database
from spades_runtime.service import Service
from spades_wallet.audit import audit
from spades_wallet.escrow import Escrows
from spades_wallet.ledger import Ledger
from spades_wallet.metrics import WalletMetrics
from spades_wallet.prices import load_economy
from spades_wallet.rpc import WalletRpc

_MEASURE_SECONDS, _AUDIT_SECONDS = 5, 3600


async def start(service: Service) -> None:
    economy = load_economy(service.settings.economy_file)
    database = await open_database(service)
    metrics = WalletMetrics(service.registry)
    ledger = Ledger(database, service.clock, service.tasks, economy.starting_chips)
    escrows = Escrows(ledger, metrics)

    async def settle(data: bytes) -> bytes:
        result = GameResult.FromString(data)
        if result.void:
            await escrows.cancel(result.game_id)
        elif result.outcome_json:
            await escrows.pay(result.game_id, from_json(result.outcome_json, Outcome))
        return b""

    async def measure_drift() -> None:
        metrics.audit_drift.set((await audit(database)).chips_drift)

    await service.answer(subjects.WALLET_RESULTS, settle)
    service.tasks.every(_MEASURE_SECONDS, escrows.measure)
    service.tasks.every(_AUDIT_SECONDS, measure_drift)
    await service.serve_rpc(
        (add_WalletServiceServicer_to_server, WalletRpc(economy, ledger, escrows))
    )
