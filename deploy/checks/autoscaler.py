"""How many pods Kubernetes would want for a ScaledObject, by the HorizontalPodAutoscaler's rules.

https://kubernetes.io/docs/tasks/run-application/horizontal-pod-autoscale/#algorithm-details
"""

import math

SYNC_SECONDS = 15
_TOLERANCE = 0.1


class Autoscaler:
    def __init__(self, spec):
        [trigger] = spec["triggers"]
        assert trigger["metricType"] == "AverageValue"
        self.query = trigger["metadata"]["query"]
        self._threshold = float(trigger["metadata"]["threshold"])
        self.fewest, self._most = spec["minReplicaCount"], spec["maxReplicaCount"]
        behavior = spec["advanced"]["horizontalPodAutoscalerConfig"]["behavior"]
        self._up, self._down = behavior["scaleUp"], behavior["scaleDown"]
        self.replicas = self.fewest
        self._proposals, self._changes = [], []

    def sync(self, now, value):
        """`value` is the query's answer, or None if it had none. Returns the new count."""
        if value is not None:
            is_close = abs(value / (self._threshold * self.replicas) - 1) <= _TOLERANCE
            proposal = self.replicas if is_close else math.ceil(value / self._threshold)
            self._proposals.append((now, proposal))
            wanted = self._within_policies(now, self._stabilized(now))
            self._changes.append((now, wanted - self.replicas))
            self.replicas = wanted
        return self.replicas

    def _stabilized(self, now):
        def recent(rules):
            since = now - rules["stabilizationWindowSeconds"]
            return [count for at, count in self._proposals if at > since or at == now]

        return min(max(self.replicas, min(recent(self._up))), max(recent(self._down)))

    def _within_policies(self, now, wanted):
        most = min(self._most, max(self.replicas, self._limit(now, self._up, +1)))
        fewest = max(self.fewest, min(self.replicas, self._limit(now, self._down, -1)))
        return max(fewest, min(most, wanted))

    def _limit(self, now, rules, direction):
        [policy] = rules["policies"]
        since = now - policy["periodSeconds"]
        before = self.replicas - sum(change for at, change in self._changes if at > since)
        step = {"Pods": policy["value"], "Percent": math.ceil(before * policy["value"] / 100)}
        return before + direction * step[policy["type"]]
