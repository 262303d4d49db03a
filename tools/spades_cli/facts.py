"""Prints what an operator has looked up."""

import contextlib
import json
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from typing import Any

import typer

from spades_cli.complaints import printable

_COLUMNS = {
    "seats": ("{name} ({id})",),
    "statement": ("{at_ms}", "{chips}", "{description}", "game {game}"),
    "reports": (
        "{id}",
        "{created_ms}",
        "{category}",
        "from {player_id}",
        "about {about_player_id}",
        "game {game_id}",
        "turn {turn}",
        "closed {closed_ms}",
        "{note}",
    ),
    "changes": ("{id}", "{at_ms}", "{operator}", "{change}", "[{outcome}]", "{reason}"),
}


def _when(epoch_ms: int) -> str:
    return f"{datetime.fromtimestamp(epoch_ms / 1000, UTC):%Y-%m-%d %H:%M:%S} UTC"


def print_facts(facts: Mapping[str, Any], as_json: bool) -> None:
    if as_json:
        typer.echo(json.dumps(facts))
        return
    for name, fact in facts.items():
        for number, item in enumerate(fact if isinstance(fact, list) else [fact]):
            label = "" if number else name.removesuffix("_ms")
            typer.echo(printable(f"{label:<14}{_in_words(name, item)}"))


def print_page(page: Mapping[str, Any], name: str, as_json: bool) -> None:
    if as_json:
        typer.echo(json.dumps(page))
        return
    typer.echo("\n".join(printable(_in_words(name, item)) for item in page[name]) or f"No {name}.")
    if page["next"]:
        typer.echo(f"There are more: add --after {page['next']}")


def _line(templates: Iterable[str], item: Mapping[str, Any]) -> str:
    """Leaves out a column that has nothing to say."""
    words = {key: _in_words(key, it) for key, it in item.items() if it is not None}
    columns = []
    for template in templates:
        with contextlib.suppress(KeyError):
            columns.append(template.format_map(words))
    return "  ".join(columns)


def _in_words(name: str, item: Any) -> str:
    if item is None:
        return "-"
    if isinstance(item, dict) and name in _COLUMNS:
        return _line(_COLUMNS[name], item)
    if isinstance(item, dict):
        return ", ".join(f"{key} {value}" for key, value in item.items())
    if name == "chips":
        return f"{item:,}"
    return _when(item) if name.endswith("_ms") else str(item)
