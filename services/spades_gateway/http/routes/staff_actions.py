"""What the console changes. The lobby logs each action, and decides whether the role allows it."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends

from spades_api.request_bodies.staff import NewBan, NewGrant, NewName, ReportNumber, StaffAction
from spades_gateway.authentication import Identity
from spades_gateway.http.dependencies import (
    GameId,
    ModerationStub,
    Moderator,
    PlayerId,
    checked_id,
)
from spades_proto import stubs
from spades_proto.v2.moderation_pb2 import TakeActionRequest
from spades_runtime.ids import new_id

router = APIRouter(prefix="/staff", tags=["staff"])

_ACTION_SECONDS = 14


class _Actor:
    def __init__(self, staff: Identity, moderation: stubs.Moderation) -> None:
        self._staff, self._moderation = staff, moderation

    async def take(self, body: StaffAction, **action: Any) -> None:
        request = TakeActionRequest(
            staff_id=self._staff.id, reason=body.reason, report_id=body.report, **action
        )
        await self._moderation.TakeAction(request, timeout=_ACTION_SECONDS)


async def _actor(staff: Moderator, moderation: ModerationStub) -> _Actor:
    return _Actor(staff, moderation)


Actor = Annotated[_Actor, Depends(_actor)]


@router.post("/reports/{number}/close", status_code=204)
async def close_report(actor: Actor, number: ReportNumber, body: StaffAction) -> None:
    await actor.take(body, close_report_id=number)


@router.post("/players/{player_id}/close-reports", status_code=204)
async def close_reports_from(actor: Actor, player: PlayerId, body: StaffAction) -> None:
    """Closes every open report that this player has sent."""
    await actor.take(body, close_reports_from_player_id=player)


@router.post("/players/{player_id}/rename", status_code=204)
async def rename_player(actor: Actor, player: PlayerId, body: NewName) -> None:
    await actor.take(body, rename={"player_id": player, "name": body.name})


@router.post("/players/{player_id}/ban", status_code=204)
async def ban_player(actor: Actor, player: PlayerId, body: NewBan) -> None:
    """A moderator can ban for up to 30 days."""
    await actor.take(body, ban={"player_id": player, "hours": body.hours})


@router.post("/players/{player_id}/unban", status_code=204)
async def unban_player(actor: Actor, player: PlayerId, body: StaffAction) -> None:
    await actor.take(body, unban_player_id=player)


@router.post("/players/{player_id}/grant", status_code=204)
async def grant_chips(actor: Actor, player: PlayerId, body: NewGrant) -> None:
    """For operators. The player sees the reason on their statement."""
    key = f"{player}:{body.key or new_id()}"
    await actor.take(body, grant={"key": key, "player_id": player, "chips": body.chips})


@router.post("/games/{game_id}/void", status_code=204)
async def void_game(actor: Actor, game: GameId, body: StaffAction) -> None:
    """Ends a running game without a result, and returns every entry."""
    await actor.take(body, void_game_id=game)


@router.post("/games/{game_id}/refunds/{player_id}", status_code=204)
async def refund_entry(actor: Actor, game: GameId, player: PlayerId, body: StaffAction) -> None:
    """The house gives a player back the entry to a finished game that they did not win."""
    await actor.take(body, refund={"game_id": game, "player_id": player})


@router.post("/clubs/{club_id}/rename", status_code=204)
async def rename_club(actor: Actor, club_id: str, body: NewName) -> None:
    await actor.take(body, rename_club={"club_id": checked_id("club", club_id), "name": body.name})


@router.post("/tournaments/{tournament_id}/rename", status_code=204)
async def rename_tournament(actor: Actor, tournament_id: str, body: NewName) -> None:
    change = {"tournament_id": checked_id("tournament", tournament_id), "name": body.name}
    await actor.take(body, rename_tournament=change)


@router.post("/tournaments/{tournament_id}/cancel", status_code=204)
async def call_off_tournament(actor: Actor, tournament_id: str, body: StaffAction) -> None:
    """For operators. It returns every entry, and applies to the weeks that follow too."""
    await actor.take(body, cancel_tournament_id=checked_id("tournament", tournament_id))


@router.post("/maintenance/start", status_code=204)
async def stop_new_games(actor: Actor, body: StaffAction) -> None:
    """For operators. Players are shown the reason, and running games go on."""
    await actor.take(body, maintenance=True)


@router.post("/maintenance/end", status_code=204)
async def allow_new_games(actor: Actor, body: StaffAction) -> None:
    """For operators."""
    await actor.take(body, maintenance=False)
