"""Builds the `spades` command from its subcommands."""

import gc
import io
import sys
from collections.abc import Callable
from importlib.metadata import version
from typing import Annotated, cast

import typer

from spades_cli.commands import (
    admin,
    arena,
    audit,
    backup_and_restore,
    chaos,
    database,
    load,
    move,
    replay,
    run,
    verify,
)
from spades_cli.output.errors import with_one_line_errors

app = typer.Typer(
    help="An online Spades platform. Start with `spades up`.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


def _print_version(is_asked: bool) -> None:
    if is_asked:
        typer.echo(version("spades-platform"))
        raise typer.Exit


_Version = Annotated[
    bool, typer.Option("--version", callback=_print_version, help="Print the version.")
]


@app.callback()
def _before_any_command(_: _Version = False) -> None:
    # At the usual 700 allocations, collecting takes half of a service's start-up, and it stops a
    # busy one too often.
    gc.set_threshold(50_000)
    # A player's name may have characters that the terminal's encoding lacks.
    cast("io.TextIOWrapper", sys.stdout).reconfigure(errors="backslashreplace")


def _add(panel: str, *commands: Callable[..., None]) -> None:
    for command in commands:
        app.command(rich_help_panel=panel)(with_one_line_errors(command))


_add(
    "Run",
    run.up,
    run.cluster,
    run.serve,
    database.migrate,
    database.reshard,
)
_add("Operate", audit.audit, backup_and_restore.backup, backup_and_restore.restore, move.move)
app.add_typer(admin.app, name="admin", rich_help_panel="Operate")
_add("Study", replay.replay, verify.verify, arena.arena, chaos.chaos, load.load)
