"""How imagined seats bid, and so how well a hand explains a bid that was really made."""

from math import exp

from spades_ai.expert.kernel.appraisal import appraise, bid_before
from spades_ai.expert.kernel.bits import SPADES
from spades_ai.expert.kernel.dice import random_fraction
from spades_ai.expert.kernel.instructions import count
from spades_ai.expert.kernel.native import Weights, compiled, inlined
from spades_ai.expert.kernel.table import (
    FREE_BIDS,
    MIRROR,
    NIL,
    NO_BID,
    SUICIDE,
    WHIZ,
    Table,
    has_partners,
    place_bid,
    seat_after,
)

# The margins and nil thresholds below are about the best reply to themselves, in self-play.
_CAUTION_AMONG_FOUR, _CAUTION_BETWEEN_TWO = 0.65, 1.2
_BID_SPREAD = 3.6
_NIL_SHARPNESS = 1.8
# Anyone may try a hopeless nil, and many a player never bids one. Only the rules are certain.
_RASH_NIL, _TIMID_NUMBER, _AGAINST_THE_RULES = 0.002, 0.15, 1e-9
# Some belief is always left, so that a long shot is still taken when nothing else can win.
_SOUND_NIL, _DOUBT_BY_SHAKINESS, _MAX_DOUBT = 0.8, 1.6, 0.7


@compiled
def finish_bidding(table: Table, appraisal: Weights) -> None:
    for step in range(1, table.players + 1):
        seat = seat_after(table, table.dealer, step)
        if table.bids[seat] == NO_BID:
            _, number, nil_appeal = weigh_bids(table, seat, table.piles[seat], appraisal)
            place_bid(table, seat, NIL if nil_appeal > 0 else number)


@compiled
def bid_likelihood(table: Table, seat: int, hand: int, appraisal: Weights) -> float:
    bid = table.bids[seat]
    if bid == NO_BID or table.blind[seat]:
        return 1.0
    if table.bidding == MIRROR:
        return _AGAINST_THE_RULES ** abs(count(hand & SPADES) - bid)

    tricks, number, nil_appeal = weigh_bids(table, seat, hand, appraisal)
    nil_chance = 1 / (1 + exp(-_NIL_SHARPNESS * nil_appeal))
    if bid == NIL:
        return nil_chance + _RASH_NIL
    not_nil = 1 - nil_chance + _TIMID_NUMBER
    if table.bidding == WHIZ:
        return not_nil * _AGAINST_THE_RULES ** abs(number - bid)
    error = bid - max(tricks, _lowest_number(table))
    return not_nil / (1 + error * error / _BID_SPREAD) ** 4


@compiled
def weigh_bids(table: Table, seat: int, hand: int, appraisal: Weights) -> tuple[float, int, float]:
    """The tricks worth bidding, the nearest legal number, and how much better nil looks."""
    tricks, nil_odds = appraise(table, seat, hand, appraisal)
    tricks -= _CAUTION_BETWEEN_TWO if table.players == 2 else _CAUTION_AMONG_FOUR
    number = count(hand & SPADES)
    if table.bidding in (FREE_BIDS, SUICIDE):
        number = min(max(int(tricks + 0.5), _lowest_number(table)), 13)
    partners_bid = NO_BID
    if has_partners(table):
        partners_bid = bid_before(table, seat, seat_after(table, seat, 2))

    must = 99.0
    if number == NIL or (table.bidding == SUICIDE and partners_bid > NIL):
        return tricks, number, must
    if not table.nil_allowed or table.bidding == MIRROR:
        return tricks, number, -must
    if table.bidding == SUICIDE:
        return tricks, number, -must if partners_bid == NIL else nil_odds + 3.2 - 0.55 * tricks
    if not has_partners(table):
        return tricks, number, nil_odds - 0.1 - 0.45 * tricks
    overbid = max(0.0, number - tricks - _CAUTION_AMONG_FOUR)
    return tricks, number, nil_odds - 0.45 - 0.28 * tricks + 0.75 * overbid - (partners_bid == NIL)


@compiled
def doubts_nil(table: Table, seat: int, appraisal: Weights) -> bool:
    """Whether to count the seat's nil as broken in this deal, however the cards fall.

    Real opponents break more nils than imagined ones do, and a partner dislikes a gamble. So the
    shakier a freely chosen nil is, the fewer of its imagined successes are believed.
    """
    if table.bidding != FREE_BIDS or not has_partners(table):
        return False
    _, nil_odds = appraise(table, seat, table.piles[seat], appraisal)
    shakiness = _SOUND_NIL - 1 / (1 + exp(-nil_odds))
    return random_fraction(table) < min(_DOUBT_BY_SHAKINESS * shakiness, _MAX_DOUBT)


@inlined
def _lowest_number(table: Table) -> int:
    return 4 if table.bidding == SUICIDE else 1
