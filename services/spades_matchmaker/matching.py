"""Claims groups of tickets, gives each a game's id, and has the lobby start it."""

import contextlib
import functools
from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import ColumnElement
from sqlmodel import col, delete, func, select, update

from spades_api.start_obstacles import Obstacle
from spades_matchmaker.grouping import Seating, pools_of, ready_tables, units_of
from spades_matchmaker.metrics import MatchmakerMetrics
from spades_matchmaker.models import StoredTicket
from spades_matchmaker.ticket_status import CANCELLED, send_ticket_closed
from spades_proto.stubs import QuickSeats
from spades_proto.v2.player_pb2 import Player
from spades_proto.v2.quick_seats_pb2 import StartQuickGamesRequest
from spades_runtime.bus.interface import Bus
from spades_runtime.clock import Clock
from spades_runtime.db.database import Database, Session
from spades_runtime.errors import Unavailable
from spades_runtime.ids import new_id
from spades_runtime.logs import log
from spades_runtime.rpc.client import Peer
from spades_runtime.rpc.messages import to_message
from spades_runtime.tracing.roots import trace_start
from spades_runtime.tracing.spans import Span, batch_span
from spades_runtime.tracing.tracer import Attributes, current_tracer

_TICKETS_AT_ONCE = 128
_TAKE_OVER_AFTER_MS = 3000
_RETRY_MS = 1000
_GIVE_UP_MS = 30_000
_QUEUES = select(StoredTicket.queue).distinct()


class Matcher:
    def __init__(
        self,
        database: Database,
        bus: Bus,
        clock: Clock,
        lobby: Peer,
        metrics: MatchmakerMetrics,
        fill_ms: int,
    ) -> None:
        self._database, self._lobby, self._metrics = database, QuickSeats(lobby.channel), metrics
        self._is_lobby_up = lobby.is_healthy
        self._bus, self._clock, self._fill_ms = bus, clock, fill_ms

    async def match(self) -> None:
        while groups := await self.claim():
            await self.start(groups)

    async def claim(self) -> list[Sequence[StoredTicket]]:
        """Matched groups: new ones, and those that another instance matched and left."""
        now_ms = self._clock.epoch_ms()
        async with self._database.statements() as session:
            queues = (await session.exec(_QUEUES)).all()
            abandoned = await _take_over(session, now_ms) if queues else []
        # A matched ticket can't be cancelled until the lobby answers.
        if not (queues and await self._is_lobby_up()):
            return abandoned
        return abandoned + [
            group for queue in queues for group in await self._match_queue(queue, now_ms)
        ]

    async def start(self, groups: Sequence[Sequence[StoredTicket]]) -> None:
        """A game that gets no answer may have started. Only asking again, by its id, will tell."""
        with contextlib.ExitStack() as stack:
            if tracer := current_tracer():
                # All are begun before any is entered, or each would be beneath the last.
                for span in (spans := [self._trace(group) for group in groups]):
                    stack.enter_context(span)
                stack.enter_context(batch_span(tracer, spans))
            await self._ask_lobby(groups)

    def _trace(self, group: Sequence[StoredTicket]) -> Span:
        waited_ms = self._clock.epoch_ms() - min(ticket.queued_ms for ticket in group)
        attributes: Attributes = {"spades.queue": group[0].queue, "spades.waited_ms": waited_ms}
        return trace_start("quick seat", group[0].game_id or "", attributes)

    async def _ask_lobby(self, groups: Sequence[Sequence[StoredTicket]]) -> None:
        request = StartQuickGamesRequest(items=map(_start_item, groups))
        try:
            results = (await self._lobby.StartQuickGames(request)).results
        except Unavailable as error:
            log.warning("start_unanswered", games=len(groups), reason=error.message)
            return
        outcomes = list(zip(groups, results, strict=True))
        await self._finish([group for group, result in outcomes if result.started])
        for group, result in outcomes:
            if result.refusal.code:
                log.warning("start_unanswered", games=1, reason=result.refusal.message)
            elif not result.started:
                await self._requeue(group, dict(result.obstacles))

    async def _match_queue(self, queue: str, now_ms: int) -> list[Sequence[StoredTicket]]:
        waiting = (
            select(StoredTicket)
            .where(StoredTicket.queue == queue, col(StoredTicket.game_id).is_(None))
            .where(is_ready_to_sit())
            .order_by(col(StoredTicket.queued_ms), col(StoredTicket.party))
            .limit(_TICKETS_AT_ONCE)
        )
        async with self._database.transaction() as session:
            free = waiting.where(StoredTicket.not_before_ms <= now_ms)
            locked = (await session.exec(free.with_for_update(skip_locked=True))).all()
            # Bots only when the whole head of the queue makes no table, not just the part that we
            # could lock. A long queue may make none, if its players must be kept apart.
            head = waiting.with_only_columns(col(StoredTicket.id))
            is_all = len((await (await session.connection()).execute(head)).all()) == len(locked)
            tables = [
                seating
                for pool in pools_of(locked)
                for seating in ready_tables(
                    units_of(pool), pool[0].setup.rules.players, now_ms, self._fill_ms
                )
            ]
            may_fill = is_all and all(None in seating for seating in tables)
            return [_matched(it, now_ms) for it in tables if may_fill or None not in it]

    async def _finish(self, groups: Sequence[Sequence[StoredTicket]]) -> None:
        matched = col(StoredTicket.game_id).in_([group[0].game_id for group in groups])
        using_up = delete(StoredTicket).where(matched).returning(col(StoredTicket.game_id))
        async with self._database.statements() as session:
            used_up = set(await (await session.connection()).scalars(using_up))
        for group in (it for it in groups if it[0].game_id in used_up):
            self._metrics.seats.labels("human").inc(len(group))
            self._metrics.seats.labels("bot").inc(group[0].setup.rules.players - len(group))
            for ticket in group:
                waited_ms = self._clock.epoch_ms() - ticket.queued_ms
                self._metrics.wait_seconds.observe(waited_ms / 1000)

    async def _requeue(self, group: Sequence[StoredTicket], obstacles: dict[str, str]) -> None:
        """Those who stood in the way are told so; the others keep their place."""
        now_ms, closed = self._clock.epoch_ms(), []
        matched = select(StoredTicket).where(StoredTicket.game_id == group[0].game_id)
        async with self._database.transaction() as session:
            for ticket in await session.exec(matched.with_for_update()):
                ticket.game_id = ticket.seat = None
                ticket.not_before_ms = 0 if obstacles else now_ms + _RETRY_MS
                code = obstacles.get(ticket.player_id)
                if ticket.cancelled_ms:
                    closed.append((ticket, *CANCELLED))
                elif code == Obstacle.NOT_CONNECTED:
                    ticket.absent_since_ms = now_ms
                elif code:
                    closed.append((ticket, code, Obstacle(code).message))
                elif not obstacles and now_ms - ticket.queued_ms > self._fill_ms + _GIVE_UP_MS:
                    closed.append((ticket, "unavailable", "Games can't start just now. Try later."))
            for ticket, *_ in closed:
                await session.delete(ticket)
        for notice in closed:
            await send_ticket_closed(self._bus, *notice)


@functools.cache
def is_ready_to_sit() -> ColumnElement[bool]:
    """Whether the player is connected, and so is the partner if the ticket is a party's."""
    is_here = col(StoredTicket.absent_since_ms).is_(None)
    parties = select(StoredTicket.party).where(is_here, col(StoredTicket.party).is_not(None))
    whole = parties.group_by(col(StoredTicket.party)).having(func.count() == 2).correlate(None)
    return is_here & (col(StoredTicket.party).is_(None) | col(StoredTicket.party).in_(whole))


def _start_item(group: Sequence[StoredTicket]) -> StartQuickGamesRequest.Item:
    first, seats = group[0], {ticket.seat: ticket.player for ticket in group}
    return StartQuickGamesRequest.Item(
        game_id=first.game_id or "",
        queue=first.queue,
        setup_json=first.setup_json,
        players=[
            to_message(seats[seat], Player) if seat in seats else Player()
            for seat in range(first.setup.rules.players)
        ],
        cancelled_player_ids=[ticket.player_id for ticket in group if ticket.cancelled_ms],
        party_seats=[ticket.seat for ticket in group if ticket.party and ticket.seat is not None],
    )


def _matched(seating: Seating, now_ms: int) -> list[StoredTicket]:
    game_id = new_id()
    for seat, ticket in enumerate(seating):
        if ticket:
            ticket.game_id, ticket.seat, ticket.not_before_ms = (
                game_id,
                seat,
                now_ms + _TAKE_OVER_AFTER_MS,
            )
    return [ticket for ticket in seating if ticket]


async def _take_over(session: Session, now_ms: int) -> list[Sequence[StoredTicket]]:
    # Two instances may take the same group over at once; the lobby gives both one answer.
    overdue = col(StoredTicket.game_id).is_not(None), StoredTicket.not_before_ms <= now_ms
    some = select(StoredTicket.game_id).where(*overdue).distinct().limit(_TICKETS_AT_ONCE)
    if not (game_ids := (await session.exec(some)).all()):
        return []
    theirs = col(StoredTicket.game_id).in_(game_ids)
    await session.exec(
        update(StoredTicket).where(theirs).values(not_before_ms=now_ms + _TAKE_OVER_AFTER_MS)
    )
    groups = defaultdict(list)
    for ticket in await session.exec(select(StoredTicket).where(theirs)):
        groups[ticket.game_id].append(ticket)
    return list(groups.values())
