"""One player of a load run. Lighter than `spades_client`: it reads only what it needs to act."""

import asyncio
import contextlib
import random
import re
import time
from collections.abc import Coroutine
from dataclasses import dataclass, field
from secrets import token_hex
from socket import SHUT_RDWR, fromfd
from typing import Any

import aiohttp
import msgspec

from spades_api.server_frames import SILENCE_MEANS_DEAD_SECONDS
from spades_lab.load.tally import Tally
from spades_runtime.errors import CannotStart
from spades_runtime.tasks import backoff

_HAND = re.compile(r'"(?:hand|cards)":\[([^]]*)]')
_WHILE_SEATING_SECONDS = 2.0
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


class Refused(Exception):
    pass


@dataclass(frozen=True)
class Crowd:
    """What all the players of a run share."""

    http: aiohttp.ClientSession
    url: str
    queue: str
    think_seconds: float
    tally: Tally
    requests: asyncio.Semaphore
    all_seated: asyncio.Event = field(default_factory=asyncio.Event)
    at_play: asyncio.Event = field(default_factory=asyncio.Event)


class LoadPlayer:
    def __init__(self, crowd: Crowd) -> None:
        self._crowd, self._tally = crowd, crowd.tally
        self._id = self._token = self._hand = ""
        self._game_id: str | None = None
        self._turn_answered = self._turn_seen = -1
        self._queued_at, self._was_cut_off = 0.0, False
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._chores: set[asyncio.Task[None]] = set()
        self.welcomed = asyncio.Event()
        self.in_step = asyncio.Event()
        """Set while the socket is up and has the game's view."""

    async def sign_up(self) -> None:
        session = await self._call("POST", "/guests")
        self._id, self._token = session["player"]["id"], session["token"]

    async def read_pages(self) -> None:
        for path in PAGES:
            await self._call("GET", path.format(self._id))

    async def stay_connected(self) -> None:
        waits = backoff(first=1, longest=8)
        try:
            while True:
                try:
                    await self._listen()
                except (aiohttp.ClientError, TimeoutError) as error:
                    if not self._was_cut_off:
                        self._tally.errors[type(error).__name__] += 1
                self.in_step.clear()
                await asyncio.sleep(next(waits))
        finally:
            for chore in self._chores:
                chore.cancel()

    def cut_off(self) -> None:
        """With no farewell, as when a load balancer restarts."""
        socket, self._socket, self._was_cut_off = self._socket, None, True
        self.in_step.clear()
        if socket and (link := socket.get_extra_info("socket")):
            with fromfd(link.fileno(), link.family, link.type) as same_link:
                same_link.shutdown(SHUT_RDWR)

    async def queue(self) -> None:
        await self._crowd.at_play.wait()
        self._queued_at = time.monotonic()
        for wait in backoff(first=1, longest=8):
            if self._game_id:  # The request that seemed to fail went through.
                return
            try:
                await self._call("POST", "/tickets", queue=self._crowd.queue)
            except Refused as refusal:
                if refusal.args == ("not_enough_chips",):
                    await self._start_afresh()
                    continue
                if refusal.args == ("no_such_queue",):
                    queues = [
                        it["queue"] for it in (await self._call("GET", "/prices"))["quick_seats"]
                    ]
                    raise CannotStart(f"--queue must be one of {', '.join(queues)}.") from None
                self._tally.errors[str(refusal)] += 1
                await asyncio.sleep(wait)
            else:
                return

    async def _start_afresh(self) -> None:
        """A player who has lost everything makes way for a new one."""
        self.welcomed.clear()
        await self.sign_up()
        self.cut_off()
        await self.welcomed.wait()
        self._queued_at = time.monotonic()

    async def _call(self, method: str, path: str, **body: str) -> Any:
        url, headers = f"{self._crowd.url}/api/v1{path}", {"Authorization": f"Bearer {self._token}"}
        try:
            async with (
                self._crowd.requests,
                self._crowd.http.request(
                    method, url, json=body or None, headers=headers
                ) as response,
            ):
                reply = await response.json()
        except (aiohttp.ClientError, TimeoutError) as error:
            raise Refused(type(error).__name__) from error
        if not response.ok:
            raise Refused(reply["code"])
        return reply

    async def _listen(self) -> None:
        self._was_cut_off = False
        timeout = aiohttp.ClientWSTimeout(ws_close=SILENCE_MEANS_DEAD_SECONDS)
        async with self._crowd.http.ws_connect(
            f"{self._crowd.url}/api/v1/ws", timeout=timeout
        ) as socket:
            self._socket, self._turn_answered = socket, -1
            await socket.send_json({"type": "hello", "token": self._token, "game": self._game_id})
            async for message in socket:
                if message.type is aiohttp.WSMsgType.TEXT:
                    self._hear(message.data)
        if self._socket:
            self._tally.errors[f"closed_{socket.close_code}"] += 1

    def _hear(self, text: str) -> None:
        frame = _decode(text)
        match frame.type:
            case "update":
                self._tally.marked_away += '"seat_away"' in text
                self._consider(frame, text)
            case "opening":
                self._do(self._send(type="contribute", game=frame.game, randomness=token_hex(16)))
            case "view":
                self._sit_down(frame, text)
                self._consider(frame, text)
            case "over" if self._game_id:
                self._tally.stood_up(self._game_id)
                self._game_id = None
                self._do(self.queue())
            case "welcome":
                self.welcomed.set()
            case "error":
                self._tally.errors[frame.code] += 1
            case "ticket_closed":
                self._tally.errors[frame.code] += 1
                self._do(self.queue())

    def _sit_down(self, frame: _Frame, text: str) -> None:
        self.in_step.set()
        self._tally.marked_away += '"away":true' in text
        if frame.game and not self._game_id:
            self._game_id, self._turn_answered, self._turn_seen = frame.game, -1, -1
            self._tally.sat_down(frame.game)
            self._tally.seat_seconds.append(time.monotonic() - self._queued_at)
            self._tally.bot_seats += text.count('"bot":true')

    def _consider(self, frame: _Frame, text: str) -> None:
        for turn in range(self._turn_seen + 1, frame.turn + 1):  # A view can stand for several.
            self._tally.was_told(frame.game or "", turn)
        self._turn_seen = max(self._turn_seen, frame.turn)
        if dealt := _HAND.search(text):
            self._hand = dealt[1]
        if frame.legal and frame.turn > self._turn_answered:
            self._turn_answered = frame.turn
            self._do(self._act(frame))

    async def _act(self, frame: _Frame) -> None:
        think = (
            self._crowd.think_seconds if self._crowd.all_seated.is_set() else _WHILE_SEATING_SECONDS
        )
        think *= random.uniform(0.5, 1.5)
        due_at, game_id = time.monotonic() + think, frame.game or ""
        if think:
            await asyncio.sleep(think)
        await self._crowd.at_play.wait()
        if self._socket and not self._socket.closed:
            self._tally.acted(game_id, frame.turn, due_at)
            action = choose(frame.legal, self._hand)
            await self._send(type="act", game=game_id, turn=frame.turn, action=action)

    async def _send(self, **frame: object) -> None:
        if self._socket:
            with contextlib.suppress(ConnectionError):  # The listener counts the lost socket.
                await self._socket.send_frame(msgspec.json.encode(frame), aiohttp.WSMsgType.TEXT)

    def _do(self, chore: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(chore)
        self._chores.add(task)
        task.add_done_callback(self._note_end)

    def _note_end(self, task: asyncio.Task[None]) -> None:
        self._chores.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self._tally.errors[repr(error)] += 1


def choose(legal: tuple[str, ...], hand: str) -> str:
    """Bids its aces, its kings and its long spades, and plays its highest card."""
    if "look" in legal:
        return "look"
    if "1" in legal:
        tricks = hand.count("A") + hand.count("K") + max(0, hand.count("S") - 3)
        return str(max(1, tricks))
    return max(legal, key=lambda action: _RANKS.find(action[0]))
