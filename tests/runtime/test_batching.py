import asyncio
from types import SimpleNamespace

import pytest

from spades_runtime import batch_spacing
from spades_runtime.batch_spacing import ByRate, BySize
from spades_runtime.batching import Batcher
from spades_runtime.errors import Unavailable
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


async def test_one_bad_item_fails_only_its_own_caller(tasks):
    async def invert(items):
        return [1 / item for item in items]

    submitting = map(Batcher(tasks, invert).submit, [2, 0, 4])
    half, error, quarter = await asyncio.gather(*submitting, return_exceptions=True)
    assert (half, type(error), quarter) == (0.5, ZeroDivisionError, 0.25)


async def test_an_outage_fails_the_whole_batch_at_one_try(tasks):
    calls = []

    async def fail(items):
        calls.append(items)
        raise Unavailable.of("database")

    errors = await asyncio.gather(*map(Batcher(tasks, fail).submit, [1, 2]), return_exceptions=True)
    assert ([type(it) for it in errors], calls) == ([Unavailable] * 2, [[1, 2]])


def test_spacing_by_size_never_slows_a_lone_caller():
    assert [BySize(1).after(size) for size in (1, 3, 50)] == [0, 0.5, 1]


@pytest.mark.parametrize(("per_second", "wait"), [(1, 0), (20, 0.5)])
def test_spacing_by_rate_waits_only_when_items_come_often(monkeypatch, per_second, wait):
    moments = (100 + number / per_second for number in range(200))
    monkeypatch.setattr(batch_spacing, "time", SimpleNamespace(monotonic=lambda: next(moments)))
    spacing = ByRate(0.5, quiet_per_second=1.5, busy_per_second=4)
    assert [spacing.after(1) for _ in range(200)][-1] == wait
