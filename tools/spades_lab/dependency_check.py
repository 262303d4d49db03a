"""Checks for the `lab` extra, which holds what only the load generator and training need."""

import sys
from importlib.util import find_spec


def require_lab_extra(*modules: str) -> None:
    if not all(map(find_spec, modules)):
        sys.exit(
            "This needs the lab extra. In the source folder, run `pip install '.[lab]'`, "
            "or `make .venv/lab` if you use `make run`."
        )
