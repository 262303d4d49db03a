"""Answers a player's request for a hint, with the expert bot's choice."""

import asyncio

from spades_ai import Level
from spades_ai.reasons import reason_for
from spades_api.games import Hint
from spades_engine.game.bot_client import BotClient
from spades_engine.game.inbox import Request
from spades_engine.game.publisher import Publisher
from spades_proto.v2.bus_pb2 import BotReply, CommandReply
from spades_rules import Game, View, view_of
from spades_runtime.serialization import to_json
from spades_runtime.tasks import Tasks


class Hints:
    """One game's hints. A turn costs one search, however often its hint is asked for."""

    def __init__(self, bots: BotClient, publisher: Publisher, tasks: Tasks) -> None:
        self._bots, self._publisher, self._tasks = bots, publisher, tasks
        self._latest: tuple[View, asyncio.Task[BotReply]] | None = None

    def give(self, request: Request, game: Game, seat: int) -> None:
        view = view_of(game, seat)
        if self._latest is None or self._latest[0] != view:
            self._latest = view, self._tasks.spawn(self._bots.decide(view, Level.EXPERT))
        self._tasks.spawn(self._answer(request, game.turn, *self._latest))

    async def _answer(
        self, request: Request, turn: int, view: View, search: asyncio.Task[BotReply]
    ) -> None:
        reply = await search
        reason = reason_for(view, reply.action)
        win_chance = round(reply.win_chance, 2) if reply.HasField("win_chance") else None
        hint = Hint(turn, reply.action, reason.text if reason else None, win_chance)
        await self._publisher.answer(request, CommandReply(hint_json=to_json(hint)))
