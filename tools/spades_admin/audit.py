"""The wallet's own audit, and then a check of its open escrows against games and tournaments."""

import time
from collections.abc import Collection
from dataclasses import dataclass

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


async def audit(stubs: ServiceStubs) -> Report:
    wallet_audit = await _audit_wallet(stubs)
    held = list(wallet_audit.held_game_ids)
    orphans: set[str] = set()
    for first in range(0, len(held), _GAMES_IN_A_CALL):
        orphans |= await _without_a_game(stubs, held[first : first + _GAMES_IN_A_CALL])
    tournaments = set(wallet_audit.held_tournament_ids)
    unsettled = await stubs.tournaments.FindUnsettled(
        FindUnsettledRequest(tournament_ids=tournaments)
    )
    settled = tournaments - set(unsettled.tournament_ids)
    if orphans or settled:
        # It may have been paid or refunded since the wallet was asked.
        again = await _audit_wallet(stubs)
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


async def _audit_wallet(stubs: ServiceStubs) -> AuditResponse:
    return await stubs.wallet.Audit(AuditRequest(), timeout=_AUDIT_SECONDS)


async def _without_a_game(stubs: ServiceStubs, game_ids: Collection[str]) -> set[str]:
    # The lobby first: a game that is no longer starting by then is already with the engine.
    starting = await stubs.games.FindStarting(FindStartingRequest(game_ids=game_ids))
    known = await stubs.engine.DescribeGames(DescribeGamesRequest(game_ids=game_ids))
    cutoff_ms = time.time() * 1000 - JUST_OVER_MS
    current = {game.game_id for game in known.games if not 0 < game.ended_ms < cutoff_ms}
    return set(game_ids) - set(starting.game_ids) - current
