"""The coach's reviews: requested from the bot workers a hand at a time, and stored.

Each call gets a little further, so there is no job that could be lost with its process.
"""

import asyncio
from collections.abc import Iterator
from dataclasses import replace

from sqlmodel import select

from spades_ai.comparisons import why_better
from spades_api.reviews import Remark, Review
from spades_engine.ended.cache import ReplayedGame
from spades_engine.models import HandReview
from spades_engine.steps import StepKind
from spades_proto import subjects
from spades_proto.v2.bus_pb2 import CoachReply, CoachRequest
from spades_rules import view_of
from spades_runtime.bus.interface import Bus, NoAnswer
from spades_runtime.clock import Clock
from spades_runtime.db.database import Database
from spades_runtime.errors import Forbidden, Unavailable
from spades_runtime.serialization import from_json, to_json

MAX_REMARKS = 5
_CALL_SECONDS, _HAND_SECONDS, _TRAVEL_SECONDS = 1, 8, 1
_BUSY = "coach_busy", "The coach is busy. Try again in a moment."


class Reviews:
    def __init__(self, database: Database, bus: Bus, clock: Clock) -> None:
        self._database, self._bus, self._clock = database, bus, clock
        self._calls_by_player: dict[str, asyncio.Event] = {}

    async def advance(self, ended: ReplayedGame, player_id: str) -> Review:
        info = ended.state.info
        if (seat := info.human_seats.get(player_id)) is None:
            raise Forbidden("no_seat", "The coach reviews only games that you played in.")
        if earlier_call := self._calls_by_player.get(player_id):
            await earlier_call.wait()  # One call at a time for each player.
            return _summary(ended, seat, await self._read(info.id, seat))
        self._calls_by_player[player_id] = asyncio.Event()
        try:
            return _summary(ended, seat, await self._review_more(ended, seat))
        finally:
            self._calls_by_player.pop(player_id).set()

    async def _review_more(self, ended: ReplayedGame, seat: int) -> list[HandReview]:
        reviewed = await self._read(ended.state.info.id, seat)
        stop_at = self._clock.now() + _CALL_SECONDS
        while len(reviewed) < len(ended.state.game.hands) and self._clock.now() < stop_at:
            reviewed.append(await self._review_hand(ended, seat, len(reviewed) + 1))
        return reviewed

    async def _read(self, game_id: str, seat: int) -> list[HandReview]:
        query = select(HandReview).where(HandReview.game_id == game_id, HandReview.seat == seat)
        async with self._database.statements() as session:
            return list(await session.exec(query))

    async def _review_hand(self, ended: ReplayedGame, seat: int, number: int) -> HandReview:
        decisions = list(_own_decisions(ended, seat, number))
        review = HandReview(
            game_id=ended.state.info.id,
            seat=seat,
            hand=number,
            decisions=len(decisions),
            remarks_json=await self._ask_worker(decisions) if decisions else "[]",
        )
        async with self._database.statements() as session:
            await session.insert_if_new(review)
        return review

    async def _ask_worker(self, decisions: list[CoachRequest.Decision]) -> str:
        request = CoachRequest(decisions=decisions, deadline_in_ms=1000 * _HAND_SECONDS)
        try:
            reply = await self._bus.request(
                subjects.BOT_REVIEWS,
                request.SerializeToString(),
                timeout=_HAND_SECONDS + _TRAVEL_SECONDS,
            )
        except NoAnswer as error:
            raise Unavailable(*_BUSY) from error
        if remarks_json := CoachReply.FromString(reply).remarks_json:
            return remarks_json
        raise Unavailable(*_BUSY)


def _own_decisions(ended: ReplayedGame, seat: int, number: int) -> Iterator[CoachRequest.Decision]:
    """Automatic play is not the player's doing, and a forced move is no decision."""
    turns = []
    for step in ended.steps:
        if step.kind in (StepKind.ACT, StepKind.AUTO):
            turns.append(step)
        elif step.kind is StepKind.TAKE_BACK:
            del turns[int(step.value) :]
    game = ended.state.game.as_dealt(number)
    for action in ended.state.game.hands[number - 1].actions:
        if turns[game.turn].kind is StepKind.ACT and game.to_act == seat and len(game.legal) > 1:
            yield CoachRequest.Decision(view_json=to_json(view_of(game, seat)), action=action)
        game = game.act(action)


def _summary(ended: ReplayedGame, seat: int, reviewed: list[HandReview]) -> Review:
    hands = len(ended.state.game.hands)
    remarks = [each for hand in reviewed for each in from_json(hand.remarks_json, list[Remark])]
    costliest = sorted(remarks, key=lambda remark: -remark.margin)[:MAX_REMARKS]
    return Review(
        seat=seat,
        done=len(reviewed) == hands,
        hands=hands,
        hands_reviewed=len(reviewed),
        decisions=sum(hand.decisions for hand in reviewed),
        remarks=tuple(map(_with_reason, costliest)),
    )


def _with_reason(remark: Remark) -> Remark:
    return replace(remark, reason=why_better(remark.view, remark.better, remark.chose))
