"""How an operator's command reaches a running platform."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from spades_cli.options import DEFAULT_DATA
from spades_runtime.errors import CannotStart

if TYPE_CHECKING:
    from spades_admin.operator import Operator

_Result = TypeVar("_Result")


def operate(data: Path, work: Callable[["Operator"], Awaitable[_Result]]) -> _Result:
    """On the platform that runs on this folder, or with none named, the environment's."""
    import asyncio

    from spades_admin.operator import connect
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
        async with connect(settings) as operator:
            return await work(operator)

    return asyncio.run(run())
