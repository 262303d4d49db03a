"""What a seat knows when it bids or drafts."""

from spades_ai.expert.kernel.card_sets import SPADES, above, below, is_spade, suit_of
from spades_ai.expert.kernel.features.stakes import (
    bag_rule,
    house_cell,
    nearness,
    points_if_made,
    stakes_cell,
)
from spades_ai.expert.kernel.features.suits import HOLDING_ROWS, HOLDING_TABLES, holding_rows
from spades_ai.expert.kernel.hand_state import (
    NIL,
    NO_BID,
    HandState,
    has_partners,
    seat_after,
    side_of,
    unseen_by,
)
from spades_ai.expert.kernel.intrinsics import cell, count, rows
from spades_ai.expert.kernel.jit import inlined
from spades_rules.scoring import POINTS_A_TRICK

BID_TABLES, BID_ROWS = HOLDING_TABLES + 10, HOLDING_ROWS + 10
PICK_TABLES, PICK_ROWS = HOLDING_TABLES + 7, HOLDING_ROWS + 7

SIDE_HONOURS = 0x1C00_1C00_1C00_0000


@inlined
def bid_rows(state: HandState, seat: int) -> tuple[int, ...]:
    left, across = bid_before(state, seat, 1), bid_before(state, seat, 2)
    right, partners = bid_before(state, seat, 3), known_partners_bid(state, seat)
    side = side_of(state, seat)

    ours, theirs, rival, known, tricks, nils = state.scores[side], -(10**9), 0, 0, 0, 0
    for steps in range(1, state.players):
        other, bid = seat_after(state, seat, steps), bid_before(state, seat, steps)
        known, tricks, nils = known + (bid != NO_BID), tricks + max(bid, 0), nils + (bid == NIL)
        if side_of(state, other) == side:
            ours += points_if_made(state, other, bid)
            continue
        score = state.scores[side_of(state, other)] + points_if_made(state, other, bid)
        if has_partners(state):
            score += points_if_made(state, other ^ 2, bid_before(state, seat, 4 - steps))
        if score > theirs:
            theirs, rival = score, side_of(state, other)
    to_target, to_lead = _tricks_for(state.target - ours), _tricks_for(theirs + 1 - ours)
    usual = ours + points_if_made(state, seat, NO_BID)

    return holding_rows(state.piles[seat], unseen_by(state, seat)) + rows(
        HOLDING_TABLES,
        cell((state.bidding, 4), (left + 1, 11), (right + 1, 11)),
        cell((state.bidding, 4), (across + 1, 12), (state.ten_for_200, 2), (state.board, 2)),
        cell((known, 4), (tricks, 14), (nils, 3), (partners + 1, 3)),
        cell((state.bags[side], 10), (state.bags[rival], 10), (bag_rule(state), 4)),
        cell((to_target, 14), (nearness(state, theirs), 4), (known, 4)),
        cell((to_lead, 16), (nearness(state, theirs), 4), (known, 4)),
        cell((to_target - 1, 12), (to_lead - 1, 12), (nearness(state, theirs) - 1, 3)),
        stakes_cell(state, usual, theirs),
        cell((house_cell(state), 12), (state.nil_helps, 2), (state.nil_points < 100, 2)),
        cell((state.nil_pass, 3), (state.nil_allowed, 2), (state.open_draft, 2), (partners + 1, 9)),
    )


@inlined
def pick_rows(state: HandState, seat: int, drawn: int) -> tuple[int, ...]:
    hand, unseen = state.piles[seat], unseen_by(state, seat)
    if state.open_draft:
        unseen |= state.deck & ~hand
    held, picks, trump = hand & suit_of(drawn), count(hand), is_spade(drawn)
    kind = 2 if trump else SIDE_HONOURS >> drawn & 1
    return holding_rows(hand, unseen) + rows(
        HOLDING_TABLES,
        cell((trump, 2), (count(unseen & above(drawn)), 13), (count(held), 7)),
        cell((trump, 2), (drawn & 15, 13), (picks, 13)),
        cell(
            (trump, 2),
            (drawn & 15, 13),
            (count(held & below(drawn)), 4),
            (count(held & above(drawn)), 4),
        ),
        cell((kind, 3), (count(hand & (SPADES | SIDE_HONOURS)), 10), (picks, 13)),
        cell((trump, 2), (drawn & 15, 13), (state.blind[seat], 2), (state.blind[1 - seat], 2)),
        cell((kind, 3), (state.bags[seat], 10), (state.bags[1 - seat], 10)),
        stakes_cell(state, state.scores[seat], state.scores[1 - seat]),
    )


@inlined
def bid_before(state: HandState, seat: int, steps: int) -> int:
    """The bid of the seat that far to the left, if it was known when this seat's turn came."""
    other, first = seat_after(state, seat, steps), state.dealer + 1
    is_earlier = seat_after(state, other, -first) < seat_after(state, seat, -first)
    return state.bids[other] if is_earlier or state.blind[other] else NO_BID


@inlined
def known_partners_bid(state: HandState, seat: int) -> int:
    return bid_before(state, seat, 2) if has_partners(state) else NO_BID


@inlined
def _tricks_for(points: int) -> int:
    return (points + POINTS_A_TRICK - 1) // POINTS_A_TRICK
