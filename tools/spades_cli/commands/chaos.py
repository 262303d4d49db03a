"""`spades chaos`."""

import math
from pathlib import Path
from typing import Annotated

import typer

from spades_cli.options import Json
from spades_cli.output.measurements import print_measurements


def chaos(
    seed: Annotated[int, typer.Option(help="Chooses the faults and their order.")] = 1,
    seconds: Annotated[
        float | None,
        typer.Option(
            min=1,
            help="For how long to inject faults and spoil.",
            show_default="60, or no limit with --faults",
        ),
    ] = None,
    players: Annotated[
        int, typer.Option(min=0, max=4000, help="Honest players at the tables.")
    ] = 60,
    spoilers: Annotated[
        int, typer.Option(min=0, max=500, help="Spoilers, each with one more honest player.")
    ] = 5,
    pace: Annotated[
        float, typer.Option(min=0, max=1, help="1 is the real pace; 0 has no waits between moves.")
    ] = 1,
    faults: Annotated[int | None, typer.Option(min=1, help="Stop after this many faults.")] = None,
    no_faults: Annotated[bool, typer.Option("--no-faults", help="Inject no faults.")] = False,
    think: Annotated[float, typer.Option(min=0, max=5, help="Seconds over each move.")] = 0.1,
    only: Annotated[
        list[str] | None,
        typer.Option(help="A fault, such as 'kill engine', or a group, such as 'cut' or 'twin'."),
    ] = None,
    keep: Annotated[Path | None, typer.Option(help="A new folder for the data and logs.")] = None,
    as_json: Json = False,
) -> None:
    """Break a private cluster while it plays staked games. Exits 1 on a broken promise."""
    import tempfile

    from spades_lab.chaos.run import Plan, run_chaos
    from spades_runtime.errors import CannotStart
    from spades_runtime.lifecycle.run_until_signal import run_to_completion

    if keep and keep.exists():
        raise CannotStart(f"{keep} exists already; name a new folder with --keep.")
    seconds = seconds or (math.inf if faults else 60)
    plan = Plan(seed, seconds, players, think, only or (), spoilers, pace, not no_faults, faults)
    with tempfile.TemporaryDirectory(prefix="spades-chaos-") as scratch:
        result = run_to_completion(
            run_chaos(plan, keep or Path(scratch), lambda line: typer.echo(line, err=True))
        )
    print_measurements(result.summary(), as_json=as_json)
    if not as_json:
        violations = [violation.description for violation in result.violations]
        typer.echo("\n".join(violations) or "Every promise was kept.")
    if result.violations:
        raise typer.Exit(1)
