"""`spades replay`."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from spades_cli.complaints import printable
from spades_cli.options import Json
from spades_rules import BadRecord, Game, ReplayError, RulesError, read_record, split_documents
from spades_rules import replay as replay_record
from spades_runtime.errors import CannotStart
from spades_runtime.text_files import decode_text

RecordFile = Annotated[
    Path, typer.Argument(help="One record, or one a line; - for standard input.")
]


def replay(file: RecordFile, as_json: Json = False) -> None:
    """Replay game records and print their scoresheets. Exits 1 if any is faulty."""
    from spades_cli.scoresheet import print_scoresheet

    faulty = False
    for document in documents_in(file):
        try:
            if isinstance(document, BadRecord):
                raise document
            game = replay_record(read_record(document))
        except RulesError as error:
            faulty = True
            typer.echo(
                json.dumps(_fault(error)) if as_json else complaint_about(error), err=not as_json
            )
        else:
            if as_json:
                typer.echo(json.dumps(_result(game)))
            else:
                print_scoresheet(
                    game, document.get("names") if isinstance(document, dict) else None
                )
    if faulty:
        raise typer.Exit(1)


def documents_in(file: Path) -> Iterator[object]:
    try:
        text = decode_text(sys.stdin.buffer.read() if str(file) == "-" else file.read_bytes())
    except OSError as error:
        raise CannotStart(f"Can't read {file}: {error.strerror}.") from None
    yield from split_documents(text) if text.strip() else [BadRecord("The file is empty.")]


def _result(game: Game) -> dict[str, object]:
    hands = [
        {
            "bids": hand.bids,
            "tricks": hand.tricks,
            "points": [side.points for side in hand.sides],
            "scores": hand.standing.scores,
            "bags": hand.standing.bags,
        }
        for hand in game.results
    ]
    return {"hands": hands, "winners": game.winners, "to_act": game.to_act, "legal": game.legal}


def _place(error: RulesError) -> dict[str, int]:
    if not isinstance(error, ReplayError):
        return {}
    return {"hand": error.hand} | ({"action": error.action} if error.action else {})


def _fault(error: RulesError) -> dict[str, object]:
    code = error.cause.code if isinstance(error, ReplayError) else error.code
    return {"error": {"code": code, **_place(error), "message": str(error)}}


def complaint_about(error: RulesError) -> str:
    place = ", ".join(f"{name} {number}" for name, number in _place(error).items())
    return printable(f"{place.capitalize()}: {error}" if place else str(error))
