"""Who sits with whom. No I/O."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from spades_matchmaker.models import StoredTicket
from spades_runtime.serialization import each_readable

_UNPROVEN = "unproven"

Seating = list[StoredTicket | None]
"""By seat; an empty seat goes to a bot."""


@dataclass(slots=True)
class _Table:
    """A table as it fills. Its `traits` are its players' ids and addresses, and `_UNPROVEN`."""

    units: list[list[StoredTicket]]
    taken: int
    traits: set[str]
    barred_traits: set[str]

    @classmethod
    def of(cls, unit: list[StoredTicket]) -> "_Table":
        addresses = {ticket.address for ticket in unit if ticket.address}
        left = {each for ticket in unit for each in (ticket.left_partner_ids or "").split()}
        traits = {it.player_id for it in unit} | {_UNPROVEN for it in unit if it.unproven}
        blocked = {each for ticket in unit for each in (ticket.blocked_ids or "").split()}
        barred = left | blocked | {_UNPROVEN for it in unit if it.avoids_unproven}
        return cls([unit], len(unit), addresses | traits, addresses | barred)

    def can_take(self, other: "_Table", seats: int) -> bool:
        return (
            self.taken + other.taken <= seats
            and self.barred_traits.isdisjoint(other.traits)
            and other.barred_traits.isdisjoint(self.traits)
        )

    def take(self, other: "_Table") -> None:
        self.units += other.units
        self.taken += other.taken
        self.traits |= other.traits
        self.barred_traits |= other.barred_traits


def units_of(tickets: Iterable[StoredTicket]) -> list[list[StoredTicket]]:
    """Single players and whole parties, the longest wait first. Half a party is left out."""
    units = defaultdict(list)
    for ticket in sorted(tickets, key=lambda ticket: ticket.queued_ms):
        units[ticket.party or ticket.id].append(ticket)
    return [unit for unit in units.values() if not unit[0].party or len(unit) == 2]


def seat_units(units: Sequence[list[StoredTicket]], seats: int) -> list[Seating]:
    """Each unit takes the first table that has room, and nobody from whom it is kept apart."""
    tables: list[_Table] = []
    for unit in units:
        arrival = _Table.of(unit)
        if table := next((each for each in tables if each.can_take(arrival, seats)), None):
            table.take(arrival)
        else:
            tables.append(arrival)
    return [_seated(table.units, seats) for table in tables]


def _seated(units: list[list[StoredTicket]], seats: int) -> Seating:
    # Parties first, and across the table, so that friends are partners. Two strangers among bots
    # are partners too, since a human partner is what people miss most.
    order = (0, 2, 1, 3) if seats == 4 else range(seats)
    tickets = [ticket for unit in sorted(units, key=len, reverse=True) for ticket in unit]
    by_seat = dict(zip(order, tickets, strict=False))
    return [by_seat.get(seat) for seat in range(seats)]


def pools_of(tickets: Iterable[StoredTicket]) -> list[list[StoredTicket]]:
    """The tickets that could share a table: of one queue, and quoted the same terms."""
    pools = defaultdict(list)
    for ticket in tickets:
        pools[ticket.queue, ticket.setup_json].append(ticket)
    # A later release's tickets are left to a matchmaker that can read them.
    return [pool for pool, _ in each_readable(lambda it: (it, it[0].setup), pools.values())]
