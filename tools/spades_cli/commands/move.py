"""`spades move`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from spades_cli.options import DEFAULT_DATA, Data
from spades_cli.output.audit_report import print_audit_report
from spades_runtime.errors import CannotStart

if TYPE_CHECKING:
    from spades_cluster.data_folder import DataFolder
    from spades_runtime.settings import Settings


def move(
    data: Data = DEFAULT_DATA,
    database_url: Annotated[
        str | None,
        typer.Option(help="Move into this empty PostgreSQL.", show_default="SPADES_DATABASE_URL"),
    ] = None,
    cluster_data: Annotated[
        Path | None, typer.Option(help="Or into a new folder for `spades cluster`.")
    ] = None,
    despite_faults: Annotated[
        bool, typer.Option("--despite-faults", help="Keep the copy even if the audit fails.")
    ] = False,
) -> None:
    """Copy the data of a stopped `spades up` into PostgreSQL, and audit it there."""
    from spades_admin.offline_audit import audit_offline
    from spades_cluster.data_folder import DataFolder
    from spades_cluster.home_data.move import moving
    from spades_runtime.lifecycle.run_until_signal import run_to_completion
    from spades_runtime.logs import configure_logs
    from spades_runtime.settings import load_settings

    settings = load_settings(database_url=database_url)
    configure_logs(settings)
    destination = _destination(settings, cluster_data)

    async def move_and_audit() -> list[str]:
        async with moving(DataFolder(data), destination, typer.echo) as databases:
            report = await audit_offline(databases)
            print_audit_report(report)
            if report.faults and not despite_faults:
                raise CannotStart(
                    "Nothing was moved, because the audit found faults. "
                    "Correct them, or add --despite-faults."
                )
        return report.faults

    faults = run_to_completion(move_and_audit())
    typer.echo(f"Moved. {data} is unchanged, but don't start it again: its games would fork.")
    if cluster_data:
        typer.echo(f"Start the cluster with `spades cluster --data {cluster_data}`.")
    elif settings.shard_database_urls:
        typer.echo("Run `spades reshard`, and then start the services.")
    else:
        typer.echo("Start the services on that database.")
    if faults:
        raise typer.Exit(1)


def _destination(settings: "Settings", cluster_data: Path | None) -> "str | DataFolder":
    from spades_cluster.data_folder import DataFolder

    if (settings.database_url is None) == (cluster_data is None):
        raise CannotStart(
            "Name one place to move to: a database, with SPADES_DATABASE_URL or --database-url, "
            "or a folder for `spades cluster`, with --cluster-data."
        )
    return DataFolder(cluster_data) if cluster_data else settings.required("database_url")
