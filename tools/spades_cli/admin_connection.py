"""Finds a running platform for `spades admin` and `spades audit`, and calls its services."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from spades_cli.options import DEFAULT_DATA
from spades_runtime.errors import CannotStart

if TYPE_CHECKING:
    from spades_admin.connection import ServiceStubs

_Result = TypeVar("_Result")


def call_services(data: Path, work: Callable[["ServiceStubs"], Awaitable[_Result]]) -> _Result:
    """Uses the platform that runs on `data`, or else the one that the environment names."""
    import asyncio

    from spades_admin.connection import connect
    from spades_cluster.data_folder import DataFolder
    from spades_runtime.settings import load_settings

    published = DataFolder(data).published_settings()
    settings = load_settings(**published or {})
    if settings.secret is None or (published is None and data != DEFAULT_DATA):
        raise CannotStart(
            f"No platform is running on {data}; start one, name its folder with --data, "
            "or name no folder and set SPADES_SECRET and the services' addresses."
        )

    async def run() -> _Result:
        async with connect(settings) as stubs:
            return await work(stubs)

    return asyncio.run(run())
