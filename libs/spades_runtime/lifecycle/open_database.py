"""Opens a starting service's database."""

from spades_runtime.db.database import Database
from spades_runtime.db.migrations import check_migrated
from spades_runtime.lifecycle.service import Service
from spades_runtime.tasks import until_available


async def open_database(service: Service) -> Database:
    """Waits until the database answers and has been migrated."""
    settings = service.settings
    url = settings.required("database_url")
    database = Database(url, service.name, settings.database_connections)
    service.resources.push_async_callback(database.close)
    await until_available(lambda: check_migrated(database))
    service.health_checks.append(database.ping)
    return database
