"""Starts any service by its name, and migrates the services' databases."""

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
    # Imported here, so that the gateway and the bots never load a database library.
    from spades_runtime.db.database import Database, DatabaseDown
    from spades_runtime.db.migrations import migrate

    # The engine last: once its schema is ready, games run, and their players need the lobby.
    for name in sorted(names, key=lambda name: name == ServiceName.ENGINE):
        async with contextlib.AsyncExitStack() as stack:
            database = Database(url, name)
            stack.push_async_callback(database.close)
            try:
                await migrate(database)
            except DatabaseDown as error:
                reason = error.detail.splitlines()[0]
                where = f"{name}.sqlite" if database.is_sqlite else "SPADES_DATABASE_URL"
                raise CannotStart(f"Can't use the database ({reason}); check {where}.") from None
