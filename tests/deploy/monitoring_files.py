"""The alerts, panels and autoscaling rules that are shipped, read from their files."""

import json
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
ALERTS = ROOT / "deploy/monitoring/alerts.yaml"


def alerts():
    groups = yaml.safe_load(ALERTS.read_text())["groups"]
    return {rule["alert"]: rule for group in groups for rule in group["rules"]}


def panel_queries():
    """Each expression, as Grafana would send it, and its legend."""
    panels = json.loads((ROOT / "deploy/monitoring/dashboard.json").read_text())["panels"]
    nested = [inner for panel in panels for inner in panel.get("panels", ())]
    return [
        (target["expr"].replace("$__rate_interval", "5m"), target.get("legendFormat", ""))
        for panel in panels + nested
        for target in panel.get("targets", ())
    ]


def autoscalers():
    """Each ScaledObject's spec, by the service that it scales."""
    text = (ROOT / "k8s/overlays/production/autoscalers.yaml").read_text()
    return {it["spec"]["scaleTargetRef"]["name"]: it["spec"] for it in yaml.safe_load_all(text)}
