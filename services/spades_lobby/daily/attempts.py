"""Playing today's deal, and reading how it went."""

import contextlib
from dataclasses import replace
from datetime import UTC, datetime

from sqlmodel import col, delete, func, select

from spades_ai import Level
from spades_api.daily import Daily, DailyState
from spades_api.origins import Origin, OriginKind
from spades_api.players import Player
from spades_api.setup import NO_CLOCK, Setup, daily_closes_ms
from spades_api.start_obstacles import Obstacle
from spades_economy import Terms
from spades_lobby.accounts.bot_players import BOTS
from spades_lobby.daily.models import Attempt
from spades_lobby.games.models import StartState
from spades_lobby.games.start_game import start_game
from spades_lobby.games.start_steps import StartSteps
from spades_lobby.games.unit_of_work import UnitsOfWork
from spades_proto.stubs import Engine
from spades_proto.v2.engine_pb2 import GetExpertsHandsRequest
from spades_rules import HandResult, Rules
from spades_runtime.clock import DAY_MS, Clock
from spades_runtime.db.database import Database, Session
from spades_runtime.errors import Conflict, Unavailable
from spades_runtime.ids import new_id
from spades_runtime.serialization import from_json, to_json

HANDS = 3
_RULES = Rules.of("pairs", target=1000, hand_limit=HANDS)
_EXPERT_SECONDS, _KEPT_DAYS = 2, 7


class Attempts:
    def __init__(
        self,
        database: Database,
        units: UnitsOfWork,
        clock: Clock,
        start_steps: StartSteps,
        engine: Engine,
    ) -> None:
        self._database, self._units, self._clock = database, units, clock
        self._start_steps, self._engine = start_steps, engine

    async def play(self, player: Player) -> None:
        async with self._units.begin() as work:
            day, game_id = work.now_ms // DAY_MS, new_id()
            if not await work.session.insert_if_new(
                Attempt(day=day, player_id=player.id, game_id=game_id)
            ):
                if (await work.session.get_one(Attempt, (day, player.id))).ended_ms:
                    raise Conflict(
                        "already_played", "You have had today's deal. Come back tomorrow."
                    )
                return
            bots = [BOTS[(day + seat) % len(BOTS)] for seat in range(1, _RULES.players)]
            origin = Origin(OriginKind.DAILY, str(day))
            start = await start_game(work, [player, *bots], _setup(day), origin, game_id=game_id)
            if start.state == StartState.ABORTED:
                raise Conflict(Obstacle.SEATED, Obstacle.SEATED.message)
        if (start := await self._start_steps.run(start)).state == StartState.ABORTED:
            obstacle = Obstacle(start.obstacles.get(player.id, "unavailable"))
            raise Unavailable(obstacle, obstacle.message)

    async def read(self, player_id: str) -> Daily:
        now_ms = self._clock.epoch_ms()
        async with self._database.statements() as session:
            day, next_ms = await _day_for(session, player_id, now_ms)
            finished = select(func.count()).where(
                Attempt.day == day, col(Attempt.margin).is_not(None)
            )
            attempt = await session.get(Attempt, (day, player_id))
            daily = Daily(
                date=datetime.fromtimestamp(day * DAY_MS / 1000, UTC).date().isoformat(),
                next_in_ms=next_ms - now_ms,
                hand_count=HANDS,
                players=(await session.exec(finished)).one(),
                state=DailyState.OPEN,
            )
            if attempt is None:
                return daily
            if attempt.margin is None:
                state = DailyState.GIVEN_UP if attempt.ended_ms else DailyState.PLAYING
                return replace(daily, state=state, game=attempt.game_id)
            ahead = (await session.exec(finished.where(col(Attempt.margin) > attempt.margin))).one()
        return replace(
            daily,
            state=DailyState.PLAYED,
            game=attempt.game_id,
            margin=attempt.margin,
            rank=ahead + 1,
            hands=from_json(attempt.hands_json, tuple[HandResult, ...]),
            experts_hands=await self._experts_hands(day),
        )

    async def clear_old(self) -> None:
        old = col(Attempt.day) < self._clock.epoch_ms() // DAY_MS - _KEPT_DAYS
        async with self._database.statements() as session:
            await session.exec(delete(Attempt).where(old))

    async def _experts_hands(self, day: int) -> tuple[HandResult, ...]:
        request = GetExpertsHandsRequest(setup_json=to_json(_setup(day)))
        with contextlib.suppress(Unavailable):  # The engine plays on, so a later call gets them.
            reply = await self._engine.GetExpertsHands(request, timeout=_EXPERT_SECONDS)
            return from_json(reply.hands_json, tuple[HandResult, ...])
        return ()


async def _day_for(session: Session, player_id: str, now_ms: int) -> tuple[int, int]:
    """The day to show, and until when. A player who played across midnight gets their result."""
    today = now_ms // DAY_MS
    closes_ms = daily_closes_ms(today - 1)
    if now_ms < closes_ms and not await session.get(Attempt, (today, player_id)):
        late = await session.get(Attempt, (today - 1, player_id))
        if late and (late.ended_ms or now_ms) >= today * DAY_MS:
            return today - 1, closes_ms
    return today, (today + 1) * DAY_MS


def _setup(day: int) -> Setup:
    """Its bots use no randomness, so the same play always gets the same answer."""
    return Setup(
        rules=_RULES,
        terms=Terms.of(_RULES, entry=0, share_percent=0, gems=0),
        turn_seconds=NO_CLOCK,
        private=True,
        bot_level=Level.STANDARD,
        daily=day,
    )
