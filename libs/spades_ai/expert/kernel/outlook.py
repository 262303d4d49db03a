"""What a finished hand does to the score, and to each side's chance of winning the game."""

from math import exp, sqrt

from spades_ai.expert.kernel.native import compiled, inlined
from spades_ai.expert.kernel.table import NIL, Table, side_of
from spades_rules import Bid
from spades_rules.scoring import BAG_PENALTY, BAGS_IN_A_PENALTY, NIL_POINTS, POINTS_A_TRICK

_NIL, _BLIND_NIL = NIL_POINTS[Bid.NIL], NIL_POINTS[Bid.BLIND]
_LAST_HANDS_SHARE = 0.7
_HANDS_IN_MID_GAME = 3.0


@compiled
def score_hand(table: Table) -> None:
    for seat in range(table.players):
        side, won = side_of(table, seat), table.won[seat]
        if table.bids[seat] == NIL:
            stake = _BLIND_NIL if table.blind[seat] else _NIL
            table.scores[side] += -stake if won else stake
            table.bags[side] += won
        else:
            points = POINTS_A_TRICK * table.bids[seat]
            table.scores[side] += -points if table.needs[side] > 0 else points
    for side in range(table.sides):
        overtricks = max(0, -table.needs[side])
        penalties, table.bags[side] = divmod(table.bags[side] + overtricks, BAGS_IN_A_PENALTY)
        table.scores[side] += overtricks - BAG_PENALTY * penalties


@compiled
def win_chance(table: Table, side: int) -> float:
    """For a scored hand: certain if the game is over, and otherwise a race of random walks."""
    top, leaders = table.scores[0], 0
    for rival in range(table.sides):
        top = max(top, table.scores[rival])
    for rival in range(table.sides):
        leaders += table.scores[rival] == top
    if not table.hands_to_limit or (top >= table.target and leaders == 1):
        return 1.0 if table.scores[side] == top else 0.0

    hands = _LAST_HANDS_SHARE + max(0, table.target - top) / table.pace
    hands = min(hands, table.hands_to_limit)
    ours, all_odds = prospects(table, side, hands), 1.0
    for rival in range(table.sides):
        if rival != side:
            all_odds += exp((prospects(table, rival, hands) - ours) / (table.swing * sqrt(hands)))
    return 1 / all_odds


@compiled
def lead(table: Table, side: int) -> float:
    """The side's prospects, less the average of its rivals', as if the game had far to go."""
    points = 0.0
    for other in range(table.sides):
        share = 1 if other == side else -1 / (table.sides - 1)
        points += prospects(table, other, _HANDS_IN_MID_GAME) * share
    return points


@compiled
def prospects(table: Table, side: int, hands: float) -> float:
    """The score, less the bag penalties that are likely in that many more hands."""
    cycles, bags = divmod(table.bags[side] + table.bags_a_hand * hands, BAGS_IN_A_PENALTY)
    doubt = 0.75 * sqrt(hands)
    last_penalty = _logistic(bags / doubt) if cycles else 1.0
    next_penalty = _logistic((bags - BAGS_IN_A_PENALTY) / doubt)
    return table.scores[side] - BAG_PENALTY * (cycles - 1 + last_penalty + next_penalty)


@inlined
def _logistic(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))
