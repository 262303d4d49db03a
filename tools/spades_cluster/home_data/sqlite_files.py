"""The SQLite files of `spades up`, one for each service, and how to tell that they are whole."""

import contextlib
import sqlite3
from pathlib import Path

from spades_cluster.data_folder import DataFolder
from spades_proto.subjects import SHARDS
from spades_runtime.errors import CannotStart
from spades_runtime.settings import SERVICES_WITH_DATA, ServiceName

DATABASES = tuple(f"{service}.sqlite" for service in SERVICES_WITH_DATA)
JOURNALS = tuple(f"{name}-{kind}" for name in DATABASES for kind in ("wal", "journal"))
"""After a crash, they hold a part of the data. SQLite rebuilds a `-shm` file from them."""


def check_present(folder: DataFolder) -> None:
    try:
        missing = [name for name in DATABASES if not (folder.sqlite / name).is_file()]
    except PermissionError:
        raise CannotStart(f"Run this as the owner of {folder.path}.") from None
    if missing:
        raise CannotStart(
            f"There is no {folder.sqlite / missing[0]}; name the folder of `spades up` with --data."
        )


def check_copies(copies: Path, origin: Path) -> None:
    """Also folds each journal into its database, so give it nothing but copies."""
    for service, name in zip(SERVICES_WITH_DATA, DATABASES, strict=True):
        try:
            with contextlib.closing(sqlite3.connect(copies / name)) as connection:
                _check_sound(connection)
                if service is ServiceName.ENGINE:
                    _check_has_every_shard(connection, origin)
        except sqlite3.DatabaseError as error:
            raise CannotStart(
                f"{name} in {origin} is missing or damaged ({error}); restore an earlier backup."
            ) from None


def _check_sound(connection: sqlite3.Connection) -> None:
    # An empty file is a sound database, in which the services would start afresh.
    connection.execute("SELECT version_num FROM alembic_version").fetchall()
    [[verdict]] = connection.execute("PRAGMA quick_check(1)").fetchall()
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict.splitlines()[-1])


def _check_has_every_shard(engine: sqlite3.Connection, origin: Path) -> None:
    if {shard for [shard] in engine.execute("SELECT shard FROM leases")} != set(range(SHARDS)):
        raise CannotStart(
            f"{origin} holds only some of the games, since `spades reshard` has spread them. "
            "Stop the server, and copy all its databases together."
        )
