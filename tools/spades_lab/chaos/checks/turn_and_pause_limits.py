"""Finds the turns that lasted too long, and the pauses that the rules do not allow."""

from collections import Counter
from collections.abc import Iterator, Sequence

from spades_lab.chaos.checks.turn_timeline import Turn
from spades_lab.chaos.checks.violations import Violation, ViolationKind
from spades_lab.chaos.recording.history import InjectedFault

# For the engine's presence check and the automatic move. It is less than the shortest clock, so
# that a clock which runs twice is always a violation.
SLACK_SECONDS = 4.0
# Without such a limit, a steady stream of faults would excuse a turn for ever.
MAX_FAULTS_IN_A_TURN = 2
# Games are still handed over, and sockets opened, for a while after a process is back.
_RECOVERY_SECONDS = 10.0
_WAIT_AFTER_A_FAULT_SECONDS = 30.0


def check_turns(turns: Sequence[Turn], faults: Sequence[InjectedFault]) -> list[Violation]:
    """`faults` are in the order in which they were injected."""
    return [*_check_lengths(turns, faults), *_check_pauses(turns)]


def bound_seconds(turn: Turn, faults: Sequence[InjectedFault]) -> float:
    usual = turn.clock_seconds + SLACK_SECONDS
    earlier = [it for it in faults if it.began_at < turn.began_at < it.ended_at + _RECOVERY_SECONDS]
    during = [it for it in faults if turn.began_at <= it.began_at < turn.ended_at]
    if not (overlapping := earlier + during[:MAX_FAULTS_IN_A_TURN]):
        return usual
    until_repaired = max(0, overlapping[-1].ended_at - turn.began_at)
    return usual + until_repaired + _WAIT_AFTER_A_FAULT_SECONDS + turn.clock_seconds


def _check_lengths(turns: Sequence[Turn], faults: Sequence[InjectedFault]) -> Iterator[Violation]:
    reported = set()
    for turn in turns:
        # No bound is lower than this, and it spares nearly every turn a search of the faults.
        is_prompt = turn.seconds <= turn.clock_seconds + SLACK_SECONDS
        if is_prompt or (turn.game_id, turn.number) in reported:
            continue
        if turn.seconds > (bound := bound_seconds(turn, faults)):
            reported.add((turn.game_id, turn.number))
            lasted = "took" if turn.has_ended else "had not ended after"
            yield Violation(
                ViolationKind.LONG_TURNS,
                f"Turn {turn.number} of game {turn.game_id} {lasted} {turn.seconds:.1f} s, "
                f"and its bound is {bound:.1f} s.",
            )


def _check_pauses(turns: Sequence[Turn]) -> Iterator[Violation]:
    # Several players see the same pauses, so each turn's count is the highest that one of them saw.
    by_turn = Counter[tuple[str, int, int]]()
    for turn in turns:
        if turn.excess_pauses:
            by_turn |= Counter((turn.game_id, turn.number, seat) for seat in turn.excess_pauses)
    by_seat = Counter((game_id, seat) for game_id, _, seat in by_turn.elements())
    for (game_id, seat), count in by_seat.items():
        what = f"Seat {seat} of game {game_id} paused more often than it may, by {count}."
        yield Violation(ViolationKind.EXCESS_PAUSES, what, count)
