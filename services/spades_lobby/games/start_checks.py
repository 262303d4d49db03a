"""What must be true before entries are taken, since after that there is no way back."""

from collections.abc import Awaitable, Callable, Collection

from spades_api.origins import OriginKind
from spades_api.start_obstacles import Obstacle
from spades_lobby.games.hooks import GameHooks
from spades_lobby.games.maintenance import maintenance_notice
from spades_lobby.games.models import Start
from spades_runtime.batching import Batcher
from spades_runtime.bus.interface import Bus
from spades_runtime.bus.player_messaging import who_is_connected
from spades_runtime.db.database import Database
from spades_runtime.errors import Unavailable
from spades_runtime.tasks import Tasks


class PlatformCheck(GameHooks):
    """No game starts during maintenance, or while no engine is up."""

    def __init__(
        self, database: Database, tasks: Tasks, is_engine_up: Callable[[], Awaitable[bool]]
    ) -> None:
        self._database, self._is_engine_up = database, is_engine_up
        self._state = Batcher(tasks, self._read_state)

    async def find_obstacles(self, start: Start) -> dict[str, Obstacle]:
        in_maintenance, is_engine_up = await self._state.submit(None)
        if not (in_maintenance or is_engine_up):
            raise Unavailable.of("engine")
        return dict.fromkeys(start.human_ids if in_maintenance else (), Obstacle.MAINTENANCE)

    async def _read_state(self, callers: list[None]) -> list[tuple[bool, bool]]:
        in_maintenance = bool(await maintenance_notice(self._database))
        return [(in_maintenance, await self._is_engine_up())] * len(callers)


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
