"""Applies the engine's results, in any order and any number of times."""

from spades_economy import Outcome
from spades_proto.v2.bus_pb2 import GameResult
from spades_runtime.serialization import from_json_strictly
from spades_runtime.tracing.spans import child_span
from spades_wallet.escrow import Escrows


async def apply_result(escrows: Escrows, result: GameResult) -> None:
    """A forfeit moves no chips until the game ends."""
    if result.void:
        with child_span("refund", game_id=result.game_id):
            await escrows.cancel(result.game_id)
    elif result.outcome_json:
        with child_span("pay", game_id=result.game_id):
            await escrows.pay(result.game_id, from_json_strictly(result.outcome_json, Outcome))
