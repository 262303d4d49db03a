"""Starts any service by its name, and migrates or reshards the services' databases."""

import asyncio
import contextlib
import importlib
from collections.abc import Iterable

from spades_runtime.bus.interface import Bus
from spades_runtime.clock import Clock
from spades_runtime.errors import CannotStart
from spades_runtime.lifecycle.service import Service, running
from spades_runtime.settings import SERVICES_WITH_DATA, ServiceName, Settings

START_ORDER = (*SERVICES_WITH_DATA, ServiceName.GATEWAY, ServiceName.BOTS)


async def start_service(
    name: ServiceName, settings: Settings, *, bus: Bus | None = None, clock: Clock | None = None
) -> contextlib.AbstractAsyncContextManager[Service]:
    # In a thread, since other services may be running on this loop and numba is slow to import.
    app = await asyncio.to_thread(importlib.import_module, f"spades_{name}.app")
    return running(name, app.start, settings, bus=bus, clock=clock)


async def migrate_all(url: str, names: Iterable[ServiceName] = SERVICES_WITH_DATA) -> None:
    # The engine last: once its schema is ready, games run, and their players need the lobby.
    for name in sorted(names, key=lambda name: name == ServiceName.ENGINE):
        await _migrate(url, name, "SPADES_DATABASE_URL")


async def migrate_shard_databases(settings: Settings) -> None:
    for url in settings.engine_database_urls[1:]:
        await _migrate(url, ServiceName.ENGINE, "SPADES_SHARD_DATABASE_URLS")


async def reshard_engine(settings: Settings) -> int:
    """Returns how many games were moved."""
    from spades_engine.store.resharding import reshard
    from spades_runtime.db.database import Database, DatabaseDown

    await migrate_all(settings.required("database_url"), [ServiceName.ENGINE])
    await migrate_shard_databases(settings)
    async with contextlib.AsyncExitStack() as stack:
        servers = [Database(url, ServiceName.ENGINE) for url in settings.engine_database_urls]
        for server in servers:
            stack.push_async_callback(server.close)
        try:
            return await reshard(servers)
        except DatabaseDown as error:
            reason = error.detail.splitlines()[0]
            raise CannotStart(f"A server failed ({reason}). Run it again to finish.") from None


async def _migrate(url: str, name: ServiceName, variable: str) -> None:
    # Imported here, so that the gateway and the bots never load a database library.
    from spades_runtime.db.database import Database, DatabaseDown
    from spades_runtime.db.migrations import migrate

    database = Database(url, name)
    try:
        await migrate(database)
    except DatabaseDown as error:
        reason = error.detail.splitlines()[0]
        where = f"{name}.sqlite in {url}" if database.is_sqlite else variable
        raise CannotStart(f"Can't use the database ({reason}); check {where}.") from None
    finally:
        await database.close()
