"""The wallet's own audit, and then a check of its open escrows against games and tournaments."""

import time
from collections.abc import Collection
from dataclasses import dataclass
from typing import Protocol

from spades_admin.connection import ServiceStubs
from spades_proto.v2.engine_pb2 import DescribeGamesRequest
from spades_proto.v2.games_pb2 import FindStartingRequest
from spades_proto.v2.tournaments_pb2 import FindUnsettledRequest
from spades_proto.v2.wallet_pb2 import AuditRequest, AuditResponse

JUST_OVER_MS = 60_000
_AUDIT_SECONDS = 300
_GAMES_IN_A_CALL = 1000


@dataclass(frozen=True)
class Report:
    transfers: int
    accounts: int
    open_escrows: int
    chips_drift: int
    faults: list[str]


class Books(Protocol):
    """What the audit asks of the wallet, the lobby and the engine."""

    async def audit_ledger(self) -> AuditResponse: ...

    async def starting(self, game_ids: Collection[str]) -> Collection[str]: ...

    async def still_to_pay(self, game_ids: Collection[str]) -> Collection[str]:
        """The games that are running, or whose result is on its way to the wallet."""

    async def unsettled(self, tournament_ids: Collection[str]) -> Collection[str]: ...


async def audit(stubs: ServiceStubs) -> Report:
    return await audit_books(_RunningServices(stubs))


async def audit_books(books: Books) -> Report:
    wallet_audit = await books.audit_ledger()
    held = list(wallet_audit.held_game_ids)
    orphans: set[str] = set()
    for first in range(0, len(held), _GAMES_IN_A_CALL):
        some = set(held[first : first + _GAMES_IN_A_CALL])
        # The lobby first: a game that is no longer starting by then is already with the engine.
        orphans |= some.difference(await books.starting(some), await books.still_to_pay(some))
    tournaments = set(wallet_audit.held_tournament_ids)
    settled = tournaments.difference(await books.unsettled(tournaments))
    if orphans or settled:
        # It may have been paid or refunded since the wallet was asked.
        again = await books.audit_ledger()
        orphans &= set(again.held_game_ids)
        settled &= set(again.held_tournament_ids)
    faults = [
        f"The escrow of {each} is open, but no such {kind} is on."
        for kind, ids in (("game", orphans), ("tournament", settled))
        for each in sorted(ids)
    ]
    return Report(
        wallet_audit.transfers,
        wallet_audit.accounts,
        len(held) + len(tournaments),
        wallet_audit.chips_drift,
        [*wallet_audit.faults, *faults],
    )


class _RunningServices:
    def __init__(self, stubs: ServiceStubs) -> None:
        self._stubs = stubs

    async def audit_ledger(self) -> AuditResponse:
        return await self._stubs.wallet.Audit(AuditRequest(), timeout=_AUDIT_SECONDS)

    async def starting(self, game_ids: Collection[str]) -> Collection[str]:
        request = FindStartingRequest(game_ids=game_ids)
        return (await self._stubs.games.FindStarting(request)).game_ids

    async def still_to_pay(self, game_ids: Collection[str]) -> Collection[str]:
        known = await self._stubs.engine.DescribeGames(DescribeGamesRequest(game_ids=game_ids))
        cutoff_ms = time.time() * 1000 - JUST_OVER_MS
        return {game.game_id for game in known.games if not 0 < game.ended_ms < cutoff_ms}

    async def unsettled(self, tournament_ids: Collection[str]) -> Collection[str]:
        request = FindUnsettledRequest(tournament_ids=tournament_ids)
        return (await self._stubs.tournaments.FindUnsettled(request)).tournament_ids
