from prometheus_client import CollectorRegistry

from spades_runtime.metrics import Metrics


class WalletMetrics(Metrics):
    def __init__(self, registry: CollectorRegistry) -> None:
        super().__init__(registry)
        self.escrow_chips = self._gauge("escrow_chips", "Chips held for games.")
        self.escrows_closed = self._counter("escrows_closed", "Games paid or refunded.", "state")
        self.audit_drift = self._gauge("audit_drift_chips", "Chips out of place at the last audit.")
        self.audit_faults = self._gauge("audit_faults", "Faults of chips or gems at that audit.")
        self.audit_age = self._gauge("audit_age_seconds", "Since an audit last ran to its end.")
