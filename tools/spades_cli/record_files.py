"""Reads files of game records, and describes the errors in them."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from spades_cli.output.errors import printable
from spades_rules import BadRecord, ReplayError, RulesError, split_documents
from spades_runtime.errors import CannotStart
from spades_runtime.text_decoding import decode_text

RecordFile = Annotated[
    Path, typer.Argument(help="One record, or one a line; - for standard input.")
]


def documents_in(file: Path) -> Iterator[object]:
    try:
        text = decode_text(sys.stdin.buffer.read() if str(file) == "-" else file.read_bytes())
    except OSError as error:
        raise CannotStart(f"Can't read {file}: {error.strerror}.") from None
    yield from split_documents(text) if text.strip() else [BadRecord("The file is empty.")]


def location_of(error: RulesError) -> dict[str, int]:
    if not isinstance(error, ReplayError):
        return {}
    return {"hand": error.hand} | ({"action": error.action} if error.action else {})


def describe_error(error: RulesError) -> str:
    place = ", ".join(f"{name} {number}" for name, number in location_of(error).items())
    return printable(f"{place.capitalize()}: {error}" if place else str(error))
