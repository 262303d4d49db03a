"""Keeps a busy machine from looking like an outage to services on the test's event loop."""

import functools

from spades_engine.game.missed_turns import MissedTurnJudge
from spades_engine.store.step_log import StepLog
from tests.support.waiting import holding_up_skips

# A service in a process of its own, as in the chaos runs, keeps the real values.
_LONGER_WAITS = {
    "spades_engine.ownership.leases.LEASE_SECONDS": 10,
    "spades_engine.store.outbox._CONFIRMATION_SECONDS": 4,
    "spades_gateway.ws.handshake.SILENCE_MS": 8000,
    "spades_lobby.games.name_updates._CALLER_WAITS_SECONDS": 4,
    "spades_lobby.games.start_checks._ENGINE_SECONDS": 4,
    "spades_runtime.lifecycle.service._HEALTH_TIMEOUT_SECONDS": 10,
    "spades_runtime.rpc.client._HEALTH_TIMEOUT_SECONDS": 4,
}


def allow_for_a_slow_machine(monkeypatch):
    """The loop stands still during a plain test, a service's start or a garbage collection."""
    for name, value in _LONGER_WAITS.items():
        monkeypatch.setattr(name, value)
    asking = [(MissedTurnJudge, "_presence_of"), (MissedTurnJudge, "_can_players_connect")]
    for owner, name in ((StepLog, "append"), *asking):
        monkeypatch.setattr(owner, name, _at_real_speed(getattr(owner, name)))


def with_patient_transactions(database_url):
    """PostgreSQL would take a loop that stands still inside a transaction for a frozen client."""
    if database_url.startswith("sqlite"):
        return database_url
    separator = "&" if "?" in database_url else "?"
    return f"{database_url}{separator}idle_in_transaction_session_timeout=30s"


def _at_real_speed(work):
    """Under `skip_until`, a commit of 0.2 s would otherwise use up 4 s of a turn."""

    @functools.wraps(work)
    async def held(*arguments):
        with holding_up_skips():
            return await work(*arguments)

    return held
