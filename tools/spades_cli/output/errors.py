"""Prints an expected error as one line, and escapes control characters."""

import functools
from collections.abc import Callable
from typing import Any

import typer

from spades_runtime.errors import CannotStart, Refusal


def with_one_line_errors(command: Callable[..., None]) -> Callable[..., None]:
    @functools.wraps(command)
    def run(*arguments: Any, **options: Any) -> None:
        try:
            command(*arguments, **options)
        except (CannotStart, Refusal) as error:
            typer.echo(printable(str(error)), err=True)
            raise typer.Exit(1) from None

    return run


def printable(text: str) -> str:
    """Escapes players' text, so that nothing in it can move the cursor or recolour the terminal."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)
