"""What every kind of spoiler has: an honest opponent, and a count of what it has done."""

from collections import Counter
from collections.abc import Awaitable, Callable, Set
from dataclasses import dataclass
from typing import ClassVar

from spades_client import Client
from spades_lab.chaos.gambler import Gambler
from spades_lab.chaos.opponent import Opponent


@dataclass(frozen=True)
class SpoilerContext:
    """`counts` is shared by a run's spoilers. `add_guest` starts another spoiler of this kind."""

    opponent: Opponent
    honest_ids: Set[str]
    counts: Counter[str]
    add_guest: Callable[[], Awaitable[None]]


class Spoiler(Gambler):
    """Spoils while it `wants_more`, and then lets its last game end soon."""

    COUNTS: ClassVar[tuple[str, ...]]

    def __init__(
        self, client: Client, seed: str, think_seconds: float, context: SpoilerContext
    ) -> None:
        super().__init__(client, seed, think_seconds)
        self.testimony.is_honest = False
        self._context = context
        context.counts.update(dict.fromkeys(self.COUNTS, 0))

    @property
    def _has_honest_company(self) -> bool:
        seats = self.client.game.seats if self.client.game else ()
        return any(seat.player.id in self._context.honest_ids for seat in seats)

    def _count(self, name: str) -> None:
        """What no honest player had to put up with is not counted."""
        self._context.counts[name] += self._has_honest_company
