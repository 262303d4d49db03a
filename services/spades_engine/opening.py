"""The countdown to the deal, in which the players add their randomness to the engine's seed.

Nothing of it is stored until it ends. A new owner asks again, and deals once all have answered.
"""

from spades_engine import news
from spades_engine.inbox import Asked, Due, Inbox
from spades_engine.journal import Fence
from spades_engine.position import Charter, Position, Step, StepKind
from spades_engine.workshop import Workshop
from spades_proto.moves import SPECTATORS, Ask

COUNTDOWN_SECONDS = 2.0
# With the pauses turned off, clients still need a moment to answer.
_SHORTEST_CHANCE_SECONDS = 0.25
_MAX_STRANGERS_PUT_OFF = 32


class Opening:
    def __init__(self, shop: Workshop, fence: Fence, charter: Charter, inbox: Inbox) -> None:
        self._shop, self._fence, self._charter, self._inbox = shop, fence, charter, inbox
        self._seats = charter.human_seats
        self._contributions = [""] * len(charter.players)
        self._put_off: dict[tuple[str, Ask], Asked] = {}
        self._countdown_ends_at = shop.clock.now() + COUNTDOWN_SECONDS * shop.pace
        self._deals_at = max(self._countdown_ends_at, shop.clock.now() + _SHORTEST_CHANCE_SECONDS)

    async def deal(self, created_ms: int) -> Position:
        self._countdown_ends_at -= max(0, self._shop.clock.epoch_ms() - created_ms) / 1000
        timer = self._shop.tasks.spawn(self._ring())
        try:
            await self._announce(*self._seats, SPECTATORS)
            await self._gather_contributions()
        finally:
            timer.cancel()
        step = Step(StepKind.DEAL, 0, ",".join(self._contributions))
        position = Position.dealt(self._charter, step)
        await self._shop.journal.append(self._charter.id, self._fence, position.seq, step)
        self._shop.metrics.steps[step.kind].inc()
        for asked in self._put_off.values():
            self._inbox.put_nowait(asked)
        return position

    async def _gather_contributions(self) -> None:
        while not self._can_deal_early():
            match await self._inbox.get():
                case Due():
                    return
                case Asked() as asked:
                    await self._hear(asked)

    def _can_deal_early(self) -> bool:
        all_are_in = all(self._contributions[seat] for seat in self._seats.values())
        return all_are_in and self._shop.clock.now() >= self._countdown_ends_at

    async def _hear(self, asked: Asked) -> None:
        command = asked.command
        seat = self._seats.get(command.player_id)
        if command.ask is Ask.CONTRIBUTE and seat is not None:
            self._contributions[seat] = self._contributions[seat] or command.value
        elif command.ask is Ask.SYNC and (seat is not None or command.player_id == SPECTATORS):
            await self._announce(command.player_id)
        elif seat is not None or len(self._put_off) < _MAX_STRANGERS_PUT_OFF:
            # Only the latest of each kind, so that a flood of one can't push out a hang-up.
            self._put_off[command.player_id, command.ask] = asked

    async def _announce(self, *readers: str) -> None:
        left_ms = max(0, round(1000 * (self._deals_at - self._shop.clock.now())))
        await self._shop.tell(news.opening_news(self._charter, readers, left_ms))

    async def _ring(self) -> None:
        await self._shop.clock.sleep_until(self._deals_at)
        self._inbox.put_nowait(Due(alarm_number=-1, step=None))
