"""The people with whom a player has lately shared a game."""

from sqlmodel import col, func, select

from spades_api.friends import RecentPlayer
from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.games.models import Participation
from spades_lobby.social.blocks import blocks_made_by
from spades_runtime.db.database import Session

_GAMES = 20


async def recent_players(session: Session, player_id: str) -> list[RecentPlayer]:
    games = select(Participation.game_id).where(Participation.player_id == player_id)
    latest = games.order_by(col(Participation.id).desc()).limit(_GAMES).correlate(None)
    last_ms = func.max(col(Participation.ended_ms))
    others = select(StoredPlayer, last_ms).where(
        col(Participation.game_id).in_(latest),
        Participation.player_id == StoredPlayer.id,
        StoredPlayer.id != player_id,
    )
    found = await session.exec(others.group_by(StoredPlayer.id).order_by(last_ms.desc()))
    blocked = (await blocks_made_by(session, [player_id]))[player_id]
    return [RecentPlayer(it.public, at_ms) for it, at_ms in found if it.id not in blocked]
