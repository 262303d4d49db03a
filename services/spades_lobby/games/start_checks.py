"""What must be true before entries are taken, since after that there is no way back."""

from collections.abc import Collection

from spades_api.origins import OriginKind
from spades_api.start_obstacles import Obstacle
from spades_lobby.games.hooks import GameHooks
from spades_lobby.games.maintenance import maintenance_notice
from spades_lobby.games.models import Start
from spades_proto.stubs import Engine
from spades_proto.subjects import shard_of
from spades_proto.v2.engine_pb2 import ListLostShardsRequest
from spades_runtime.batching import Batcher
from spades_runtime.bus.interface import Bus
from spades_runtime.bus.player_messaging import who_is_connected
from spades_runtime.db.database import Database
from spades_runtime.errors import Unavailable
from spades_runtime.tasks import Tasks

_ENGINE_SECONDS = 2


class PlatformCheck(GameHooks):
    """No game starts during maintenance, or while no engine could run it."""

    def __init__(self, database: Database, tasks: Tasks, engine: Engine) -> None:
        self._database, self._engine = database, engine
        self._state = Batcher(tasks, self._read_state)

    async def find_obstacles(self, start: Start) -> dict[str, Obstacle]:
        in_maintenance, lost_shards = await self._state.submit(None)
        if shard_of(start.game_id) in lost_shards:  # The next try has another id.
            raise Unavailable.of("engine")
        return dict.fromkeys(start.human_ids if in_maintenance else (), Obstacle.MAINTENANCE)

    async def _read_state(self, callers: list[None]) -> list[tuple[bool, Collection[int]]]:
        if await maintenance_notice(self._database):
            return [(True, ())] * len(callers)
        reply = await self._engine.ListLostShards(ListLostShardsRequest(), timeout=_ENGINE_SECONDS)
        return [(False, set(reply.shards))] * len(callers)


class ConnectionCheck(GameHooks):
    """A game from one of these `kinds` of origin starts only if all its players are connected."""

    def __init__(self, bus: Bus, kinds: Collection[OriginKind]) -> None:
        self._bus, self._kinds = bus, kinds

    async def find_obstacles(self, start: Start) -> dict[str, Obstacle]:
        if start.origin.kind not in self._kinds:
            return {}
        connected = await who_is_connected(self._bus, start.human_ids)
        if not self._bus.is_connected:
            raise Unavailable.of("bus")
        # A player whose gateway doesn't answer counts as absent, so that the rest can play.
        return {each: Obstacle.NOT_CONNECTED for each in start.human_ids if not connected.get(each)}
