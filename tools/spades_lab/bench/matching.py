"""Simulates one Pairs queue, to show what matching by rating does to the wait and to the gap.

Run it with `python -m spades_lab.bench.matching`.
"""

import random
import sys
from collections.abc import Iterator
from statistics import fmean, quantiles

from spades_matchmaker.grouping import ready_tables, units_of
from spades_matchmaker.models import StoredTicket

_ARRIVALS_A_MINUTE = {"quiet": 6, "evening": 60, "busy": 600}
_PLAYERS, _SEATS, _FILL_MS, _TICK_MS = 20_000, 4, 8000, 500
_MEAN_RATING, _RATING_SPREAD = 1500, 200


def simulate(a_minute: float, *, by_rating: bool, players: int = _PLAYERS) -> dict[str, float]:
    """`gap` is from a table's best human to its worst, and `teams` between the teams' means."""
    rng, ratings = random.Random(1), dict[str, int]()
    waiting: list[StoredTicket] = []
    waits, gaps, team_gaps, bots = [], [], [], 0
    for now_ms, has_arrival in _moments(rng, a_minute, players):
        if has_arrival:
            name = str(len(ratings))
            ratings[name] = round(rng.gauss(_MEAN_RATING, _RATING_SPREAD))
            rating = ratings[name] if by_rating else None
            waiting.append(
                StoredTicket(
                    id=name,
                    player_id=name,
                    player_json="",
                    queue="",
                    setup_json="",
                    queued_ms=now_ms,
                    rating=rating,
                )
            )
        for table in ready_tables(units_of(waiting), _SEATS, now_ms, _FILL_MS):
            humans = {it.id: ratings[it.id] for it in table if it}
            waits += [(now_ms - it.queued_ms) / 1000 for it in table if it]
            by_seat = [ratings[it.id] if it else _MEAN_RATING for it in table]
            gaps += [max(humans.values()) - min(humans.values())] if len(humans) > 1 else []
            team_gaps.append(abs(fmean(by_seat[::2]) - fmean(by_seat[1::2])))
            waiting, bots = [it for it in waiting if it.id not in humans], bots + table.count(None)
    return {
        "wait_seconds": round(fmean(waits), 1),
        "wait_seconds_p95": round(quantiles(waits, n=20)[-1], 1),
        "gap": round(fmean(gaps)),
        "teams": round(fmean(team_gaps)),
        "bot_seats_percent": round(100 * bots / (bots + len(waits))),
    }


def _moments(rng: random.Random, a_minute: float, players: int) -> Iterator[tuple[int, bool]]:
    """When a matchmaker looks: at each arrival, and half a second after its last look."""
    now_ms = 0
    for _ in range(players):
        arrives_ms = now_ms + round(rng.expovariate(a_minute / 60_000))
        yield from ((tick, False) for tick in range(now_ms + _TICK_MS, arrives_ms, _TICK_MS))
        yield (now_ms := arrives_ms), True


if __name__ == "__main__":
    for name, rate in _ARRIVALS_A_MINUTE.items():
        for label, by_rating in (("in order", False), ("by rating", True)):
            sys.stdout.write(f"{name}, {label}: {simulate(rate, by_rating=by_rating)}\n")
