"""Taking a place in a queue, alone or with a friend, and giving it up."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement
from sqlmodel import col, select

from spades_ai import Level
from spades_api.players import Player
from spades_api.setup import Setup
from spades_api.start_obstacles import Obstacle
from spades_api.tickets import Party, Ticket
from spades_economy import Terms
from spades_matchmaker.grouping import pools_of
from spades_matchmaker.models import StoredTicket
from spades_matchmaker.ticket_status import CANCELLED, party_of, send_ticket_closed, statuses_in
from spades_proto.stubs import QuickSeats, Wallet
from spades_proto.v2.quick_seats_pb2 import (
    GetEligibilityRequest,
    GetEligibilityResponse,
    PlayerEligibility,
)
from spades_proto.v2.wallet_pb2 import CheckFundsRequest, QuoteQueuesRequest, QuoteQueuesResponse
from spades_rules import GameKind, Rules
from spades_runtime.batching import Batcher
from spades_runtime.bus.interface import Bus
from spades_runtime.clock import Clock, describe_wait
from spades_runtime.db.database import Database, Session
from spades_runtime.errors import Conflict, Forbidden, Invalid, NotFound, OverLimit, Unavailable
from spades_runtime.ids import new_code, new_id, read_code
from spades_runtime.rpc.refusals import raise_if_refused
from spades_runtime.serialization import Unreadable, from_json, from_json_strictly, to_json
from spades_runtime.tasks import Tasks

_TICKETS_NEARBY = 12


class Requester(NamedTuple):
    player: Player
    session_id: str
    address: str


class Tickets:
    def __init__(
        self,
        database: Database,
        bus: Bus,
        clock: Clock,
        tasks: Tasks,
        wallet: Wallet,
        lobby: QuickSeats,
        fill_ms: int,
    ) -> None:
        self._database, self._wallet, self._lobby = database, wallet, lobby
        self._bus, self._clock, self._fill_ms = bus, clock, fill_ms
        self._quotes = Batcher(tasks, self._quote)
        self._lookups = Batcher(tasks, self._read_eligibility)
        self._writes = Batcher(tasks, self._store)
        self._reads = Batcher(tasks, self._read)
        self.arrival = asyncio.Event()

    async def create(self, requester: Requester, queue: str, *, with_friend: bool) -> Ticket:
        player = requester.player
        quote = await self._quotes.submit(QuoteQueuesRequest.Item(player_id=player.id, queue=queue))
        raise_if_refused(quote.refusal)
        seat = quote.quick_seat
        setup = Setup(
            rules=from_json_strictly(seat.rules_json, Rules),
            terms=from_json_strictly(seat.terms_json, Terms),
            turn_seconds=seat.turn_seconds,
            private=False,
            bot_level=Level.EXPERT,
            rated=True,
        )
        if with_friend and setup.rules.game is not GameKind.PAIRS:
            raise Invalid("no_partners", "Friends can queue together for Pairs only.")
        eligibility = await self._check_may_queue(player.id)
        ticket = self._ticket(requester, eligibility, seat.queue, to_json(setup))
        if with_friend:
            ticket.party, ticket.party_seat = new_code(), 0
        if status := await self._writes.submit(ticket):
            return status
        async with self._database.statements() as session:
            return await self._status(session, await _existing_ticket(session, ticket))

    async def join(self, requester: Requester, code: str) -> Ticket:
        player = requester.player
        party = await self.party(code)
        entry = party.setup.terms.entry
        await self._wallet.CheckFunds(CheckFundsRequest(player_id=player.id, entry=entry))
        eligibility = await self._check_may_queue(player.id)
        opener_id = party.players[0].id
        opener = (await self._lookups.submit(opener_id)).players[opener_id]
        if player.id in opener.blocked_ids or opener_id in eligibility.blocked_ids:
            raise Forbidden(Obstacle.BLOCKED, "You can't be this player's partner.")
        async with self._database.transaction() as session:
            members = await _members(session, code)
            if ticket := next((each for each in members if each.player_id == player.id), None):
                return await self._status(session, ticket)
            friend = members[0]
            ticket = self._ticket(requester, eligibility, friend.queue, friend.setup_json)
            ticket.party, ticket.party_seat = friend.party, 1 - (friend.party_seat or 0)
            if not await session.insert_if_new(ticket):
                if await session.get(StoredTicket, player.id):
                    raise _already_queued()
                raise Conflict("party_full", "Someone else has taken that place.")
            friend.queued_ms = ticket.queued_ms
            return await self._status(session, ticket)

    async def party(self, code: str) -> Party:
        async with self._database.transaction() as session:
            return party_of(await _members(session, code))

    async def held_by(self, player_id: str) -> Ticket | None:
        return await self._reads.submit(player_id)

    async def holder_with(self, session_id: str) -> str:
        holder = select(StoredTicket.player_id).where(StoredTicket.session_id == session_id)
        async with self._database.statements() as session:
            if player_id := (await session.exec(holder)).first():
                return player_id
        raise Unavailable.of("lobby")

    async def cancel(self, player_id: str, *, seated: bool) -> None:
        async with self._database.transaction() as session:
            ticket = await session.get(StoredTicket, player_id, with_for_update=True)
            if ticket and not ticket.game_id:
                await session.delete(ticket)
            elif ticket:
                ticket.cancelled_ms = self._clock.epoch_ms()
        if ticket and not ticket.game_id:
            reason = CANCELLED
            if seated:
                reason = (Obstacle.SEATED, "You sat down at a table, and left the queue.")
            await send_ticket_closed(self._bus, ticket, *reason)
        elif not seated and (ticket or await self._is_playing(player_id)):
            raise Conflict("too_late", "Too late to cancel: your game is starting.")

    def _ticket(
        self, requester: Requester, eligibility: PlayerEligibility, queue: str, setup_json: str
    ) -> StoredTicket:
        return StoredTicket(
            player_id=requester.player.id,
            id=new_id(),
            player_json=to_json(requester.player),
            queue=queue,
            setup_json=setup_json,
            queued_ms=self._clock.epoch_ms(),
            session_id=requester.session_id or None,
            address=requester.address or None,
            left_partner_ids=" ".join(eligibility.left_partner_ids) or None,
            blocked_ids=" ".join(eligibility.blocked_ids) or None,
            rating=eligibility.ratings.get(from_json(setup_json, Setup).rules.game),
            unproven=eligibility.unproven,
            avoids_unproven=eligibility.avoids_unproven,
        )

    async def _store(self, tickets: list[StoredTicket]) -> list[Ticket | None]:
        """None for a ticket whose player holds one already."""
        # In id order, so that two instances that store the same players can't deadlock.
        firsts = {it.player_id: it for it in sorted(tickets, key=lambda it: it.player_id)}
        async with self._database.statements() as session:
            stored = await session.insert_the_new(list(firsts.values()))
            statuses = await self._statuses(session, [firsts[player_id] for player_id in stored])
        self.arrival.set()
        return [
            statuses.get(it.player_id) if firsts[it.player_id] is it else None for it in tickets
        ]

    async def _read(self, player_ids: list[str]) -> list[Ticket | None]:
        theirs = select(StoredTicket).where(col(StoredTicket.player_id).in_(player_ids))
        async with self._database.statements() as session:
            statuses = await self._statuses(session, (await session.exec(theirs)).all())
        return [statuses.get(player_id) for player_id in player_ids]

    async def _status(self, session: Session, ticket: StoredTicket) -> Ticket:
        if status := (await self._statuses(session, [ticket])).get(ticket.player_id):
            return status
        raise Unreadable(Ticket)

    async def _statuses(
        self, session: Session, tickets: Sequence[StoredTicket]
    ) -> dict[str, Ticket]:
        """Judged from the tickets' parties and a few of their neighbours in the queue."""
        statuses: dict[str, Ticket] = {}
        for pool in pools_of(tickets):
            near = _waiting_in(pool[0])
            if parties := [ticket.party for ticket in pool if ticket.party]:
                near = col(StoredTicket.party).in_(parties)
            others = await session.exec(
                select(StoredTicket).where(near).limit(len(pool) + _TICKETS_NEARBY)
            )
            nearby = {ticket.id: ticket for ticket in (*others, *pool)}
            statuses |= statuses_in(list(nearby.values()), self._fill_ms, self._clock.epoch_ms())
        return statuses

    async def _check_may_queue(self, player_id: str) -> PlayerEligibility:
        found = await self._lookups.submit(player_id)
        if found.maintenance:
            raise Unavailable(Obstacle.MAINTENANCE, found.maintenance)
        if (eligibility := found.players[player_id]).seated:
            raise Conflict(Obstacle.SEATED, Obstacle.SEATED.message)
        if eligibility.queue_in_ms:
            raise OverLimit(
                "too_many_forfeits",
                "You have left more than one game early today, so your next quick seat is "
                f"{describe_wait(eligibility.queue_in_ms)}. You can practise or join a table now.",
            )
        return eligibility

    async def _is_playing(self, player_id: str) -> bool:
        return (await self._lookups.submit(player_id)).players[player_id].playing

    async def _quote(
        self, items: list[QuoteQueuesRequest.Item]
    ) -> Sequence[QuoteQueuesResponse.Result]:
        return (await self._wallet.QuoteQueues(QuoteQueuesRequest(items=items))).results

    async def _read_eligibility(self, player_ids: list[str]) -> list[GetEligibilityResponse]:
        request = GetEligibilityRequest(player_ids=player_ids)
        return [await self._lobby.GetEligibility(request)] * len(player_ids)


def _waiting_in(ticket: StoredTicket) -> ColumnElement[bool]:
    same_pool = (col(StoredTicket.queue) == ticket.queue) & (
        col(StoredTicket.setup_json) == ticket.setup_json
    )
    return same_pool & col(StoredTicket.game_id).is_(None)


async def _members(session: Session, code: str) -> Sequence[StoredTicket]:
    query = select(StoredTicket).where(StoredTicket.party == read_code(code))
    in_order = query.order_by(col(StoredTicket.party_seat)).with_for_update()
    if members := (await session.exec(in_order)).all():
        return members
    raise NotFound("no_such_party", "That invite has ended. Ask your friend for a new one.")


async def _existing_ticket(session: Session, wanted: StoredTicket) -> StoredTicket:
    """The ticket that a double click has made already."""
    held = await session.get(StoredTicket, wanted.player_id)
    if not held or held.game_id:
        raise Conflict("too_late", "Your game is starting.")
    if (held.queue, bool(held.party)) != (wanted.queue, bool(wanted.party)):
        raise _already_queued()
    return held


def _already_queued() -> Conflict:
    return Conflict("already_queued", "You are in another queue. Cancel that first.")
