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

from spades_cluster.child import Child
from spades_cluster.data_folder import DataFolder
from spades_cluster.postgres_server import (
    find_postgres,
    postgres_server,
    server_of,
    signal_every_process,
)
from spades_cluster.server_user import give
from spades_runtime.errors import CannotStart

_POLL_SECONDS, _PATIENCE_SECONDS = 0.05, 120


@dataclass
class Node:
    server: Child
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
        return cls(primary, Node(*server_of(folder, files), files))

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
        await _ask(self.standby, "SELECT pg_promote(wait => false)")
        await _until(self.standby, "SELECT NOT pg_is_in_recovery()")
        self.primary, self.standby = self.standby, self.primary

    async def rebuild_standby(self) -> None:
        """Copies the primary over the other node. Returns once every commit waits for both."""
        await _kill(self.standby)
        await self._wait_for_standbys("")  # The copy inherits this, for when it is promoted.
        await asyncio.to_thread(_copy, self.primary, self.standby.files)
        await self.standby.server.start()
        await _until(self.primary, "SELECT true FROM pg_stat_replication WHERE state = 'streaming'")
        await self._wait_for_standbys("*")
        in_step = "SELECT true FROM pg_stat_replication WHERE sync_state = 'sync'"
        await _until(self.primary, in_step)
        written = await _ask(self.primary, "SELECT pg_current_wal_flush_lsn()::text")
        await _until(self.primary, f"{in_step} AND flush_lsn >= '{written}'")

    async def _wait_for_standbys(self, names: str) -> None:
        await _ask(self.primary, f"ALTER SYSTEM SET synchronous_standby_names = '{names}'")
        await _ask(self.primary, "SELECT pg_reload_conf()")


async def _kill(node: Node) -> None:
    # Before the thaw, so that a frozen primary does no more work.
    node.server.signal(Signals.SIGQUIT)
    signal_every_process(node.server, Signals.SIGCONT)
    await node.server.stop(Signals.SIGQUIT)


async def _ask(node: Node, query: str) -> Any:
    connection = await asyncpg.connect(node.url, command_timeout=_PATIENCE_SECONDS)
    try:
        return await connection.fetchval(query)
    finally:
        connection.terminate()


async def _until(node: Node, query: str) -> None:
    async with asyncio.timeout(_PATIENCE_SECONDS):
        while not await _ask(node, query):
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
    give(files)
