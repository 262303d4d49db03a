"""The engine's gRPC calls."""

from collections.abc import Callable

from spades_api.origins import Origin
from spades_api.players import Player
from spades_api.setup import Setup
from spades_engine.ended.cache import ReplayedGame
from spades_engine.ended.records_and_replays import record_for, replay_for
from spades_engine.game.experts_hands import ExpertsHands
from spades_engine.game.publisher import Publisher
from spades_engine.models import StoredGame
from spades_engine.partitions import Partitions
from spades_engine.store.shared_seeds import SharedSeeds
from spades_engine.store.stuck_games import set_aside_games, unconfirmed_games
from spades_proto.game_messages import CommandKind, GameCommand
from spades_proto.subjects import SHARDS
from spades_proto.v2 import engine_pb2 as pb
from spades_proto.v2.engine_pb2_grpc import EngineServiceServicer
from spades_proto.v2.player_pb2 import Player as PlayerMessage
from spades_runtime.rpc.messages import from_message, to_message
from spades_runtime.rpc.refusals import gather_results
from spades_runtime.serialization import Unreadable, from_json, from_json_strictly, to_json


class EngineRpc(EngineServiceServicer):
    def __init__(
        self,
        partitions: Partitions,
        publisher: Publisher,
        shared_seeds: SharedSeeds,
        experts_hands: ExpertsHands,
        is_healthy: Callable[[], bool],
    ) -> None:
        self._partitions, self._publisher, self._is_healthy = partitions, publisher, is_healthy
        self._shared_seeds, self._experts_hands = shared_seeds, experts_hands

    async def ListLostShards(
        self, request: pb.ListLostShardsRequest, _: object
    ) -> pb.ListLostShardsResponse:
        shards = self._partitions.lost_shards() if self._is_healthy() else range(SHARDS)
        return pb.ListLostShardsResponse(shards=shards)

    async def CreateGames(
        self, request: pb.CreateGamesRequest, _: object
    ) -> pb.CreateGamesResponse:
        async def create(item: pb.CreateGamesRequest.Item) -> pb.CreateGamesResponse.Result:
            setup = from_json_strictly(item.setup_json, Setup)
            players = [from_message(player, Player) for player in item.players]
            origin = from_message(item.origin, Origin)
            games = self._partitions.of(item.game_id).games
            await games.create(item.game_id, setup, players, origin)
            await self._publisher.send_command(GameCommand(item.game_id, CommandKind.LOAD))
            return pb.CreateGamesResponse.Result()

        results = await gather_results(map(create, request.items), pb.CreateGamesResponse.Result)
        return pb.CreateGamesResponse(results=results)

    async def GetRecord(self, request: pb.GetRecordRequest, _: object) -> pb.GetRecordResponse:
        record = record_for(await self._unsealed(request.game_id), request.reader)
        return pb.GetRecordResponse(record_json=to_json(record))

    async def GetReplay(self, request: pb.GetReplayRequest, _: object) -> pb.GetReplayResponse:
        replay = replay_for(await self._unsealed(request.game_id), request.reader)
        return to_message(replay, pb.GetReplayResponse)

    async def ReviewGame(self, request: pb.ReviewGameRequest, _: object) -> pb.ReviewGameResponse:
        ended = await self._unsealed(request.game_id)
        review = await self._partitions.of(request.game_id).reviews.advance(
            ended, request.player_id
        )
        return to_message(review, pb.ReviewGameResponse)

    async def DescribeGames(
        self, request: pb.DescribeGamesRequest, _: object
    ) -> pb.DescribeGamesResponse:
        games = [
            pb.GameDescription(
                game_id=row.id,
                state=row.state,
                setup_json=row.setup_json,
                players=_players_of(row),
                created_ms=row.created_ms,
                ended_ms=row.ended_ms or 0,
                table_id=row.table_id or "",
            )
            for partition, game_ids in self._partitions.split(request.game_ids)
            for row in await partition.games.rows(game_ids)
        ]
        return pb.DescribeGamesResponse(games=games)

    async def ListStuckGames(
        self, request: pb.ListStuckGamesRequest, _: object
    ) -> pb.ListStuckGamesResponse:
        stuck, limit = pb.ListStuckGamesResponse(), request.limit
        for partition in self._partitions.reachable():
            database, before_ms = partition.database, request.ended_before_ms
            stuck.set_aside_ids.extend(await set_aside_games(database, limit))
            stuck.unconfirmed_ids.extend(await unconfirmed_games(database, before_ms, limit))
        return stuck

    async def RenamePlayer(
        self, request: pb.RenamePlayerRequest, _: object
    ) -> pb.RenamePlayerResponse:
        player_id, names = request.player_id, request.names
        for partition, game_ids in self._partitions.split(names):
            for running in await partition.games.rename(
                player_id, {it: names[it] for it in game_ids}
            ):
                await self._publisher.send_command(
                    GameCommand(running, CommandKind.RENAME, player_id, value=names[running])
                )
        return pb.RenamePlayerResponse()

    async def VoidGame(self, request: pb.VoidGameRequest, _: object) -> pb.VoidGameResponse:
        await self._partitions.of(request.game_id).ender.void(request.game_id)
        return pb.VoidGameResponse()

    async def UnsealRounds(
        self, request: pb.UnsealRoundsRequest, _: object
    ) -> pb.UnsealRoundsResponse:
        await self._shared_seeds.unseal(request.tournament_id, request.last_round)
        return pb.UnsealRoundsResponse()

    async def SeatPlayer(self, request: pb.SeatPlayerRequest, _: object) -> pb.SeatPlayerResponse:
        player = from_message(request.player, Player)
        await self._publisher.request(
            GameCommand(
                request.game_id,
                CommandKind.SEAT,
                player.id,
                value=to_json(player),
                turn=request.seat,
            )
        )
        return pb.SeatPlayerResponse()

    async def GetExpertsHands(
        self, request: pb.GetExpertsHandsRequest, _: object
    ) -> pb.GetExpertsHandsResponse:
        setup = from_json_strictly(request.setup_json, Setup)
        return pb.GetExpertsHandsResponse(hands_json=await self._experts_hands.as_json(setup))

    async def _unsealed(self, game_id: str) -> ReplayedGame:
        ended = await self._partitions.of(game_id).ended.get(game_id)
        if deal := ended.state.info.setup.shared_deal:
            await self._shared_seeds.check_unsealed(deal)
        return ended


def _players_of(row: StoredGame) -> list[PlayerMessage]:
    try:
        return [to_message(it, PlayerMessage) for it in from_json(row.players_json, list[Player])]
    except Unreadable:
        return []
