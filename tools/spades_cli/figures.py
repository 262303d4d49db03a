"""Prints what an experiment measured."""

import json
from collections.abc import Mapping

import typer


def print_figures(figures: Mapping[str, object], *, as_json: bool) -> None:
    if as_json:
        typer.echo(json.dumps(figures))
        return
    for name, figure in figures.items():
        if isinstance(figure, int | float):
            typer.echo(f"{name.replace('_', ' '):<28}{figure:>12,}")
        elif isinstance(figure, dict):
            for part, amount in figure.items():
                typer.echo(f"  {part:<26}{amount:>12,}")
