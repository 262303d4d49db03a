"""Finds the servers' programs, which Debian keeps off an ordinary user's PATH."""

import os
import shutil
from pathlib import Path

from spades_runtime.errors import CannotStart


def find_program(name: str, package: str, setting: str) -> Path:
    versions = sorted(
        Path("/usr/lib/postgresql").glob("*/bin"), key=lambda folder: float(folder.parent.name)
    )
    folders = [os.environ.get("PATH", ""), "/usr/sbin", *map(str, reversed(versions))]
    if found := shutil.which(name, path=os.pathsep.join(folders)):
        return Path(found).resolve()
    raise CannotStart(f"Can't find {name}; run `sudo apt install {package}`, or set {setting}.")
