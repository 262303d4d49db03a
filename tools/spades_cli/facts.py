"""Prints what an operator has looked up."""

import json
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

import typer

from spades_cli.complaints import printable


def when(epoch_ms: int) -> str:
    return f"{datetime.fromtimestamp(epoch_ms / 1000, UTC):%Y-%m-%d %H:%M:%S} UTC"


def print_facts(facts: Mapping[str, Any], as_json: bool) -> None:
    if as_json:
        typer.echo(json.dumps(facts))
        return
    for name, fact in facts.items():
        for number, item in enumerate(fact if isinstance(fact, list) else [fact]):
            label = "" if number else name.removesuffix("_ms")
            typer.echo(printable(f"{label:<14}{_in_words(name, item)}"))


def print_lines(lines: list[str], following: str, if_empty: str) -> None:
    typer.echo("\n".join(map(printable, lines)) or if_empty)
    if following:
        typer.echo(f"There are more: add --after {following}")


def _in_words(name: str, item: Any) -> str:
    if item is None:
        return "-"
    if name == "seats":
        return f"{item['name']} ({item['id']})"
    if name == "statement":
        return (
            f"{when(item['at_ms'])} {item['chips']:+,} {item['description']} {item['game'] or ''}"
        )
    if isinstance(item, dict):
        return ", ".join(f"{key} {value}" for key, value in item.items())
    return when(item) if name.endswith("_ms") else str(item)
