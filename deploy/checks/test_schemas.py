"""What the API server can't check without the projects' CRDs, and what only Grafana would read.

npm carries these schemas as TypeScript types, so the compiler checks each document against its own.
"""

import json
import subprocess

import pytest

from deploy.checks.overlay import Overlay
from deploy.checks.programs import ROOT

SCHEMAS = ROOT / "deploy/checks/schemas"


@pytest.fixture(scope="module")
def source():
    documents = [
        (f"{each['apiVersion']} {each['kind']}", each)
        for name in ("trial", "production")
        for each in Overlay(name).custom_resources
    ]
    documents += [
        ("dashboard", json.loads((ROOT / "deploy/monitoring/dashboard.json").read_text()))
    ]
    lines = [f'({json.dumps(it, indent=1)}) satisfies Kinds["{kind}"];' for kind, it in documents]
    return "\n".join([f'import type {{ Kinds }} from "{SCHEMAS}/types.js";', *lines])


def complaints(source, folder):
    (folder / "documents.mts").write_text(source)
    compiler = ROOT / ".venv/bin/node", SCHEMAS / "node_modules/typescript/bin/tsc"
    options = "--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext"
    command = [*compiler, *options, "documents.mts"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert bool(done.returncode) == bool(done.stdout), done.stderr
    return done.stdout


def test_the_custom_resources_and_the_dashboard_fit_their_schemas(source, tmp_path):
    assert complaints(source, tmp_path) == ""


def test_a_misspelling_in_any_of_them_would_be_caught(source, tmp_path):
    words = ["certificateRefs", "requestRedirect", "scaleDown", "legendFormat", "absolute"]
    for word in words:
        source = source.replace(f'"{word}"', f'"{word}z"', 1)
    found = complaints(source, tmp_path)
    assert [word for word in words if f"{word}z" not in found] == []
