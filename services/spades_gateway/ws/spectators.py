"""Spectators: who is watching which game through this gateway, and sending them its frames."""

import asyncio
from collections import deque
from collections.abc import Collection, Iterable

from spades_api.server_frames import CloseCode
from spades_api.start_obstacles import Obstacle
from spades_gateway.command_publisher import CommandPublisher
from spades_gateway.spectator_access import SpectatorAccess
from spades_gateway.ws.game_sync import GameSync
from spades_gateway.ws.session import SocketSession
from spades_gateway.ws.subscriptions import SharedSubscriptions
from spades_proto import subjects
from spades_proto.game_messages import SPECTATORS, BroadcastKind, GameBroadcast, unpack_broadcast
from spades_runtime.bus.interface import Bus, Message, Subscription
from spades_runtime.clock import Clock
from spades_runtime.errors import Conflict
from spades_runtime.ids import new_id
from spades_runtime.tasks import Tasks

_SERVED_AT_ONCE, _YIELD_SECONDS = 25, 0.002
_MAX_UNSENT_FRAMES = 1000


class SpectatorGroup:
    """One game's spectators, whom the engine sees as a single socket.

    Their frames are sent after the players', and to a few of them at a time.
    """

    def __init__(self, game_id: str, tasks: Tasks) -> None:
        self.sync = GameSync(game_id, SPECTATORS, new_id())
        self._tasks = tasks
        self._sessions: set[SocketSession] = set()
        self._synced: set[SocketSession] = set()
        self._awaiting_view: set[SocketSession] = set()
        self._unsent = deque[tuple[bytes, list[SocketSession]]]()

    @property
    def is_empty(self) -> bool:
        return not self._sessions

    def add(self, session: SocketSession) -> None:
        self._sessions.add(session)
        self._awaiting_view.add(session)
        self.sync.request_view()

    def remove(self, session: SocketSession) -> None:
        self._sessions.discard(session)
        self._synced.discard(session)
        self._awaiting_view.discard(session)
        for _, recipients in self._unsent:
            if session in recipients:
                recipients.remove(session)

    def receive(self, broadcast: GameBroadcast, now: float) -> None:
        seq_before = self.sync.seq
        if frame := self.sync.receive(broadcast, now):
            self._enqueue(frame, self._recipients_of(broadcast, seq_before))
        if self._awaiting_view and broadcast.kind is BroadcastKind.OVER and self.sync.has_ended:
            # They came too late for a view. Asked again, the engine sends one, and then the result.
            self._synced, self.sync = set(), GameSync(broadcast.game_id, SPECTATORS, new_id())
        elif self._awaiting_view and self.sync.seq >= 0:
            self.sync.request_view()

    def _recipients_of(
        self, broadcast: GameBroadcast, seq_before: int
    ) -> Collection[SocketSession]:
        match broadcast.kind:
            case BroadcastKind.VIEW | BroadcastKind.RESET:
                newcomers, self._awaiting_view = self._awaiting_view, set()
                self._synced |= newcomers
                is_repeat = broadcast.kind == BroadcastKind.VIEW and broadcast.seq == seq_before
                return newcomers if is_repeat else self._synced
            case BroadcastKind.UPDATE | BroadcastKind.TALK | BroadcastKind.OVER:
                return self._synced
        return self._synced | self._awaiting_view

    def _enqueue(self, frame: bytes, recipients: Collection[SocketSession]) -> None:
        if len(self._unsent) >= _MAX_UNSENT_FRAMES:
            for session in recipients:
                session.connection.close(CloseCode.TRY_LATER)
            return
        self._unsent.append((frame, list(recipients)))
        if len(self._unsent) == 1:
            self._tasks.spawn(self._flush())

    async def _flush(self) -> None:
        while self._unsent:
            await asyncio.sleep(_YIELD_SECONDS)
            frame, recipients = self._unsent[0]
            for session in recipients[-_SERVED_AT_ONCE:]:
                session.send(frame)
            del recipients[-_SERVED_AT_ONCE:]
            if not recipients:
                self._unsent.popleft()


class Spectators:
    def __init__(
        self,
        access: SpectatorAccess,
        commands: CommandPublisher,
        bus: Bus,
        clock: Clock,
        tasks: Tasks,
    ) -> None:
        self._access, self._commands = access, commands
        self._bus, self._clock, self._tasks = bus, clock, tasks
        self._groups = SharedSubscriptions(tasks, self._subscribe)
        self._group_of: dict[SocketSession, SpectatorGroup] = {}

    def __len__(self) -> int:
        return len(self._group_of)

    async def add(self, session: SocketSession, game_id: str, invite: str) -> None:
        await self._access.check(session.player_id, game_id, invite)
        if session.sync:
            raise Conflict(Obstacle.SEATED, "You can watch a game when your own is over.")
        self.remove(session)
        known = [each for each in self._groups.of(game_id) if not each.sync.has_ended]
        group = known[0] if known else SpectatorGroup(game_id, self._tasks)
        self._group_of[session] = group
        group.add(session)
        if not known:
            await self._groups.join(game_id, group)
        self._send_due(group)

    def remove(self, session: SocketSession) -> None:
        if group := self._group_of.pop(session, None):
            group.remove(session)
            if group.is_empty:
                self._groups.leave(group.sync.game_id, group)

    async def tick(self) -> None:
        for group in self._groups:
            self._send_due(group)

    def resync_all(self) -> None:
        for group in self._groups:
            group.sync.resync()

    def _send_due(self, group: SpectatorGroup) -> None:
        if not group.sync.has_ended:
            for command in group.sync.due(self._clock.now()):
                self._commands.send(command)

    async def _subscribe(self, game_id: str, groups: list[SpectatorGroup]) -> Subscription:
        return await self._bus.tap(
            subjects.game_broadcasts(game_id), lambda it: self._on_broadcast(groups[:], it)
        )

    def _on_broadcast(self, groups: Iterable[SpectatorGroup], message: Message) -> None:
        broadcast = unpack_broadcast(message.data)
        for group in groups:
            if not group.sync.has_ended:
                group.receive(broadcast, self._clock.now())
                self._send_due(group)
