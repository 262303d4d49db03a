import asyncio

import pytest

from spades_runtime.batching import Batcher
from spades_runtime.rate_limit import RateLimit
from tests.support.waiting import until


async def test_items_that_arrive_together_share_one_call_and_get_their_own_results(tasks):
    calls = []

    async def double(items):
        calls.append(items)
        return [2 * item for item in items]

    assert await asyncio.gather(*map(Batcher(tasks, double).submit, [1, 2, 3])) == [2, 4, 6]
    assert calls == [[1, 2, 3]]


async def test_a_failed_batch_fails_its_callers_and_not_the_next(tasks):
    async def invert(items):
        return [1 / item for item in items]

    batcher = Batcher(tasks, invert)
    with pytest.raises(ZeroDivisionError):
        await batcher.submit(0)
    assert await batcher.submit(2) == 0.5


async def test_a_regular_job_goes_on_after_a_failed_round(tasks):
    rounds = []

    async def job():
        rounds.append("tried")
        raise ValueError("a bug in a job")

    tasks.every(0.001, job)
    assert await until(lambda: len(rounds) >= 2)


def test_a_rate_limit_allows_a_burst_and_then_a_steady_trickle():
    limit = RateLimit(burst=2, per_second=0.5)
    assert [limit.allows(now) for now in (10, 10, 10, 11, 12, 12)] == [1, 1, 0, 0, 1, 0]
