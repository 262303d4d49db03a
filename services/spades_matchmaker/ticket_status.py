"""What a waiting player is told of their ticket."""

from collections.abc import Sequence

from spades_api.server_frames import TicketClosed, encode
from spades_api.start_obstacles import Obstacle
from spades_api.tickets import Party, Ticket
from spades_matchmaker.grouping import seat_units, units_of
from spades_matchmaker.models import StoredTicket
from spades_proto.v2.bus_pb2 import PlayerMessage
from spades_runtime.bus.interface import Bus
from spades_runtime.bus.player_messaging import send_to_player

CANCELLED: tuple[str, str] = Obstacle.CANCELLED, Obstacle.CANCELLED.message


def party_of(members: Sequence[StoredTicket]) -> Party:
    first = members[0]
    assert first.party
    players = tuple(member.player for member in members)
    return Party(first.party, first.queue, first.setup, players, f"/p/{first.party}")


def statuses_in(pool: Sequence[StoredTicket], fill_ms: int, now_ms: int) -> dict[str, Ticket]:
    """By player, how the table of each ticket in one queue is filling."""
    setup = pool[0].setup
    here = [ticket for ticket in pool if ticket.absent_since_ms is None]
    tables: dict[str, tuple[int, int | None]] = {}
    for seating in seat_units(units_of(here), setup.rules.players):
        taken = [ticket for ticket in seating if ticket]
        bots_in_ms = max(0, min(ticket.queued_ms for ticket in taken) + fill_ms - now_ms)
        tables |= {ticket.id: (len(taken), bots_in_ms) for ticket in taken}

    def status(ticket: StoredTicket) -> Ticket:
        members = [other for other in pool if other.party == ticket.party] if ticket.party else []
        alone = (len(members), None) if members else (1, fill_ms)
        seats_taken, bots_in_ms = tables.get(ticket.id, alone)
        party = party_of(members) if members else None
        return Ticket(ticket.id, ticket.queue, setup, seats_taken, bots_in_ms, party)

    return {ticket.player_id: status(ticket) for ticket in pool}


async def send_ticket_closed(bus: Bus, ticket: StoredTicket, code: str, message: str) -> None:
    frame = encode(TicketClosed(ticket.id, code, message))
    await send_to_player(bus, ticket.player_id, PlayerMessage(frame=frame))
