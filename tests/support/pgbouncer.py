"""A PgBouncer on loopback, with its default settings, in front of a PostgreSQL."""

import asyncio
import contextlib
from signal import Signals
from typing import Literal
from urllib.parse import urlsplit

from spades_cluster.child_process import ChildProcess
from spades_cluster.data_folder import DataFolder, write_privately
from spades_cluster.find_program import find_program
from spades_cluster.ports_and_urls import free_port
from spades_cluster.server_user import chown_to_server_user, path_for_server, server_user

_CONFIG = """\
[databases]
* = host={server.hostname} port={server.port}

[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = {server_path}/users.txt
pool_mode = {mode}
"""


def pgbouncer(
    folder: DataFolder, database_url: str, mode: Literal["session", "transaction"]
) -> tuple[ChildProcess, str]:
    """The pooler, not yet started, and the database's URL through it."""
    program = find_program("pgbouncer", "pgbouncer", "PATH")
    server, port, files = urlsplit(database_url), free_port(), folder.private("pgbouncer")
    server_path, shared_fds = path_for_server(files)
    config = _CONFIG.format(server=server, port=port, server_path=server_path, mode=mode)
    write_privately(files / "pgbouncer.ini", config)
    write_privately(files / "users.txt", f'"{server.username}" "{server.password}"\n')
    chown_to_server_user(files)

    async def listens() -> bool:
        with contextlib.suppress(OSError):
            _, writer = await asyncio.open_connection("127.0.0.1", port)
            writer.close()
            return True
        return False

    pooler = ChildProcess(
        "pgbouncer",
        [program, server_path / "pgbouncer.ini"],
        folder.private("logs") / "pgbouncer.log",
        listens,
        stop_signal=Signals.SIGQUIT,  # From version 1.23, SIGTERM waits for the clients to leave.
        user=server_user(),
        shared_fds=shared_fds,
    )
    return pooler, database_url.replace(f"{server.hostname}:{server.port}", f"127.0.0.1:{port}")
