"""For how long tables stood still, and the fault that caused each pause.

A pause is the time from one move on an honest player's screen to the next, less what the table
would have waited anyway. So it covers a late answer, a late bot and a turn that wasn't shown.
"""

import bisect
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from spades_lab.chaos.checks.turn_timeline import Timeline, Turn
from spades_lab.chaos.recording.history import InjectedFault, PlayerHistory

_BOT_SECONDS = 0.7
# A move that was on its way as a fault began is held up by that fault, not by the one before.
_IN_FLIGHT_SECONDS = 1.0


class Pause(NamedTuple):
    seconds: float
    ended_at: float
    game_id: str
    turn: int


def pauses_in(
    game_id: str, seen: Sequence[tuple[PlayerHistory, Timeline]], pace: float
) -> list[Pause]:
    """`seen` has every player of the game. A pause that never ended lasts until the run did."""
    thinking: dict[int, tuple[float, float]] = {}
    for history, timeline in seen:
        acts = history.acts.get(game_id, {})
        thinking |= {
            it.number: (it.began_at, acts[it.number]) for it in timeline.turns if it.number in acts
        }
    honest = [timeline for history, timeline in seen if history.is_honest]
    # A spoiler's turn waits for its clock, which a fault restarts. The bound on a turn covers it.
    unanswered = {it.number for each in honest for it in each.turns} - thinking.keys()
    stalled = set[int]()
    for history, timeline in seen:
        if history.misses_turns:
            stalled |= unanswered - {it.number for it in timeline.turns if not it.is_own}
    return [
        *(Pause(*each.late_deal, game_id, 0) for each in honest if each.late_deal),
        *(
            Pause(_seconds(turn, thinking.get(turn.number), pace), turn.ended_at, game_id, number)
            for each in honest
            for turn in each.turns
            if (number := turn.number) not in stalled
        ),
    ]


def _seconds(turn: Turn, thinking: tuple[float, float] | None, pace: float) -> float:
    if thinking is None:
        return turn.seconds - _BOT_SECONDS * pace
    shown_at, acted_at = thinking
    thought_seconds = max(0, min(acted_at, turn.ended_at) - max(shown_at, turn.began_at))
    return turn.ended_at - turn.began_at - turn.paused_seconds - thought_seconds


class LongestPauses:
    """By the name of the fault. `faults` are in the order in which they were injected."""

    def __init__(self, faults: Sequence[InjectedFault]) -> None:
        self._faults, self._began_at = faults, [fault.began_at for fault in faults]
        self._longest = dict.fromkeys(sorted(fault.name for fault in faults), Pause(0, 0, "", 0))

    def add(self, pauses: Iterable[Pause]) -> None:
        """A pause is attributed to the fault that began it, however many others it outlasted."""
        for pause in pauses:
            under_way_at = pause.ended_at - max(0, pause.seconds - _IN_FLIGHT_SECONDS)
            if begun := bisect.bisect(self._began_at, under_way_at):
                name = self._faults[begun - 1].name
                self._longest[name] = max(self._longest[name], pause)

    def seconds(self) -> dict[str, float]:
        return {name: round(pause.seconds, 2) for name, pause in self._longest.items()}

    def describe(self, *, over_seconds: float) -> Iterator[str]:
        for name, (seconds, _, game_id, turn) in self._longest.items():
            if seconds > over_seconds:
                yield f"After {name!r}, game {game_id} paused for {seconds:.1f} s on turn {turn}."
