"""Options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from spades_runtime.errors import CannotStart

if TYPE_CHECKING:
    from spades_runtime.settings import Settings

USUAL_DATA = Path("spades-data")

Data = Annotated[Path, typer.Option(envvar="SPADES_DATA", help="The local platform's folder.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]


def operator_settings(data: Path) -> "Settings":
    """How to reach the platform that runs on this folder, or else the one in the environment."""
    from spades_cluster.data_folder import DataFolder
    from spades_runtime.settings import load_settings

    settings = load_settings(**DataFolder(data).published_settings() or {})
    if settings.secret is None:
        raise CannotStart(
            f"No platform is running on {data}; start one, name its folder with --data, "
            "or set SPADES_SECRET and the services' addresses."
        )
    return settings
