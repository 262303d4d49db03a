"""`spades load`."""

from typing import Annotated

import typer

from spades_cli.options import Json
from spades_cli.output.measurements import print_measurements
from spades_lab.dependency_check import require_lab_extra


def load(
    url: Annotated[str, typer.Option(help="A platform of your own.")] = "http://127.0.0.1:8000",
    players: Annotated[int, typer.Option(min=1, max=100_000, help="Connected players.")] = 100,
    think: Annotated[float, typer.Option(min=0, max=9, help="Seconds over each move.")] = 2,
    seconds: Annotated[float, typer.Option(min=1, help="How long to measure, once seated.")] = 30,
    queue: Annotated[str, typer.Option(help="The quick seat that they take.")] = "pairs-6k",
    as_json: Json = False,
) -> None:
    """Sign players up, seat them, and measure how quickly their moves are shown."""
    require_lab_extra("aiohttp")
    from rich.console import Console

    from spades_lab.load.run import Plan, run_load
    from spades_runtime.lifecycle.run_until_signal import run_to_completion

    plan = Plan(url if "://" in url else f"http://{url}", players, think, queue)
    console = Console(stderr=True)
    with console.status("Signing up") as status:
        report = status.update if console.is_terminal else console.print
        measurements = run_to_completion(run_load(plan, seconds, report))
    print_measurements(measurements, as_json=as_json)
