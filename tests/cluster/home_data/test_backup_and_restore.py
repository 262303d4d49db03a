import errno
import os
import shutil
import stat
import tarfile
from pathlib import Path

import pytest

from spades_cluster.data_folder import DataFolder
from spades_cluster.home_data import backup
from spades_cluster.home_data.backup import back_up
from spades_cluster.home_data.restore import restore
from spades_runtime.errors import CannotStart
from tests.cluster.home_data.folders import crashed_copy, dump, sql


@pytest.fixture
def shelf(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups"


@pytest.fixture
def new_folder(tmp_path):
    return DataFolder(tmp_path / "new")


def names_in(folder):
    return sql(folder, "lobby", "SELECT name FROM players")


def test_a_restored_folder_holds_all_that_the_original_did(folder, shelf, new_folder):
    assert restore(back_up(folder, shelf), new_folder) is None
    assert dump(new_folder) == dump(folder)


def test_only_its_owner_can_read_a_backup_or_what_is_restored(folder, shelf, new_folder):
    restore(file := back_up(folder, shelf), new_folder)
    assert list(shelf.iterdir()) == [file]
    modes = [stat.S_IMODE(it.stat().st_mode) for it in (file, new_folder.sqlite)]
    assert modes == [0o600, 0o700]


def test_a_backup_after_a_crash_has_what_only_the_log_held(folder, shelf, new_folder):
    restore(back_up(crashed_copy(folder, "Latest"), shelf), new_folder)
    assert names_in(new_folder) == [("Latest",)]


@pytest.mark.parametrize("has_links", [True, False])
def test_a_file_that_appears_during_a_backup_is_not_overwritten(
    folder, shelf, monkeypatch, has_links
):
    def refuse(*_):
        raise PermissionError

    if not has_links:
        monkeypatch.setattr(Path, "hardlink_to", refuse)
    assert tarfile.is_tarfile(back_up(folder, shelf / "first"))
    monkeypatch.setattr(backup, "check_copies", lambda *_, **__: (shelf / "x").write_text("Mine"))
    with pytest.raises(CannotStart, match="exists; choose another name"):
        back_up(folder, shelf / "x")
    assert (shelf / "x").read_text() == "Mine"


def test_a_full_disk_leaves_no_file_and_none_was_ever_visible(folder, shelf, monkeypatch):
    visible = []

    def fail(*_):
        visible.extend(it for it in shelf.iterdir() if not it.name.startswith("."))
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(tarfile.TarFile, "add", fail)
    with pytest.raises(CannotStart, match="No space left"):
        back_up(folder, shelf)
    assert (visible, list(shelf.iterdir())) == ([], [])


def test_an_emptied_database_is_not_backed_up(folder, shelf):
    (folder.sqlite / "wallet.sqlite").write_bytes(b"")
    with pytest.raises(CannotStart, match=r"wallet\.sqlite in .* is missing or damaged"):
        back_up(folder, shelf)


def test_a_database_with_a_ruined_page_is_not_backed_up(folder, shelf):
    [[page]] = sql(folder, "wallet", "SELECT rootpage FROM sqlite_master WHERE name = 'postings'")
    [[size]] = sql(folder, "wallet", "PRAGMA page_size")
    with (folder.sqlite / "wallet.sqlite").open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))
    with pytest.raises(CannotStart, match="damaged"):
        back_up(folder, shelf)


def test_files_that_the_running_platform_does_not_use_are_not_backed_up(folder, shelf):
    with folder.locked():
        folder.publish({"database_url": "postgresql://spades@127.0.0.1/spades"})
        with pytest.raises(CannotStart, match="pg_dump"):
            back_up(folder, shelf)


def test_a_restore_refuses_a_folder_whose_server_runs(folder, shelf):
    file = back_up(folder, shelf)
    with folder.locked(), pytest.raises(CannotStart, match="stop its server"):
        restore(file, folder, replace=True)


def test_a_restore_replaces_data_only_if_asked_and_keeps_it_with_its_log(folder, shelf, new_folder):
    file, before = back_up(folder, shelf), dump(folder)
    crashed = crashed_copy(folder, "Latest")
    with pytest.raises(CannotStart, match="--replace"):
        restore(file, crashed)
    aside = restore(file, crashed, replace=True)
    assert dump(crashed) == before
    shutil.copytree(aside, new_folder.sqlite)
    assert names_in(new_folder) == [("Latest",)]


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda it: it[: len(it) // 2], id="cut in half"),
        pytest.param(lambda it: it[:-8] + bytes(4) + it[-4:], id="wrong checksum"),
        pytest.param(lambda _: b"A shopping list", id="no archive"),
    ],
)
def test_a_damaged_backup_replaces_nothing(folder, shelf, damage):
    file = back_up(folder, shelf)
    file.write_bytes(damage(file.read_bytes()))
    sql(folder, "lobby", "UPDATE players SET name = 'Latest'")
    with pytest.raises(CannotStart, match="is damaged"):
        restore(file, folder, replace=True)
    assert names_in(folder) == [("Latest",)]
    assert sorted(it.name for it in folder.path.iterdir()) == ["lock", "sqlite"]


def archive_by_hand(folder, file):
    with tarfile.open(file, "w:gz") as archive:
        archive.add(folder.sqlite, "sqlite")
    return file


def test_an_archive_made_by_hand_is_restored_with_its_log(folder, shelf, new_folder):
    restore(archive_by_hand(crashed_copy(folder, "Latest"), shelf / "x"), new_folder)
    assert names_in(new_folder) == [("Latest",)]


def test_an_archive_that_lacks_a_database_is_refused(folder, shelf, new_folder):
    (folder.sqlite / "lobby.sqlite").unlink()
    with pytest.raises(CannotStart, match=r"lobby\.sqlite in .* is missing"):
        restore(archive_by_hand(folder, shelf / "x"), new_folder)
    assert not new_folder.sqlite.exists()


@pytest.mark.skipif(os.geteuid() != 0, reason="Only root can give files away.")
def test_what_root_restores_belongs_to_the_folders_owner(folder, shelf, new_folder):
    new_folder.path.mkdir()
    os.chown(new_folder.path, 12345, 12345)
    restore(back_up(folder, shelf), new_folder)
    assert {it.stat().st_uid for it in new_folder.path.rglob("*")} == {12345}
