"""`spades up`, `cluster` and `serve`."""

from typing import TYPE_CHECKING, Annotated

import typer

from spades_cli.options import DEFAULT_DATA, Data
from spades_cli.settings import settings_and_logs
from spades_runtime.errors import CannotStart

if TYPE_CHECKING:
    from spades_runtime.settings import Settings

Host = Annotated[
    str | None,
    typer.Option(
        help="The address to listen on; 0.0.0.0 lets friends in.", show_default="127.0.0.1"
    ),
]
Port = Annotated[int | None, typer.Option(help="The port for players.", show_default="8000")]
Count = Annotated[int | None, typer.Option(min=1, max=32, help="In place of --replicas.")]


def up(host: Host = None, port: Port = None, data: Data = DEFAULT_DATA) -> None:
    """Run everything in one process. Needs no other program."""
    from spades_cluster.data_folder import DataFolder
    from spades_cluster.single_process import run_in_one_process
    from spades_runtime.lifecycle.run_until_signal import run_until_stopped

    settings = settings_and_logs(host=host, port=port)
    run_until_stopped(run_in_one_process(settings, DataFolder(data), lambda: _print_urls(settings)))


def cluster(
    host: Host = None,
    port: Port = None,
    data: Data = DEFAULT_DATA,
    replicas: Annotated[int, typer.Option(min=1, max=32, help="Instances of each service.")] = 1,
    gateways: Count = None,
    lobbies: Count = None,
    matchmakers: Count = None,
    engines: Count = None,
    wallets: Count = None,
    bot_workers: Annotated[
        int | None, typer.Option(min=0, max=32, help="In place of --replicas.")
    ] = None,
    nats_nodes: Annotated[int, typer.Option(min=1, max=5, help="NATS servers to start.")] = 1,
    database_url: Annotated[str | None, typer.Option(help="Use this PostgreSQL.")] = None,
    nats_url: Annotated[str | None, typer.Option(help="Use this NATS.")] = None,
) -> None:
    """Run each service as processes of its own, on NATS and PostgreSQL."""
    from spades_cluster.child_process import ChildProcess
    from spades_cluster.cluster import Cluster
    from spades_cluster.data_folder import DataFolder
    from spades_runtime.lifecycle.run_until_signal import run_until_stopped
    from spades_runtime.settings import ServiceName

    settings = settings_and_logs(host=host, port=port, database_url=database_url, nats_url=nats_url)
    asked = gateways, lobbies, matchmakers, engines, wallets, bot_workers
    counts = zip(ServiceName, asked, strict=True)
    instances = {name: replicas if count is None else count for name, count in counts}
    platform = Cluster(settings, DataFolder(data), instances, nats_nodes=nats_nodes)

    def report(process: ChildProcess) -> None:
        typer.echo(
            f"{process.name} has stopped, and is starting again; see {process.log}", err=True
        )

    async def run() -> None:
        async with platform.running():
            _print_urls(settings)
            typer.echo(f"Logs are in {platform.folder.private('logs')}")
            await platform.supervise(report)

    run_until_stopped(run())


def serve(
    name: Annotated[
        str, typer.Argument(help="gateway, lobby, matchmaker, engine, wallet or bots.")
    ],
    host: Host = None,
    port: Port = None,
) -> None:
    """Run one service, set up by SPADES_* variables."""
    from spades_cluster.start_and_migrate import start_service
    from spades_runtime.lifecycle.run_until_signal import forever, run_until_stopped
    from spades_runtime.settings import SERVICES_WITH_DATA, ServiceName

    if name not in list(ServiceName):
        raise CannotStart(f"{name!r} is no service. Choose {', '.join(ServiceName)}.")
    if name != ServiceName.GATEWAY and (host or port):
        raise CannotStart("--host and --port are the gateway's; set SPADES_RPC_PORT instead.")
    settings = settings_and_logs(host=host, port=port)
    settings.required("nats_url")
    if name in SERVICES_WITH_DATA:
        settings.required("database_url")
    settings.check_secret()

    async def run() -> None:
        async with await start_service(ServiceName(name), settings):
            await forever()

    run_until_stopped(run())


def _print_urls(settings: "Settings") -> None:
    from spades_cluster.ports_and_urls import urls_for

    own, *shared = urls_for(settings.host, settings.port)
    typer.echo(f"Spades is ready at {own} (Ctrl-C stops it)")
    for url in [settings.public_url] if settings.public_url else shared:
        typer.echo(f"Friends can join at {url}")
