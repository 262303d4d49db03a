"""Whether the NetworkPolicies of one namespace allow a call. A pod there is its labels."""

from dataclasses import dataclass


@dataclass
class Elsewhere:
    """A pod in another namespace, which has these labels and no policies."""

    namespace_labels: dict[str, str]


def allows(policies, caller, callee, port):
    """A peer of None is outside the cluster."""
    specs = [policy["spec"] for policy in policies]
    return _direction_allows(specs, "egress", caller, callee, port) and _direction_allows(
        specs, "ingress", callee, caller, port
    )


def _direction_allows(specs, direction, pod, peer, port):
    applicable = [
        spec
        for spec in specs
        if isinstance(pod, dict)
        and _selects(spec["podSelector"], pod)
        and direction.title() in spec.get("policyTypes", ["Ingress"])
    ]
    rules = [rule for spec in applicable for rule in spec.get(direction, ())]
    return not applicable or any(_rule_allows(rule, peer, port) for rule in rules)


def _rule_allows(rule, peer, port):
    if "ports" in rule and port not in [each["port"] for each in rule["ports"]]:
        return False
    peers = rule.get("to") or rule.get("from")
    return not peers or any(_describes(each, peer) for each in peers)


def _describes(description, peer):
    [(kind, selector)] = description.items()
    if isinstance(peer, Elsewhere):
        return kind == "namespaceSelector" and _selects(selector, peer.namespace_labels)
    return peer is not None and kind == "podSelector" and _selects(selector, peer)


def _selects(selector, labels):
    expressions = selector.get("matchExpressions", ())
    assert all(each["operator"] == "In" for each in expressions)
    return selector.get("matchLabels", {}).items() <= labels.items() and all(
        labels.get(each["key"]) in each["values"] for each in expressions
    )
