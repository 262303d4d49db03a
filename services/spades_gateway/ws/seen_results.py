"""Tells the lobby which players have their result, so that a later page doesn't show it again."""

from spades_api.server_frames import SILENCE_MEANS_DEAD_SECONDS
from spades_gateway.ws.session import SocketSession
from spades_proto import stubs
from spades_proto.v2.games_pb2 import MarkSeenRequest
from spades_runtime.batching import Batcher
from spades_runtime.tasks import Tasks


class SeenResults:
    def __init__(self, lobby: stubs.Games, tasks: Tasks) -> None:
        self._lobby, self._tasks = lobby, tasks
        self._batcher = Batcher(tasks, self._mark_many)

    def mark(self, session: SocketSession) -> None:
        """Once the socket has answered a ping."""
        seen = MarkSeenRequest.Result(player_id=session.player_id, game_id=session.ended_game_id)

        async def if_it_arrived() -> None:
            if await session.connection.answers_ping(SILENCE_MEANS_DEAD_SECONDS):
                await self._batcher.submit(seen)

        self._tasks.spawn(if_it_arrived())

    async def _mark_many(self, results: list[MarkSeenRequest.Result]) -> list[None]:
        await self._lobby.MarkSeen(MarkSeenRequest(results=results))
        return [None] * len(results)
