"""An attempt follows its game."""

from collections.abc import Mapping

from spades_api.setup import daily_closes_ms
from spades_api.start_obstacles import Obstacle
from spades_lobby.daily.models import Attempt
from spades_lobby.games.ended_game import EndedGame
from spades_lobby.games.hooks import GameHooks
from spades_lobby.games.models import Start
from spades_lobby.games.unit_of_work import UnitOfWork
from spades_runtime.serialization import to_json


class DailyHooks(GameHooks):
    async def aborted(
        self, work: UnitOfWork, start: Start, obstacles: Mapping[str, Obstacle]
    ) -> None:
        if attempt := await _attempt_of(work, start):
            await work.session.delete(attempt)  # No card was seen, so it can be tried again.

    async def ended(self, work: UnitOfWork, start: Start, game: EndedGame | None) -> None:
        if attempt := await _attempt_of(work, start):
            attempt.ended_ms = work.now_ms
            if game and not game.was_cut_short and work.now_ms < daily_closes_ms(attempt.day):
                ours, theirs = game.outcome.scores
                attempt.margin, attempt.hands_json = ours - theirs, to_json(game.hands)


async def _attempt_of(work: UnitOfWork, start: Start) -> Attempt | None:
    day = start.setup.daily
    return await work.session.get(Attempt, (day, start.human_ids[0])) if day else None
