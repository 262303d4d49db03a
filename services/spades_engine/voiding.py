"""Calls a game off. It needs no replay, so it works on a game that has been set aside."""

from spades_engine.models import GameState
from spades_engine.workshop import Workshop
from spades_proto.moves import Ask, GameCommand
from spades_proto.v2.bus_pb2 import GameResult
from spades_runtime.errors import Conflict, NotFound
from spades_runtime.logs import log

_VOID_SEQ = 0  # No step has this number, so the entry can't meet a forfeit's.


async def void(shop: Workshop, game_id: str) -> None:
    entry = shop.outbox.entry_for(GameResult(game_id=game_id, seq=_VOID_SEQ, void=True))
    if await shop.archive.end(entry, GameState.VOID):
        log.info("game_voided", game=game_id)
        await shop.outbox.deliver(entry)
        await shop.nudge(GameCommand(game_id, Ask.RELOAD))
    elif not (rows := await shop.archive.rows([game_id])):
        raise NotFound.of("game")
    elif rows[0].state != GameState.VOID:
        raise Conflict("game_over", "That game has finished, so it can't be voided.")
