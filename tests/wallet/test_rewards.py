import pytest

from spades_api.wallet import Reason
from spades_economy import Item
from spades_proto.v2.wallet_pb2 import GetStatementRequest
from spades_runtime.clock import DAY_MS, HOUR_MS
from spades_runtime.errors import Conflict
from spades_wallet.ledger import Leg
from spades_wallet.prices import load_economy
from spades_wallet.rewards import Cashier
from spades_wallet.statement import read_statement


@pytest.fixture
def cashier(ledger):
    return Cashier(ledger, load_economy(None))


async def claim_daily(cashier, ledger, days):
    for _ in range(days):
        ledger.clock.ms += DAY_MS
        account = await cashier.claim_bonus("ann")
    return account


async def test_the_bonus_comes_once_in_each_utc_day(cashier, ledger):
    ledger.clock.ms += DAY_MS - ledger.clock.ms % DAY_MS - 60_000
    assert (await cashier.claim_bonus("ann")).chips == 21_000
    with pytest.raises(Conflict, match="in 1 min"):
        await cashier.claim_bonus("ann")
    ledger.clock.ms += 60_000
    assert (await cashier.claim_bonus("ann")).chips == 41_000


async def test_gems_come_on_every_seventh_day_in_a_row(cashier, ledger):
    gems = [(await claim_daily(cashier, ledger, days)).gems for days in (6, 1, 6, 1)]
    assert gems == [0, 5, 5, 10]


async def test_a_missed_day_starts_the_count_again(cashier, ledger):
    await claim_daily(cashier, ledger, 6)
    ledger.clock.ms += DAY_MS
    assert (await claim_daily(cashier, ledger, 6)).gems == 0


async def test_a_streak_survives_any_gap_under_48_hours(cashier, ledger):
    ledger.clock.ms += DAY_MS - ledger.clock.ms % DAY_MS - HOUR_MS
    await cashier.claim_bonus("ann")
    ledger.clock.ms += 48 * HOUR_MS - 1
    assert (await cashier.claim_bonus("ann")).bonus_streak == 2


async def test_a_day_on_which_the_bonus_was_not_yet_due_keeps_the_streak(cashier, ledger):
    # In California: Monday at 17:00, Tuesday at 08:00 and Wednesday at 20:00.
    ledger.clock.ms += DAY_MS - ledger.clock.ms % DAY_MS + HOUR_MS
    await cashier.claim_bonus("ann")
    ledger.clock.ms += 15 * HOUR_MS
    assert (await cashier.rewards("ann")).bonus_in_ms == 8 * HOUR_MS
    ledger.clock.ms += 36 * HOUR_MS
    assert (await cashier.claim_bonus("ann")).bonus_streak == 2


async def test_a_streak_whose_time_was_never_stored_carries_on(cashier, ledger):
    await claim_daily(cashier, ledger, 3)
    async with ledger.database.transaction() as session:
        (await ledger.lock(session, "ann")).streak_kept_ms = None
    assert (await claim_daily(cashier, ledger, 1)).bonus_streak == 4


async def test_a_claim_under_a_wrong_date_holds_up_no_other_day_and_pays_none_twice(
    cashier, ledger
):
    ledger.clock.ms += 3 * DAY_MS
    await cashier.claim_bonus("ann")
    ledger.clock.ms -= 4 * DAY_MS
    assert (await claim_daily(cashier, ledger, 3)).chips == 81_000
    with pytest.raises(Conflict, match="had today's bonus"):
        await claim_daily(cashier, ledger, 1)
    await cashier.rewards("ann")
    assert (await claim_daily(cashier, ledger, 1)).bonus_streak == 5


async def test_a_top_up_under_a_wrong_date_does_not_hold_up_the_next(cashier, ledger):
    ledger.clock.ms += 400 * DAY_MS
    await cashier.top_up("ann", 1000)
    ledger.clock.ms -= 400 * DAY_MS
    assert (await cashier.rewards("ann")).top_up_in_ms == 0


async def test_a_top_up_brings_a_short_player_to_the_limit_once_in_four_hours(cashier, ledger):
    assert (await cashier.top_up("ann", 1000)).chips == 10_000
    with pytest.raises(Conflict, match="under 10,000"):
        await cashier.top_up("ann", 10_000)
    async with ledger.database.transaction() as session:
        await ledger.transfer(
            session, "loss", Reason.ENTRY, [Leg(await ledger.lock(session, "ann"), -1)]
        )
    ledger.clock.ms += 4 * HOUR_MS - 1
    with pytest.raises(Conflict, match="next top-up"):
        await cashier.top_up("ann", 9999)
    ledger.clock.ms += 1
    assert (await cashier.top_up("ann", 9999)).chips == 10_000


async def test_an_entry_that_was_taken_meanwhile_is_not_topped_up(cashier):
    with pytest.raises(Conflict, match="just changed"):
        await cashier.top_up("ann", chips_seen=7000)


async def test_an_item_is_paid_for_once_and_only_with_enough_gems(cashier, ledger):
    await claim_daily(cashier, ledger, 7)
    assert [(await cashier.unlock("ann", Item.FELT_OCEAN)).gems for _ in range(2)] == [2, 2]
    with pytest.raises(Conflict, match="You have 2"):
        await cashier.unlock("ann", Item.BACK_AURORA)
    assert (await cashier.rewards("ann")).unlocked == (Item.FELT_OCEAN,)


async def test_a_grant_that_is_sent_twice_counts_once(cashier):
    assert [(await cashier.grant("key", "ann", 5, "sorry")).chips for _ in range(2)] == [1005, 1005]


async def test_the_statement_explains_every_change_page_by_page(cashier, ledger):
    await cashier.top_up("ann", 1000)
    await claim_daily(cashier, ledger, 1)
    first = await read_statement(ledger, "ann", GetStatementRequest(limit=2))
    second = await read_statement(ledger, "ann", GetStatementRequest(after=first.next, limit=2))
    assert [
        (line.description, line.chips, line.balance.chips) for line in first.lines + second.lines
    ] == [
        ("Daily bonus, day 1", 20_000, 30_000),
        ("Top-up", 9000, 10_000),
        ("Starting chips", 1000, 1000),
    ]
    assert second.next is None
