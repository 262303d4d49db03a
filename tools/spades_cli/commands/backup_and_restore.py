"""`spades backup` and `spades restore`."""

import signal
from pathlib import Path
from typing import Annotated

import typer

from spades_cli.options import DEFAULT_DATA, Data


def backup(
    destination: Annotated[
        Path, typer.Argument(help="A new .tar.gz file, or a folder in which to make one.")
    ],
    data: Data = DEFAULT_DATA,
) -> None:
    """Back up the data of `spades up` to one file. The server can keep running."""
    from spades_cluster.data_folder import DataFolder
    from spades_cluster.home_data.backup import back_up

    _tidy_up_if_terminated()
    file = back_up(DataFolder(data), destination)
    typer.echo(f"Wrote {file} ({file.stat().st_size / 1e6:,.2f} MB).")


def restore(
    file: Annotated[
        Path, typer.Argument(help="What `spades backup` wrote.", exists=True, dir_okay=False)
    ],
    data: Data = DEFAULT_DATA,
    replace: Annotated[
        bool, typer.Option("--replace", help="If the folder has data, move that aside.")
    ] = False,
) -> None:
    """Put a backup into a folder for `spades up`. Stop the server first."""
    from spades_cluster.data_folder import DataFolder
    from spades_cluster.home_data.restore import restore as restore_into

    _tidy_up_if_terminated()
    if aside := restore_into(file, DataFolder(data), replace=replace):
        typer.echo(f"The data that was there is now in {aside}.")
    typer.echo(f"Restored. Start the server with `spades up --data {data}`.")


def _tidy_up_if_terminated() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
