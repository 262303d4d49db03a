"""What a hand is worth, and when the game is over."""

from collections.abc import Sequence
from dataclasses import dataclass

from spades_rules.actions import Bid
from spades_rules.rules import Rules

POINTS_A_TRICK = 10
BAGS_IN_A_PENALTY = 10
BAG_PENALTY = 100
NIL_POINTS = {Bid.NIL: 100, Bid.BLIND: 200}


@dataclass(frozen=True, slots=True)
class Standing:
    """Scores and bags, by side."""

    scores: tuple[int, ...]
    bags: tuple[int, ...]

    @classmethod
    def level(cls, rules: Rules) -> "Standing":
        zeros = (0,) * len(rules.sides)
        return cls(scores=zeros, bags=zeros)


@dataclass(frozen=True, slots=True)
class SideScore:
    """One side's hand. `points` is the sum of the four parts above it; `bags` carry on."""

    contract: int
    contract_tricks: int
    new_bags: int
    contract_points: int
    overtrick_points: int
    nil_points: int
    bag_points: int
    points: int
    bags: int


@dataclass(frozen=True, slots=True)
class HandResult:
    """A line of the scoresheet: `bids` and `tricks` by seat, the rest by side."""

    bids: tuple[Bid, ...]
    tricks: tuple[int, ...]
    sides: tuple[SideScore, ...]
    standing: Standing


def score_side(bids: Sequence[str], tricks: Sequence[int], bags: int = 0) -> SideScore:
    seats = list(zip(map(Bid, bids), tricks, strict=True))
    nils = [(bid, taken) for bid, taken in seats if bid.is_nil]
    contract = sum(bid.tricks for bid, _ in seats)
    contract_tricks = sum(taken for bid, taken in seats if not bid.is_nil)

    made = contract_tricks >= contract
    overtricks = contract_tricks - contract if made else 0
    contract_points = POINTS_A_TRICK * (contract if made else -contract)
    nil_points = sum(-NIL_POINTS[bid] if taken else NIL_POINTS[bid] for bid, taken in nils)
    new_bags = overtricks + sum(taken for _, taken in nils)
    penalties, bags_left = divmod(bags + new_bags, BAGS_IN_A_PENALTY)
    bag_points = -BAG_PENALTY * penalties

    return SideScore(
        contract=contract,
        contract_tricks=contract_tricks,
        new_bags=new_bags,
        contract_points=contract_points,
        overtrick_points=overtricks,
        nil_points=nil_points,
        bag_points=bag_points,
        points=contract_points + overtricks + nil_points + bag_points,
        bags=bags_left,
    )


def score_hand(
    rules: Rules, bids: Sequence[Bid], tricks: Sequence[int], before: Standing
) -> HandResult:
    sides = tuple(
        score_side([bids[seat] for seat in seats], [tricks[seat] for seat in seats], bags)
        for seats, bags in zip(rules.sides, before.bags, strict=True)
    )
    after = Standing(
        scores=tuple(old + side.points for old, side in zip(before.scores, sides, strict=True)),
        bags=tuple(side.bags for side in sides),
    )
    return HandResult(tuple(bids), tuple(tricks), sides, after)


def winning_seats(rules: Rules, scores: Sequence[int], hands_played: int) -> tuple[int, ...] | None:
    """The seats that have won on score, or None if another hand is to be played."""
    best = max(scores)
    won_outright = best >= rules.target and scores.count(best) == 1
    if not won_outright and hands_played < rules.hand_limit:
        return None
    return tuple(seat for seat in range(rules.players) if scores[rules.side_of(seat)] == best)
