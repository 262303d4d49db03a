"""A PostgreSQL primary and its synchronous standby, which can swap roles again and again."""

import asyncio
import os
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from signal import Signals
from typing import Any, Self
from urllib.parse import urlsplit

import asyncpg  # type: ignore[import-untyped]

from spades_cluster.child_process import ChildProcess
from spades_cluster.data_folder import DataFolder
from spades_cluster.postgres_server import (
    existing_postgres_server,
    find_postgres,
    postgres_server,
    signal_every_process,
)
from spades_cluster.server_user import chown_to_server_user
from spades_runtime.errors import CannotStart

_POLL_SECONDS, _TIMEOUT_SECONDS = 0.05, 120


@dataclass
class Node:
    server: ChildProcess
    url: str
    files: Path


class PostgresPair:
    """For a folder that is thrown away afterwards: the roles are not kept between runs."""

    def __init__(self, primary: Node, standby: Node) -> None:
        self.primary, self.standby = primary, standby
        first, second = (f"127.0.0.1:{urlsplit(node.url).port}" for node in (primary, standby))
        self.url = primary.url.replace(first, f"{first},{second}")
        """Lists both hosts."""
        for node in (primary, standby):
            # What is written between the copy and the standby's start must still be there.
            node.server.command = [*node.server.command, "--wal_keep_size=256MB"]

    @classmethod
    async def create(cls, folder: DataFolder) -> Self:
        """Neither is started."""
        primary = Node(*await postgres_server(folder), folder.path / "postgres")
        files = folder.private("postgres-2")
        return cls(primary, Node(*existing_postgres_server(folder, files), files))

    async def start(self) -> None:
        await self.primary.server.start()
        await self.rebuild_standby()

    async def stop(self) -> None:
        await asyncio.gather(_kill(self.standby), _kill(self.primary))

    async def fail_over(self) -> None:
        """Kills the primary, and promotes the standby. `rebuild_standby` makes it repeatable."""
        await _kill(self.primary)
        await self.promote()

    async def promote(self) -> None:
        """The primary must be dead or frozen. The new one commits alone until it has a standby."""
        await _query(self.standby, "SELECT pg_promote(wait => false)")
        await _wait_until_true(self.standby, "SELECT NOT pg_is_in_recovery()")
        self.primary, self.standby = self.standby, self.primary

    async def rebuild_standby(self) -> None:
        """Copies the primary over the other node. Returns once every commit waits for both."""
        await _kill(self.standby)
        await self._wait_for_standbys("")  # The copy inherits this, for when it is promoted.
        await asyncio.to_thread(_copy, self.primary, self.standby.files)
        await self.standby.server.start()
        await _wait_until_true(
            self.primary, "SELECT true FROM pg_stat_replication WHERE state = 'streaming'"
        )
        await self._wait_for_standbys("*")
        is_synchronous = "SELECT true FROM pg_stat_replication WHERE sync_state = 'sync'"
        await _wait_until_true(self.primary, is_synchronous)
        written = await _query(self.primary, "SELECT pg_current_wal_flush_lsn()::text")
        await _wait_until_true(self.primary, f"{is_synchronous} AND flush_lsn >= '{written}'")

    async def _wait_for_standbys(self, names: str) -> None:
        await _query(self.primary, f"ALTER SYSTEM SET synchronous_standby_names = '{names}'")
        await _query(self.primary, "SELECT pg_reload_conf()")


async def _kill(node: Node) -> None:
    # Before SIGCONT, so that a frozen primary does no more work.
    node.server.signal(Signals.SIGQUIT)
    signal_every_process(node.server, Signals.SIGCONT)
    await node.server.stop(Signals.SIGQUIT)


async def _query(node: Node, query: str) -> Any:
    connection = await asyncpg.connect(node.url, command_timeout=_TIMEOUT_SECONDS)
    try:
        return await connection.fetchval(query)
    finally:
        connection.terminate()


async def _wait_until_true(node: Node, query: str) -> None:
    async with asyncio.timeout(_TIMEOUT_SECONDS):
        while not await _query(node, query):
            await asyncio.sleep(_POLL_SECONDS)


def _copy(primary: Node, files: Path) -> None:
    for path in files.iterdir():  # The folder itself stays, since the server is handed it open.
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()
    url = urlsplit(primary.url)
    options = f"-h {url.hostname} -p {url.port} -U {url.username} -w -R -c fast --no-sync".split()
    result = subprocess.run(
        [find_postgres().with_name("pg_basebackup"), "-D", files, "--no-manifest", *options],
        env=os.environ | {"PGPASSWORD": url.password or ""},
        capture_output=True,
        text=True,
        check=False,
    )
    if result.returncode:
        raise CannotStart(f"pg_basebackup failed: {' '.join(result.stderr.split())}")
    chown_to_server_user(files)
