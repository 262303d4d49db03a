"""Prints what an audit found."""

from typing import TYPE_CHECKING

import typer

if TYPE_CHECKING:
    from spades_admin.audit import Report


def print_audit_report(report: "Report") -> None:
    typer.echo(
        f"Checked {report.transfers:,} transfers, {report.accounts:,} accounts "
        f"and {report.open_escrows:,} open escrows."
    )
    typer.echo("\n".join(report.faults) or "The books are in order.")
