"""Checks for the `lab` extra, which holds what only the load generator needs."""

import sys
from importlib.util import find_spec


def require_lab_extra() -> None:
    if find_spec("aiohttp") is None:
        sys.exit(
            "This needs the lab extra. In the source folder, run `pip install '.[lab]'`, "
            "or `make .venv/lab` if you use `make run`."
        )
