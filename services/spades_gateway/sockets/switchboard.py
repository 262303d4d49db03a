"""Passes players' and games' news from the bus to this gateway's sockets."""

import asyncio
from collections.abc import Iterable

from spades_api.server_frames import SILENCE_MEANS_DEAD_SECONDS, CloseCode
from spades_gateway.backends import Backends
from spades_gateway.metrics import GatewayMetrics
from spades_gateway.sockets.audiences import Audiences
from spades_gateway.sockets.following import Following
from spades_gateway.sockets.galleries import Galleries
from spades_gateway.sockets.visitor import Visitor
from spades_proto import subjects
from spades_proto.moves import Ask, HangUp, unpack_news
from spades_proto.v2.bus_pb2 import PlayerMessage, Presence
from spades_proto.v2.history_pb2 import MarkSeenRequest
from spades_runtime.bus.interface import Message, Subscription
from spades_runtime.bus.presence import PRESENCE_TIMEOUT_SECONDS
from spades_runtime.errors import Forbidden, SignedOut
from spades_runtime.lifecycle.service import Service

_ECHO_SECONDS = 0.7 * PRESENCE_TIMEOUT_SECONDS


class Switchboard:
    def __init__(self, service: Service, backends: Backends, metrics: GatewayMetrics) -> None:
        self.backends, self.clock, self._metrics = backends, service.clock, metrics
        self._bus, self.tasks = service.bus, service.tasks
        self.players = Audiences(self.tasks, self._listen_to_player)
        self.galleries = Galleries(service, backends)
        self._games = Audiences(self.tasks, self._listen_to_game)

    async def admit(self, visitor: Visitor) -> None:
        await self.players.join(visitor.player_id, visitor)

    def dismiss(self, visitor: Visitor) -> None:
        following = visitor.following
        self._unfollow(visitor)
        self.galleries.dismiss(visitor)
        self.players.leave(visitor.player_id, visitor)
        if following and not visitor.line.was_our_fault:
            how = HangUp.CLOSED if visitor.line.was_hung_up else HangUp.LOST
            how = HangUp.REPLACED if self.players.of(visitor.player_id) else how
            self.backends.command(following.command(Ask.HANG_UP, how))

    async def follow(self, visitor: Visitor, game_id: str) -> None:
        is_old = visitor.following and visitor.following.game_id == game_id
        if is_old or game_id == visitor.ended_game_id or not visitor.line.is_open:
            return
        self._unfollow(visitor)
        self.galleries.dismiss(visitor)
        visitor.ticket_id = None
        visitor.following = Following(game_id, visitor.player_id, visitor.socket_id)
        await self._games.join(game_id, visitor)
        self.chase(visitor)

    def chase(self, visitor: Visitor) -> None:
        """Asks the engine again for whatever it owes this socket."""
        for command in visitor.following.due(self.clock.now()) if visitor.following else ():
            if command.ask is Ask.SYNC:
                self._metrics.view_requests.inc()
            self.backends.command(command)

    def doubt_everything(self) -> None:
        self.galleries.doubt_everything()
        for visitor in self._games:
            if visitor.following:
                visitor.following.doubt()

    async def check_sessions(self, visitors: Iterable[Visitor]) -> None:
        async def check(visitor: Visitor) -> None:
            try:
                await self.backends.player_of_session(visitor.identity.session_id)
            except SignedOut:
                visitor.line.close(CloseCode.SIGNED_OUT)
            except Forbidden:
                visitor.line.close(CloseCode.BANNED)

        await asyncio.gather(*map(check, visitors))

    def mark_seen(self, visitor: Visitor) -> None:
        seen = MarkSeenRequest.Sighting(player_id=visitor.player_id, game_id=visitor.ended_game_id)

        async def if_it_arrived() -> None:
            if await visitor.line.answers(SILENCE_MEANS_DEAD_SECONDS):
                await self.backends.mark_seen(seen)

        self.tasks.spawn(if_it_arrived())

    def _unfollow(self, visitor: Visitor) -> None:
        if following := visitor.following:
            visitor.following = None
            self._games.leave(following.game_id, visitor)

    async def _listen_to_player(self, player_id: str, visitors: list[Visitor]) -> Subscription:
        subject = subjects.player_messages(player_id)
        return await self._bus.subscribe(subject, lambda it: self._hear_of_player(visitors[:], it))

    async def _listen_to_game(self, game_id: str, visitors: list[Visitor]) -> Subscription:
        subject = subjects.game_news(game_id)
        return await self._bus.tap(subject, lambda it: self._hear_of_game(visitors[:], it))

    async def _hear_of_player(self, visitors: list[Visitor], message: Message) -> None:
        news = PlayerMessage.FromString(message.data)
        for visitor in visitors:
            if news.frame:
                visitor.relay(news.frame)
            elif news.seated_in_game_id:
                await self.follow(visitor, news.seated_in_game_id)
        if news.sessions_changed:
            self.tasks.spawn(self.check_sessions(visitors))
        if message.reply and any(visitor.following for visitor in visitors):
            self.tasks.spawn(self._vouch(visitors, message))
        elif message.reply and visitors:
            await self._bus.answer(message, Presence().SerializeToString())

    async def _vouch(self, visitors: list[Visitor], ask_presence: Message) -> None:
        """Tells the engine what the player has been sent, and whether their link is alive."""
        await asyncio.gather(*(visitor.line.answers(_ECHO_SECONDS) for visitor in visitors))
        now = self.clock.now()
        presences = [each.following.presence(now) for each in visitors if each.following]
        best = max(
            presences, key=lambda it: (it.acting_for_ms, it.shown_for_ms), default=Presence()
        )
        # A slow link's answer counts at the next roll call.
        best.silent = not any(visitor.line.answered_lately for visitor in visitors)
        await self._bus.answer(ask_presence, best.SerializeToString())

    def _hear_of_game(self, visitors: Iterable[Visitor], message: Message) -> None:
        news, now = unpack_news(message.data), self.clock.now()
        for visitor in visitors:
            following = visitor.following
            if following is None or following.game_id != news.game_id:
                continue
            if frame := following.hear(news, now):
                visitor.send(frame)
            if following.has_ended:
                visitor.ended_game_id = following.game_id
                self._unfollow(visitor)
                self.mark_seen(visitor)
            elif following.is_due(now):
                self.chase(visitor)
