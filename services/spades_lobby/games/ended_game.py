"""All that the lobby learns of a game from its result."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from spades_api.players import Player
from spades_economy import Award, Outcome, award
from spades_lobby.games.models import Start
from spades_proto.v2.bus_pb2 import GameResult
from spades_rules import HandResult, Stats
from spades_runtime.serialization import from_json, from_json_strictly


@dataclass(frozen=True, slots=True)
class EndedGame:
    start: Start
    players: Sequence[Player]
    outcome: Outcome
    award: Award
    stats: Sequence[Stats]
    hands: Sequence[HandResult]
    abandoned: Collection[int]
    excused: Collection[int]
    """The seats whose partner forfeited first."""
    was_cut_short: bool
    was_taken_back: bool
    ended_ms: int

    @classmethod
    def of(cls, start: Start, result: GameResult, now_ms: int) -> "EndedGame":
        outcome = from_json_strictly(result.outcome_json, Outcome)
        return cls(
            start=start,
            players=start.players,
            outcome=outcome,
            award=award(start.setup.terms, outcome),
            stats=from_json(result.stats_json, list[Stats]),
            hands=from_json(result.hands_json or "[]", list[HandResult]),
            abandoned=result.abandoned_seats,
            excused=result.excused_seats,
            was_cut_short=result.cut_short,
            was_taken_back=result.taken_back,
            ended_ms=now_ms,
        )

    @property
    def quitters(self) -> set[int]:
        return {*self.outcome.forfeited, *self.abandoned}

    def brought_partner(self, seat: int) -> list[int]:
        """The seat of the partner who came in this seat's party, or nothing."""
        return [
            it for it in self.start.party_seats if it == self.start.setup.rules.partner_of(seat)
        ]

    def human_opponents(self, seat: int) -> list[int]:
        side_of = self.start.setup.rules.side_of
        return [each for each in self.outcome.humans if side_of(each) != side_of(seat)]
