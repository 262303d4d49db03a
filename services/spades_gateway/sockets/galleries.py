"""Who is watching which game through this gateway."""

from collections.abc import Iterable

from spades_api.start_obstacles import Obstacle
from spades_gateway.backends import Backends
from spades_gateway.permissions import check_open_to_spectators
from spades_gateway.sockets.audiences import Audiences
from spades_gateway.sockets.gallery import Gallery
from spades_gateway.sockets.visitor import Visitor
from spades_proto import subjects
from spades_proto.moves import unpack_news
from spades_runtime.bus.interface import Message, Subscription
from spades_runtime.errors import Conflict
from spades_runtime.lifecycle.service import Service


class Galleries:
    def __init__(self, service: Service, backends: Backends) -> None:
        self._backends, self._clock, self._tasks = backends, service.clock, service.tasks
        self._listeners = Audiences(self._tasks, self._listen)
        self._bus = service.bus
        self._watched_by: dict[Visitor, Gallery] = {}

    def __len__(self) -> int:
        return len(self._watched_by)

    async def admit(self, visitor: Visitor, game_id: str, invite: str) -> None:
        await check_open_to_spectators(self._backends, game_id, invite)
        if visitor.following:
            raise Conflict(Obstacle.SEATED, "You can watch a game when your own is over.")
        self.dismiss(visitor)
        known = [each for each in self._listeners.of(game_id) if not each.following.has_ended]
        gallery = self._watched_by[visitor] = known[0] if known else Gallery(game_id, self._tasks)
        gallery.admit(visitor)
        if not known:
            await self._listeners.join(game_id, gallery)
        self._chase(gallery)

    def dismiss(self, visitor: Visitor) -> None:
        if gallery := self._watched_by.pop(visitor, None):
            gallery.dismiss(visitor)
            if gallery.is_empty:
                self._listeners.leave(gallery.following.game_id, gallery)

    async def chase_all(self) -> None:
        for gallery in self._listeners:
            self._chase(gallery)

    def doubt_everything(self) -> None:
        for gallery in self._listeners:
            gallery.following.doubt()

    def _chase(self, gallery: Gallery) -> None:
        if not gallery.following.has_ended:
            for command in gallery.following.due(self._clock.now()):
                self._backends.command(command)

    async def _listen(self, game_id: str, galleries: list[Gallery]) -> Subscription:
        return await self._bus.tap(
            subjects.game_news(game_id), lambda it: self._hear(galleries[:], it)
        )

    def _hear(self, galleries: Iterable[Gallery], message: Message) -> None:
        news = unpack_news(message.data)
        for gallery in galleries:
            if not gallery.following.has_ended:
                gallery.hear(news, self._clock.now())
                self._chase(gallery)
