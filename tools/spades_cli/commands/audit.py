"""`spades audit`."""

import typer

from spades_cli.admin_connection import call_services
from spades_cli.options import DEFAULT_DATA, Data, Json
from spades_cli.output.audit_report import print_audit_report


def audit(data: Data = DEFAULT_DATA, as_json: Json = False) -> None:
    """Check the books of a running platform. Exits 1 if anything is off."""
    from spades_admin.audit import audit as run_audit
    from spades_runtime.serialization import to_json

    report = call_services(data, run_audit)
    if as_json:
        typer.echo(to_json(report))
    else:
        print_audit_report(report)
    if report.faults:
        raise typer.Exit(1)
