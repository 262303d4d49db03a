"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

DEFAULT_DATA = Path("spades-data")

Data = Annotated[Path, typer.Option(envvar="SPADES_DATA", help="The local platform's folder.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
Player = Annotated[str, typer.Argument(help="An id, a username, or a name that only one has.")]
