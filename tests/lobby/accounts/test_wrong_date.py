"""A server whose date is wrong for a while."""

import pytest
from sqlmodel import select

from spades_lobby.accounts.models import RateLimitCount
from spades_lobby.accounts.rate_limits import RateLimits
from spades_lobby.accounts.sessions import Sessions
from spades_lobby.accounts.steady_clock import SteadyClock
from spades_runtime.clock import DAY_MS, HOUR_MS
from spades_runtime.ids import session_id_of
from spades_runtime.settings import Settings
from tests.support.waiting import StoppedClock

YEAR_MS = 365 * DAY_MS


class SlippingClock(StoppedClock):
    slip_ms = 0

    def epoch_ms(self):
        return self.ms + self.slip_ms


@pytest.fixture
def clock():
    return SlippingClock()


@pytest.fixture
async def start_lobby(open_store, clock, tasks):
    database = await open_store("lobby")

    async def start():
        steady_clock = SteadyClock(database, clock)
        await steady_clock.save()
        return Sessions(database, None, clock, steady_clock, tasks)

    return start


async def is_signed_in(sessions, token):
    await sessions.clear_expired()
    return bool(await sessions.authenticate([session_id_of(token)]))


@pytest.mark.parametrize("slip_ms", [5 * YEAR_MS, -50 * YEAR_MS])
async def test_a_wrong_date_ends_no_session_even_across_a_restart(start_lobby, clock, slip_ms):
    sessions = await start_lobby()
    (active, _), (idle, _) = [await sessions.create_guest() for _ in range(2)]
    clock.slip_ms, clock.ms = slip_ms, clock.ms + 2 * DAY_MS
    assert await is_signed_in(sessions, active)
    assert await is_signed_in(await start_lobby(), active)
    clock.slip_ms = 0
    assert [await is_signed_in(await start_lobby(), it) for it in (active, idle)] == [True, True]


async def test_time_while_no_lobby_ran_is_made_up_for(start_lobby, clock):
    token, _ = await (await start_lobby()).create_guest()
    clock.ms += 100 * DAY_MS
    sessions = await start_lobby()
    clock.ms += YEAR_MS - 100 * DAY_MS + HOUR_MS
    assert not await is_signed_in(sessions, token)


async def test_a_limit_that_was_reached_under_a_wrong_date_ends_with_it(open_store, clock):
    settings = Settings.apart(max_hourly_guests_per_address=1)
    rate_limits = RateLimits(database := await open_store("lobby"), clock, settings)
    for clock.slip_ms in (YEAR_MS, 0):
        await rate_limits.count_guest("192.0.2.1")
    async with database.statements() as session:
        assert await session.scalar(select(RateLimitCount.until_ms)) == clock.ms + HOUR_MS
