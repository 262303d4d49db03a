"""One socket's frames in, from `hello` on."""

import asyncio
from collections.abc import Callable

import msgspec
from starlette.websockets import WebSocketDisconnect

from spades_api import client_frames as frames
from spades_api.server_frames import CloseCode, Error, encode
from spades_gateway.identity import identify
from spades_gateway.permissions import check_unlocked
from spades_gateway.sockets.following import Following
from spades_gateway.sockets.greeting import greet
from spades_gateway.sockets.line import Line
from spades_gateway.sockets.switchboard import Switchboard
from spades_gateway.sockets.visitor import Visitor
from spades_proto.moves import Ask, GameCommand
from spades_rules.proof import is_contribution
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

HELLO_SECONDS = 10
FRAMES_AT_ONCE, FRAMES_A_SECOND = 60, 10
MAX_SOCKETS_FOR_A_PLAYER = 8
_LARGEST_TURN = 10**9
_UNREADABLE = msgspec.DecodeError, RecursionError, UnicodeError
_decode: Callable[[str | bytes], frames.ClientFrame] = msgspec.json.Decoder(
    frames.ClientFrame
).decode


class Conversation:
    def __init__(self, board: Switchboard, line: Line) -> None:
        self._board, self._line = board, line
        self._allowance = RateLimit(FRAMES_AT_ONCE, FRAMES_A_SECOND)
        self._last_act: frames.Act | None = None
        self._turn_answered = "", 0
        self.visitor: Visitor | None = None

    async def hold(self, cookie_token: str, base_url: str, build: str) -> None:
        """Until either end closes the socket."""
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                hello = await self._wait_for_hello()
            hello = msgspec.structs.replace(hello, token=hello.token or cookie_token)
            visitor = await self._let_in(hello, base_url, build)
            while True:
                await self._hear_one(visitor)
        except TimeoutError:
            self._part(Invalid("no_hello", "Say hello first."), CloseCode.NO_HELLO)
        except SignedOut as refusal:
            self._part(refusal, CloseCode.SIGNED_OUT)
        except Forbidden as refusal:
            self._part(refusal, CloseCode.BANNED)
        except OverLimit as refusal:
            self._part(refusal, CloseCode.OVER_LIMIT)
        except Refusal as refusal:
            self._part(refusal, CloseCode.TRY_LATER)
        except WebSocketDisconnect:
            self._line.close()
        finally:
            self._line.close(CloseCode.TRY_LATER)

    async def _wait_for_hello(self) -> frames.Hello:
        while not isinstance(frame := await self._next_frame(), frames.Hello):
            self._refuse(Invalid("no_hello", "The first frame must be a hello, with your token."))
        return frame

    async def _let_in(self, hello: frames.Hello, base_url: str, build: str) -> Visitor:
        game = hello.game if hello.game and is_id(hello.game) else ""
        try:
            visitor = await self._admit(hello.token)
            await greet(self._board, visitor, game_on_screen=game, base_url=base_url, build=build)
        except Unavailable:
            if game:
                self._board.backends.command(GameCommand(game, Ask.KNOCK))
            raise
        return visitor

    async def _admit(self, token: str) -> Visitor:
        identity = await identify(self._board.backends, token)
        if len(self._board.players.of(identity.id)) >= MAX_SOCKETS_FOR_A_PLAYER:
            raise OverLimit("too_many_sockets", "You have too many tabs open. Close some.")
        self.visitor = Visitor(identity, self._line)
        await self._board.admit(self.visitor)
        return self.visitor

    async def _next_frame(self) -> frames.ClientFrame:
        while True:
            message = await self._line.receive(self._take_if_a_move)
            if message is None or not self._line.is_open:
                raise WebSocketDisconnect
            try:
                frame = _decode(message)
            except _UNREADABLE as error:
                self._count_a_frame()
                self._refuse(Invalid("bad_frame", f"That frame can't be read: {error!s:.200}."))
                continue
            self._count_a_frame()
            return frame

    def _take_if_a_move(self, message: bytes) -> bool:
        """A turn's first answer wakes no task, and is limited only by the game's own pace."""
        following = self.visitor and self.visitor.following
        if not (following and self._line.is_open):
            return False
        try:
            act = _decode(message)
        except _UNREADABLE:
            return False
        due = following.game_id, following.turn
        if not isinstance(act, frames.Act) or (act.game, act.turn) != due:
            return False
        if due == self._turn_answered:
            return False
        self._turn_answered = due
        self._send_act(following, act)
        return True

    def _count_a_frame(self) -> None:
        if not self._allowance.allows(self._board.clock.now()):
            raise OverLimit("too_many_frames", f"Send at most {FRAMES_A_SECOND} frames a second.")

    async def _hear_one(self, visitor: Visitor) -> None:
        frame = await self._next_frame()
        try:
            match frame:
                case frames.Act():
                    self._act(visitor, frame)
                case frames.Hello():
                    raise Invalid("bad_frame", "You have said hello already.")
                case frames.Browse(on):
                    visitor.is_browsing = on
                case frames.Watch(None):
                    self._board.galleries.dismiss(visitor)
                case frames.Watch(game_id, invite):
                    await self._board.galleries.admit(visitor, game_id or "", invite or "")
                case _:
                    self._pass_on(visitor, frame)
        except Refusal as refusal:
            self._refuse(refusal)

    def _act(self, visitor: Visitor, act: frames.Act) -> None:
        if act == self._last_act and act.game == visitor.ended_game_id:
            return  # A double click on the game's last card.
        if not 0 <= act.turn < _LARGEST_TURN:
            raise Invalid("bad_frame", "`turn` must come from the last view or update.")
        self._send_act(_following(visitor, act.game), act)

    def _send_act(self, following: Following, act: frames.Act) -> None:
        self._last_act, now = act, self._board.clock.now()
        self._board.backends.command(following.act(act.turn, str(act.action), now))

    def _pass_on(
        self,
        visitor: Visitor,
        frame: frames.Contribute | frames.Back | frames.PauseGame | frames.ResumeGame | frames.Talk,
    ) -> None:
        if (
            isinstance(frame, frames.Contribute | frames.Back)
            and frame.game == visitor.ended_game_id
        ):
            return
        following = _following(visitor, frame.game)
        match frame:
            case frames.Contribute():
                command = following.command(Ask.CONTRIBUTE, frame.randomness.strip().lower())
                if not is_contribution(command.value):
                    raise Invalid("bad_frame", "`randomness` must be 32 hexadecimal digits.")
            case frames.Back():
                command = following.command(Ask.BACK)
            case frames.PauseGame():
                command = following.command(Ask.PAUSE)
            case frames.ResumeGame():
                command = following.command(Ask.RESUME)
            case frames.Talk():
                # Apart, so that a slow wallet can't hold up the move that comes next.
                self._board.tasks.spawn(self._talk(following.command(Ask.TALK, frame.say)))
                return
        self._board.backends.command(command)

    async def _talk(self, command: GameCommand) -> None:
        try:
            await check_unlocked(self._board.backends, command.player_id, command.value)
        except Refusal as refusal:
            self._refuse(refusal)
        else:
            self._board.backends.command(command)

    def _refuse(self, refusal: Refusal) -> None:
        self._line.send(encode(Error(refusal.code, refusal.message)))

    def _part(self, refusal: Refusal, code: CloseCode) -> None:
        self._refuse(refusal)
        self._line.close(code)


def _following(visitor: Visitor, game_id: str) -> Following:
    if visitor.following and visitor.following.game_id == game_id:
        return visitor.following
    if game_id and game_id == visitor.ended_game_id:
        raise Conflict("game_over", "That game is over for you.")
    raise Forbidden("no_seat", "You have no seat in that game.")
