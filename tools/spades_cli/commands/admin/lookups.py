"""The commands of `spades admin` that change nothing."""

from typing import Annotated

import typer

from spades_cli.admin_connection import call_services
from spades_cli.options import DEFAULT_DATA, Data, Json, Player
from spades_cli.output.lookups import print_description, print_page

After = Annotated[str, typer.Option(help="Continue below this number.")]


def overview(data: Data = DEFAULT_DATA, as_json: Json = False) -> None:
    """Show the platform at a glance: players, instances, stuck work and the last audit."""
    from spades_admin import lookups

    print_description(call_services(data, lookups.overview), as_json)


def search(words: str, data: Data = DEFAULT_DATA, as_json: Json = False) -> None:
    """Find players, clubs and tournaments by a part of a name, or anything by its id or link."""
    from spades_admin import lookups

    print_description(call_services(data, lambda stubs: lookups.search(stubs, words)), as_json)


def player(player: Player, data: Data = DEFAULT_DATA, as_json: Json = False) -> None:
    """Show a player: account, balance, seat and latest history."""
    from spades_admin.lookups import describe_player

    print_description(call_services(data, lambda stubs: describe_player(stubs, player)), as_json)


def game(game_id: str, data: Data = DEFAULT_DATA, as_json: Json = False) -> None:
    """Show a game's state, seats and terms."""
    from spades_admin.lookups import describe_game

    print_description(call_services(data, lambda stubs: describe_game(stubs, game_id)), as_json)


def table(code: str, data: Data = DEFAULT_DATA, as_json: Json = False) -> None:
    """Show a hosted table."""
    from spades_admin.lookups import describe_table

    print_description(call_services(data, lambda stubs: describe_table(stubs, code)), as_json)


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


def trace(after: After = "", data: Data = DEFAULT_DATA, as_json: Json = False) -> None:
    """List the staff's changes, newest first."""
    from spades_admin.lookups import list_changes

    print_page(call_services(data, lambda stubs: list_changes(stubs, after)), "changes", as_json)


def suspects(data: Data = DEFAULT_DATA, as_json: Json = False) -> None:
    """List pairs of players whose results look like collusion or chip dumping."""
    from spades_admin.lookups import list_suspects

    print_page(call_services(data, list_suspects), "suspects", as_json)


def staff(data: Data = DEFAULT_DATA, as_json: Json = False) -> None:
    """List the moderators and operators."""
    from spades_admin.lookups import list_staff

    print_page(call_services(data, list_staff), "staff", as_json)


COMMANDS = overview, search, player, game, table, reports, suspects, staff, trace
