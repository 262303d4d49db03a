"""The image for every service but the bots has no numba and no numpy."""

import subprocess
import sys

import pytest

from spades_runtime.settings import ServiceName

# Every module, so that one which is imported late, or by a rare command, is covered too.
_IMPORT_ALL = """
import importlib, pkgutil, sys
for name in sys.argv[1:]:
    for module in pkgutil.walk_packages(importlib.import_module(name).__path__, f"{name}."):
        if not module.name.endswith(("__main__", "alembic_env.env")):
            importlib.import_module(module.name)
print(*sorted({"llvmlite", "numba", "numpy"} & sys.modules.keys()))
"""


def heavy_imports(*packages):
    command = [sys.executable, "-c", _IMPORT_ALL, *packages]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


@pytest.mark.slow
def test_five_services_and_the_operators_commands_import_neither_numba_nor_numpy():
    services = [f"spades_{name}" for name in ServiceName if name is not ServiceName.BOTS]
    commands = ["spades_cli", "spades_admin", "spades_cluster", "spades_runtime"]
    assert heavy_imports(*services, *commands) == []


@pytest.mark.slow
def test_the_bots_do():
    assert heavy_imports("spades_bots") == ["llvmlite", "numba", "numpy"]
