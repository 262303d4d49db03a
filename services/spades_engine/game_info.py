"""What is settled about a game before its first step, and what that allows its players."""

import hmac
from collections.abc import Mapping
from dataclasses import dataclass, field

from spades_api.players import Player
from spades_api.setup import NO_CLOCK, Setup


@dataclass(frozen=True, slots=True)
class GameInfo:
    """What a game's row says. `plays_from` has, by seat, the first hand of each latecomer."""

    id: str
    setup: Setup
    players: tuple[Player, ...]
    queue: str | None
    table_id: str | None
    seed: bytes = field(repr=False)
    plays_from: Mapping[int, int] = field(default_factory=dict)

    @property
    def human_seats(self) -> dict[str, int]:
        return {player.id: seat for seat, player in enumerate(self.players) if not player.bot}

    @property
    def is_practice(self) -> bool:
        """One player, with bots, at a free table."""
        return len(self.human_seats) == 1 and not (self.setup.terms.entry or self.setup.tournament)

    @property
    def allows_taking_back(self) -> bool:
        """Only with no clock, since nobody can then join and get cards that have been seen."""
        return self.is_practice and self.setup.turn_seconds == NO_CLOCK and not self.setup.daily

    def allows_hints(self, seat: int) -> bool:
        if self.setup.tournament or self.setup.daily:
            return False
        side_of = self.setup.rules.side_of
        faces_a_human = any(side_of(each) != side_of(seat) for each in self.human_seats.values())
        return not self.setup.terms.entry and (self.setup.hints or not faces_a_human)

    @property
    def replay_key(self) -> str:
        """Opens a private game's replay. It derives from the seed, which only the table sees."""
        purpose = f"replay {self.id}" if self.setup.shared_deal else "replay"
        return hmac.digest(self.seed, purpose.encode(), "sha256")[:12].hex()

    @property
    def replay_path(self) -> str:
        return f"/replay/{self.id}" + (f"?key={self.replay_key}" if self.setup.private else "")
