"""Prints the players, games, tables and lists that `spades admin` looks up."""

import contextlib
import json
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from typing import Any

import typer

from spades_cli.output.errors import printable

_ACCOUNT = ("{name} ({id})", "username {username}", "{role}", "banned until {banned_until_ms}")
_ACTION = ("{id}", "{at_ms}", "{operator}", "{change}", "[{outcome}]", "{reason}")
_COLUMNS = {
    "seats": ("{name} ({id})", "{ending}"),
    "players": _ACCOUNT,
    "staff": _ACCOUNT,
    "winner": _ACCOUNT[:1],
    "helper": _ACCOUNT[:1],
    "clubs": ("{name} ({id})",),
    "tournaments": ("{name} ({id})", "{state}"),
    "games": ("{ended_ms}", "{id}", "{ending}"),
    "suspects": (
        "{pattern}",
        "{winner}",
        "helped by {helper}",
        "{wins} of {games} games",
        "{forfeits} forfeits",
        "{chips} chips",
        "by chance 1 in {one_in}",
    ),
    "instances": (
        "{service}",
        "{host}",
        "{version}",
        "since {started_ms}",
        "healthy {healthy}",
        "sockets {sockets}",
        "games {games}",
        "shards {shards}",
    ),
    "stuck": ("{kind}", "{id}"),
    "last_audit": ("{at_ms}", "faults {faults}", "chips adrift {chips_drift}"),
    "statement": ("{at_ms}", "{chips}", "{description}", "game {game}"),
    "reports": (
        "{id}",
        "{created_ms}",
        "{category}",
        "from {player_id}",
        "about {about_player_id}",
        "about club {about_club_id}",
        "about tournament {about_tournament_id}",
        "game {game_id}",
        "turn {turn}",
        "closed {closed_ms}",
        "{note}",
    ),
    "changes": _ACTION,
    "actions": _ACTION,
}


def _format_time(epoch_ms: int) -> str:
    return f"{datetime.fromtimestamp(epoch_ms / 1000, UTC):%Y-%m-%d %H:%M:%S} UTC"


def print_description(description: Mapping[str, Any], as_json: bool) -> None:
    if as_json:
        typer.echo(json.dumps(description))
        return
    for name, value in description.items():
        for number, item in enumerate((value or [None]) if isinstance(value, list) else [value]):
            label = "" if number else name.removesuffix("_ms")
            typer.echo(printable(f"{label:<14}{_format(name, item)}"))


def print_page(page: Mapping[str, Any], name: str, as_json: bool) -> None:
    if as_json:
        typer.echo(json.dumps(page))
        return
    typer.echo("\n".join(printable(_format(name, item)) for item in page[name]) or f"No {name}.")
    if page.get("next"):
        typer.echo(f"There are more: add --after {page['next']}")


def _format_row(templates: Iterable[str], item: Mapping[str, Any]) -> str:
    """Leaves out a column whose value is missing."""
    words = {key: _format(key, it) for key, it in item.items() if it not in (None, "")}
    columns = []
    for template in templates:
        with contextlib.suppress(KeyError):
            columns.append(template.format_map(words))
    return "  ".join(columns)


def _format(name: str, item: Any) -> str:
    if item in (None, ""):
        return "-"
    if isinstance(item, dict) and name in _COLUMNS:
        return _format_row(_COLUMNS[name], item)
    if isinstance(item, dict):
        return ", ".join(f"{key} {value}" for key, value in item.items())
    if name == "chips":
        return f"{item:,}"
    return _format_time(item) if name.endswith("_ms") else str(item)
