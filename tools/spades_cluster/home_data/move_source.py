"""The source of a move: a scratch copy of a stopped server's files, brought up to date.

Even to read the originals, SQLite would write beside them.
"""

import contextlib
import shutil
import tempfile
from collections.abc import AsyncIterator, Iterator
from pathlib import Path

from sqlalchemy import URL, Connection, NullPool, create_engine, text

from spades_cluster.data_folder import DataFolder
from spades_cluster.home_data.sqlite_files import DATABASES, JOURNALS, check_copies, check_present
from spades_cluster.start_and_migrate import migrate_all
from spades_runtime.db.migrations import is_from_later_release
from spades_runtime.errors import CannotStart
from spades_runtime.settings import SERVICES_WITH_DATA, ServiceName


class Source:
    def __init__(self, folder: DataFolder, scratch: Path) -> None:
        self._folder, self._scratch = folder, scratch
        self._first_seen = self._sizes_and_times()

    @classmethod
    @contextlib.asynccontextmanager
    async def of(cls, folder: DataFolder) -> AsyncIterator["Source"]:
        with folder.kept_stopped(), tempfile.TemporaryDirectory(prefix="spades-move-") as scratch:
            check_present(folder)
            yield cls(folder, Path(scratch))

    async def prepare(self) -> None:
        try:
            for name in self._first_seen:
                shutil.copyfile(self._folder.sqlite / name, self._scratch / name)
        except OSError as error:
            raise CannotStart(
                f"Can't copy {self._folder.sqlite} to {self._scratch.parent} ({error.strerror}). "
                "Run this as its owner, and set TMPDIR to a folder with room for it."
            ) from None
        check_copies(self._scratch, origin=self._folder.sqlite)
        for service in SERVICES_WITH_DATA:
            with self.connect(service) as connection:
                if is_from_later_release(connection, service):
                    raise CannotStart(f"A later release wrote {self._folder.path}; move with that.")
        await migrate_all(f"sqlite:///{self._scratch}")
        with self.connect(ServiceName.ENGINE) as engine:
            # These describe the old machine. Its engine's leases end with its row.
            engine.execute(text("DELETE FROM instances"))
            engine.execute(text("DELETE FROM server"))

    @contextlib.contextmanager
    def connect(self, service: ServiceName) -> Iterator[Connection]:
        url = URL.create("sqlite", database=str(self._scratch / f"{service}.sqlite"))
        with create_engine(url, poolclass=NullPool).begin() as connection:
            yield connection

    def check_unchanged(self) -> None:
        """Services that `spades serve` runs on these files don't hold the folder's lock."""
        if self._sizes_and_times() != self._first_seen:
            raise CannotStart(f"Something is writing to {self._folder.sqlite}; stop it first.")

    def _sizes_and_times(self) -> dict[str, tuple[int, int]]:
        found = {}
        for name in (*DATABASES, *JOURNALS):
            with contextlib.suppress(FileNotFoundError):
                status = (self._folder.sqlite / name).stat()
                if status.st_size or name in DATABASES:  # A backup may leave an empty journal.
                    found[name] = status.st_size, status.st_mtime_ns
        return found
