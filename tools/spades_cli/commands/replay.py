"""`spades replay`."""

import json

import typer

from spades_cli.options import Json
from spades_cli.record_files import RecordFile, describe_error, documents_in, location_of
from spades_rules import BadRecord, Game, ReplayError, RulesError, read_record
from spades_rules import replay as replay_record


def replay(file: RecordFile, as_json: Json = False) -> None:
    """Replay game records and print their scoresheets. Exits 1 if any is faulty."""
    from spades_cli.output.scoresheet import print_scoresheet

    faulty = False
    for document in documents_in(file):
        try:
            if isinstance(document, BadRecord):
                raise document
            game = replay_record(read_record(document))
        except RulesError as error:
            faulty = True
            typer.echo(
                json.dumps(_error_json(error)) if as_json else describe_error(error),
                err=not as_json,
            )
        else:
            if as_json:
                typer.echo(json.dumps(_result_json(game)))
            else:
                print_scoresheet(game, document if isinstance(document, dict) else {})
    if faulty:
        raise typer.Exit(1)


def _result_json(game: Game) -> dict[str, object]:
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


def _error_json(error: RulesError) -> dict[str, object]:
    code = error.cause.code if isinstance(error, ReplayError) else error.code
    return {"error": {"code": code, **location_of(error), "message": str(error)}}
