"""Opens a starting service's database."""

from spades_runtime.db.database import Database
from spades_runtime.db.migrations import check_migrated
from spades_runtime.lifecycle.service import Service
from spades_runtime.tasks import until_available


async def open_database(service: Service) -> Database:
    """The service's only one, without which it is unhealthy."""
    database = await connect_database(service, service.settings.required("database_url"))
    service.health_checks.append(database.ping)
    return database


async def connect_database(service: Service, url: str) -> Database:
    """Waits until the database answers and has been migrated."""
    database = Database(url, service.name, service.settings.database_connections)
    service.resources.push_async_callback(database.close)
    await until_available(lambda: check_migrated(database))
    return database
