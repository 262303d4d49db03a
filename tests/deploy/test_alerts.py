import re
import subprocess
from pathlib import Path

import yaml

from tests.deploy.monitoring_files import ROOT, alerts

CASES = Path(__file__).with_name("alert_cases.yaml")


def test_the_alerts_fire_as_their_cases_say():
    command = ["promtool", "test", "rules", CASES]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


def test_every_alert_is_tested_both_quiet_and_firing():
    tested = {
        (test["alertname"], bool(test["exp_alerts"]))
        for case in yaml.safe_load(CASES.read_text())["tests"]
        for test in case["alert_rule_test"]
    }
    assert tested == {(name, fires) for name in alerts() for fires in (False, True)}


def test_every_alert_leads_to_its_own_section_of_the_runbook():
    sections = re.findall(r"^### (\w+)$", (ROOT / "docs/runbook.md").read_text(), re.MULTILINE)
    assert {name: rule["annotations"]["runbook"] for name, rule in alerts().items()} == {
        name: f"docs/runbook.md#{name.lower()}" for name in sections
    }
