"""What a hand is worth, and when the game is over."""

from collections.abc import Sequence
from dataclasses import dataclass

from spades_rules.actions import Bid
from spades_rules.rules import BagRule, Missed, Rules

POINTS_A_TRICK = 10
POINTS_A_BAG = 10
MOST_BAGS = 9
BAGS_IN_A_PENALTY = {BagRule.TEN: 10, BagRule.FIVE: 5}
"""Under the other rules, bags are not counted from hand to hand."""
BIG_CONTRACT, BIG_CONTRACT_POINTS = 10, 200
_CLASSIC = Rules.of("pairs")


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
    """A line of the scoresheet: `bids` and `tricks` by seat, the rest by side.

    In a hand that bids itself, every bid is null.
    """

    bids: tuple[Bid | None, ...]
    tricks: tuple[int, ...]
    sides: tuple[SideScore, ...]
    standing: Standing


def score_side(
    bids: Sequence[str | None], tricks: Sequence[int], bags: int = 0, rules: Rules = _CLASSIC
) -> SideScore:
    if None in bids:
        points = POINTS_A_TRICK * sum(tricks)
        return SideScore(0, sum(tricks), 0, points, 0, 0, 0, points, bags)

    seats = [(Bid(str(bid)), taken) for bid, taken in zip(bids, tricks, strict=True)]
    nils = [(bid, taken) for bid, taken in seats if bid.is_nil]
    wasted_tricks = 0 if rules.nil_helps else sum(taken for _, taken in nils)
    contract = sum(bid.tricks for bid, _ in seats)
    contract_tricks = sum(tricks) - wasted_tricks
    overtricks = max(0, contract_tricks - contract)
    new_bags = overtricks + wasted_tricks

    contract_points = _contract_points(rules, contract, contract_tricks)
    overtrick_points = 0 if rules.bag_rule is BagRule.COSTLY else overtricks
    nil_points = sum(_nil_points(rules, bid, taken) for bid, taken in nils)
    bag_points, bags_left = _bag_points_and_bags_left(rules, bags, new_bags)

    return SideScore(
        contract=contract,
        contract_tricks=contract_tricks,
        new_bags=new_bags,
        contract_points=contract_points,
        overtrick_points=overtrick_points,
        nil_points=nil_points,
        bag_points=bag_points,
        points=contract_points + overtrick_points + nil_points + bag_points,
        bags=bags_left,
    )


def _contract_points(rules: Rules, contract: int, tricks: int) -> int:
    if tricks < contract:
        tricks_lost = {Missed.BID: contract, Missed.SHORT: contract - tricks, Missed.ZERO: 0}
        return -POINTS_A_TRICK * tricks_lost[rules.missed]
    if rules.ten_for_200 and contract >= BIG_CONTRACT:
        return BIG_CONTRACT_POINTS
    return POINTS_A_TRICK * contract


def _nil_points(rules: Rules, bid: Bid, tricks: int) -> int:
    stake = rules.nil_points * (2 if bid is Bid.BLIND else 1)
    return -stake if tricks else stake


def _bag_points_and_bags_left(rules: Rules, bags: int, new_bags: int) -> tuple[int, int]:
    if limit := BAGS_IN_A_PENALTY.get(rules.bag_rule):
        penalties, bags_left = divmod(bags + new_bags, limit)
        return -POINTS_A_BAG * limit * penalties, bags_left
    return (-POINTS_A_BAG * new_bags if rules.bag_rule is BagRule.COSTLY else 0), bags


def score_hand(
    rules: Rules, bids: Sequence[Bid | None], tricks: Sequence[int], before: Standing
) -> HandResult:
    sides = tuple(
        score_side([bids[seat] for seat in seats], [tricks[seat] for seat in seats], bags, rules)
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
    has_fallen = rules.losing_score is not None and min(scores) <= rules.losing_score
    won_outright = (best >= rules.target or has_fallen) and scores.count(best) == 1
    if not won_outright and hands_played < rules.hand_limit:
        return None
    return tuple(seat for seat in range(rules.players) if scores[rules.side_of(seat)] == best)
