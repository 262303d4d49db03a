"""What a load run measures."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field


@dataclass(slots=True)
class _Move:
    due_at: float
    seats_shown: int = 0


@dataclass
class LoadStats:
    """Moves count only between `begin` and `end`. Errors count from the first request on."""

    errors: Counter[str] = field(default_factory=Counter)
    seat_seconds: list[float] = field(default_factory=list)
    latencies: list[float] = field(default_factory=list)
    games_finished: int = 0
    bot_seats: int = 0
    marked_away: int = 0
    friends_moved: int = 0
    began_at: float | None = None
    ended_at: float | None = None
    _our_seats: Counter[str] = field(default_factory=Counter)
    _moves: dict[tuple[str, int], _Move] = field(default_factory=dict)

    @property
    def seated(self) -> int:
        return self._our_seats.total()

    @property
    def seconds(self) -> float:
        return (self.ended_at or time.monotonic()) - self.began_at if self.began_at else 0

    @property
    def pending_moves(self) -> int:
        return len(self._moves)

    def begin(self) -> None:
        self.began_at, self.ended_at = time.monotonic(), None
        self.latencies, self.games_finished, self._moves = [], 0, {}

    def end(self) -> None:
        self.ended_at = time.monotonic()

    def joined_game(self, game_id: str) -> None:
        self._our_seats[game_id] += 1

    def left_game(self, game_id: str) -> None:
        self._our_seats[game_id] -= 1
        if not self._our_seats[game_id]:
            del self._our_seats[game_id]
            self.games_finished += self._is_measuring

    def acted(self, game_id: str, turn: int, due_at: float) -> None:
        """From when the move was due, so that a slow generator can't hide latency."""
        if self._is_measuring:
            self._moves.setdefault((game_id, turn + 1), _Move(due_at))

    def saw_turn(self, game_id: str, turn: int) -> None:
        """A move that was made in the window counts, however late it arrives."""
        if move := self._moves.get((game_id, turn)):
            move.seats_shown += 1
            if move.seats_shown >= self._our_seats[game_id]:
                del self._moves[game_id, turn]
                self.latencies.append(time.monotonic() - move.due_at)

    def count_lost_moves(self) -> None:
        self.errors += Counter(move_never_shown=len(self._moves))
        self._moves.clear()

    def summary(self, players: int) -> dict[str, object]:
        return {
            "players": players,
            "seconds": round(self.seconds, 1),
            "moves": len(self.latencies),
            "moves_per_second": round(len(self.latencies) / (self.seconds or 1), 1),
            "latency_ms_p50": percentile(self.latencies, 50, scale=1000),
            "latency_ms_p99": percentile(self.latencies, 99, scale=1000),
            "errors": self.errors.total(),
            "error_kinds": dict(self.errors),
            "time_to_seat_seconds_p50": percentile(self.seat_seconds, 50),
            "time_to_seat_seconds_max": percentile(self.seat_seconds, 100),
            "games_finished": self.games_finished,
            "bot_seats": self.bot_seats,
            "marked_away": self.marked_away,
        }

    @property
    def _is_measuring(self) -> bool:
        return self.began_at is not None and self.ended_at is None


def percentile(values: Sequence[float], rank: int, scale: float = 1) -> float | None:
    if not values:
        return None
    return round(scale * sorted(values)[min(len(values) - 1, len(values) * rank // 100)], 2)
