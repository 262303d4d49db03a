import pytest
from prometheus_client import CollectorRegistry
from sqlalchemy import text

from spades_economy import Terms
from spades_runtime.errors import Unavailable
from spades_wallet import rolling_audit
from spades_wallet.metrics import WalletMetrics
from spades_wallet.rolling_audit import RollingAudit


@pytest.fixture
def registry():
    return CollectorRegistry()


@pytest.fixture
async def audit(database, clock, ledger, escrows, registry, monkeypatch):
    """Of a ledger of four slices, which it has been through. Returns the faults that it finds."""
    monkeypatch.setattr(rolling_audit, "POSTINGS_IN_A_SLICE", 4)
    monkeypatch.setattr(rolling_audit, "_REST_FOR_EACH_SECOND", 0)
    for name in ("ann", "bo", "cy", "di", "ed", "flo"):
        await ledger.account(name)
    await escrows.hold("game", Terms(100, 0, 200, 200, 0), ["ed", "flo"])
    rolling = RollingAudit(database, clock, WalletMetrics(registry))

    async def run():
        await rolling.run()
        return registry.get_sample_value("spades_audit_faults")

    assert await run() == 0
    return run


async def tamper(database, statement):
    async with database.statements() as session:
        await (await session.connection()).execute(text(statement))


async def test_a_fault_in_what_is_new_is_found_in_the_next_round_and_until_it_is_mended(
    audit, database, ledger
):
    await ledger.account("gus")
    await tamper(database, "UPDATE accounts SET chips = chips + 7 WHERE player_id = 'gus'")
    assert [await audit() for _ in range(6)] == [1] * 6
    await tamper(database, "UPDATE accounts SET chips = chips - 7 WHERE player_id = 'gus'")
    assert await audit() == 0


@pytest.mark.parametrize(
    ("statement", "faults"),
    [
        ("UPDATE accounts SET gems = 1 WHERE player_id = 'cy'", [0, 1, 1, 1, 1]),
        ("UPDATE escrows SET chips = 1", [0, 0, 0, 1, 1]),
        ("UPDATE escrows SET state = 'paid'", [0, 0, 0, 1, 1]),
    ],
)
async def test_a_fault_in_what_is_old_is_found_when_its_slice_comes(
    audit, database, statement, faults
):
    await tamper(database, statement)
    assert [await audit() for _ in faults] == faults


async def test_the_old_ledger_comes_round_again_however_busy_the_new_one_is(
    audit, database, ledger
):
    async def busy_round(number):
        for each in range(3):
            await ledger.account(f"guest-{number}-{each}")
        return await audit()

    assert [await busy_round(number) for number in range(2)] == [0, 0]
    await tamper(database, "UPDATE accounts SET chips = 1 WHERE player_id = 'ann'")
    assert [await busy_round(number) for number in range(2, 8)][-1] == 1


async def test_an_audit_that_keeps_failing_grows_old_across_restarts(
    database, clock, audit, registry, monkeypatch
):
    async def fail(*_):
        raise Unavailable.of("database")

    clock.ms += 7_200_000
    with monkeypatch.context() as patch:
        patch.setattr(rolling_audit, "audit_postings", fail)
        restarted = WalletMetrics(new_registry := CollectorRegistry())
        for run in (audit, RollingAudit(database, clock, restarted).run):
            with pytest.raises(Unavailable):
                await run()
    for each in (registry, new_registry):
        assert each.get_sample_value("spades_audit_age_seconds") == 7200
    await audit()
    assert registry.get_sample_value("spades_audit_age_seconds") == 0
