"""The commands of `spades admin` that change something."""

import getpass
import os
import socket
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from spades_cli.admin_connection import call_services
from spades_cli.options import DEFAULT_DATA, Data, Player

if TYPE_CHECKING:
    from spades_admin.connection import ServiceStubs

Reason = Annotated[str, typer.Option(help="Why; it goes into the log of actions.")]


def set_role(
    player: Player,
    role: Annotated[Literal["moderator", "operator", "none"], typer.Argument(case_sensitive=False)],
    reason: Reason,
    data: Data = DEFAULT_DATA,
) -> None:
    """Let a player use the console at /console, or stop them."""
    change = {"role": None if role == "none" else role}
    _take_action(data, reason, lambda found: {"set_role": change | {"player_id": found}}, player)


def close_report(
    number: Annotated[int, typer.Argument(min=1, max=10**15)],
    reason: Reason,
    data: Data = DEFAULT_DATA,
) -> None:
    """Close a problem report."""
    _take_action(data, reason, lambda _: {"close_report_id": number})


def close_reports_from(player: Player, reason: Reason, data: Data = DEFAULT_DATA) -> None:
    """Close every open report that a player has sent."""
    _take_action(data, reason, lambda found: {"close_reports_from_player_id": found}, player)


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


def ban(
    player: Player,
    reason: Reason,
    hours: Annotated[
        int | None,
        typer.Option(min=1, max=10 * 365 * 24, help="For how long; otherwise until `unban`."),
    ] = None,
    data: Data = DEFAULT_DATA,
) -> None:
    """Shut a player out, and hide their name. A game that they are in is played automatically."""
    _take_action(data, reason, lambda found: {"ban": {"player_id": found, "hours": hours}}, player)


def unban(player: Player, reason: Reason, data: Data = DEFAULT_DATA) -> None:
    """Let a banned player back in."""
    _take_action(data, reason, lambda found: {"unban_player_id": found}, player)


def rename(
    player: Player,
    reason: Reason,
    name: Annotated[str, typer.Argument(help="The new name; otherwise a random one.")] = "",
    data: Data = DEFAULT_DATA,
) -> None:
    """Replace a player's name, in their past games too."""
    _take_action(data, reason, lambda found: {"rename": {"player_id": found, "name": name}}, player)


def rename_club(club_id: str, name: str, reason: Reason, data: Data = DEFAULT_DATA) -> None:
    """Replace a club's name."""
    change = {"club_id": club_id.strip().lower(), "name": name}
    _take_action(data, reason, lambda _: {"rename_club": change})


def rename_tournament(
    tournament_id: str, name: str, reason: Reason, data: Data = DEFAULT_DATA
) -> None:
    """Replace a tournament's name."""
    change = {"tournament_id": tournament_id.strip().lower(), "name": name}
    _take_action(data, reason, lambda _: {"rename_tournament": change})


def cancel_tournament(tournament_id: str, reason: Reason, data: Data = DEFAULT_DATA) -> None:
    """Call a tournament off, with any weeks to come, and return every entry."""
    _take_action(data, reason, lambda _: {"cancel_tournament_id": tournament_id.strip().lower()})


def reset_password(player: Player, reason: Reason, data: Data = DEFAULT_DATA) -> None:
    """Give an account a new, random password, and end its sessions."""
    _take_action(data, reason, lambda found: {"reset_password_of_player_id": found}, player)


def void(game_id: str, reason: Reason, data: Data = DEFAULT_DATA) -> None:
    """End a game without a result, and return every entry."""
    _take_action(data, reason, lambda _: {"void_game_id": game_id.strip().lower()})


def refund(game_id: str, player: Player, reason: Reason, data: Data = DEFAULT_DATA) -> None:
    """Give a player back the entry to a finished game that they did not win."""
    game = {"game_id": game_id.strip().lower()}
    _take_action(data, reason, lambda found: {"refund": game | {"player_id": found}}, player)


def stop_new_games(reason: Reason, data: Data = DEFAULT_DATA) -> None:
    """Refuse new games, and show players the reason. Running games go on."""
    _take_action(data, reason, lambda _: {"maintenance": True})


def allow_new_games(reason: Reason = "Maintenance is over.", data: Data = DEFAULT_DATA) -> None:
    """Let games start again."""
    _take_action(data, reason, lambda _: {"maintenance": False})


COMMANDS = (
    set_role, close_report, close_reports_from, grant, ban, unban, rename, rename_club,
    rename_tournament, cancel_tournament, reset_password, void, refund, stop_new_games,
    allow_new_games,
)  # fmt: skip


def _take_action(
    data: Path, reason: str, change: Callable[[str], Mapping[str, Any]], player: str | None = None
) -> None:
    """`change` is given the id of the player, if one is named."""
    from spades_admin.lookups import find_player
    from spades_proto.v2.moderation_pb2 import TakeActionRequest

    async def take_action(stubs: "ServiceStubs") -> str:
        player_id = "" if player is None else await find_player(stubs, player)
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
