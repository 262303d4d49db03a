"""Answers a player's request for a hint, with the expert bot's choice."""

import asyncio

from spades_ai import Level
from spades_api.games import Hint
from spades_engine.game.bot_client import BotClient
from spades_engine.game.inbox import Request
from spades_engine.game.publisher import Publisher
from spades_proto.v2.bus_pb2 import CommandReply
from spades_rules import Game, view_of
from spades_runtime.serialization import to_json
from spades_runtime.tasks import Tasks


class Hints:
    """One game's hints. A turn costs one search, however often its hint is asked for."""

    def __init__(self, bots: BotClient, publisher: Publisher, tasks: Tasks) -> None:
        self._bots, self._publisher, self._tasks = bots, publisher, tasks
        self._latest: tuple[int, asyncio.Task[str]] | None = None

    def give(self, request: Request, game: Game, seat: int) -> None:
        if self._latest is None or self._latest[0] != game.turn:
            search = self._bots.decide(view_of(game, seat), Level.EXPERT)
            self._latest = game.turn, self._tasks.spawn(search)
        self._tasks.spawn(self._answer(request, *self._latest))

    async def _answer(self, request: Request, turn: int, search: asyncio.Task[str]) -> None:
        await self._publisher.answer(
            request, CommandReply(hint_json=to_json(Hint(turn, await search)))
        )
