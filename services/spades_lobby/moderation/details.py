"""All that the staff are shown of one player or one game. It holds no card."""

from dataclasses import dataclass, replace

from sqlmodel import select

from spades_api.game_lists import PastGame
from spades_api.players import Player
from spades_api.setup import Setup
from spades_api.staff import GameDetails, GameProgress, GameSeat, PlayerDetails
from spades_api.wallet import Statement
from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.accounts.player_store import read_player
from spades_lobby.games.models import Participation, StoredSeat
from spades_lobby.games.past_games import past_games
from spades_lobby.moderation.action_log import actions_about
from spades_lobby.moderation.reports import reports_about
from spades_lobby.moderation.search import account_of
from spades_proto.stubs import Engine, Wallet
from spades_proto.v2.engine_pb2 import DescribeGamesRequest
from spades_proto.v2.wallet_pb2 import GetBalanceRequest, GetStatementRequest
from spades_runtime.db.database import Database, Session
from spades_runtime.errors import NotFound
from spades_runtime.rpc.messages import from_message
from spades_runtime.serialization import from_json

_LATEST = 10


@dataclass
class _FirstPage:
    after: str = ""
    limit: int = _LATEST


class Details:
    def __init__(self, database: Database, wallet: Wallet, engine: Engine) -> None:
        self._database, self._wallet, self._engine = database, wallet, engine

    async def of_player(self, player_id: str, reader_id: str) -> PlayerDetails:
        account = account_of(await read_player(self._database, player_id))
        request = GetStatementRequest(player_id=player_id, limit=_LATEST)
        lines = from_message(await self._wallet.GetStatement(request), Statement).lines
        balance = (await self._wallet.GetBalance(GetBalanceRequest(player_id=player_id))).balance
        past = await past_games(self._database, player_id, _FirstPage(), with_private=True)
        async with self._database.statements() as session:
            seat = await session.get(StoredSeat, player_id)
            reports, report_count = await reports_about(session, reader_id, player_id, _LATEST)
            return PlayerDetails(
                account=account,
                chips=balance.chips,
                gems=balance.gems,
                game=seat.game_id if seat and seat.playing else None,
                statement=lines,
                games=tuple(map(_without_shared_scores, past.games)),
                reports=reports,
                report_count=report_count,
                actions=await actions_about(session, player_id),
            )

    async def of_game(self, game_id: str) -> GameDetails:
        found = await self._engine.DescribeGames(DescribeGamesRequest(game_ids=[game_id]))
        if not found.games:
            raise NotFound("no_such_game", f"No game has the id {game_id!r}.")
        [game] = found.games
        async with self._database.statements() as session:
            rows = await session.exec(select(Participation).filter_by(game_id=game_id))
            parts = {part.player_id: (part.ending, part.payout) for part in rows}
            actions = await actions_about(session, game_id)
            players = [await _unhidden(session, from_message(it, Player)) for it in game.players]
        return GameDetails(
            id=game_id,
            state=GameProgress(game.state),
            started_ms=game.created_ms,
            ended_ms=game.ended_ms or None,
            setup=from_json(game.setup_json, Setup),
            seats=tuple(GameSeat(it, *parts.get(it.id, (None, 0))) for it in players),
            actions=actions,
        )


def _without_shared_scores(game: PastGame) -> PastGame:
    """They say much of a deal that the reader may have yet to play."""
    return replace(game, scores=()) if game.setup.shared_deal else game


async def _unhidden(session: Session, player: Player) -> Player:
    stored = await session.get(StoredPlayer, player.id)
    return replace(player, name=stored.name) if stored and stored.banned else player
