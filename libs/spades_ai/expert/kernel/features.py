"""The playout policy's inputs: only what the seat to act could know at a real table.

Each feature is a cell in a small grid. The weights are learned for exactly these grids, so any
change here means training again.
"""

from spades_ai.expert.kernel.card_sets import (
    SPADES,
    above,
    beating,
    below,
    highest,
    is_spade,
    lowest,
    masters,
    suit_of,
)
from spades_ai.expert.kernel.hand_state import (
    NIL,
    HandState,
    has_partners,
    seat_after,
    side_of,
    unseen_by,
)
from spades_ai.expert.kernel.intrinsics import cell, count
from spades_ai.expert.kernel.jit import inlined

FEATURES = 17

_NUMBERED, _ON_NIL, _NIL_BROKEN = range(3)
_MAKE_CONTRACT, _CONTRACT_SETTLED, _KEEP_NIL, _COVER_NIL, _BREAK_NIL = range(5)
_LEAD, _FOLLOW, _CANNOT_FOLLOW = range(3)


@inlined
def turn_features(state: HandState) -> tuple[int, ...]:
    """The features that are the same whichever card is played."""
    seat, place, tricks = state.to_act, state.cards_in_trick, state.tricks_left
    left, across, right = _others(state)
    hand, unseen = state.piles[seat], unseen_by(state, seat)

    need, lefts_need = _need(state, seat), _need(state, left)
    spare = tricks
    for side in range(4):
        spare -= max(state.needs[side], 0) * (state.needs[side] <= tricks)
    aim, ahead = _aim(state), _ahead(state)

    best = state.best_card
    ruffed = (place > 0) & (suit_of(best) != state.suit_led)
    threats = count(unseen & above(best)) if place else 0
    best_nil_status = _nil_status(state, state.best_seat) if place else _NUMBERED
    top_cards = masters(hand, unseen)
    top_trumps, side_masters = count(top_cards & SPADES), count(top_cards & ~SPADES)
    out_of_trumps = (
        4 * (state.voids[left] & 1) + 2 * (state.voids[across] & 1) + (state.voids[right] & 1)
    )
    contract = state.bids[seat] + has_partners(state) * state.bids[across]

    return (
        cell((place, 4), (ahead, 4), (best_nil_status, 3), (ruffed, 2), (threats, 5)),
        cell(
            (_nil_status(state, seat), 3),
            (_nil_status(state, left), 3),
            (_nil_status(state, across), 3),
            (_nil_status(state, right), 3),
            (place, 4),
        ),
        cell((need + 2, 11), (tricks - 1, 13), (aim - 1, 3)),
        cell((lefts_need + 2, 11), (tricks - 1, 13), (need, 3)),
        cell((_need(state, across) + 1, 7), (_need(state, right) + 1, 7), (spare + 3, 9)),
        cell((spare + 3, 9), (need, 3), (lefts_need, 3), (aim, 5)),
        cell((_bags(state, seat), 12), (_bags(state, left), 12), (need, 3)),
        cell((count(hand & SPADES), 6), (count(unseen & SPADES), 10), (out_of_trumps, 8)),
        cell(
            (state.bids[seat] - state.won[seat] + 2, 7),
            (state.bids[across] - state.won[across] + 2, 7),
            (contract - 1, 10),
        ),
        cell((need - top_trumps + 2, 8), (top_trumps, 4), (side_masters, 5), (aim - 1, 3)),
    )


@inlined
def card_features(state: HandState, card: int) -> tuple[int, ...]:
    seat, place, suit = state.to_act, state.cards_in_trick, suit_of(card)
    left, across, right = _others(state)
    held, unseen = state.piles[seat] & suit, unseen_by(state, seat) & suit
    aim, ahead = _aim(state), _ahead(state)

    relation = _LEAD if not place else _FOLLOW if suit == state.suit_led else _CANNOT_FOLLOW
    role = 2 * relation + is_spade(card)
    winners = beating(state.best_card) if place else -1
    wins = winners >> card & 1
    alike = held & (winners if wins else ~winners)
    higher, lower = count(unseen & above(card)), count(unseen & below(card))

    contested = state.suit_led if place else suit
    top = highest(held)
    second = highest(held & ~(1 << top) | 1 << (card & 48))

    return (
        cell((role, 6), (wins, 2), (place, 4), (higher, 10)),
        cell((role, 6), (wins, 2), (aim, 5), (lower, 8)),
        cell((role, 6), (wins, 2), (aim, 5), (ahead, 4), (higher, 2)),
        cell(
            (role, 6),
            (wins, 2),
            (count(alike & above(card)), 4),
            (count(alike & below(card)), 4),
            (held != alike, 2),
        ),
        cell((role, 6), (count(held) - 1, 7), (count(unseen), 12)),
        cell(
            (role, 6),
            (place - 1, 3),
            (_shortage(state, left, contested), 3),
            (_shortage(state, across, contested), 3),
            (_shortage(state, right, contested), 3),
        ),
        cell(
            (role, 6),
            (count(unseen & above(top)), 4),
            (count(unseen & above(second)), 5),
            (count(unseen & below(lowest(held))), 4),
        ),
    )


@inlined
def _others(state: HandState) -> tuple[int, int, int]:
    seat = state.to_act
    return seat_after(state, seat, 1), seat_after(state, seat, 2), seat_after(state, seat, 3)


@inlined
def _ahead(state: HandState) -> int:
    """How many seats to the left the trick's winner so far sits."""
    return seat_after(state, state.best_seat, -state.to_act) if state.cards_in_trick else 0


@inlined
def _need(state: HandState, seat: int) -> int:
    return state.needs[side_of(state, seat)]


@inlined
def _bags(state: HandState, seat: int) -> int:
    return state.bags[side_of(state, seat)] + max(0, -_need(state, seat))


@inlined
def _nil_status(state: HandState, seat: int) -> int:
    return (state.bids[seat] == NIL) * (_NIL_BROKEN if state.won[seat] else _ON_NIL)


@inlined
def _shortage(state: HandState, seat: int, suit: int) -> int:
    """0 if the seat may hold the suit, 1 if it may ruff it, and 2 if it can do neither."""
    return (state.voids[seat] & suit != 0) * (1 + (state.voids[seat] & 1))


@inlined
def _aim(state: HandState) -> int:
    left, across, right = _others(state)
    if _nil_status(state, state.to_act) == _ON_NIL:
        return _KEEP_NIL
    if _nil_status(state, across) == _ON_NIL:
        return _COVER_NIL if has_partners(state) else _BREAK_NIL
    if (_nil_status(state, left) == _ON_NIL) | (_nil_status(state, right) == _ON_NIL):
        return _BREAK_NIL
    is_open = 0 < _need(state, state.to_act) <= state.tricks_left
    return _MAKE_CONTRACT if is_open else _CONTRACT_SETTLED
