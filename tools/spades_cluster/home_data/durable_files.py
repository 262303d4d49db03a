"""Gives a finished draft its real name, in a way that survives a power cut."""

import os
from pathlib import Path


def name_new_file(draft: Path, file: Path) -> None:
    """Raises `FileExistsError` rather than replace one."""
    _sync(draft)
    try:
        file.hardlink_to(draft)
    except OSError:  # Such as on a FAT disk, which has no links.
        if os.path.lexists(file):
            raise FileExistsError(file) from None
        draft.rename(file)
    _sync(file.parent)


def swap_in_folder(draft: Path, folder: Path, old_one_to: Path | None) -> None:
    for path in (*draft.iterdir(), draft):
        _sync(path)
    if old_one_to:
        folder.rename(old_one_to)
    draft.rename(folder)
    _sync(folder.parent)


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
