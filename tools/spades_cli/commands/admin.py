"""`spades admin`."""

import getpass
import os
import socket
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from spades_cli.admin_connection import call_services
from spades_cli.options import DEFAULT_DATA, Data, Json
from spades_cli.output.errors import with_one_line_errors
from spades_cli.output.lookups import print_description, print_page

if TYPE_CHECKING:
    from spades_admin.connection import ServiceStubs

app = typer.Typer(help="Look after a running platform.", no_args_is_help=True)

Player = Annotated[str, typer.Argument(help="An id, a username, or a name that only one has.")]
Reason = Annotated[str, typer.Option(help="Why; it goes into the trace.")]
After = Annotated[str, typer.Option(help="Continue below this number.")]


def _command(function: Callable[..., None]) -> None:
    app.command()(with_one_line_errors(function))


@_command
def player(player: Player, data: Data = DEFAULT_DATA, as_json: Json = False) -> None:
    """Show a player: account, balance, seat and latest transfers."""
    from spades_admin.lookups import describe_player

    print_description(call_services(data, lambda stubs: describe_player(stubs, player)), as_json)


@_command
def game(game_id: str, data: Data = DEFAULT_DATA, as_json: Json = False) -> None:
    """Show a game's state, seats and terms."""
    from spades_admin.lookups import describe_game

    print_description(call_services(data, lambda stubs: describe_game(stubs, game_id)), as_json)


@_command
def table(code: str, data: Data = DEFAULT_DATA, as_json: Json = False) -> None:
    """Show a hosted table."""
    from spades_admin.lookups import describe_table

    print_description(call_services(data, lambda stubs: describe_table(stubs, code)), as_json)


@_command
def reports(
    closed: Annotated[bool, typer.Option("--all", help="Closed ones too.")] = False,
    after: After = "",
    data: Data = DEFAULT_DATA,
    as_json: Json = False,
) -> None:
    """List problem reports, newest first."""
    from spades_admin.lookups import list_reports

    page = call_services(data, lambda stubs: list_reports(stubs, after, with_closed=closed))
    print_page(page, "reports", as_json)


@_command
def trace(after: After = "", data: Data = DEFAULT_DATA, as_json: Json = False) -> None:
    """List operators' changes, newest first."""
    from spades_admin.lookups import list_changes

    print_page(call_services(data, lambda stubs: list_changes(stubs, after)), "changes", as_json)


@_command
def close_report(
    number: Annotated[int, typer.Argument(min=1, max=10**15)],
    reason: Reason,
    data: Data = DEFAULT_DATA,
) -> None:
    """Close a problem report."""
    _take_action(data, reason, lambda _: {"close_report_id": number})


@_command
def grant(
    player: Player,
    chips: Annotated[int, typer.Argument(min=1, max=10**12)],
    reason: Reason,
    data: Data = DEFAULT_DATA,
) -> None:
    """Give a player chips. They see the reason on their statement."""
    from spades_runtime.ids import new_id

    gift = {"key": new_id(), "chips": chips}
    _take_action(data, reason, lambda found: {"grant": gift | {"player_id": found}}, player)


@_command
def ban(player: Player, reason: Reason, data: Data = DEFAULT_DATA) -> None:
    """Shut a player out, and hide their name. A game that they are in is played automatically."""
    _take_action(data, reason, lambda found: {"ban_player_id": found}, player)


@_command
def unban(player: Player, reason: Reason, data: Data = DEFAULT_DATA) -> None:
    """Let a banned player back in."""
    _take_action(data, reason, lambda found: {"unban_player_id": found}, player)


@_command
def rename(
    player: Player,
    reason: Reason,
    name: Annotated[str, typer.Argument(help="The new name; otherwise a random one.")] = "",
    data: Data = DEFAULT_DATA,
) -> None:
    """Replace a player's name, in their past games too."""
    _take_action(data, reason, lambda found: {"rename": {"player_id": found, "name": name}}, player)


@_command
def rename_club(club_id: str, name: str, reason: Reason, data: Data = DEFAULT_DATA) -> None:
    """Replace a club's name."""
    change = {"club_id": club_id.strip().lower(), "name": name}
    _take_action(data, reason, lambda _: {"rename_club": change})


@_command
def rename_tournament(
    tournament_id: str, name: str, reason: Reason, data: Data = DEFAULT_DATA
) -> None:
    """Replace a tournament's name."""
    change = {"tournament_id": tournament_id.strip().lower(), "name": name}
    _take_action(data, reason, lambda _: {"rename_tournament": change})


@_command
def cancel_tournament(tournament_id: str, reason: Reason, data: Data = DEFAULT_DATA) -> None:
    """Call a tournament off, with any weeks to come, and return every entry."""
    _take_action(data, reason, lambda _: {"cancel_tournament_id": tournament_id.strip().lower()})


@_command
def reset_password(player: Player, reason: Reason, data: Data = DEFAULT_DATA) -> None:
    """Give an account a new, random password, and end its sessions."""
    _take_action(data, reason, lambda found: {"reset_password_of_player_id": found}, player)


@_command
def void(game_id: str, reason: Reason, data: Data = DEFAULT_DATA) -> None:
    """End a game without a result, and return every entry."""
    _take_action(data, reason, lambda _: {"void_game_id": game_id.strip().lower()})


@_command
def stop_new_games(reason: Reason, data: Data = DEFAULT_DATA) -> None:
    """Refuse new games, and show players the reason. Running games go on."""
    _take_action(data, reason, lambda _: {"maintenance": True})


@_command
def allow_new_games(reason: Reason = "Maintenance is over.", data: Data = DEFAULT_DATA) -> None:
    """Let games start again."""
    _take_action(data, reason, lambda _: {"maintenance": False})


def _take_action(
    data: Path, reason: str, change: Callable[[str], Mapping[str, Any]], player: str | None = None
) -> None:
    """`change` is given the id of the player, if one is named."""
    from spades_admin.lookups import find_player
    from spades_proto.v2.moderation_pb2 import TakeActionRequest

    async def take_action(stubs: "ServiceStubs") -> str:
        player_id = "" if player is None else (await find_player(stubs, player)).player.id
        request = TakeActionRequest(operator=_operator_name(), reason=reason, **change(player_id))
        return (await stubs.moderation.TakeAction(request, timeout=15)).new_password

    new_password = call_services(data, take_action)
    typer.echo(f"The new password is {new_password}" if new_password else "Done.")


def _operator_name() -> str:
    try:
        user = os.environ.get("SPADES_OPERATOR") or getpass.getuser()
    except (KeyError, OSError):  # A container's user may have no name.
        user = str(os.getuid())
    return f"{user}@{socket.gethostname()}"
