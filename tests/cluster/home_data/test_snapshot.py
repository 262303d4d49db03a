import contextlib
import sqlite3

import pytest

from spades_cluster.home_data import snapshot
from spades_runtime.errors import CannotStart


class Counters:
    """Two files, whose counts are raised in turn by a writer that waits for no lock."""

    def __init__(self, folder):
        self.files, self.copies = [folder / "first", folder / "second"], folder / "copies"
        self.copies.mkdir()
        self.writers = [sqlite3.connect(it, isolation_level=None, timeout=0) for it in self.files]
        for writer in self.writers:
            writer.executescript("PRAGMA journal_mode = WAL; CREATE TABLE t AS SELECT 0 AS n")

    def raise_both(self):
        for writer in self.writers:
            writer.execute("UPDATE t SET n = n + 1")

    def copy(self):
        snapshot.copy_at_one_moment(self.files, self.copies)
        return [self._count(self.copies / file.name) for file in self.files]

    def _count(self, file):
        with contextlib.closing(sqlite3.connect(file)) as connection:
            return connection.execute("SELECT n FROM t").fetchone()[0]


@pytest.fixture
def counters(tmp_path):
    counters = Counters(tmp_path)
    yield counters
    for writer in counters.writers:
        writer.close()


def write_after(monkeypatch, step, counters, times):
    original, chances = getattr(snapshot, step), iter(range(times))

    def then_write(*arguments):
        original(*arguments)
        if next(chances, None) is not None:
            counters.raise_both()

    monkeypatch.setattr(snapshot, step, then_write)


def test_commits_between_the_pinning_of_two_files_are_in_both_copies(counters, monkeypatch):
    write_after(monkeypatch, "_pin", counters, times=3)
    assert counters.copy() == [3, 3]


def test_commits_during_the_copying_do_not_wait_and_are_in_neither_copy(counters, monkeypatch):
    write_after(monkeypatch, "_pin_together", counters, times=1)
    assert counters.copy() == [0, 0]
    assert counters.writers[0].execute("SELECT n FROM t").fetchall() == [(1,)]


def test_files_that_are_never_still_are_not_copied(counters, monkeypatch):
    write_after(monkeypatch, "_pin", counters, times=10**9)
    monkeypatch.setattr(snapshot, "_PATIENCE_SECONDS", 0.05)
    with pytest.raises(CannotStart, match="too busy"):
        counters.copy()
