"""`spades arena`: one bot against another."""

from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from spades_lab.arena import Match, Report

_PLAYER_HELP = (
    "easy, standard, advanced, expert, overbidder, underbidder, nil-hunter or exec:COMMAND."
)


def arena(
    a: Annotated[str, typer.Argument(metavar="A", help=_PLAYER_HELP)],
    b: Annotated[str, typer.Argument(metavar="B", help="The same; B takes every other side.")],
    game: Annotated[
        str | None, typer.Option(help="pairs (the default), solo or cutthroat.")
    ] = None,
    mode: Annotated[
        str | None, typer.Option(help="standard (the default), jokers, whiz, mirror or suicide.")
    ] = None,
    players: Annotated[int | None, typer.Option(help="4, or 2 or 3 for Cutthroat.")] = None,
    written_rules: Annotated[
        str,
        typer.Option(
            "--rules",
            metavar="RULES",
            help="A preset's name, or a record's `rules` as JSON. Other options override it.",
        ),
    ] = "{}",
    target: Annotated[int | None, typer.Option(help="The score that wins a game.")] = None,
    blind_nil: Annotated[bool, typer.Option("--blind-nil", help="Allow it in Pairs.")] = False,
    partner: Annotated[
        str | None, typer.Option(help="The player opposite A in Pairs; another A by default.")
    ] = None,
    games: Annotated[int, typer.Option(help="Rounded up to whole rotations of the seats.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same match.")] = 0,
    effort: Annotated[float, typer.Option(help="The share of its budget that expert uses.")] = 1.0,
    timeout: Annotated[float, typer.Option(help="Seconds for a program's answer.")] = 10.0,
    jobs: Annotated[int | None, typer.Option(help="Processes; one a core by default.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
) -> None:
    """Measure bot A against bot B, on duplicate deals with the seats rotated."""
    import msgspec

    from spades_lab.arena import ArenaError, Match
    from spades_lab.arena.rules_option import read_rules_option
    from spades_rules import RulesError

    try:
        rules = read_rules_option(
            written_rules,
            game=game,
            mode=mode,
            players=players,
            target=target,
            blind_nil=blind_nil or None,
        )
        report = _play(Match(rules, a, b, games, seed, effort, timeout, partner), jobs)
    except (ArenaError, RulesError) as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None
    if as_json:
        typer.echo(msgspec.json.encode(report).decode())
    else:
        _print(report)


def _play(match: "Match", jobs: int | None) -> "Report":
    from rich.console import Console
    from rich.progress import track

    from spades_lab.arena import play_match, report_of

    console = Console(stderr=True)
    rotations = track(
        play_match(match, jobs),
        description="Playing",
        total=match.rotations,
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    return report_of(match, list(rotations))


def _print(report: "Report") -> None:
    from rich import box
    from rich.console import Console
    from rich.markup import escape
    from rich.table import Table

    low, high = report.interval
    typer.echo(
        f"A won {report.win_rate:.1%} of {report.games:,} games "
        f"(95% interval {low:.1%} to {high:.1%})."
    )
    both = report.a, report.b
    table = Table("", f"A: {escape(report.a.name)}", f"B: {escape(report.b.name)}", box=box.SIMPLE)
    table.add_row("Points a hand", *(_number(each.points_per_hand, ".1f") for each in both))
    table.add_row("Bags a hand", *(_number(each.bags_per_hand, ".2f") for each in both))
    table.add_row("Contracts made", *(_share(each.contracts_made, each.contracts) for each in both))
    table.add_row("Nils made", *(_share(each.nils_made, each.nils) for each in both))
    table.add_row("ms a decision", *(_number(each.ms_per_decision, ".2f") for each in both))
    Console().print(table)


def _number(value: float | None, style: str) -> str:
    return "-" if value is None else format(value, style)


def _share(share: float | None, count: int) -> str:
    return "-" if share is None else f"{share:.1%} of {count:,}"
