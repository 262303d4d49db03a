import pytest

from spades_api.wallet import Reason
from spades_economy import Item
from spades_proto.v2.wallet_pb2 import GetStatementRequest
from spades_runtime.clock import DAY_MS, HOUR_MS
from spades_runtime.errors import Conflict
from spades_wallet.ledger import Leg
from spades_wallet.prices import load_economy
from spades_wallet.rewards_and_unlocks import RewardClaims
from spades_wallet.statement import read_statement


@pytest.fixture
def rewards(database, clock, ledger):
    return RewardClaims(database, clock, ledger, load_economy(None))


async def claim_daily(rewards, clock, days):
    for _ in range(days):
        clock.ms += DAY_MS
        account = await rewards.claim_bonus("ann")
    return account


async def test_the_bonus_comes_once_in_each_utc_day(clock, rewards):
    clock.ms += DAY_MS - clock.ms % DAY_MS - 60_000
    assert (await rewards.claim_bonus("ann")).chips == 21_000
    with pytest.raises(Conflict, match="in 1 min"):
        await rewards.claim_bonus("ann")
    clock.ms += 60_000
    assert (await rewards.claim_bonus("ann")).chips == 41_000


async def test_gems_come_on_every_seventh_day_in_a_row(rewards, clock):
    gems = [(await claim_daily(rewards, clock, days)).gems for days in (6, 1, 6, 1)]
    assert gems == [0, 5, 5, 10]


async def test_a_missed_day_starts_the_count_again(rewards, clock):
    await claim_daily(rewards, clock, 6)
    clock.ms += DAY_MS
    assert (await claim_daily(rewards, clock, 6)).gems == 0


async def test_a_streak_survives_any_gap_under_48_hours(clock, rewards):
    clock.ms += DAY_MS - clock.ms % DAY_MS - HOUR_MS
    await rewards.claim_bonus("ann")
    clock.ms += 48 * HOUR_MS - 1
    assert (await rewards.claim_bonus("ann")).bonus_streak == 2


async def test_a_day_on_which_the_bonus_was_not_yet_due_keeps_the_streak(clock, rewards):
    # In California: Monday at 17:00, Tuesday at 08:00 and Wednesday at 20:00.
    clock.ms += DAY_MS - clock.ms % DAY_MS + HOUR_MS
    await rewards.claim_bonus("ann")
    clock.ms += 15 * HOUR_MS
    assert (await rewards.available("ann")).bonus_in_ms == 8 * HOUR_MS
    clock.ms += 36 * HOUR_MS
    assert (await rewards.claim_bonus("ann")).bonus_streak == 2


async def test_a_streak_whose_time_was_never_stored_carries_on(database, rewards, clock, ledger):
    await claim_daily(rewards, clock, 3)
    async with database.transaction() as session:
        (await ledger.lock(session, "ann")).streak_kept_ms = None
    assert (await claim_daily(rewards, clock, 1)).bonus_streak == 4


async def test_a_claim_under_a_wrong_date_holds_up_no_other_day_and_pays_none_twice(rewards, clock):
    clock.ms += 3 * DAY_MS
    await rewards.claim_bonus("ann")
    clock.ms -= 4 * DAY_MS
    assert (await claim_daily(rewards, clock, 3)).chips == 81_000
    with pytest.raises(Conflict, match="had today's bonus"):
        await claim_daily(rewards, clock, 1)
    await rewards.available("ann")
    assert (await claim_daily(rewards, clock, 1)).bonus_streak == 5


async def test_a_top_up_under_a_wrong_date_does_not_hold_up_the_next(clock, rewards):
    clock.ms += 400 * DAY_MS
    await rewards.top_up("ann", 1000)
    clock.ms -= 400 * DAY_MS
    assert (await rewards.available("ann")).top_up_in_ms == 0


async def test_a_top_up_brings_a_short_player_to_the_limit_once_in_four_hours(
    database, clock, rewards, ledger
):
    assert (await rewards.top_up("ann", 1000)).chips == 10_000
    with pytest.raises(Conflict, match="under 10,000"):
        await rewards.top_up("ann", 10_000)
    async with database.transaction() as session:
        await ledger.transfer(
            session, "loss", Reason.ENTRY, [Leg(await ledger.lock(session, "ann"), -1)]
        )
    clock.ms += 4 * HOUR_MS - 1
    with pytest.raises(Conflict, match="next top-up"):
        await rewards.top_up("ann", 9999)
    clock.ms += 1
    assert (await rewards.top_up("ann", 9999)).chips == 10_000


async def test_an_entry_that_was_taken_meanwhile_is_not_topped_up(rewards):
    with pytest.raises(Conflict, match="just changed"):
        await rewards.top_up("ann", chips_seen=7000)


async def test_an_item_is_paid_for_once_and_only_with_enough_gems(rewards, clock):
    await claim_daily(rewards, clock, 7)
    assert [(await rewards.unlock("ann", Item.FELT_OCEAN)).gems for _ in range(2)] == [2, 2]
    with pytest.raises(Conflict, match="You have 2"):
        await rewards.unlock("ann", Item.BACK_AURORA)
    assert (await rewards.available("ann")).unlocked == (Item.FELT_OCEAN,)


async def test_a_grant_that_is_sent_twice_counts_once(rewards):
    assert [(await rewards.grant("key", "ann", 5, "sorry")).chips for _ in range(2)] == [1005, 1005]


async def test_the_statement_explains_every_change_page_by_page(database, rewards, clock):
    await rewards.top_up("ann", 1000)
    await claim_daily(rewards, clock, 1)
    first = await read_statement(database, "ann", GetStatementRequest(limit=2))
    second = await read_statement(database, "ann", GetStatementRequest(after=first.next, limit=2))
    assert [
        (line.description, line.chips, line.balance.chips) for line in first.lines + second.lines
    ] == [
        ("Daily bonus, day 1", 20_000, 30_000),
        ("Top-up", 9000, 10_000),
        ("Starting chips", 1000, 1000),
    ]
    assert second.next is None
