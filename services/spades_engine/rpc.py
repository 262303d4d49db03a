from spades_api.games import GameRecord
from spades_api.players import Player
from spades_api.tables import Setup
from spades_engine.archive import Saved, Unreplayable
from spades_engine.models import GameState
from spades_engine.workshop import Workshop
from spades_proto import subjects
from spades_proto.v1 import engine_pb2 as pb
from spades_proto.v1.bus_pb2 import GameCommand, GameResult
from spades_proto.v1.engine_pb2_grpc import EngineServiceServicer
from spades_proto.v1.player_pb2 import Player as PlayerMessage
from spades_rules import record_of
from spades_runtime.documents import from_json, from_message, to_json, to_message
from spades_runtime.errors import Conflict, NotFound
from spades_runtime.logs import log

_VOID_SEQ = 0  # No step has this number, so the entry can't meet a forfeit's.


class EngineRpc(EngineServiceServicer):
    def __init__(self, shop: Workshop) -> None:
        self._shop = shop

    async def CreateGame(self, request: pb.CreateGameRequest, _: object) -> pb.CreateGameResponse:
        setup = from_json(request.setup_json, Setup)
        players = [from_message(player, Player) for player in request.players]
        await self._shop.archive.create(
            request.game_id, setup, players, request.queue, request.table_id
        )
        await self._nudge(GameCommand(game_id=request.game_id))
        return pb.CreateGameResponse()

    async def GetRecord(self, request: pb.GetRecordRequest, _: object) -> pb.GetRecordResponse:
        saved = await self._read(request.game_id)
        if saved.row.ended_ms is None:
            raise Conflict("game_running", "A game's record opens when the game is over.")
        try:
            position = saved.replay()
        except Unreplayable as error:
            raise NotFound("no_record", "That game was voided, and has no record.") from error
        charter = position.charter
        record = GameRecord(
            **vars(record_of(position.game)),
            names=tuple(player.name for player in charter.players),
            forfeits=position.outcome.forfeited,
        )
        return pb.GetRecordResponse(
            record_json=to_json(record),
            private=charter.setup.private,
            players=[to_message(player, PlayerMessage) for player in charter.players],
        )

    async def DescribeGames(
        self, request: pb.DescribeGamesRequest, _: object
    ) -> pb.DescribeGamesResponse:
        games = [
            pb.GameDescription(
                game_id=row.id,
                state=row.state,
                setup_json=row.setup_json,
                players=[
                    to_message(player, PlayerMessage)
                    for player in from_json(row.players_json, list[Player])
                ],
                created_ms=row.created_ms,
                ended_ms=row.ended_ms or 0,
            )
            for row in await self._shop.archive.rows(request.game_ids)
        ]
        return pb.DescribeGamesResponse(games=games)

    async def VoidGame(self, request: pb.VoidGameRequest, _: object) -> pb.VoidGameResponse:
        game_id = request.game_id
        entry = self._shop.outbox.entry_for(GameResult(game_id=game_id, seq=_VOID_SEQ, void=True))
        if await self._shop.archive.end(entry, GameState.VOID):
            log.info("game_voided", game=game_id)
            await self._shop.outbox.deliver(entry)
            await self._nudge(GameCommand(game_id=game_id, reload=GameCommand.Plain()))
        elif (await self._read(game_id)).row.state != GameState.VOID:
            raise Conflict("game_over", "That game has finished, so it can't be voided.")
        return pb.VoidGameResponse()

    async def _read(self, game_id: str) -> Saved:
        if (saved := await self._shop.archive.read(game_id)) is None:
            raise NotFound("no_such_game", "There is no such game.")
        return saved

    async def _nudge(self, command: GameCommand) -> None:
        subject = subjects.game_commands(command.game_id)
        await self._shop.bus.publish(subject, command.SerializeToString())
