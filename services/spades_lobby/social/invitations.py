"""Inviting a player to one's table or party. It is stored, so that a later page finds it too."""

from sqlmodel import col, delete, or_, select

from spades_api.friends import Invitation, InvitationKind, Invitations
from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.accounts.rate_limits import RateLimits
from spades_lobby.games.models import StoredSeat
from spades_lobby.games.unit_of_work import UnitsOfWork
from spades_lobby.social.blocks import check_not_blocked
from spades_lobby.social.friend_list import count_requests
from spades_lobby.social.models import StoredInvitation
from spades_lobby.social.pair_lock import announce_change, lock_pair
from spades_lobby.social.recent_players import recent_players
from spades_lobby.social.relations import are_friends
from spades_lobby.social.table_access import check_may_sit
from spades_lobby.tables.store import find_table
from spades_runtime.clock import DAY_MS, Clock
from spades_runtime.db.database import Database, Session
from spades_runtime.errors import Conflict, Forbidden, NotFound, OverLimit

LIFE_MS = 10 * 60_000
INVITATIONS_IN_ALL, INVITATIONS_TO_ONE_PLAYER = 30, 3
"""Each within `LIFE_MS`."""
_SHOWN = 10
_PATHS = {InvitationKind.TABLE: "/t/", InvitationKind.PARTY: "/p/"}


class Inviter:
    def __init__(
        self, database: Database, units: UnitsOfWork, clock: Clock, rate_limits: RateLimits
    ) -> None:
        self._database, self._units = database, units
        self._clock, self._rate_limits = clock, rate_limits

    async def invite(self, sender_id: str, recipient_id: str, party_code: str) -> None:
        async with lock_pair(self._units, sender_id, recipient_id) as work:
            session = work.session
            await check_not_blocked(session, sender_id, [recipient_id])
            await _check_acquainted(session, sender_id, recipient_id, work.now_ms)
            await self._count(session, sender_id, recipient_id)
            invitation = StoredInvitation(
                recipient_id=recipient_id,
                sender_id=sender_id,
                kind=InvitationKind.PARTY if party_code else InvitationKind.TABLE,
                code=party_code or await _table_for(session, sender_id, recipient_id),
                until_ms=work.now_ms + LIFE_MS,
            )
            await session.merge(invitation)
            announce_change(work, recipient_id)

    async def waiting_for(self, player_id: str) -> Invitations:
        now_ms = self._clock.epoch_ms()
        is_still_there = select(StoredSeat).where(
            StoredSeat.player_id == StoredInvitation.sender_id,
            StoredSeat.reserved_by == StoredInvitation.code,
            col(StoredSeat.game_id).is_(None),
        )
        theirs = select(StoredInvitation, StoredPlayer).where(
            StoredInvitation.recipient_id == player_id,
            StoredInvitation.sender_id == StoredPlayer.id,
            StoredInvitation.until_ms > now_ms,
            or_(StoredInvitation.kind == InvitationKind.PARTY, is_still_there.exists()),
        )
        newest = theirs.order_by(col(StoredInvitation.until_ms).desc()).limit(_SHOWN)
        async with self._database.statements() as session:
            found = (await session.exec(newest)).all()
            requests = await count_requests(session, player_id)
        return Invitations(tuple(_public(it, sender, now_ms) for it, sender in found), requests)

    async def dismiss(self, sender_id: str, recipient_id: str) -> None:
        this = (
            col(StoredInvitation.sender_id) == sender_id,
            col(StoredInvitation.recipient_id) == recipient_id,
        )
        async with self._units.begin() as work:
            if (await work.session.exec(delete(StoredInvitation).where(*this))).rowcount:
                announce_change(work, recipient_id)

    async def clear_expired(self) -> None:
        expired = col(StoredInvitation.until_ms) <= self._clock.epoch_ms()
        async with self._database.statements() as session:
            await session.exec(delete(StoredInvitation).where(expired))

    async def _count(self, session: Session, sender_id: str, recipient_id: str) -> None:
        limits = {
            f"invite {sender_id}": INVITATIONS_IN_ALL,
            f"invite {sender_id} {recipient_id}": INVITATIONS_TO_ONE_PLAYER,
        }
        for key, most in limits.items():
            if not await self._rate_limits.allows_in(session, key, most, LIFE_MS):
                raise OverLimit(
                    "too_many_invitations", "That is enough invitations for ten minutes."
                )


async def _check_acquainted(
    session: Session, sender_id: str, recipient_id: str, now_ms: int
) -> None:
    if await are_friends(session, sender_id, recipient_id):
        return
    recent = await recent_players(session, sender_id)
    if recipient_id not in (it.player.id for it in recent if it.last_played_ms > now_ms - DAY_MS):
        raise Forbidden("not_friends", "You can invite friends, and people you have played today.")


async def _table_for(session: Session, sender_id: str, recipient_id: str) -> str:
    seat = await session.get(StoredSeat, sender_id)
    no_table = Conflict("no_table", "Take a seat at a table first, or queue with a partner.")
    if not (seat and seat.reserved_by) or seat.game_id:
        raise no_table
    try:
        table = (await find_table(session, seat.reserved_by)).table
    except NotFound:  # It is a tournament that keeps the seat.
        raise no_table from None
    try:
        await check_may_sit(session, recipient_id, table)
    except Forbidden as refusal:
        raise Forbidden(refusal.code, "This player can't sit at your table.") from None
    return table.id


def _public(stored: StoredInvitation, sender: StoredPlayer, now_ms: int) -> Invitation:
    kind = InvitationKind(stored.kind)
    path = _PATHS[kind] + stored.code
    return Invitation(sender.public, kind, stored.code, path, stored.until_ms - now_ms)
