"""A PostgreSQL server on loopback, with its files in the data folder."""

import asyncio
import contextlib
import os
import pwd
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from signal import Signals

import asyncpg  # type: ignore[import-untyped]

from spades_cluster.child import Child
from spades_cluster.data_folder import DataFolder
from spades_cluster.ports import free_port
from spades_cluster.programs import find_program
from spades_runtime.errors import CannotStart

_USER = "spades"


def find_postgres() -> Path:
    return find_program("initdb", "postgresql", "SPADES_DATABASE_URL").with_name("postgres")


async def postgres_server(folder: DataFolder) -> tuple[Child, str]:
    """The server, not yet started, and its URL."""
    files, password, port = folder.path / "postgres", folder.secret(), free_port()
    user = _unprivileged_user() if os.geteuid() == 0 else None
    if not files.exists():
        await asyncio.to_thread(_initialise, files, password, user)
    url = f"postgresql://{_USER}:{password}@127.0.0.1:{port}/postgres?sslmode=disable"

    async def accepts_connections() -> bool:
        with contextlib.suppress(OSError, asyncpg.PostgresError, asyncpg.InterfaceError):
            await (await asyncpg.connect(url, timeout=5)).close()
            return True
        return False

    options = {
        "port": port,
        "listen_addresses": "127.0.0.1",
        "unix_socket_directories": "",
        "max_connections": 300,
        "log_min_error_statement": "panic",  # A statement, or an error's detail, may hold a seed.
        "log_error_verbosity": "terse",
    }
    # As another user, the server may be barred from the folders above its own, such as /root.
    # An inherited descriptor leads straight to it.
    doors = [os.open(files, os.O_RDONLY)] if user and sys.platform == "linux" else []
    way_in = Path(f"/proc/self/fd/{doors[0]}") if doors else files
    server = Child(
        "postgres",
        [find_postgres(), "-D", way_in, *(f"--{key}={value}" for key, value in options.items())],
        folder.private("logs") / "postgres.log",
        accepts_connections,
        stop_signal=Signals.SIGINT,
        user=user,
        shared_fds=doors,
    )
    return server, url


def _unprivileged_user() -> pwd.struct_passwd:
    """PostgreSQL refuses to run as root."""
    try:
        return pwd.getpwnam("postgres")
    except KeyError:
        return pwd.getpwnam("nobody")


def _initialise(files: Path, password: str, user: pwd.struct_passwd | None) -> None:
    # Elsewhere first, so that an interrupted run leaves nothing that looks like a database.
    with tempfile.TemporaryDirectory() as scratch:
        draft, password_file = Path(scratch, "postgres"), Path(scratch, "password")
        password_file.write_text(password)
        _give(Path(scratch), user)
        initdb = find_postgres().with_name("initdb")
        options = f"-U {_USER} --no-locale -E UTF8 -A scram-sha-256 --no-sync".split()
        result = subprocess.run(
            [initdb, "-D", draft, "--pwfile", password_file, *options],
            capture_output=True,
            text=True,
            cwd=scratch,
            user=user.pw_uid if user else None,
            group=user.pw_gid if user else None,
            check=False,
        )
        if result.returncode:
            raise CannotStart(f"initdb failed: {' '.join(result.stderr.split())}")
        arriving = files.with_name("postgres.new")
        shutil.rmtree(arriving, ignore_errors=True)
        shutil.move(draft, arriving)
    _give(arriving, user)
    for path in (*arriving.rglob("*"), arriving):
        descriptor = os.open(path, os.O_RDONLY)
        os.fsync(descriptor)
        os.close(descriptor)
    arriving.rename(files)


def _give(folder: Path, user: pwd.struct_passwd | None) -> None:
    if user:
        for path in (folder, *folder.rglob("*")):
            os.chown(path, user.pw_uid, user.pw_gid)
