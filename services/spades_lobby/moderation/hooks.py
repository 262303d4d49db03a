"""Reports and the log of actions outlive a player, but without their name."""

from sqlmodel import col, update

from spades_lobby.accounts.names.validation import DELETED_NAME
from spades_lobby.games.hooks import GameHooks
from spades_lobby.moderation.models import ActionLogEntry, Report
from spades_runtime.db.database import Session


class ModerationHooks(GameHooks):
    async def player_deleted(self, session: Session, player_id: str) -> None:
        reports = update(Report).where(col(Report.about_player_id) == player_id)
        await session.exec(reports.values(reported_name=None))
        actions = update(ActionLogEntry).where(col(ActionLogEntry.staff_id) == player_id)
        await session.exec(actions.values(operator=f"{DELETED_NAME} {player_id}"))
