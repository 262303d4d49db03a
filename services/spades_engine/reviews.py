"""The coach's reviews: asked of the bot workers a hand at a time, and kept.

Each call gets a little further, so there is no job that could be lost with its process.
"""

from collections import defaultdict
from collections.abc import Sequence

from sqlmodel import select

from spades_api.history import Remark, Review
from spades_engine.archive import Saved
from spades_engine.models import HandReview
from spades_engine.position import Position, StepKind
from spades_engine.replays import open_to
from spades_proto import subjects
from spades_proto.v1.bus_pb2 import CoachReply, CoachRequest
from spades_proto.v1.engine_pb2 import Reader
from spades_rules import Game, view_of
from spades_runtime.bus import Bus, NoAnswer
from spades_runtime.clock import Clock
from spades_runtime.database import Database
from spades_runtime.documents import from_json, to_json
from spades_runtime.errors import Forbidden, Unavailable

MOST_REMARKS = 5
_CALL_SECONDS, _HAND_SECONDS, _TRAVEL_SECONDS = 1, 8, 1

_Decision = tuple[Game, str]


class Reviews:
    def __init__(self, database: Database, bus: Bus, clock: Clock) -> None:
        self._database, self._bus, self._clock = database, bus, clock

    async def carry_on(self, saved: Saved, player_id: str) -> Review:
        if (seat := saved.charter().human_seats.get(player_id)) is None:
            raise Forbidden("no_seat", "The coach reviews only games that you played in.")
        open_to(saved, Reader(player_id=player_id))
        game_id, hands = saved.row.id, _own_decisions(saved, seat)
        reviewed, stop_at = await self._read(game_id, seat), self._clock.now() + _CALL_SECONDS
        for number, decisions in hands.items():
            if number not in reviewed and self._clock.now() < stop_at:
                reviewed[number] = await self._ask_a_worker(decisions, seat)
                row = HandReview(
                    game_id=game_id, seat=seat, hand=number, remarks_json=reviewed[number]
                )
                async with self._database.statements() as session:
                    await session.insert_if_new(row)
        remarks = [each for text in reviewed.values() for each in from_json(text, list[Remark])]
        return Review(
            seat=seat,
            done=len(reviewed) == len(hands),
            hands=len(hands),
            hands_reviewed=len(reviewed),
            decisions=sum(map(len, hands.values())),
            remarks=tuple(sorted(remarks, key=lambda remark: -remark.margin)[:MOST_REMARKS]),
        )

    async def _read(self, game_id: str, seat: int) -> dict[int, str]:
        query = select(HandReview.hand, HandReview.remarks_json).where(
            HandReview.game_id == game_id, HandReview.seat == seat
        )
        async with self._database.statements() as session:
            return dict((await session.exec(query)).all())

    async def _ask_a_worker(self, decisions: Sequence[_Decision], seat: int) -> str:
        request = CoachRequest(deadline_in_ms=1000 * _HAND_SECONDS)
        for game, action in decisions:
            request.decisions.add(view_json=to_json(view_of(game, seat)), action=action)
        try:
            reply = await self._bus.request(
                subjects.BOT_REVIEWS,
                request.SerializeToString(),
                timeout=_HAND_SECONDS + _TRAVEL_SECONDS,
            )
        except NoAnswer:
            reply = b""
        if remarks_json := CoachReply.FromString(reply).remarks_json:
            return remarks_json
        raise Unavailable("coach_busy", "The coach is busy with live tables. Try again soon.")


def _own_decisions(saved: Saved, seat: int) -> dict[int, list[_Decision]]:
    """By hand. Automatic play is not the player's doing, and a forced move is no decision."""
    deal, *steps = saved.steps()
    position, hands = Position.dealt(saved.charter(), deal), defaultdict(list)
    for step in steps:
        game = position.game
        if (step.kind, step.seat) == (StepKind.ACT, seat) and len(game.legal) > 1:
            hands[len(game.hands)].append((game, step.value))
        position = position.after(step)
    return hands
