"""`spades move`: copies a stopped server's data into an empty PostgreSQL, all or nothing."""

import contextlib
from collections.abc import AsyncIterator, Callable, Mapping

from sqlalchemy.exc import ProgrammingError

from spades_cluster.data_folder import DataFolder
from spades_cluster.home_data.move_source import Source
from spades_cluster.home_data.move_target import Target
from spades_cluster.home_data.table_copy import copy_tables
from spades_cluster.postgres_server import postgres_server
from spades_runtime.db.database import Database, DatabaseDown
from spades_runtime.errors import CannotStart
from spades_runtime.settings import SERVICES_WITH_DATA, ServiceName


@contextlib.asynccontextmanager
async def moving(
    folder: DataFolder, destination: str | DataFolder, report: Callable[[str], None]
) -> AsyncIterator[Mapping[ServiceName, Database]]:
    """Gives the copied databases to be checked, and commits them unless that raises.

    `destination` is a URL, or the folder of a `spades cluster` that runs its own PostgreSQL.
    """
    async with Source.of(folder) as source, _url_of(destination, folder) as url:
        try:
            # Apart from the move's own transaction, which may not sit idle through a long copy.
            async with Target.at(url) as target:
                await target.check_empty()
            await source.prepare()
            async with Target.at(url) as target:
                await target.check_empty()
                await target.create_tables()
                for service in SERVICES_WITH_DATA:
                    await _copy(service, source, target, report)
                yield {service: target.database_of(service) for service in SERVICES_WITH_DATA}
                source.check_unchanged()
        except DatabaseDown as error:
            raise _unusable(error.detail) from None
        except ProgrammingError as error:  # Such as a role that lacks a right.
            raise _unusable(str(error.orig)) from None


async def _copy(
    service: ServiceName, source: Source, target: Target, report: Callable[[str], None]
) -> None:
    with source.connect(service) as original:
        copied = await copy_tables(service, original, await target.connect(service))
    report(f"Copied the {service}'s {copied.rows:,} rows.")
    if copied.texts_with_nul:
        report(f"PostgreSQL can't store NUL, so {copied.texts_with_nul:,} texts now have U+FFFD.")


@contextlib.asynccontextmanager
async def _url_of(destination: str | DataFolder, source: DataFolder) -> AsyncIterator[str]:
    if isinstance(destination, str):
        if destination.startswith("sqlite:"):
            raise CannotStart("The URL must be PostgreSQL's, and start with postgresql://.")
        yield destination
        return
    if destination.path.resolve().is_relative_to(source.path.resolve()):
        raise CannotStart(
            f"The cluster needs a folder outside {source.path}, which stays as it is."
        )
    with destination.locked(if_in_use="stop its cluster, and move into a new folder"):
        server, url = await postgres_server(destination)
        try:
            await server.start()
            yield url
        finally:
            await server.stop()


def _unusable(detail: str) -> CannotStart:
    reason = detail.splitlines()[0]
    return CannotStart(f"Can't use the database ({reason}); check it and its URL, and try again.")
