"""What a seat got done in a game, as counts that add up over many games."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass

from spades_rules.rules import Rules
from spades_rules.scoring import HandResult


@dataclass(frozen=True, slots=True)
class Stats:
    """Counts over finished hands. The contracts and bags are those of the seat's side."""

    hands: int
    contracts: int
    contracts_made: int
    nils: int
    nils_made: int
    bags: int

    def __add__(self, other: "Stats") -> "Stats":
        return Stats(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))


NO_STATS = Stats(0, 0, 0, 0, 0, 0)


def stats_of(rules: Rules, results: Sequence[HandResult], seat: int) -> Stats:
    scores = [result.sides[rules.side_of(seat)] for result in results]
    nils = [result.tricks[seat] for result in results if (bid := result.bids[seat]) and bid.is_nil]
    return Stats(
        hands=len(scores),
        contracts=sum(score.contract > 0 for score in scores),
        contracts_made=sum(0 < score.contract <= score.contract_tricks for score in scores),
        nils=len(nils),
        nils_made=nils.count(0),
        bags=sum(score.new_bags for score in scores),
    )
