"""Reads the games, tournaments and wallets that the platform has stored, after the faults."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass

from spades_admin.connection import ServiceStubs
from spades_api.games import GameRecord
from spades_api.setup import Setup, TournamentRound
from spades_api.tournaments import Round, Tournament
from spades_api.wallet import Statement
from spades_economy import Terms
from spades_lab.chaos.recording.history import PlayerHistory
from spades_proto.v2.engine_pb2 import (
    DescribeGamesRequest,
    GameDescription,
    GetRecordRequest,
    Reader,
)
from spades_proto.v2.tournaments_pb2 import GetRoundRequest, GetTournamentRequest
from spades_proto.v2.wallet_pb2 import GetBalanceRequest, GetStatementRequest
from spades_runtime.errors import Conflict
from spades_runtime.rpc.messages import from_message
from spades_runtime.serialization import from_json

_GAMES_IN_A_CALL = 500
_LINES_IN_A_PAGE = 100


@dataclass(frozen=True)
class StoredGame:
    """`player_ids` are by seat, and empty for bots. A game that has not ended has no record."""

    id: str
    player_ids: list[str]
    terms: Terms
    created_ms: int
    ended_ms: int
    record: GameRecord | None
    tournament: TournamentRound | None = None


@dataclass(frozen=True)
class StoredTournament:
    tournament: Tournament
    rounds: list[Round]


async def read_wallet(stubs: ServiceStubs, history: PlayerHistory) -> None:
    player_id, after = history.player_id, ""
    reply = await stubs.wallet.GetBalance(GetBalanceRequest(player_id=player_id))
    history.chips = reply.balance.chips
    while True:
        request = GetStatementRequest(player_id=player_id, after=after, limit=_LINES_IN_A_PAGE)
        page = from_message(await stubs.wallet.GetStatement(request), Statement)
        history.statement += page.lines
        if not (after := page.next or ""):
            return


async def read_games(
    stubs: ServiceStubs, histories: Sequence[PlayerHistory]
) -> dict[str, StoredGame]:
    """Every game that anyone saw or paid for."""
    seen = {game_id for each in histories for game_id in each.frames}
    paid_for = {line.game for each in histories for line in each.statement}
    game_ids, games = list(filter(None, seen | paid_for)), {}
    for first in range(0, len(game_ids), _GAMES_IN_A_CALL):
        request = DescribeGamesRequest(game_ids=game_ids[first : first + _GAMES_IN_A_CALL])
        for game in (await stubs.engine.DescribeGames(request)).games:
            games[game.game_id] = await _with_record(stubs, game)
    return games


async def _with_record(stubs: ServiceStubs, game: GameDescription) -> StoredGame:
    record = None
    with contextlib.suppress(Conflict):  # It is still running, or its round is.
        reply = await stubs.engine.GetRecord(
            GetRecordRequest(game_id=game.game_id, reader=Reader(trusted=True))
        )
        record = from_json(reply.record_json, GameRecord)
    player_ids = ["" if player.bot else player.id for player in game.players]
    setup, times = from_json(game.setup_json, Setup), (game.created_ms, game.ended_ms)
    return StoredGame(
        game.game_id, player_ids, setup.terms, *times, record, setup.tournament or None
    )


async def read_tournament(stubs: ServiceStubs, tournament_id: str) -> StoredTournament:
    reply = await stubs.tournaments.GetTournament(GetTournamentRequest(tournament_id=tournament_id))
    tournament, rounds = from_json(reply.tournament_json, Tournament), []
    for number in range(1, tournament.round + 1):
        request = GetRoundRequest(tournament_id=tournament_id, number=number)
        rounds.append(from_json((await stubs.tournaments.GetRound(request)).round_json, Round))
    return StoredTournament(tournament, rounds)
