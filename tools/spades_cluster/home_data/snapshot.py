"""Copies several SQLite files as they all were at one moment, and holds up none of their writers.

A read transaction pins one file, but SQLite has none that spans files. So we pin each in turn, and
then ask whether any has had a commit since before the first was pinned. If so, we try again.
"""

import contextlib
import sqlite3
import time
from collections.abc import Sequence
from pathlib import Path

from spades_runtime.errors import CannotStart

_PATIENCE_SECONDS, _RETRY_SECONDS = 30, 0.002


def copy_at_one_moment(files: Sequence[Path], into: Path) -> None:
    with contextlib.ExitStack() as stack:

        def read_only(file: Path) -> sqlite3.Connection:
            connection = sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True, isolation_level=None)
            return stack.enter_context(contextlib.closing(connection))

        readers, watchers = [*map(read_only, files)], [*map(read_only, files)]
        _pin_together(readers, watchers)
        for file, reader in zip(files, readers, strict=True):
            with contextlib.closing(sqlite3.connect(into / file.name)) as copy:
                copy.execute("PRAGMA synchronous = OFF")
                reader.backup(copy)
            reader.rollback()  # While a file is pinned, its write-ahead log can only grow.


def _pin_together(
    readers: Sequence[sqlite3.Connection], watchers: Sequence[sqlite3.Connection]
) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < deadline:
        before = _versions(watchers)
        for reader in readers:
            _pin(reader)
        if _versions(watchers) == before:
            return
        for reader in readers:
            reader.rollback()
        time.sleep(_RETRY_SECONDS)
    raise CannotStart("The server is too busy to be backed up. Try again, or stop it first.")


def _pin(reader: sqlite3.Connection) -> None:
    reader.execute("BEGIN")
    reader.execute("PRAGMA schema_version").fetchall()  # It begins only with its first read.


def _versions(watchers: Sequence[sqlite3.Connection]) -> list[int]:
    return [watcher.execute("PRAGMA data_version").fetchall()[0][0] for watcher in watchers]
