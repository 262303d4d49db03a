"""The audit that the wallet runs by itself. Its cost follows the traffic, not the ledger's size.

Each round checks all that has been posted since the last, and one slice of the older ledger, which
it goes through again and again. It stays at a slice that has a fault until that is mended.
"""

from sqlmodel import func, select, update

from spades_runtime.clock import Clock
from spades_runtime.database import Database
from spades_wallet.audit import Findings, audit_postings
from spades_wallet.metrics import WalletMetrics
from spades_wallet.models import AuditProgress, Posting

POSTINGS_IN_A_SLICE = 20_000


class RollingAudit:
    def __init__(self, database: Database, clock: Clock, metrics: WalletMetrics) -> None:
        self._database, self._clock, self._metrics = database, clock, metrics
        self._succeeded_at = clock.now()
        metrics.audit_age.set_function(lambda: clock.now() - self._succeeded_at)

    async def run(self) -> None:
        async with self._database.statements() as session:
            await session.insert_if_new(AuditProgress())
            progress = (await session.exec(select(AuditProgress))).one()
            last_id = (await session.exec(select(func.max(Posting.id)))).one() or 0
        old, old_id = await self._check_slice(progress.old_id, progress.new_id)
        await self._note(old_id=old_id if old_id < progress.new_id else 0)
        new, new_id = Findings(0, 0, []), progress.new_id
        while new_id < last_id and not new.faults:
            new, new_id = await self._check_slice(new_id, last_id)
            await self._note(new_id=new_id)
        worse = max(old, new, key=lambda findings: len(findings.faults))
        self._metrics.audit_drift.set(worse.chips_drift)
        self._metrics.audit_faults.set(len(worse.faults))
        self._succeeded_at = self._clock.now()

    async def _check_slice(self, after_id: int, last_id: int) -> tuple[Findings, int]:
        """Also returns where to go on from."""
        last_id = min(last_id, after_id + POSTINGS_IN_A_SLICE)
        findings = await audit_postings(self._database, after_id, last_id)
        return findings, after_id if findings.faults else last_id

    async def _note(self, **progress: int) -> None:
        async with self._database.statements() as session:
            await session.exec(update(AuditProgress).values(**progress))
