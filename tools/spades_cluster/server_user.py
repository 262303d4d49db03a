"""The user as whom PostgreSQL and PgBouncer run, since both refuse to run as root."""

import os
import pwd
import sys
from pathlib import Path


def server_user() -> pwd.struct_passwd | None:
    """None if the current user can run them."""
    if os.geteuid() != 0:
        return None
    try:
        return pwd.getpwnam("postgres")
    except KeyError:
        return pwd.getpwnam("nobody")


def chown_to_server_user(folder: Path) -> None:
    if user := server_user():
        for path in (folder, *folder.rglob("*")):
            os.chown(path, user.pw_uid, user.pw_gid)


def path_for_server(folder: Path) -> tuple[Path, list[int]]:
    """The path by which the server reaches its folder, and the descriptors that it must inherit.

    As another user, it may be barred from the folders above its own, such as /root.
    """
    if server_user() and sys.platform == "linux":
        descriptor = os.open(folder, os.O_RDONLY)
        return Path(f"/proc/self/fd/{descriptor}"), [descriptor]
    return folder, []
