"""Tries each action in each imagined deal, and plays the hand to its end."""

from spades_ai.expert.kernel.bidding import doubts_nil, finish_bidding
from spades_ai.expert.kernel.draft import finish_draft, pick
from spades_ai.expert.kernel.native import Floats, Integers, Records, Weights, entry_point, inlined
from spades_ai.expert.kernel.outlook import lead, score_hand, win_chance
from spades_ai.expert.kernel.policy import play_out
from spades_ai.expert.kernel.table import NIL, Table, place_bid, play, side_of

# An action is a card's number, or one of these plus a bid's tricks or the drawn card's number.
BID, KEEP, DISCARD, BLIND, LOOK = range(64, 384, 64)
WIN_CHANCE, LEAD = range(2)


@entry_point
def try_actions(
    deals: Records,
    seat: int,
    actions: Integers,
    policy: Weights,
    appraisal: Weights,
    scratch: Records,
    outcomes: Floats,
) -> None:
    """Fills `outcomes[WIN_CHANCE or LEAD, action, deal]`."""
    table = scratch[0]
    for deal in range(len(deals)):
        for action in range(len(actions)):
            scratch[0] = deals[deal]
            _take(table, seat, actions[action])
            finish_draft(table)
            finish_bidding(table, appraisal)
            is_doubted = actions[action] == BID + NIL and doubts_nil(table, seat, appraisal)
            play_out(table, policy)
            table.won[seat] = max(table.won[seat], is_doubted)
            score_hand(table)
            outcomes[WIN_CHANCE, action, deal] = win_chance(table, side_of(table, seat))
            outcomes[LEAD, action, deal] = lead(table, side_of(table, seat))


@inlined
def _take(table: Table, seat: int, action: int) -> None:
    kind, detail = action & ~63, action & 63
    if kind == BLIND:
        table.blind[seat] = True
        place_bid(table, seat, NIL)
    elif kind in (KEEP, DISCARD):
        pick(table, seat, detail, kind == KEEP)
    elif kind == BID:
        place_bid(table, seat, detail)
    elif kind != LOOK:
        play(table, detail)
