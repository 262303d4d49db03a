"""The games of each database server. By default there is one, which keeps them all."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from spades_engine.ended.cache import EndedGameCache
from spades_engine.ended.reviews import Reviews
from spades_engine.game.game_ender import GameEnder
from spades_engine.ownership.leases import Leases
from spades_engine.store.games import GameStore
from spades_engine.store.shard_ranges import server_of, shards_of
from spades_proto.subjects import shard_of
from spades_runtime.db.database import Database
from spades_runtime.errors import Unavailable


@dataclass(frozen=True, slots=True)
class Partition:
    """It shares no connection, batch or lease with another, so it fails alone."""

    database: Database
    leases: Leases
    games: GameStore
    ender: GameEnder
    ended: EndedGameCache
    reviews: Reviews


class Partitions:
    def __init__(self, partitions: Sequence[Partition]) -> None:
        self._all = partitions

    def of(self, game_id: str) -> Partition:
        """Refuses at once if its server is lost, or one game would hold up a whole batch."""
        partition = self._all[server_of(shard_of(game_id), len(self._all))]
        if self._is_lost(partition):
            raise Unavailable.of("database")
        return partition

    def split(self, game_ids: Iterable[str]) -> Iterator[tuple[Partition, list[str]]]:
        by_partition = defaultdict(list)
        for game_id in game_ids:
            by_partition[self.of(game_id)].append(game_id)
        yield from by_partition.items()

    def reachable(self) -> list[Partition]:
        return [partition for partition in self._all if not self._is_lost(partition)]

    def lost_shards(self) -> list[int]:
        lost = [number for number, partition in enumerate(self._all) if self._is_lost(partition)]
        return [shard for number in lost for shard in shards_of(number, len(self._all))]

    async def check_health(self) -> None:
        """An engine is of use for as long as it has one server."""
        for partition in self._all:
            if partition.leases.are_current:
                await partition.database.ping()
                return
        raise Unavailable.of("database")

    def _is_lost(self, partition: Partition) -> bool:
        """If all seem to be, this engine may only be slow."""
        return not partition.leases.are_current and any(it.leases.are_current for it in self._all)
