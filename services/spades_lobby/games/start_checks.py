"""What must be true before entries are taken, since after that there is no way back."""

from collections.abc import Awaitable, Callable, Sequence

from spades_api.start_obstacles import Obstacle
from spades_lobby.games.hooks import GameHooks
from spades_lobby.games.maintenance import maintenance_notice
from spades_lobby.games.models import Start
from spades_runtime.batching import Batcher
from spades_runtime.bus.interface import Bus
from spades_runtime.bus.presence import who_is_connected
from spades_runtime.db.database import Database
from spades_runtime.errors import Unavailable
from spades_runtime.tasks import Tasks


class StartChecks:
    def __init__(
        self,
        database: Database,
        bus: Bus,
        tasks: Tasks,
        is_engine_up: Callable[[], Awaitable[bool]],
        hooks: Sequence[GameHooks],
    ) -> None:
        self._database, self._bus = database, bus
        self._is_engine_up, self._hooks = is_engine_up, hooks
        self._platform_state = Batcher(tasks, self._read_platform_state)

    async def find_obstacles(self, start: Start) -> dict[str, Obstacle]:
        """By player id. Raises `Unavailable` if the platform can't run a game just now."""
        in_maintenance, is_engine_up = await self._platform_state.submit(None)
        if in_maintenance:
            return dict.fromkeys(start.human_ids, Obstacle.MAINTENANCE)
        if not is_engine_up:
            raise Unavailable.of("engine")
        for hooks in self._hooks:
            if obstacles := await hooks.find_obstacles(start):
                return obstacles
        connected = await who_is_connected(self._bus, start.human_ids)
        if not self._bus.is_connected:
            raise Unavailable.of("bus")
        # A player whose gateway doesn't answer counts as absent, so that the rest can play.
        return {each: Obstacle.NOT_CONNECTED for each in start.human_ids if not connected.get(each)}

    async def _read_platform_state(self, callers: list[None]) -> list[tuple[bool, bool]]:
        in_maintenance = bool(await maintenance_notice(self._database))
        return [(in_maintenance, await self._is_engine_up())] * len(callers)
