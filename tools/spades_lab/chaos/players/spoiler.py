"""What every kind of spoiler has: an honest opponent, and a count of what it has done."""

from collections import Counter
from collections.abc import Awaitable, Callable, Set
from typing import ClassVar

from spades_client import Client
from spades_lab.chaos.players.honest_player import Player
from spades_lab.chaos.players.spoilers_opponent import Opponent


class Spoiler(Player):
    """Spoils while it `keeps_playing`, and then lets its last game end soon.

    `counts` is shared by a run's spoilers. `add_guest` starts another spoiler of this kind.
    """

    COUNTS: ClassVar[tuple[str, ...]]
    _MISSES_TURNS = False

    def __init__(
        self,
        client: Client,
        seed: str,
        think_seconds: float,
        opponent: Opponent,
        honest_ids: Set[str],
        counts: Counter[str],
        add_guest: Callable[[], Awaitable[None]],
    ) -> None:
        super().__init__(client, seed, think_seconds)
        self.history.is_honest, self.history.misses_turns = False, self._MISSES_TURNS
        self._opponent, self._honest_ids = opponent, honest_ids
        self._counts, self._add_guest = counts, add_guest
        counts.update(dict.fromkeys(self.COUNTS, 0))

    @property
    def _has_honest_player(self) -> bool:
        seats = self.client.game.seats if self.client.game else ()
        return any(seat.player.id in self._honest_ids for seat in seats)

    def _count(self, name: str) -> None:
        """What no honest player had to put up with is not counted."""
        self._counts[name] += self._has_honest_player
