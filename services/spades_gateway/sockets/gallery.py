"""One game's spectators on this gateway.

The engine sees them as one follower, and they are served after the players and a few at a time.
"""

import asyncio
from collections import deque
from collections.abc import Collection

from spades_api.server_frames import CloseCode
from spades_gateway.sockets.following import Following
from spades_gateway.sockets.visitor import Visitor
from spades_proto.moves import SPECTATORS, GameNews, NewsKind
from spades_runtime.ids import new_id
from spades_runtime.tasks import Tasks

_SERVED_AT_ONCE, _BREATH_SECONDS = 25, 0.002
_MAX_UNSENT_FRAMES = 1000


class Gallery:
    def __init__(self, game_id: str, tasks: Tasks) -> None:
        self.following = Following(game_id, SPECTATORS, new_id())
        self._tasks = tasks
        self._visitors: set[Visitor] = set()
        self._in_step: set[Visitor] = set()
        self._arriving: set[Visitor] = set()
        self._unsent = deque[tuple[bytes, list[Visitor]]]()

    @property
    def is_empty(self) -> bool:
        return not self._visitors

    def admit(self, visitor: Visitor) -> None:
        self._visitors.add(visitor)
        self._arriving.add(visitor)
        self.following.want_a_view()

    def dismiss(self, visitor: Visitor) -> None:
        self._visitors.discard(visitor)
        self._in_step.discard(visitor)
        self._arriving.discard(visitor)
        for _, readers in self._unsent:
            if visitor in readers:
                readers.remove(visitor)

    def hear(self, news: GameNews, now: float) -> None:
        seq_before = self.following.seq
        if frame := self.following.hear(news, now):
            self._post(frame, self._readers_of(news, seq_before))
        if self._arriving and news.kind is NewsKind.OVER and self.following.has_ended:
            # They came too late for a view. The engine gives latecomers one, and then the result.
            self._in_step, self.following = set(), Following(news.game_id, SPECTATORS, new_id())
        elif self._arriving and self.following.seq >= 0:
            self.following.want_a_view()

    def _readers_of(self, news: GameNews, seq_before: int) -> Collection[Visitor]:
        match news.kind:
            case NewsKind.VIEW | NewsKind.RESET:
                newcomers, self._arriving = self._arriving, set()
                self._in_step |= newcomers
                is_old_news = news.kind == NewsKind.VIEW and news.seq == seq_before
                return newcomers if is_old_news else self._in_step
            case NewsKind.UPDATE | NewsKind.ASIDE | NewsKind.OVER:
                return self._in_step
        return self._in_step | self._arriving

    def _post(self, frame: bytes, readers: Collection[Visitor]) -> None:
        if len(self._unsent) >= _MAX_UNSENT_FRAMES:
            for visitor in readers:
                visitor.line.close(CloseCode.TRY_LATER)
            return
        self._unsent.append((frame, list(readers)))
        if len(self._unsent) == 1:
            self._tasks.spawn(self._deliver())

    async def _deliver(self) -> None:
        while self._unsent:
            await asyncio.sleep(_BREATH_SECONDS)
            frame, readers = self._unsent[0]
            for visitor in readers[-_SERVED_AT_ONCE:]:
                visitor.send(frame)
            del readers[-_SERVED_AT_ONCE:]
            if not readers:
                self._unsent.popleft()
