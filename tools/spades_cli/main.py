from collections.abc import Callable

import typer

from spades_cli import audit, replay, running
from spades_cli.arena import arena
from spades_cli.complaints import plainly

app = typer.Typer(
    help="An online Spades platform. Start with `spades up`.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

_PANELS: dict[str, list[Callable[..., None]]] = {
    "Run": [running.up, running.cluster, running.serve, running.migrate],
    "Operate": [audit.audit],
    "Study": [replay.replay, arena],
}
for panel, commands in _PANELS.items():
    for command in commands:
        app.command(rich_help_panel=panel)(plainly(command))
