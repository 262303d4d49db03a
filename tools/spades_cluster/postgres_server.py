"""A PostgreSQL server on loopback, with its files in the data folder."""

import asyncio
import contextlib
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from signal import Signals

import asyncpg  # type: ignore[import-untyped]
import psutil

from spades_cluster.child_process import ChildProcess, through_launcher
from spades_cluster.data_folder import DataFolder
from spades_cluster.find_program import find_program
from spades_cluster.ports_and_urls import free_port
from spades_cluster.server_user import chown_to_server_user, path_for_server, server_user
from spades_runtime.errors import CannotStart

_USER = "spades"


def find_postgres() -> Path:
    return find_program("initdb", "postgresql", "SPADES_DATABASE_URL").with_name("postgres")


async def postgres_server(folder: DataFolder, name: str = "postgres") -> tuple[ChildProcess, str]:
    """The server, not yet started, and its URL."""
    files = folder.path / name
    if not files.exists():
        await asyncio.to_thread(_initialise, files, folder.secret())
    return existing_postgres_server(folder, files)


def existing_postgres_server(folder: DataFolder, files: Path) -> tuple[ChildProcess, str]:
    """The server, not yet started, of a data directory that exists, and its URL."""
    port = free_port()
    url = f"postgresql://{_USER}:{folder.secret()}@127.0.0.1:{port}/postgres?sslmode=disable"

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
    server_path, shared_fds = path_for_server(files)
    server = ChildProcess(
        files.name,
        [
            find_postgres(),
            "-D",
            server_path,
            *(f"--{key}={value}" for key, value in options.items()),
        ],
        folder.private("logs") / f"{files.name}.log",
        accepts_connections,
        stop_signal=Signals.SIGINT,
        user=server_user(),
        shared_fds=shared_fds,
    )
    return server, url


def signal_every_process(server: ChildProcess, number: Signals) -> None:
    """Freezes or resumes a whole server. Each backend leads a process group of its own."""
    if server.is_running:
        server.signal(number)  # First, so that a frozen one starts no more.
        for backend in psutil.Process(server.pid).children():
            with contextlib.suppress(psutil.NoSuchProcess):
                backend.send_signal(number)


def _initialise(files: Path, password: str) -> None:
    user = server_user()
    # Elsewhere first, so that an interrupted run leaves nothing that looks like a database.
    with tempfile.TemporaryDirectory() as scratch:
        draft, password_file = Path(scratch, "postgres"), Path(scratch, "password")
        password_file.write_text(password)
        chown_to_server_user(Path(scratch))
        initdb = find_postgres().with_name("initdb")
        options = f"-U {_USER} --no-locale -E UTF8 -A scram-sha-256 --no-sync".split()
        result = subprocess.run(
            through_launcher([initdb, "-D", draft, "--pwfile", password_file, *options], user),
            capture_output=True,
            text=True,
            cwd=scratch,
            check=False,
        )
        if result.returncode:
            raise CannotStart(f"initdb failed: {' '.join(result.stderr.split())}")
        staged = files.with_name("postgres.new")
        shutil.rmtree(staged, ignore_errors=True)
        shutil.move(draft, staged)
    chown_to_server_user(staged)
    for path in (*staged.rglob("*"), staged):
        descriptor = os.open(path, os.O_RDONLY)
        os.fsync(descriptor)
        os.close(descriptor)
    staged.rename(files)
