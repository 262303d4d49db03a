"""Who sits with whom. No I/O."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from spades_matchmaker.models import StoredTicket

Seating = list[StoredTicket | None]
"""By seat; an empty seat goes to a bot."""


def units_of(tickets: Iterable[StoredTicket]) -> list[list[StoredTicket]]:
    """Single players and whole parties, the longest wait first. Half a party is left out."""
    units = defaultdict(list)
    for ticket in sorted(tickets, key=lambda ticket: ticket.queued_ms):
        units[ticket.party or ticket.id].append(ticket)
    return [unit for unit in units.values() if not unit[0].party or len(unit) == 2]


def seat_units(units: Sequence[list[StoredTicket]], seats: int) -> list[Seating]:
    """Each unit takes the first table that has room."""
    tables: list[list[list[StoredTicket]]] = []
    for unit in units:
        has_room = (table for table in tables if sum(map(len, table)) + len(unit) <= seats)
        if (table := next(has_room, None)) is None:
            tables.append(table := [])
        table.append(unit)
    return [_seated(table, seats) for table in tables]


def _seated(units: list[list[StoredTicket]], seats: int) -> Seating:
    # Parties first, and across the table, so that friends are partners. Two strangers among bots
    # are partners too, since a human partner is what people miss most.
    order = (0, 2, 1, 3) if seats == 4 else range(seats)
    tickets = [ticket for unit in sorted(units, key=len, reverse=True) for ticket in unit]
    by_seat = dict(zip(order, tickets, strict=False))
    return [by_seat.get(seat) for seat in range(seats)]


def lines_of(tickets: Iterable[StoredTicket]) -> list[list[StoredTicket]]:
    """The tickets that could share a table: of one queue, and quoted the same terms."""
    lines = defaultdict(list)
    for ticket in tickets:
        lines[ticket.queue, ticket.setup_json].append(ticket)
    return list(lines.values())
