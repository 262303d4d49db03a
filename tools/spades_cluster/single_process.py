"""`spades up`: all six services in this process, on SQLite and an in-process bus."""

import contextlib
from collections.abc import Callable

from pydantic import SecretStr

from spades_cluster.data_folder import DataFolder
from spades_cluster.ports_and_urls import free_port
from spades_cluster.start_and_migrate import (
    START_ORDER,
    migrate_all,
    migrate_shard_databases,
    start_service,
)
from spades_runtime.bus.local_bus import LocalBus
from spades_runtime.lifecycle.run_until_signal import forever
from spades_runtime.listen_socket import listen
from spades_runtime.settings import SERVICES_WITH_DATA, ServiceName, Settings


async def run_in_one_process(
    settings: Settings, folder: DataFolder, on_ready: Callable[[], None]
) -> None:
    with listen(settings.host, settings.port, "--port"):  # Held, so that it isn't chosen too.
        rpc_ports = {name: free_port() for name in ServiceName}
        ops_ports = {name: free_port() for name in ServiceName}
    with folder.locked():
        connection_settings = {
            f"{name}_address": f"127.0.0.1:{rpc_ports[name]}" for name in SERVICES_WITH_DATA
        }
        secret = settings.secret or SecretStr(folder.secret())
        url = settings.database_url or SecretStr(f"sqlite:///{folder.private(folder.sqlite.name)}")
        shared = settings.model_copy(
            update=connection_settings | {"secret": secret, "database_url": url}
        )
        await migrate_shard_databases(shared)
        await migrate_all(url.get_secret_value())

        bus = LocalBus()
        async with contextlib.AsyncExitStack() as stack:
            for name in START_ORDER:
                ports = {"rpc_port": rpc_ports[name], "ops_port": ops_ports[name]}
                service = await start_service(name, shared.model_copy(update=ports), bus=bus)
                await stack.enter_async_context(service)
                # Play needn't wait for the bots to compile: the engine has a heuristic of its own.
                if name is ServiceName.GATEWAY:
                    private = {key: shared.required(key) for key in ("secret", "database_url")}
                    folder.publish(connection_settings | private, ops_ports=ops_ports)
                    on_ready()
            await forever()
