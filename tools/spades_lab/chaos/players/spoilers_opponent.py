"""An honest player who goes wherever one spoiler does, so that the spoiler is never alone."""

from spades_lab.chaos.players.honest_player import Player


class Opponent(Player):
    @property
    def is_free(self) -> bool:
        return self.keeps_playing and not (self.client.game or self._table or self._is_queued)

    async def _find_a_game(self) -> None:
        """The spoiler does that, by calling `sit` or `queue`."""
