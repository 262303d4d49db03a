"""Who sits with whom. No I/O."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from spades_api.ratings import FIRST_RATING
from spades_matchmaker.models import StoredTicket
from spades_runtime.serialization import each_readable

_UNPROVEN = "unproven"
FIRST_GAP, GAP_A_SECOND, ANY_GAP_AFTER_MS = 100, 80, 5000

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
    with_room: list[_Table] = []
    for unit in units:
        arrival = _Table.of(unit)
        if table := next((each for each in with_room if each.can_take(arrival, seats)), None):
            table.take(arrival)
        else:
            tables.append(arrival)
            with_room.append(arrival)
        with_room = [each for each in with_room if each.taken < seats]
    return [_seated(table.units, seats) for table in tables]


def ready_tables(
    units: Sequence[list[StoredTicket]], seats: int, now_ms: int, fill_ms: int
) -> list[Seating]:
    """The tables that should start now. One that has empty seats is due its bots.

    Each unit in turn is offered those nearest to it in rating. They sit if the gap between the
    table's best and worst is within what that unit's wait allows.
    """
    free = {unit[0].id: (_Table.of(unit), fmean(map(_rating, unit))) for unit in units}
    tables = []
    for unit in units:
        if unit[0].id in free:
            _, rating = free[unit[0].id]
            table = _nearest_to(unit, rating, free.values(), seats)
            ratings = [_rating(ticket) for each in table.units for ticket in each]
            allowed = _allowed_gap(now_ms - unit[0].queued_ms, fill_ms)
            if table.taken == seats and max(ratings) - min(ratings) <= allowed:
                tables.append(_seated(table.units, seats))
                for seated in table.units:
                    del free[seated[0].id]
    if tables:  # Whoever is left may yet find a table in the rest of the queue.
        return tables
    rest = [
        (it, now_ms - min(each.queued_ms for each in it if each)) for it in seat_units(units, seats)
    ]
    if full := [(it, waited_ms) for it, waited_ms in rest if None not in it]:
        return [it for it, waited_ms in full if _allowed_gap(waited_ms, fill_ms) == math.inf]
    return [it for it, waited_ms in rest if waited_ms >= fill_ms]


def _allowed_gap(waited_ms: int, fill_ms: int) -> float:
    if waited_ms >= min(fill_ms, ANY_GAP_AFTER_MS):
        return math.inf
    return FIRST_GAP + GAP_A_SECOND * max(0, waited_ms) / 1000


def _nearest_to(
    unit: list[StoredTicket], rating: float, others: Iterable[tuple[_Table, float]], seats: int
) -> _Table:
    """`others` has each free unit, alone at a table, with its rating."""
    table = _Table.of(unit)
    for other, _ in sorted(others, key=lambda it: abs(it[1] - rating)):
        if other.units[0] is not unit and table.can_take(other, seats):
            table.take(other)
            if table.taken == seats:
                break
    return table


def _rating(ticket: StoredTicket | None) -> int:
    """A bot is rated as a newcomer is."""
    return FIRST_RATING if ticket is None or ticket.rating is None else ticket.rating


def _seated(units: list[list[StoredTicket]], seats: int) -> Seating:
    # Parties first, and across the table, so that friends are partners. Two strangers among bots
    # are partners too, since a human partner is what people miss most.
    order = (0, 2, 1, 3) if seats == 4 else range(seats)
    units = sorted(units, key=lambda unit: (-len(unit), unit[0].queued_ms))
    tickets: Seating = [ticket for unit in units for ticket in unit]
    if seats == 4 and len(units) == len(tickets) > 2:
        tickets = _in_even_teams([*tickets, None][:seats])
    by_seat = dict(zip(order, tickets, strict=False))
    return [by_seat.get(seat) for seat in range(seats)]


def _in_even_teams(four: Seating) -> Seating:
    """The first two against the last two."""
    a, b, c, d = four
    return min(
        [[a, b, c, d], [a, c, b, d], [a, d, b, c]],
        key=lambda it: abs(sum(map(_rating, it[:2])) - sum(map(_rating, it[2:]))),
    )


def pools_of(tickets: Iterable[StoredTicket]) -> list[list[StoredTicket]]:
    """The tickets that could share a table: of one queue, and quoted the same terms."""
    pools = defaultdict(list)
    for ticket in tickets:
        pools[ticket.queue, ticket.setup_json].append(ticket)
    # A later release's tickets are left to a matchmaker that can read them.
    return [pool for pool, _ in each_readable(lambda it: (it, it[0].setup), pools.values())]
