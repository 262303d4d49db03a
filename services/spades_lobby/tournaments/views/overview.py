"""A tournament, and one of its rounds, as a reader sees them."""

import asyncio
import itertools
from collections import OrderedDict
from dataclasses import replace

from spades_api.tournaments import (
    FEWEST_ENTRANTS,
    Entry,
    Round,
    RoundTable,
    Tournament,
    TournamentState,
)
from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.tournaments.access import NOT_A_MEMBER, may_organise, may_see
from spades_lobby.tournaments.store import entrants_of, find_tournament, tables_of
from spades_lobby.tournaments.views.snapshot import Snapshot
from spades_runtime.clock import Clock
from spades_runtime.db.database import Database
from spades_runtime.errors import Forbidden, NotFound
from spades_tournament import SPLITS, Format, prizes_by_place, rounds_needed

_MOST_CACHED = 64
_FRESH_SECONDS_AN_ENTRANT = 0.002


class Overviews:
    """A game's result may take two seconds to show. Any other change shows at once."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock
        self._cached = OrderedDict[str, tuple[Snapshot, float]]()
        self._loading = asyncio.Lock()

    async def read(self, tournament_id: str, reader_id: str, limit: int | None) -> Tournament:
        snapshot, is_organiser = await self._snapshot_for(tournament_id, reader_id)
        row, plan, now_ms = snapshot.tournament, snapshot.plan, self._clock.epoch_ms()
        count = len(snapshot.entrants)
        side_count = row.side_count or -(-max(count, FEWEST_ENTRANTS) // len(plan.rules.sides[0]))
        rounds = row.rounds or plan.rounds
        if plan.format is Format.KNOCKOUT:
            rounds = rounds_needed(side_count, len(plan.rules.sides))
        pool = row.pool_of(max(count, FEWEST_ENTRANTS))
        tables, is_running = _latest_tables(snapshot), row.state == TournamentState.RUNNING
        is_in_a_break = is_running and row.ended_round == row.round
        return Tournament(
            id=row.id,
            name=row.name,
            state=row.shown_state,
            format=plan.format,
            rules=plan.rules,
            rounds=rounds,
            hands=plan.hands,
            entry=plan.entry,
            turn_seconds=plan.turn_seconds,
            break_seconds=plan.break_seconds,
            private=not row.public,
            club=row.club_id,
            organiser=snapshot.organiser,
            starts_at_ms=row.starts_at_ms,
            weekly=row.weekly,
            next=row.next_id,
            invite_path=row.invite_path,
            entrant_count=count,
            side_count=side_count,
            share_percent=row.share_percent,
            prizes=tuple(prizes_by_place(pool, side_count)) if pool else (),
            splits=SPLITS,
            round=row.round,
            tables_playing=sum(not it.finished for it in tables) if is_running else 0,
            next_round_in_ms=max(0, row.next_round_ms - now_ms) if is_in_a_break else None,
            cancel_reason=row.cancel_reason,
            standings=tuple(
                line
                for place, line in enumerate(snapshot.standings)
                if not limit or place < limit or any(it.id == reader_id for it in line.players)
            ),
            tables=_some_of(tables, limit, reader_id),
            entry_made=_entry_of(snapshot, reader_id),
            may_organise=is_organiser,
        )

    async def read_round(self, tournament_id: str, reader_id: str, number: int) -> Round:
        snapshot, _ = await self._snapshot_for(tournament_id, reader_id)
        if not 1 <= number <= snapshot.tournament.round:
            raise NotFound.of("round")
        return Round(number, snapshot.round(number))

    async def _snapshot_for(self, tournament_id: str, reader_id: str) -> tuple[Snapshot, bool]:
        async with self._database.statements() as session:
            tournament = await find_tournament(session, tournament_id)
            if not await may_see(session, tournament, reader_id):
                raise Forbidden(*NOT_A_MEMBER)
            is_organiser = await may_organise(session, tournament, reader_id)
        # One at a time, so that a crowd of readers waits for one load and shares it.
        async with self._loading:
            snapshot, fresh_until = self._cached.pop(tournament_id, (None, 0))
            is_fresh = self._clock.now() < fresh_until
            if not (snapshot and is_fresh and snapshot.tournament.version >= tournament.version):
                snapshot = await self._load(tournament_id)
                fresh_until = self._clock.now() + _FRESH_SECONDS_AN_ENTRANT * len(snapshot.entrants)
            self._cached[tournament_id] = snapshot, fresh_until
            if len(self._cached) > _MOST_CACHED:
                self._cached.popitem(last=False)
        return snapshot, is_organiser

    async def _load(self, tournament_id: str) -> Snapshot:
        # The tournament's row first. What has happened since is left out, and the rest is whole.
        async with self._database.statements() as session:
            row = await find_tournament(session, tournament_id)
            everyone, tables = await entrants_of(session, row.id), await tables_of(session, row.id)
            organiser = await session.get(StoredPlayer, row.organiser_id or "")
        return Snapshot(row, everyone, [it for it in tables if it.round <= row.round], organiser)


def _latest_tables(snapshot: Snapshot) -> list[RoundTable]:
    last = snapshot.tournament.round
    first = 1 if snapshot.plan.format is Format.KNOCKOUT else max(1, last)
    return list(itertools.chain(*map(snapshot.round, range(first, last + 1))))


def _some_of(tables: list[RoundTable], limit: int | None, reader_id: str) -> tuple[RoundTable, ...]:
    """If not all fit: the reader's own, and those that are latest and still playing."""

    def interest(table: RoundTable) -> tuple[int, bool, bool]:
        is_own = any(it.id == reader_id for side in table.sides for it in side.players)
        return -table.round, not is_own, table.finished

    some = sorted(sorted(tables, key=interest)[:limit], key=lambda it: (it.round, it.number))
    return tuple(replace(table, deals=()) if table.deals else table for table in some)


def _entry_of(snapshot: Snapshot, player_id: str) -> Entry | None:
    if not (own := snapshot.entrants.get(player_id)):
        return None
    asking = (it.player_id for it in snapshot.entrants.values() if it.partner_id == player_id)
    return Entry(own.partner_id, tuple(asking))
