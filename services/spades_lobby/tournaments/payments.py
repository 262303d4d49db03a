"""Has the wallet take or return an entry. Any lobby can finish what another began."""

from sqlmodel import col, select

from spades_lobby.tournaments.models import Entrant, EntrantState, StoredTournament
from spades_lobby.tournaments.store import edit_tournament, lock_tournament
from spades_proto.stubs import Wallet
from spades_proto.v2.wallet_pb2 import HoldEntryRequest, ReturnEntryRequest, TournamentEntry
from spades_runtime.clock import Clock
from spades_runtime.db.column_types import NOW_MS
from spades_runtime.db.database import Database
from spades_runtime.errors import Conflict

RESUME_AFTER_MS = 3000
_RESUMED_AT_ONCE = 50
_ABANDONED = (
    select(Entrant, StoredTournament)
    .where(col(Entrant.resume_ms) <= NOW_MS, Entrant.tournament_id == StoredTournament.id)
    .limit(_RESUMED_AT_ONCE)
)


class Payments:
    def __init__(self, database: Database, clock: Clock, wallet: Wallet) -> None:
        self._database, self._clock, self._wallet = database, clock, wallet

    async def complete(self, entrant: Entrant, chips: int) -> Conflict | None:
        """Returns the refusal, if an entry that was being paid could not be."""
        if entrant.resume_ms is None:
            return None
        entry = TournamentEntry(
            id=entrant.id,
            tournament_id=entrant.tournament_id,
            player_id=entrant.player_id,
            chips=chips,
        )
        refusal = await self._take(entry) if entrant.state == EntrantState.PAYING else None
        if refusal or entrant.state != EntrantState.PAYING:
            await self._give_back(entry)
        return refusal

    async def resume_abandoned(self) -> None:
        now = {"now_ms": self._clock.epoch_ms()}
        async with self._database.statements() as session:
            abandoned = (await session.exec(_ABANDONED, params=now)).all()
        for entrant, tournament in abandoned:
            await self.complete(entrant, tournament.plan.entry)

    async def _take(self, entry: TournamentEntry) -> Conflict | None:
        refusal = None
        try:
            await self._wallet.HoldEntry(HoldEntryRequest(entry=entry))
        except Conflict as conflict:
            refusal = conflict
        async with self._database.transaction() as session:
            await edit_tournament(session, entry.tournament_id)
            entrant = await session.get(Entrant, entry.id)
            if entrant and entrant.state == EntrantState.PAYING:
                entrant.state = EntrantState.WITHDRAWN if refusal else EntrantState.ENTERED
                entrant.resume_ms = entrant.resume_ms if refusal else None
        # Another lobby may have got further, and its outcome stands.
        if entrant and entrant.state in (EntrantState.ENTERED, EntrantState.LEFT):
            return None
        return refusal or Conflict("not_open", "That entry came too late, and has been returned.")

    async def _give_back(self, entry: TournamentEntry) -> None:
        if entry.chips:
            await self._wallet.ReturnEntry(ReturnEntryRequest(entry=entry))
        async with self._database.transaction() as session:
            await lock_tournament(session, entry.tournament_id)
            entrant = await session.get(Entrant, entry.id)
            if entrant and entrant.state == EntrantState.WITHDRAWN:
                await session.delete(entrant)
            elif entrant:
                entrant.resume_ms = None


def refund(entrant: Entrant, state: EntrantState, now_ms: int) -> None:
    """Takes the player out of a tournament that has not started, with their entry to follow."""
    entrant.state, entrant.resume_ms = state, now_ms + RESUME_AFTER_MS
