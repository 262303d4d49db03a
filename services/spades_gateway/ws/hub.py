"""This gateway's sessions, by player and by game. Passes bus messages on to their sockets."""

import asyncio
import contextlib
import itertools
from collections.abc import Iterable, Iterator

from spades_api.server_frames import CloseCode
from spades_gateway.authentication import Authenticator
from spades_gateway.command_publisher import CommandPublisher
from spades_gateway.metrics import GatewayMetrics
from spades_gateway.ws.game_sync import GameSync
from spades_gateway.ws.presence import presence_of
from spades_gateway.ws.seen_results import SeenResults
from spades_gateway.ws.session import SocketSession
from spades_gateway.ws.spectators import Spectators
from spades_gateway.ws.subscriptions import SharedSubscriptions
from spades_proto import subjects
from spades_proto.game_messages import CommandKind, DisconnectReason, unpack_broadcast
from spades_proto.v2.bus_pb2 import PlayerMessage
from spades_runtime.bus.interface import Bus, Message, Subscription
from spades_runtime.clock import Clock
from spades_runtime.errors import Forbidden, SignedOut
from spades_runtime.tasks import Tasks

_SESSIONS_IN_A_BATCH = 200
# Long enough for another engine to take over from one that froze.
_RESULT_SECONDS, _RESULT_POLL_SECONDS = 8, 0.05


class Hub:
    def __init__(
        self,
        spectators: Spectators,
        commands: CommandPublisher,
        authenticator: Authenticator,
        seen_results: SeenResults,
        bus: Bus,
        clock: Clock,
        tasks: Tasks,
        metrics: GatewayMetrics,
    ) -> None:
        self._spectators, self._commands = spectators, commands
        self._authenticator, self._seen_results = authenticator, seen_results
        self._bus, self._clock, self._tasks, self._metrics = bus, clock, tasks, metrics
        self.sessions = SharedSubscriptions(tasks, self._subscribe_to_player)
        """By player id."""
        self._games = SharedSubscriptions(tasks, self._subscribe_to_game)

    def sessions_in_batches(self) -> Iterator[list[SocketSession]]:
        """For periodic work, which would hold up the moves if it took thousands at once."""
        rest = iter(self.sessions)
        while batch := list(itertools.islice(rest, _SESSIONS_IN_A_BATCH)):
            yield batch

    async def add(self, session: SocketSession) -> None:
        await self.sessions.join(session.player_id, session)

    def remove(self, session: SocketSession) -> None:
        sync = session.sync
        self._unfollow(session)
        self._spectators.remove(session)
        self.sessions.leave(session.player_id, session)
        if sync and not session.connection.was_our_fault:
            if self.sessions.of(session.player_id):
                reason = DisconnectReason.REPLACED
            elif session.connection.was_closed_by_client:
                reason = DisconnectReason.CLOSED
            else:
                reason = DisconnectReason.LOST
            self._commands.send(sync.command(CommandKind.DISCONNECT, reason))

    async def follow(self, session: SocketSession, game_id: str) -> None:
        if session.sync and session.sync.game_id != game_id:
            await self._wait_for_the_result(session, session.sync)
        is_following = session.sync and session.sync.game_id == game_id
        if is_following or game_id == session.ended_game_id or not session.connection.is_open:
            return
        self._unfollow(session)
        self._spectators.remove(session)
        session.ticket_id = None
        session.sync = GameSync(game_id, session.player_id, session.socket_id)
        await self._games.join(game_id, session)
        self.send_due(session)

    def send_due(self, session: SocketSession) -> None:
        """Sends the engine this socket's request for a view, or its unanswered action, if due."""
        for command in session.sync.due(self._clock.now()) if session.sync else ():
            if command.kind is CommandKind.SYNC:
                self._metrics.view_requests.inc()
            self._commands.send(command)

    def resync_all(self) -> None:
        self._spectators.resync_all()
        for session in self._games:
            if session.sync:
                session.sync.resync()

    async def close_signed_out(self, sessions: Iterable[SocketSession]) -> None:
        async def check(session: SocketSession) -> None:
            try:
                await self._authenticator.identify(session.identity.token)
            except SignedOut:
                session.connection.close(CloseCode.SIGNED_OUT)
            except Forbidden:
                session.connection.close(CloseCode.BANNED)

        await asyncio.gather(*map(check, sessions))

    async def _wait_for_the_result(self, session: SocketSession, last_game: GameSync) -> None:
        """A tournament's next round can begin before the engine has told the last one's result."""
        last_game.resync()
        self.send_due(session)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_RESULT_SECONDS):
                while session.sync is last_game:
                    await asyncio.sleep(_RESULT_POLL_SECONDS)

    def _unfollow(self, session: SocketSession) -> None:
        if sync := session.sync:
            session.sync = None
            self._games.leave(sync.game_id, session)

    async def _subscribe_to_player(
        self, player_id: str, sessions: list[SocketSession]
    ) -> Subscription:
        subject = subjects.player_messages(player_id)
        return await self._bus.tap(subject, lambda it: self._on_player_message(sessions[:], it))

    async def _subscribe_to_game(self, game_id: str, sessions: list[SocketSession]) -> Subscription:
        subject = subjects.game_broadcasts(game_id)
        return await self._bus.tap(subject, lambda it: self._on_broadcast(sessions[:], it))

    def _on_player_message(self, sessions: list[SocketSession], message: Message) -> None:
        content = PlayerMessage.FromString(message.data)
        for session in sessions:
            if content.frame:
                session.relay(content.frame)
            elif content.seated_in_game_id:
                self._tasks.spawn(self.follow(session, content.seated_in_game_id))
        if content.sessions_changed:
            self._tasks.spawn(self.close_signed_out(sessions))
        if message.reply and sessions:
            self._tasks.spawn(self._report_presence(sessions, message))

    async def _report_presence(self, sessions: list[SocketSession], request: Message) -> None:
        presence = await presence_of(sessions, self._clock)
        await self._bus.answer(request, presence.SerializeToString())

    def _on_broadcast(self, sessions: Iterable[SocketSession], message: Message) -> None:
        broadcast, now = unpack_broadcast(message.data), self._clock.now()
        for session in sessions:
            sync = session.sync
            if sync is None or sync.game_id != broadcast.game_id:
                continue
            if frame := sync.receive(broadcast, now):
                session.send(frame)
            if sync.has_ended:
                session.ended_game_id = sync.game_id
                self._unfollow(session)
                self._seen_results.mark(session)
            elif sync.is_due(now):
                self.send_due(session)
