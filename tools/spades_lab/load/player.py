"""One player of a load run. Lighter than `spades_client`: it reads only what it needs to act."""

import asyncio
import random
import re
import time
from collections.abc import Coroutine
from dataclasses import dataclass, field
from secrets import token_hex
from typing import Any

import msgspec
import picows

from spades_lab.load.api_client import Api, Refused
from spades_lab.load.stats import LoadStats
from spades_runtime.errors import CannotStart
from spades_runtime.tasks import backoff

_HAND = re.compile(r'"(?:hand|cards)":\[([^]]*)]')
_NO_CLOSE_FRAME = 1006
_RANKS = "23456789TJQKA"
PAGES = (
    "/wallet/statement",
    "/players/{}/games",
    "/players/{}",
    "/leaderboards/pairs",
    "/games",
    "/tables",
)


class _Frame(msgspec.Struct):
    type: str
    game: str | None = None
    turn: int = -1
    legal: tuple[str, ...] = ()
    code: str = ""


_decode = msgspec.json.Decoder(_Frame).decode


@dataclass
class Pace:
    """How fast a run's players move. Nobody moves or queues while `unpaused` is clear."""

    think_seconds: float
    unpaused: asyncio.Event = field(default_factory=asyncio.Event)


class LoadPlayer:
    """With no `queue`, it plays only the games that it is taken to."""

    def __init__(self, api: Api, queue: str, pace: Pace, stats: LoadStats) -> None:
        self._api, self.queue_name, self._pace, self._stats = api, queue, pace, stats
        self.id = self._token = self._hand = ""
        self._game_id: str | None = None
        self._turn_answered = self._turn_seen = -1
        self._queued_at, self._was_dropped = 0.0, False
        self._socket: picows.WSTransport | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self.welcomed = asyncio.Event()
        self.has_view = asyncio.Event()
        """Set while the socket is up and has the game's view."""
        self.dealt_at: list[float] = []
        self.ended_at: list[float] = []
        """When each of its games was first shown, and when each was over."""

    async def sign_up(self) -> None:
        session = await self.call("POST", "/guests")
        self.id, self._token = session["player"]["id"], session["token"]

    async def read_pages(self) -> None:
        for path in PAGES:
            await self.call("GET", path.format(self.id))

    async def stay_connected(self) -> None:
        waits = backoff(first=1, longest=8)
        try:
            while True:
                try:
                    await self._listen()
                except (OSError, picows.WSError) as error:
                    if not self._was_dropped:
                        self._stats.errors[type(error).__name__] += 1
                self.has_view.clear()
                await asyncio.sleep(next(waits))
        finally:
            for job in self._tasks:
                job.cancel()

    def drop_connection(self) -> None:
        """With no close frame, as when a load balancer restarts."""
        socket, self._socket, self._was_dropped = self._socket, None, True
        self.has_view.clear()
        if socket:
            socket.disconnect(graceful=False)

    async def queue(self) -> None:
        await self._pace.unpaused.wait()
        self._queued_at = time.monotonic()
        for wait in backoff(first=1, longest=8):
            if self._game_id:  # The request that seemed to fail went through.
                return
            try:
                await self.call("POST", "/tickets", queue=self.queue_name)
            except Refused as refusal:
                if refusal.args == ("not_enough_chips",):
                    await self._replace_with_new_guest()
                    continue
                if refusal.args == ("no_such_queue",):
                    queues = [
                        it["queue"] for it in (await self.call("GET", "/prices"))["quick_seats"]
                    ]
                    raise CannotStart(f"--queue must be one of {', '.join(queues)}.") from None
                self._stats.errors[str(refusal)] += 1
                await asyncio.sleep(wait)
            else:
                return

    async def _replace_with_new_guest(self) -> None:
        """A player who has lost everything makes way for a new one."""
        self.welcomed.clear()
        await self.sign_up()
        self.drop_connection()
        await self.welcomed.wait()
        self._queued_at = time.monotonic()

    async def call(self, method: str, path: str, **body: object) -> Any:
        return await self._api.call(self._token, method, path, **body)

    async def _listen(self) -> None:
        self._was_dropped = False
        socket = self._socket = await self._api.open_socket(self._on_frame)
        self._turn_answered = -1
        try:
            self.send(type="hello", token=self._token, game=self._game_id)
            await socket.wait_disconnected()
        finally:
            socket.disconnect(graceful=False)
        if self._socket:
            goodbye = socket.close_handshake and socket.close_handshake.recv
            self._stats.errors[f"closed_{goodbye.code if goodbye else _NO_CLOSE_FRAME}"] += 1

    def _on_frame(self, text: str) -> None:
        frame = _decode(text)
        match frame.type:
            case "update":
                self._stats.marked_away += '"seat_away"' in text
                self._on_turn(frame, text)
            case "opening":
                self.send(type="contribute", game=frame.game, randomness=token_hex(16))
            case "view":
                self._on_view(frame, text)
                self._on_turn(frame, text)
            case "over" if self._game_id:
                self._stats.left_game(self._game_id)
                self._game_id = None
                self.ended_at.append(time.monotonic())
                if self.queue_name:
                    self._spawn(self.queue())
            case "friends_moved":
                self._stats.friends_moved += 1
            case "welcome":
                self.welcomed.set()
            case "error":
                self._stats.errors[frame.code] += 1
            case "ticket_closed":
                self._stats.errors[frame.code] += 1
                self._spawn(self.queue())

    def _on_view(self, frame: _Frame, text: str) -> None:
        self.has_view.set()
        self._stats.marked_away += '"away":true' in text
        if frame.game and not self._game_id:
            self._game_id, self._turn_answered, self._turn_seen = frame.game, -1, -1
            self._stats.joined_game(frame.game)
            self.dealt_at.append(time.monotonic())
            if self._queued_at:
                self._stats.seat_seconds.append(time.monotonic() - self._queued_at)
            self._stats.bot_seats += text.count('"bot":true')

    def _on_turn(self, frame: _Frame, text: str) -> None:
        for turn in range(self._turn_seen + 1, frame.turn + 1):  # A view can stand for several.
            self._stats.saw_turn(frame.game or "", turn)
        self._turn_seen = max(self._turn_seen, frame.turn)
        if dealt := _HAND.search(text):
            self._hand = dealt[1]
        if frame.legal and frame.turn > self._turn_answered:
            self._turn_answered = frame.turn
            self._spawn(self._act(frame))

    async def _act(self, frame: _Frame) -> None:
        think = self._pace.think_seconds * random.uniform(0.5, 1.5)
        due_at, game_id = time.monotonic() + think, frame.game or ""
        if think:
            await asyncio.sleep(think)
        await self._pace.unpaused.wait()
        if self._socket and not self._socket.is_disconnected:
            self._stats.acted(game_id, frame.turn, due_at)
            action = choose_action(frame.legal, self._hand)
            self.send(type="act", game=game_id, turn=frame.turn, action=action)

    def send(self, **frame: object) -> None:
        if self._socket and not self._socket.underlying_transport.is_closing():
            self._socket.send(picows.WSMsgType.TEXT, msgspec.json.encode(frame))

    def _spawn(self, job: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._on_task_done)

    def _on_task_done(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self._stats.errors[repr(error)] += 1


def choose_action(legal: tuple[str, ...], hand: str) -> str:
    """Bids its aces, its kings and its long spades, and plays its highest card."""
    if "look" in legal:
        return "look"
    if "1" in legal:
        tricks = hand.count("A") + hand.count("K") + max(0, hand.count("S") - 3)
        return str(max(1, tricks))
    return max(legal, key=lambda action: _RANKS.find(action[0]))
