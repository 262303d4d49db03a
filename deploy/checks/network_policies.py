"""Whether NetworkPolicies let one pod call another of their namespace. A pod is its labels."""


def allows(policies, caller, callee, port):
    """A callee of None is outside the cluster."""
    specs = [policy["spec"] for policy in policies]
    return _direction_allows(specs, "egress", caller, callee, port) and (
        callee is None or _direction_allows(specs, "ingress", callee, caller, port)
    )


def _direction_allows(specs, direction, pod, peer, port):
    applicable = [
        spec
        for spec in specs
        if _selects(spec["podSelector"], pod)
        and direction.title() in spec.get("policyTypes", ["Ingress"])
    ]
    rules = [rule for spec in applicable for rule in spec.get(direction, ())]
    return not applicable or any(_rule_allows(rule, peer, port) for rule in rules)


def _rule_allows(rule, peer, port):
    if "ports" in rule and port not in [each["port"] for each in rule["ports"]]:
        return False
    if not (peers := rule.get("to") or rule.get("from")):
        return True
    ours = [each["podSelector"] for each in peers if each.keys() == {"podSelector"}]
    return peer is not None and any(_selects(selector, peer) for selector in ours)


def _selects(selector, labels):
    expressions = selector.get("matchExpressions", ())
    assert all(each["operator"] == "In" for each in expressions)
    return selector.get("matchLabels", {}).items() <= labels.items() and all(
        labels.get(each["key"]) in each["values"] for each in expressions
    )
