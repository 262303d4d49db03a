"""`spades restore`: puts a backup's databases into a folder whose server is stopped."""

import gzip
import os
import shutil
import tarfile
import tempfile
import zlib
from datetime import UTC, datetime
from pathlib import Path

from spades_cluster.data_folder import DataFolder
from spades_cluster.home_data.durable_files import swap_in_folder
from spades_cluster.home_data.sqlite_files import DATABASES, JOURNALS, check_copies
from spades_runtime.errors import CannotStart


def restore(backup: Path, folder: DataFolder, *, replace: bool = False) -> Path | None:
    """Returns where the data that it replaced is now, if there was any."""
    with folder.locked(if_in_use="stop its server first"):
        try:
            _give_to_owner_of(folder.path, folder.path / "lock")
            aside = _place_for_present_data(folder, replace=replace)
            with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=folder.path) as scratch:
                draft = Path(scratch, folder.sqlite.name)
                draft.mkdir(mode=0o700)
                _unpack(backup, draft)
                check_copies(draft, origin=backup)
                _give_to_owner_of(folder.path, draft, *draft.iterdir())
                # The whole folder, so that no old journal is applied to a restored file.
                swap_in_folder(draft, folder.sqlite, old_one_to=aside)
        except OSError as error:
            where = error.filename or folder.path
            raise CannotStart(f"Can't restore ({error.strerror}); check {where}.") from None
    return aside


def _place_for_present_data(folder: DataFolder, *, replace: bool) -> Path | None:
    if not (folder.sqlite.exists() and any(folder.sqlite.iterdir())):
        return None
    if not replace:
        raise CannotStart(
            f"{folder.path} has data already. Add --replace, which moves that data aside, "
            "or choose another folder with --data."
        )
    return folder.path / f"{folder.sqlite.name}-until-{datetime.now(UTC):%Y%m%dT%H%M%S.%fZ}"


def _unpack(backup: Path, into: Path) -> None:
    """Takes only the files that it knows. An archive that was made by hand may have journals."""
    with backup.open("rb") as file:
        if file.read(5) == b"PGDMP":
            raise CannotStart(f"{backup} is a dump of PostgreSQL; load it with pg_restore.")
    wanted = {Path(into.name, name) for name in (*DATABASES, *JOURNALS)}
    try:
        with gzip.open(backup) as stream, tarfile.open(fileobj=stream, mode="r|") as archive:
            for member in archive:
                if (path := Path(member.name)) in wanted and member.isfile():
                    content = archive.extractfile(member)
                    assert content
                    (into / path.name).touch(mode=0o600)
                    with (into / path.name).open("wb") as copy:
                        shutil.copyfileobj(content, copy)
            stream.read()  # The checksum is at the very end.
    except (tarfile.TarError, gzip.BadGzipFile, zlib.error, EOFError):
        raise CannotStart(f"{backup} is damaged, or is not a backup; try another.") from None


def _give_to_owner_of(folder: Path, *paths: Path) -> None:
    """Or, after a restore by root, the server's own user couldn't open them."""
    if os.geteuid() == 0:
        owner = folder.stat()
        for path in paths:
            os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)
