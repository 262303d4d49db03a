"""`spades admin`."""

import typer

from spades_cli.commands.admin import actions, lookups
from spades_cli.output.errors import with_one_line_errors

app = typer.Typer(help="Look after a running platform.", no_args_is_help=True)

for _panel, _commands in (("Look up", lookups.COMMANDS), ("Change", actions.COMMANDS)):
    for _command in _commands:
        app.command(rich_help_panel=_panel)(with_one_line_errors(_command))
