"""The spoiler who forfeits every quick seat, and queues again at once."""

import time

from spades_client import GameState, Refused
from spades_lab.chaos.players.spoiler import Spoiler

_QUEUES = ("duel", "solo", "pairs")
_LATEST_TURN = 8


class Forfeiter(Spoiler):
    """When it is told to wait, it comes back as a new guest."""

    COUNTS = ("forfeits", "tickets_refused")

    async def _tend_game(self, game: GameState) -> None:
        if game.turn >= self._rng.randint(0, _LATEST_TURN):
            self.history.forfeits.setdefault(game.id, time.time_ns() // 1_000_000)
            had_honest_player = self._has_honest_player
            await self.client.forfeit(game.id)
            self._counts["forfeits"] += had_honest_player

    async def _find_a_game(self) -> None:
        opponent = self._opponent
        # The opponent outlasts this guest, so its games say which queue is next.
        name = _QUEUES[len(opponent.history.frames.keys() - {""}) % len(_QUEUES)]
        try:
            await self.queue(name)
        except Refused as refusal:
            if refusal.code != "too_many_forfeits":
                raise
            self._counts["tickets_refused"] += 1
            await self._add_guest()
            self.keeps_playing = False
        else:
            if opponent.is_free:
                await opponent.queue(name)
