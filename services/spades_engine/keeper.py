"""One game's time in memory: read from the log, played, finished, and dropped on any doubt."""

import contextlib
from collections.abc import Iterator

import structlog

from spades_engine import news
from spades_engine.inbox import Asked, Idle, Inbox
from spades_engine.journal import Fence, Fenced
from spades_engine.live_game import LiveGame
from spades_engine.models import GameState
from spades_engine.opening import Opening
from spades_engine.position import Position
from spades_engine.refusals import refuse, turn_away
from spades_engine.saved import Saved, Unreplayable
from spades_engine.voiding import void
from spades_engine.workshop import Workshop
from spades_proto.moves import NewsKind
from spades_proto.v2.bus_pb2 import GameResult
from spades_runtime.errors import Conflict
from spades_runtime.logs import log
from spades_runtime.serialization import to_json

_SET_ASIDE = Conflict(
    "set_aside", "This game has hit a fault and is on hold. An operator can return the entries."
)
_SET_ASIDE_QUIET_MS = 30_000


class Keeper:
    def __init__(self, shop: Workshop, game_id: str, fence: Fence) -> None:
        self._shop, self._id, self._fence = shop, game_id, fence
        self.inbox, self.cannot_replay = Inbox(), False
        self.task = shop.tasks.spawn(self._keep())

    async def _keep(self) -> None:
        structlog.contextvars.bind_contextvars(game=self._id)
        saved = await self._shop.archive.read(self._id)
        try:
            if saved and saved.row.state == GameState.SET_ASIDE:
                await self._try_again(saved)
            elif saved and saved.row.state == GameState.LIVE:
                await self._play(await self._position_of(saved))
            else:
                await self._answer_latecomers(saved)
        except Idle:
            await void(self._shop, self._id)
        except Fenced:
            self._shop.metrics.steps_refused.inc()
            log.warning("game_dropped")
        except Unreplayable as error:
            self.cannot_replay = True
            await self._shop.archive.set_aside(self._id)
            log.error("game_set_aside", reason=str(error))

    async def _position_of(self, saved: Saved) -> Position:
        if saved.log:
            return await self._shop.replayer.replay(saved)
        opening = Opening(self._shop, self._fence, saved.charter(), self.inbox)
        return await opening.deal(saved.row.created_ms)

    async def _try_again(self, saved: Saved) -> None:
        """It may have been set aside by an older release, for holding something newer."""
        if await self._shop.replayer.can_play(saved):
            await self._shop.archive.bring_back(self._id)
            log.info("game_brought_back")
            await self._play(await self._position_of(saved))
        else:
            self.cannot_replay = True
            for asked in self._waiting():
                await refuse(self._shop, asked, _SET_ASIDE, _SET_ASIDE_QUIET_MS)

    async def _play(self, position: Position) -> None:
        shop, rules = self._shop, position.charter.setup.rules
        live = LiveGame(shop, self._fence, position, self.inbox)
        with shop.metrics.games.labels(rules.game, rules.mode).track_inprogress():
            await live.play()

        position = live.position
        result = GameResult(
            game_id=self._id,
            seq=position.seq + 1,
            outcome_json=to_json(position.outcome),
            feats_json=to_json(position.feats),
            abandoned_seats=position.abandoned,
            excused_seats=position.excused,
            cut_short=position.game.winners is None,
        )
        entry = shop.outbox.entry_for(result)
        if not await shop.archive.end(entry, GameState.FINISHED):
            raise Fenced
        shop.metrics.games_finished.labels(rules.game, rules.mode).inc()
        log.info("game_finished", scores=position.game.standing.scores)
        # First, so that a player who is told of a prize finds it in the wallet, and the seat free.
        await shop.outbox.deliver(entry)
        await shop.tell(news.result_news(position))
        await self._tell_the_result(position)

    async def _answer_latecomers(self, saved: Saved | None) -> None:
        if saved and saved.row.state == GameState.FINISHED:
            await self._tell_the_result((await self._shop.reading_room.fetch(self._id)).position)
        elif saved:
            with contextlib.suppress(Unreplayable):  # They are then told only that it has ended.
                await self._shop.tell(news.void_news(saved.charter()))
        for asked in self._waiting():
            await turn_away(self._shop, asked, None)

    async def _tell_the_result(self, position: Position) -> None:
        """To those who ask after the end: the last position, and then the result."""
        bulletin = news.Bulletin(position, countdown=None, now_ms=0)
        for asked in self._waiting():
            player_id = asked.command.player_id
            if player_id in position.readers and not asked.message.reply:
                own_seat = {player_id: position.readers[player_id]}
                await self._shop.tell(bulletin.views(NewsKind.VIEW, own_seat))
                await self._shop.tell(news.result_news(position))
            else:
                await turn_away(self._shop, asked, position)

    def _waiting(self) -> Iterator[Asked]:
        while not self.inbox.empty():
            if isinstance(item := self.inbox.get_nowait(), Asked):
                yield item
