"""Data folders to back up and move, and ways to look into them."""

import contextlib
import shutil
import sqlite3

from spades_cluster.data_folder import DataFolder
from spades_runtime.settings import SERVICES_WITH_DATA


def connect(folder, service):
    file = folder.sqlite / f"{service}.sqlite"
    return contextlib.closing(sqlite3.connect(file, isolation_level=None, timeout=0))


def sql(folder, service, statement, *values):
    with connect(folder, service) as connection:
        return connection.execute(statement, values).fetchall()


def dump(folder):
    lines = []
    for service in SERVICES_WITH_DATA:
        with connect(folder, service) as connection:
            lines += connection.iterdump()
    return lines


def every_byte(folder):
    return {
        path: (path.is_file() and path.read_bytes(), path.stat().st_mtime_ns)
        for path in (folder.path, *folder.path.rglob("*"))
    }


def crashed_copy(folder, new_name):
    """A folder as `kill -9` leaves it, in which only a write-ahead log has the player's name."""
    crashed = DataFolder(folder.path.with_name("crashed"))
    with connect(folder, "lobby") as lobby:
        lobby.execute("PRAGMA journal_mode = WAL")
        lobby.execute("UPDATE players SET name = ?", [new_name])
        shutil.copytree(folder.path, crashed.path)
    assert new_name.encode() not in (crashed.sqlite / "lobby.sqlite").read_bytes()
    (crashed.path / "lock").touch()
    crashed.publish({"secret": "left behind"})
    return crashed
