"""A game's scoresheet, for people."""

from collections.abc import Iterable, Mapping, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from spades_cli.output.errors import printable
from spades_rules import Game, HandResult


def print_scoresheet(game: Game, document: Mapping[str, object]) -> None:
    """A downloaded record's other keys say who played, and why the game was cut short."""
    rules, names = game.rules, _names(document.get("names"), game.rules.players)
    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    for heading in ("Hand", "Side"):
        table.add_column(heading)
    for heading in ("Bid", "Tricks", "Points", "Score", "Bags"):
        table.add_column(heading, justify="right")
    for number, hand in enumerate(game.results, 1):
        for side, seats in enumerate(rules.sides):
            label = Text(_joined(names, seats, " & "))
            table.add_row("" if side else str(number), label, *_columns(hand, side, seats))
        table.add_section()

    console = Console(highlight=False, markup=False, emoji=False)
    console.print(f"{rules.game.title()}, {rules.mode}, to {rules.target}", style="bold")
    if rules.house_rules:
        console.print("House rules:", ", ".join(f"{k}={v}" for k, v in rules.house_rules.items()))
    console.print(table if game.results else "No hand is finished.")
    if forfeited := _forfeited_seats(document.get("forfeits"), rules.players):
        console.print(f"Forfeited by {_joined(names, forfeited, ' & ')}.")
    is_void = document.get("void") is True
    console.print("The game was voided here." if is_void else _standing(game, names), end="\n\n")


def _names(written: object, players: int) -> Sequence[str]:
    if isinstance(written, list) and len(written) == players:
        return [printable(str(name)) for name in written]
    return [f"Seat {seat}" for seat in range(players)]


def _forfeited_seats(written: object, players: int) -> list[int]:
    return [seat for seat in range(players) if isinstance(written, list) and seat in written]


def _joined(by_seat: Sequence[object], seats: Iterable[int], between: str) -> str:
    return between.join(str(by_seat[seat]) for seat in seats)


def _columns(hand: HandResult, side: int, seats: Sequence[int]) -> list[str]:
    return [
        _joined(hand.bids, seats, " + ") if any(hand.bids) else "-",
        _joined(hand.tricks, seats, " + "),
        f"{hand.sides[side].points:+}",
        str(hand.standing.scores[side]),
        str(hand.standing.bags[side]),
    ]


def _standing(game: Game, names: Sequence[str]) -> str:
    if game.winners is not None:
        return f"Won on score by {_joined(names, game.winners, ' & ')}."
    if game.to_act is not None:
        return f"{names[game.to_act]} is to act in hand {len(game.hands)}: {' '.join(game.legal)}"
    return "The game is unfinished: the next hand is yet to be dealt."
