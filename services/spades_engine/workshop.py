"""What all of an engine's games share."""

from dataclasses import dataclass

from spades_engine.archive import Archive
from spades_engine.journal import Journal
from spades_engine.leases import Leases
from spades_engine.metrics import EngineMetrics
from spades_engine.outbox import Outbox
from spades_engine.reading_room import ReadingRoom
from spades_engine.saved import Replayer
from spades_engine.stand_in import StandIn
from spades_proto import subjects
from spades_proto.moves import GameCommand, GameNews, pack
from spades_runtime.bus.interface import Bus
from spades_runtime.clock import Clock
from spades_runtime.tasks import Tasks


@dataclass(frozen=True, slots=True)
class Workshop:
    bus: Bus
    clock: Clock
    tasks: Tasks
    metrics: EngineMetrics
    archive: Archive
    replayer: Replayer
    reading_room: ReadingRoom
    journal: Journal
    outbox: Outbox
    leases: Leases
    stand_in: StandIn
    pace: float

    async def tell(self, news: GameNews) -> None:
        await self.bus.publish(subjects.game_news(news.game_id), pack(news))

    async def nudge(self, command: GameCommand) -> None:
        """To whichever engine owns the game."""
        await self.bus.publish(subjects.game_commands(command.game_id), pack(command))
