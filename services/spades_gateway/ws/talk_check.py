"""Whether a player may say something at their table."""

from spades_api.start_obstacles import Obstacle
from spades_gateway.unlock_check import check_unlocked
from spades_proto import stubs
from spades_proto.v2.social_pb2 import FindSilencedRequest
from spades_runtime.batching import Batcher
from spades_runtime.errors import Forbidden
from spades_runtime.tasks import Tasks


class TalkCheck:
    def __init__(self, wallet: stubs.Wallet, social: stubs.Social, tasks: Tasks) -> None:
        self._wallet, self._social = wallet, social
        self._is_silenced = Batcher(tasks, self._find_silenced).submit

    async def check(self, player_id: str, saying: str) -> None:
        await check_unlocked(self._wallet, player_id, saying)
        if await self._is_silenced(player_id):
            raise Forbidden(Obstacle.BLOCKED, "You can't talk at this table.")

    async def _find_silenced(self, player_ids: list[str]) -> list[bool]:
        found = await self._social.FindSilenced(FindSilencedRequest(player_ids=set(player_ids)))
        return [player_id in found.player_ids for player_id in player_ids]
