"""The audit that the wallet runs by itself. Its cost follows the traffic, not the ledger's size.

Each round checks all that has been posted since the last, and goes on through the older ledger by
twice as much and a slice more, so that it always comes round again. It stays at a slice that has a
fault until that is mended.
"""

import asyncio
import math
import time

from sqlmodel import func, select, update

from spades_runtime.clock import Clock
from spades_runtime.db.database import Database
from spades_wallet.audit import Findings, audit_postings
from spades_wallet.metrics import WalletMetrics
from spades_wallet.models import AuditProgress, Posting

POSTINGS_IN_A_SLICE = 20_000
_REST_FOR_EACH_SECOND = 3


class RollingAudit:
    def __init__(self, database: Database, clock: Clock, metrics: WalletMetrics) -> None:
        self._database, self._clock, self._metrics = database, clock, metrics
        self._succeeded_ms = clock.epoch_ms()
        for unknown_so_far in (metrics.audit_drift, metrics.audit_faults):
            unknown_so_far.set(math.nan)
        metrics.audit_age.set_function(lambda: (clock.epoch_ms() - self._succeeded_ms) / 1000)

    async def run(self) -> None:
        async with self._database.statements() as session:
            await session.insert_if_new(AuditProgress(succeeded_ms=self._succeeded_ms))
            progress = (await session.exec(select(AuditProgress))).one()
            last_id = (await session.exec(select(func.max(Posting.id)))).one() or 0
        self._succeeded_ms = progress.succeeded_ms
        stride = POSTINGS_IN_A_SLICE + 2 * (last_id - progress.new_id)
        old_last_id = min(progress.new_id, progress.old_id + stride)
        old, old_id = await self._check("old_id", progress.old_id, old_last_id)
        if old_id >= progress.new_id:
            await self._note(old_id=0)
        new, _ = await self._check("new_id", progress.new_id, last_id)
        worse = max(old, new, key=lambda findings: len(findings.faults))
        self._metrics.audit_drift.set(worse.chips_drift)
        self._metrics.audit_faults.set(len(worse.faults))
        await self._note(succeeded_ms=(now_ms := self._clock.epoch_ms()))
        self._succeeded_ms = now_ms

    async def _check(self, column: str, after_id: int, last_id: int) -> tuple[Findings, int]:
        """A slice at a time, noting in `column` how far it has come, which it also returns."""
        findings = Findings(0, 0, [])
        while after_id < last_id:
            slice_last_id = min(last_id, after_id + POSTINGS_IN_A_SLICE)
            began = time.monotonic()
            findings = await audit_postings(self._database, after_id, slice_last_id)
            # SQLite has one connection, and a start needs several turns at it.
            await asyncio.sleep(_REST_FOR_EACH_SECOND * (time.monotonic() - began))
            if findings.faults:
                break
            after_id = slice_last_id
            await self._note(**{column: after_id})
        return findings, after_id

    async def _note(self, **progress: int) -> None:
        async with self._database.statements() as session:
            await session.exec(update(AuditProgress).values(**progress))
