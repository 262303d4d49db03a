import asyncio
import contextlib

import pytest
from sqlalchemy import text
from sqlalchemy.exc import IntegrityError
from sqlmodel import select

from spades_economy import Outcome, Terms
from spades_rules import Rules
from spades_runtime.clock import DAY_MS
from spades_runtime.errors import Conflict
from spades_wallet.audit import audit
from spades_wallet.models import Escrow

PAIRS = Rules.of("pairs")
SEATS = ["ann", "bob", "", "dee"]
TERMS = Terms.of(PAIRS, entry=600, share_percent=10, gems=1)
ANN_AND_THE_BOT_WIN = Outcome(PAIRS.sides, (310, 0), humans=(0, 1, 3), forfeited=())


async def chips(ledger):
    return [(await ledger.account(player)).chips for player in ("ann", "bob", "dee")]


async def execute(database, statement):
    async with database.transaction() as session:
        await (await session.connection()).execute(text(statement))


@pytest.mark.parametrize(
    ("calls", "balances"),
    [
        ("hold", [400, 400, 400]),
        ("hold hold", [400, 400, 400]),
        ("hold pay", [1480, 400, 400]),
        ("hold pay pay hold", [1480, 400, 400]),
        ("hold pay cancel", [1480, 400, 400]),
        ("hold cancel", [1000, 1000, 1000]),
        ("hold cancel cancel pay hold", [1000, 1000, 1000]),
        ("cancel hold", [1000, 1000, 1000]),
    ],
)
async def test_an_entry_is_taken_once_and_paid_or_returned_once(
    database, ledger, escrows, calls, balances
):
    steps = {
        "hold": lambda: escrows.hold("game", TERMS, SEATS),
        "pay": lambda: escrows.pay("game", ANN_AND_THE_BOT_WIN),
        "cancel": lambda: escrows.cancel("game"),
    }
    for call in calls.split():
        with contextlib.suppress(Conflict):
            await steps[call]()
    assert await chips(ledger) == balances
    assert (await audit(database)).faults == []


async def test_a_win_earns_a_gem(ledger, escrows):
    await escrows.hold("game", TERMS, SEATS)
    await escrows.pay("game", ANN_AND_THE_BOT_WIN)
    assert [(await ledger.account(player)).gems for player in ("ann", "bob")] == [1, 0]


async def test_if_one_seat_is_short_nobody_pays(ledger, escrows):
    await escrows.hold("first", TERMS, ["bob", "", "", ""])
    assert await escrows.hold("second", TERMS, SEATS) == ["bob"]
    assert await chips(ledger) == [1000, 400, 1000]


async def test_games_that_race_for_the_same_chips_get_them_once(ledger, escrows):
    await chips(ledger)
    orders = [SEATS, SEATS[::-1]] * 3
    holds = (escrows.hold(f"game-{number}", TERMS, seats) for number, seats in enumerate(orders))
    assert (await asyncio.gather(*holds)).count([]) == 1
    assert await chips(ledger) == [400, 400, 400]


async def test_results_that_come_together_each_pay_once_despite_a_stray(database, ledger, escrows):
    terms, games = Terms.of(PAIRS, entry=100, share_percent=10, gems=1), ["one", "two", "one"]
    await asyncio.gather(*(escrows.hold(game, terms, SEATS) for game in games))
    await asyncio.gather(*(escrows.pay(game, ANN_AND_THE_BOT_WIN) for game in games))
    assert await chips(ledger) == [1160, 800, 800]

    await escrows.hold("three", terms, SEATS)
    paying = (escrows.pay(game, ANN_AND_THE_BOT_WIN) for game in ("never held", "three"))
    stray, paid = await asyncio.gather(*paying, return_exceptions=True)
    assert (type(stray), paid, await chips(ledger)) == (KeyError, None, [1240, 700, 700])
    assert (await audit(database)).faults == []


async def test_an_account_opened_twice_at_once_gets_its_starting_chips_once(database, ledger):
    async def open_it():
        async with database.transaction() as session:
            await ledger.lock(session, "ann")

    await asyncio.gather(*(open_it() for _ in range(4)))
    assert (await ledger.account("ann")).chips == 1000


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE accounts SET chips = -1",
        "UPDATE escrows SET chips = -1",
        "UPDATE postings SET chips = 0",
        "DELETE FROM postings",
        "UPDATE transfers SET note = 'x'",
    ],
)
async def test_the_database_itself_refuses_debts_and_rewritten_history(
    database, escrows, statement
):
    await escrows.hold("game", TERMS, SEATS)
    with pytest.raises(IntegrityError):
        await execute(database, statement)


@pytest.mark.parametrize(
    ("damage", "fault", "drift"),
    [
        ("UPDATE accounts SET chips = chips + 5 WHERE player_id = 'bob'", "Account bob", 5),
        ("UPDATE accounts SET gems = 1 WHERE player_id = 'bob'", "Account bob", 0),
        ("DELETE FROM accounts WHERE player_id = 'bob'", "Account bob", 400),
        ("UPDATE escrows SET chips = chips - 7", "Account escrow:game", 7),
        ("UPDATE escrows SET state = 'paid'", "Game game is paid", 2400),
        (
            "INSERT INTO postings (transfer_key, account, chips, gems) "
            "VALUES ('hold:game', 'house', 9, 0)",
            "Transfer hold:game",
            9,
        ),
    ],
)
async def test_the_audit_names_what_is_off(database, escrows, damage, fault, drift):
    await escrows.hold("game", TERMS, SEATS)
    await execute(database, damage)
    findings = await audit(database)
    assert [each.startswith(fault) for each in findings.faults] == [True]
    assert findings.chips_drift == drift


async def test_a_player_may_stake_every_chip(ledger, escrows):
    assert await escrows.hold("game", Terms.of(PAIRS, 1000, 10, gems=1), SEATS) == []
    assert await chips(ledger) == [0, 0, 0]


async def test_a_barred_escrow_goes_after_a_week_and_a_held_one_stays(database, clock, escrows):
    await escrows.cancel("barred")
    await escrows.hold("held", Terms(100, 0, 200, 200, 0), ["ann", "bo"])
    kept = []
    for days in (0, 6, 2):
        clock.ms += days * DAY_MS
        await escrows.clear_barred()
        async with database.statements() as session:
            kept.append(sorted(await session.exec(select(Escrow.game_id))))
    assert kept == [["barred", "held"], ["barred", "held"], ["held"]]
