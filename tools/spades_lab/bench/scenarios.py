"""The loads that can be measured."""

from dataclasses import dataclass
from typing import Any

Results = dict[str, Any]


@dataclass(frozen=True)
class Scenario:
    """`queue` is one of economy.toml's. No `long` game ends within a run."""

    players: int
    think_seconds: float
    seconds: float
    queue: str = "usual"
    warm_up_seconds: float = 3
    with_rivals: bool = False
    spectators: int = 0
    then_pages: bool = False
    then_again_with_past_games: int = 0
    then_reconnect: bool = False
    then_roll_engines: bool = False
    then_with_friends: bool = False
    swiss_rounds: int = 0
    """With these, the players enter a tournament in place of a queue."""
    is_real_mix: bool = False
    """At the real pace, with a bot worker, and with players who do many things."""


SCENARIOS = {
    "steady": Scenario(800, 0.38, 30, "long", with_rivals=True),
    "flat-out": Scenario(800, 0, 20, "long", with_rivals=True),
    "one-table": Scenario(4, 0.1, 20, "long"),
    "watched": Scenario(4, 0.1, 20, "long", spectators=500),
    "rush": Scenario(2000, 2, 5),
    # Its warm-up is long enough for the packing of ended games to have begun.
    "turnover": Scenario(200, 0.1, 60, "one-hand", warm_up_seconds=85),
    "history": Scenario(
        200,
        0.1,
        20,
        "one-hand",
        warm_up_seconds=85,
        then_pages=True,
        then_again_with_past_games=1_000_000,
    ),
    # By the end of it each game is about five hands old.
    "handover": Scenario(800, 0.38, 110, "long", then_roll_engines=True),
    "thousand": Scenario(1000, 2, 60, then_pages=True),
    "real-mix": Scenario(480, 2, 150, "", warm_up_seconds=10, spectators=100, is_real_mix=True),
    "crowd": Scenario(10_000, 2, 60, then_reconnect=True, then_pages=True),
    # As many as fit in a process that may open 20,000 files, moving as often as 20,000 would.
    "big-crowd": Scenario(19_600, 1.96, 120, warm_up_seconds=10),
    "presence": Scenario(10_000, 2, 40, "long", warm_up_seconds=10, then_with_friends=True),
    "swiss": Scenario(1024, 0.2, 0, "", swiss_rounds=3),
    "soak": Scenario(2000, 0.75, 1200),
}
DEFAULT_SCENARIOS = ("steady", "flat-out", "one-table", "rush")
