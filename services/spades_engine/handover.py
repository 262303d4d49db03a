"""The pace at which an engine gives shards away.

A game stands still from when its shard is let go until the heir has replayed it. So shards go in
lots, and the rest play on meanwhile.
"""

from collections.abc import Mapping

LOT_SECONDS = 0.2
_GAMES_IN_A_LOT = 16
_FEWEST_SHARDS = 8  # So that the fullest engine stops in about seven seconds.


class Handover:
    def __init__(self) -> None:
        self._next_lot_at = 0.0

    def next_lot(self, games_by_shard: Mapping[int, int], now: float) -> list[int]:
        """Of the shards that are to go, those that go now."""
        if now < self._next_lot_at:
            return []
        lot: list[int] = []
        games = 0
        for shard, its_games in games_by_shard.items():
            if games >= _GAMES_IN_A_LOT and len(lot) >= _FEWEST_SHARDS:
                self._next_lot_at = now + LOT_SECONDS
                break
            lot.append(shard)
            games += its_games
        return lot
