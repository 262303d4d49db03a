"""`spades backup`: writes a folder's databases to one archive, whether or not its server runs."""

import os
import sqlite3
import tarfile
import tempfile
from datetime import UTC, datetime
from pathlib import Path

from spades_cluster.data_folder import DataFolder
from spades_cluster.home_data.durable_files import name_new_file
from spades_cluster.home_data.snapshot import copy_at_one_moment
from spades_cluster.home_data.sqlite_files import DATABASES, check_copies, check_present
from spades_runtime.errors import CannotStart


def back_up(folder: DataFolder, destination: Path) -> Path:
    """`destination` is a new file, or a folder in which to name one by the time. Returns it."""
    _check_server_uses_its_files(folder)
    check_present(folder)
    file = destination
    try:
        if destination.is_dir():
            file = destination / f"spades-{datetime.now(UTC):%Y%m%dT%H%M%SZ}.tar.gz"
        if os.path.lexists(file):
            raise FileExistsError
        with tempfile.TemporaryDirectory(prefix=".unfinished-backup-", dir=file.parent) as scratch:
            name_new_file(_write_draft(folder, Path(scratch)), file)
    except FileExistsError:
        raise CannotStart(f"{file} exists; choose another name, or give a folder.") from None
    except OSError as error:
        raise CannotStart(f"Can't write {file} ({error.strerror}); choose another place.") from None
    except sqlite3.Error as error:
        raise CannotStart(
            f"Can't copy the files in {folder.sqlite} ({error}); check them, and the free space."
        ) from None
    return file


def _write_draft(folder: DataFolder, scratch: Path) -> Path:
    copy_at_one_moment([folder.sqlite / name for name in DATABASES], scratch)
    check_copies(scratch, origin=folder.sqlite)
    draft = scratch / "draft"
    draft.touch(mode=0o600)
    with tarfile.open(draft, "w:gz", compresslevel=1) as archive:
        for name in DATABASES:
            (scratch / name).chmod(0o600)
            archive.add(scratch / name, f"{folder.sqlite.name}/{name}")
            (scratch / name).unlink()
    return draft


def _check_server_uses_its_files(folder: DataFolder) -> None:
    """Or a nightly backup would go on copying the files that a move left behind."""
    if url := (folder.published_settings() or {}).get("database_url"):
        in_use = Path(url.removeprefix("sqlite:///"))
        if in_use.resolve() != folder.sqlite.resolve():
            raise CannotStart(
                f"The platform on {folder.path} keeps its data elsewhere; "
                "back up PostgreSQL with pg_dump."
            )
