"""Prints what `spades load` or `spades chaos` measured."""

import json
from collections.abc import Mapping

import typer


def print_measurements(measurements: Mapping[str, object], *, as_json: bool) -> None:
    if as_json:
        typer.echo(json.dumps(measurements))
        return
    for name, value in measurements.items():
        if isinstance(value, int | float):
            typer.echo(f"{name.replace('_', ' '):<28}{value:>12,}")
        elif isinstance(value, dict):
            for part, amount in value.items():
                typer.echo(f"  {part:<26}{amount:>12,}")
