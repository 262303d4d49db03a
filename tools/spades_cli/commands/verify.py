"""`spades verify`."""

from typing import Annotated

import msgspec
import typer

from spades_cli.output.errors import printable
from spades_cli.record_files import RecordFile, describe_error, documents_in
from spades_rules import BadProof, BadRecord, Proof, RulesError, read_record, replay
from spades_rules import verify as verify_deals


def _digits(text: str) -> str:
    if not text.strip():  # As from a shell variable that was never set.
        raise typer.BadParameter("It is empty.")
    return text.strip().lower()


Commitment = Annotated[
    str | None,
    typer.Option(
        parser=_digits, metavar="HEX", help="The hash that your client saw before the deal."
    ),
]
Contribution = Annotated[
    str | None,
    typer.Option(parser=_digits, metavar="HEX", help="The randomness that your client sent."),
]


def verify(
    file: RecordFile, commitment: Commitment = None, contribution: Contribution = None
) -> None:
    """Check that records' cards came from their seeds. Exits 1 if any did not."""
    failed = False
    for document in documents_in(file):
        try:
            typer.echo(_check(document, commitment, contribution))
        except RulesError as error:
            failed = True
            typer.echo(f"Not verified. {describe_error(error)}", err=True)
    if failed:
        raise typer.Exit(1)


def _check(document: object, commitment: str | None, contribution: str | None) -> str:
    if isinstance(document, BadRecord):
        raise document
    record, proof = read_record(document), _proof_in(document)
    verify_deals(record, proof)
    if not record.hands:
        raise BadProof("The record has no hands to check.")
    stop = "" if replay(record).is_over else " The record stops before the game's end."
    if commitment and commitment != proof.commitment:
        raise BadProof("The record's commitment is not the one that you saw.")
    if contribution and contribution not in proof.contributions:
        raise BadProof("Your contribution is not among those that the shuffles used.")
    yours = " That is the hash that you saw." if commitment else ""
    yours += " Your randomness went into the shuffles." if contribution else ""
    hands, seats = len(record.hands), sum(map(bool, proof.contributions))
    return printable(
        f"Verified: the first dealer and {hands} {'deck' if hands == 1 else 'decks'} follow from "
        f"the seed, with randomness from {seats} of {record.rules.players} seats. "
        f"The seed's hash is {proof.commitment}.{yours}{stop}"
    )


def _proof_in(document: object) -> Proof:
    written = document.get("proof") if isinstance(document, dict) else None
    if written is None:
        raise BadProof("This record has no proof. Download it again from the game's page.")
    try:
        proof = msgspec.convert(written, Proof)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadProof(f"The proof can't be read: {error}.") from error
    commitment, seed, *contributions = (
        text.strip().lower() for text in (proof.commitment, proof.seed, *proof.contributions)
    )
    return Proof(commitment, tuple(contributions), seed)
