"""Reads one client's frames, from `hello` on, and turns them into commands."""

import asyncio
from collections.abc import Callable

import msgspec

from spades_api import client_frames as frames
from spades_api.server_frames import CloseCode, Error, encode
from spades_gateway.command_publisher import CommandPublisher
from spades_gateway.ws.connection import Connection
from spades_gateway.ws.friend_presence import FriendPresence
from spades_gateway.ws.game_commands import check_turn, command_for
from spades_gateway.ws.game_sync import GameSync
from spades_gateway.ws.handshake import Handshake
from spades_gateway.ws.session import SocketSession
from spades_gateway.ws.spectators import Spectators
from spades_gateway.ws.talk_check import TalkCheck
from spades_proto.game_messages import CommandKind, GameCommand
from spades_runtime.clock import Clock
from spades_runtime.errors import (
    Conflict,
    Forbidden,
    Invalid,
    OverLimit,
    Refusal,
    SignedOut,
    Unavailable,
)
from spades_runtime.ids import is_id
from spades_runtime.rate_limit import RateLimit
from spades_runtime.tasks import Tasks

HELLO_SECONDS = 10
FRAMES_AT_ONCE, FRAMES_A_SECOND = 60, 10
_SENT_BY_THE_PAGE_ITSELF = frames.Contribute, frames.Back, frames.Ready, frames.SetSpeed
_UNREADABLE = msgspec.DecodeError, RecursionError, UnicodeError
_decode: Callable[[bytes], frames.ClientFrame] = msgspec.json.Decoder(frames.ClientFrame).decode


class _Closed(Exception):
    """Either end has closed the socket."""


class FrameHandler:
    # There is one of these for each socket.
    __slots__ = (
        "_clock",
        "_commands",
        "_connection",
        "_frame_limit",
        "_friends",
        "_handshake",
        "_last_act",
        "_spectators",
        "_talk_check",
        "_tasks",
        "_turn_answered",
        "session",
    )  # fmt: skip

    def __init__(
        self,
        connection: Connection,
        *,
        handshake: Handshake,
        spectators: Spectators,
        friends: FriendPresence,
        commands: CommandPublisher,
        talk_check: TalkCheck,
        clock: Clock,
        tasks: Tasks,
    ) -> None:
        self._connection, self._handshake, self._spectators = connection, handshake, spectators
        self._friends, self._commands, self._talk_check = friends, commands, talk_check
        self._clock, self._tasks = clock, tasks
        self._frame_limit = RateLimit(FRAMES_AT_ONCE, FRAMES_A_SECOND)
        self._last_act: frames.Act | None = None
        self._turn_answered = "", 0
        self.session: SocketSession | None = None

    async def run(self, cookie_token: str, base_url: str) -> None:
        """Runs until either end closes the socket."""
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                hello = await self._wait_for_hello()
            hello = msgspec.structs.replace(hello, token=hello.token or cookie_token)
            session = await self._open_session(hello, base_url)
            while True:
                await self._handle_next(session)
        except TimeoutError:
            self._refuse_and_close(Invalid("no_hello", "Say hello first."), CloseCode.NO_HELLO)
        except SignedOut as refusal:
            self._refuse_and_close(refusal, CloseCode.SIGNED_OUT)
        except Forbidden as refusal:
            self._refuse_and_close(refusal, CloseCode.BANNED)
        except OverLimit as refusal:
            self._refuse_and_close(refusal, CloseCode.OVER_LIMIT)
        except Refusal as refusal:
            self._refuse_and_close(refusal, CloseCode.TRY_LATER)
        except _Closed:
            self._connection.close()
        finally:
            self._connection.close(CloseCode.TRY_LATER)

    async def _wait_for_hello(self) -> frames.Hello:
        while not isinstance(frame := await self._next_frame(), frames.Hello):
            self._refuse(Invalid("no_hello", "The first frame must be a hello, with your token."))
        return frame

    async def _open_session(self, hello: frames.Hello, base_url: str) -> SocketSession:
        game_id = hello.game if hello.game and is_id(hello.game) else ""
        try:
            self.session = await self._handshake.authenticate(self._connection, hello.token)
            await self._handshake.welcome(self.session, game_id, base_url)
        except Unavailable:
            if game_id:
                self._commands.send(GameCommand(game_id, CommandKind.RECONNECTING))
            raise
        return self.session

    async def _next_frame(self) -> frames.ClientFrame:
        while True:
            message = await self._connection.receive(self._act_on_fast_path)
            if message is None:
                raise _Closed
            try:
                frame = _decode(message)
            except _UNREADABLE as error:
                self._count_frame()
                self._refuse(Invalid("bad_frame", f"That frame can't be read: {error!s:.200}."))
                continue
            self._count_frame()
            return frame

    def _act_on_fast_path(self, message: bytes) -> bool:
        """Sends a turn's first action without waking a task. Only the game's pace limits these."""
        sync = self.session and self.session.sync
        if not (sync and self._connection.is_open):
            return False
        try:
            act = _decode(message)
        except _UNREADABLE:
            return False
        due = sync.game_id, sync.turn
        if not isinstance(act, frames.Act) or (act.game, act.turn) != due:
            return False
        if due == self._turn_answered:
            return False
        self._turn_answered = due
        self._send_act(sync, act)
        return True

    def _count_frame(self) -> None:
        if not self._frame_limit.allows(self._clock.now()):
            raise OverLimit("too_many_frames", f"Send at most {FRAMES_A_SECOND} frames a second.")

    async def _handle_next(self, session: SocketSession) -> None:
        frame = await self._next_frame()
        try:
            match frame:
                case frames.Act():
                    self._act(session, frame)
                case frames.Hello():
                    raise Invalid("bad_frame", "You have said hello already.")
                case frames.Browse(on):
                    session.is_browsing = on
                case frames.FollowFriends(on):
                    self._friends.follow(session, on=on)
                case frames.Watch(None):
                    self._spectators.remove(session)
                case frames.Watch(game_id, invite):
                    await self._spectators.add(session, game_id or "", invite or "")
                case _:
                    self._send_command(session, frame)
        except Refusal as refusal:
            self._refuse(refusal, frame.turn if isinstance(frame, frames.Act) else None)

    def _act(self, session: SocketSession, act: frames.Act) -> None:
        if act == self._last_act and act.game == session.ended_game_id:
            return  # A double click on the game's last card.
        check_turn(act.turn)
        self._send_act(_sync_for(session, act.game), act)

    def _send_act(self, sync: GameSync, act: frames.Act) -> None:
        self._last_act, now = act, self._clock.now()
        self._commands.send(sync.act(act.turn, str(act.action), now))

    def _send_command(self, session: SocketSession, frame: frames.GameFrame) -> None:
        if isinstance(frame, _SENT_BY_THE_PAGE_ITSELF) and frame.game == session.ended_game_id:
            return
        command = command_for(_sync_for(session, frame.game), frame)
        if isinstance(frame, frames.Talk):
            # In its own task, so that a slow check can't hold up the move that comes next.
            self._tasks.spawn(self._talk(command))
        else:
            self._commands.send(command)

    async def _talk(self, command: GameCommand) -> None:
        try:
            await self._talk_check.check(command.player_id, command.value)
        except Refusal as refusal:
            self._refuse(refusal)
        else:
            self._commands.send(command)

    def _refuse(self, refusal: Refusal, turn: int | None = None) -> None:
        self._connection.send(encode(Error(refusal.code, refusal.message, turn)))

    def _refuse_and_close(self, refusal: Refusal, code: CloseCode) -> None:
        self._refuse(refusal)
        self._connection.close(code)


def _sync_for(session: SocketSession, game_id: str) -> GameSync:
    if session.sync and session.sync.game_id == game_id:
        return session.sync
    if game_id and game_id == session.ended_game_id:
        raise Conflict("game_over", "That game is over for you.")
    raise Forbidden("no_seat", "You have no seat in that game.")
