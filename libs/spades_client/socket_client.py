"""A player's socket, which follows them into their games and plays their moves."""

import asyncio
import contextlib
import secrets
from collections import deque
from collections.abc import Callable
from typing import TypeVar

from spades_api import server_frames as frames
from spades_api.client_frames import Act, ClientFrame, Contribute, Hello, Watch
from spades_api.players import Session
from spades_api.server_frames import ServerFrame
from spades_client.game_state import GameState
from spades_client.http import Refused
from spades_client.reconnecting_socket import ReconnectingSocket
from spades_rules import View
from spades_rules.records.shuffle_proof import CONTRIBUTION_BYTES

_Frame = TypeVar("_Frame", bound=ServerFrame)
_MAX_UNREAD_FRAMES = 10_000
_ILLEGAL = {
    "bad_action", "wrong_phase", "illegal_bid", "not_in_hand", "must_follow_suit",
    "spades_not_broken", "must_lead_low_club",
}  # fmt: skip


class SocketClient:
    def __init__(self, url: str, session: Session) -> None:
        self.token, self.player = session.token, session.player
        self.link = ReconnectingSocket(url, lambda: Hello(self.token, self._own_game_id))
        self.game: GameState | None = None
        """The running game, kept up to date as frames arrive."""
        self.contribution: str | None = None
        self.commitment: str | None = None
        """What this client sent for its latest game's shuffles, and the hash that it saw first."""
        self._game_contributed_to = ""
        self._watching: Watch | None = None
        self._unanswered: Act | None = None
        self._ticket_id: str | None = None
        self._known_games: set[str] = set()
        self._past_games: set[str] = set()
        self._unread = deque[ServerFrame](maxlen=_MAX_UNREAD_FRAMES)
        self._frame_arrived = asyncio.Event()
        self._reader: asyncio.Task[None] | None = None

    async def connect(self, patience_seconds: float = 15) -> frames.Welcome:
        """Tries for `patience_seconds`. Once it is open, the socket comes back by itself."""
        self._reader = asyncio.create_task(self._read())
        self._reader.add_done_callback(lambda _: self._frame_arrived.set())
        try:
            async with asyncio.timeout(patience_seconds):
                return await self.expect(frames.Welcome)
        except TimeoutError:
            await self.disconnect()
            raise self.link.last_failure from None

    async def disconnect(self) -> None:
        if reader := self._reader:
            self._reader, self.game, self._unanswered = None, None, None
            reader.cancel()
            await asyncio.gather(reader, return_exceptions=True)
            self._unread.clear()

    async def watch(self, game_id: str, invite: str | None = None) -> GameState:
        """Returns with the first view. `game` then follows the play, until an `Over` frame."""
        self._watching = Watch(game_id, invite)
        await self.send(self._watching)
        while True:
            match await self.next_frame():
                case frames.GameView() as view if view.game == game_id:
                    return GameState.of(view)
                case frames.Over(game) | frames.GameLeft(game) if game == game_id:
                    raise Refused("game_over", "That game is over.")
                case frames.Error(code, message):
                    self._watching = None
                    raise Refused(code, message)

    async def stop_watching(self) -> None:
        if self._watching:
            self._watching = self.game = None
            await self.send(Watch(None))

    async def send(self, frame: ClientFrame) -> None:
        await self.link.send(frame)

    async def act(self, action: str) -> None:
        """Answers the current turn. It is sent again after a reconnection, and counts once."""
        if self.game is None:
            raise Refused("no_seat", "You are not in a game.")
        self._unanswered = Act(self.game.id, self.game.turn, str(action))
        await self.send(self._unanswered)

    async def next_frame(self) -> ServerFrame:
        """The oldest frame not yet read, heartbeats aside. Only the last 10,000 are kept."""
        while not self._unread:
            if self._reader is None:
                raise Refused("not_connected", "Connect first, with `async with`.")
            if self._reader.done():
                self._reader.result()
            self._frame_arrived.clear()
            await self._frame_arrived.wait()
        return self._unread.popleft()

    async def expect(self, kind: type[_Frame]) -> _Frame:
        """Reads on to the next frame of this kind."""
        while not isinstance(frame := await self.next_frame(), kind):
            pass
        return frame

    @property
    def is_to_act(self) -> bool:
        return bool(self.game and self.game.legal and not self._unanswered)

    async def play(self, decide: Callable[[View], str]) -> frames.Over:
        """Plays the game that is running, or else the next, to its end."""
        while True:
            if self.game and self.is_to_act:
                await self.act(decide(self.game.view))
            match await self.next_frame():
                case frames.Over() as over if over.game not in self._past_games:
                    return over
                case frames.TicketClosed(ticket_id, code, message) if ticket_id == self._ticket_id:
                    raise Refused(code, message)
                case frames.GameLeft(game_id) if game_id not in self._past_games:
                    raise Refused("no_seat", "You have left that game.")
                case frames.Error(code, message) if code in _ILLEGAL | {"set_aside"}:
                    raise Refused(code, message)

    @property
    def _own_game_id(self) -> str | None:
        return self.game.id if self.game and self.game.view.seat is not None else None

    async def _read(self) -> None:
        async with contextlib.aclosing(self.link.frames()) as incoming:
            async for frame in incoming:
                if not isinstance(frame, frames.Heartbeat):
                    await self._apply(frame)
                    self._unread.append(frame)
                    self._frame_arrived.set()

    async def _apply(self, frame: ServerFrame) -> None:
        match frame:
            case frames.Welcome(game=str(game_id)):
                self._known_games.add(game_id)
            case frames.Welcome() if self._watching:
                await self.send(self._watching)
            case frames.Opening() if self.player.id in (player.id for player in frame.players):
                await self._contribute(frame)
            case frames.GameView():
                self._known_games.add(frame.game)
                self._watching = self._watching if frame.view.seat is None else None
                self.game = GameState.of(frame)
            case frames.Update() if self.game:
                self.game.update(frame)
            case frames.Over() | frames.GameLeft():
                self.game = self._watching = None
            case frames.Error() if frame.code in _ILLEGAL | {"paused", "not_your_turn"}:
                self._unanswered = None
        await self._resend_if_unanswered(frame)

    async def _contribute(self, opening: frames.Opening) -> None:
        if self.contribution is None or self._game_contributed_to != opening.game:
            self._game_contributed_to, self.commitment = opening.game, opening.commitment
            self.contribution = secrets.token_hex(CONTRIBUTION_BYTES)
        await self.send(Contribute(opening.game, self.contribution))

    async def _resend_if_unanswered(self, frame: ServerFrame) -> None:
        act, game = self._unanswered, self.game
        if act and not (game and (game.id, game.turn) == (act.game, act.turn)):
            self._unanswered = None
        elif act and isinstance(frame, frames.GameView):
            await self.send(act)
