"""The pace at which an engine gives shards away.

A game stands still from when its shard is released until the new owner has replayed it. So shards
go in batches, and the other games play on meanwhile.
"""

from collections.abc import Mapping

BATCH_SECONDS = 0.2
_GAMES_IN_A_BATCH = 16
_MIN_SHARDS_IN_A_BATCH = 8  # So that the fullest engine stops in about seven seconds.


class HandoverPacer:
    def __init__(self) -> None:
        self._next_batch_at = 0.0

    def next_batch(self, games_by_shard: Mapping[int, int], now: float) -> list[int]:
        """Picks, from the surplus shards, those to release now."""
        if now < self._next_batch_at:
            return []
        batch: list[int] = []
        games = 0
        for shard, its_games in games_by_shard.items():
            if games >= _GAMES_IN_A_BATCH and len(batch) >= _MIN_SHARDS_IN_A_BATCH:
                self._next_batch_at = now + BATCH_SECONDS
                break
            batch.append(shard)
            games += its_games
        return batch
