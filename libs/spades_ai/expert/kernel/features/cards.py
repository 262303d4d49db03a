"""What a seat knows when it plays a card."""

from spades_ai.expert.kernel.card_sets import (
    SPADES,
    above,
    beating,
    highest,
    is_spade,
    lowest,
    masters,
    suit_of,
)
from spades_ai.expert.kernel.features.stakes import house_cell
from spades_ai.expert.kernel.features.suits import count_below, in_suit, top_cell
from spades_ai.expert.kernel.hand_state import (
    NIL,
    HandState,
    choices,
    has_partners,
    seat_after,
    side_of,
    unseen_by,
)
from spades_ai.expert.kernel.intrinsics import cell, count, rows
from spades_ai.expert.kernel.jit import inlined

TABLE_ROWS, CARD_ROWS, HAND_ROWS, HABIT_ROWS = 12, 12, 10, 3
# Both networks begin with the tables of `table_rows` and `card_rows`.
_SHARED_TABLES = TABLE_ROWS + CARD_ROWS
CARD_TABLES, HABIT_TABLES = _SHARED_TABLES + 6, _SHARED_TABLES + HABIT_ROWS

_NUMBERED, _ON_NIL, _NIL_BROKEN = range(3)
_MAKE_CONTRACT, _CONTRACT_SETTLED, _KEEP_NIL, _COVER_NIL, _BREAK_NIL = range(5)
_LEAD, _FOLLOW, _CANNOT_FOLLOW = range(3)


@inlined
def table_rows(state: HandState) -> tuple[int, ...]:
    """The trick, the contracts and the score."""
    seat, place, tricks = state.to_act, state.cards_in_trick, state.tricks_left
    left, across, right = _others(state)
    need, lefts_need, spare, aim = (
        _need(state, seat),
        _need(state, left),
        _spare(state),
        _aim(state),
    )
    side = side_of(state, seat)
    rival = state.rivals[side]

    best = state.best_card
    ruffed = (place > 0) & (suit_of(best) != state.suit_led)
    threats = count(unseen_by(state, seat) & above(best)) if place else 0
    best_nil_status = _nil_status(state, state.best_seat) if place else _NUMBERED

    return rows(
        0,
        cell((place, 4), (_ahead(state), 4), (best_nil_status, 3), (ruffed, 2), (threats, 5)),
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
        cell((_owed(state, seat) + 2, 7), (_owed(state, across) + 2, 7), (_bid(state, seat), 10)),
        cell((_owed(state, left) + 2, 7), (_owed(state, right) + 2, 7), (_bid(state, rival), 10)),
        cell((state.stakes[side], 256), (0 < state.needs[rival] <= tricks, 2)),
        cell(
            (seat_after(state, rival, -seat) * (state.sides > 2), 4),
            (state.needs[rival] + 1, 6),
            (_ahead(state), 4),
            (state.stakes[side] >> 4 & 3, 4),
        ),
        cell((house_cell(state), 12), (state.bidding, 4)),
    )


@inlined
def hand_rows(state: HandState) -> tuple[int, ...]:
    """The seat's whole hand."""
    seat = state.to_act
    left, across, right = _others(state)
    hand, unseen = state.piles[seat], unseen_by(state, seat)
    top_cards = masters(hand, unseen)
    top_trumps, side_masters = count(top_cards & SPADES), count(top_cards & ~SPADES)
    out_of_trumps = (
        4 * (state.voids[left] & 1) + 2 * (state.voids[across] & 1) + (state.voids[right] & 1)
    )
    need, aim = _need(state, seat), _aim(state)
    return (
        rows(
            _SHARED_TABLES,
            cell((count(hand & SPADES), 6), (count(unseen & SPADES), 10), (out_of_trumps, 8)),
            cell((need - top_trumps + 2, 8), (top_trumps, 4), (side_masters, 5), (aim - 1, 3)),
        )
        + _suit_rows(state, 0)
        + _suit_rows(state, 1)
        + _suit_rows(state, 2)
        + _suit_rows(state, 3)
    )


@inlined
def card_rows(state: HandState, first: int, card: int) -> tuple[int, ...]:
    """`first` is any card of the same suit. What depends on it alone is done once for the suit."""
    seat, place, suit = state.to_act, state.cards_in_trick, suit_of(first)
    left, across, right = _others(state)
    hand, all_unseen = state.piles[seat], unseen_by(state, seat)
    held, unseen = hand & suit, all_unseen & suit
    aim, ahead, role = _aim(state), _ahead(state), _role(state, first)

    contested = state.suit_led if place else suit
    top = highest(held)
    second = highest(held & ~(1 << top) | 1 << (first & 48))
    best_unseen = highest(unseen | 1 << (first & 48))
    nil = _nil_to_the_left(state)
    nil_seat = seat_after(state, seat, nil)
    with_the_nil = unseen & ~(state.denied[nil_seat] | state.voids[nil_seat]) if nil else 0

    winners, over, under = _winners(state), -2 << card, ~(-1 << card)
    wins = winners >> card & 1
    alike = held & (winners if wins else ~winners)
    higher, lower = count(unseen & over), count(unseen & under)
    holds = wins * (1 + ((higher == 0) | (place == state.players - 1)))

    return rows(
        TABLE_ROWS,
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
            (count(unseen >> top), 4),
            (count(unseen & above(second)), 5),
            (count_below(held, unseen), 4),
        ),
        cell(
            (role, 6),
            (state.suits_led[left] >> first & 1, 2),
            (state.suits_led[across] >> first & 1, 2),
            (state.suits_led[right] >> first & 1, 2),
            (state.denied[left] >> best_unseen & 1, 2),
            (state.denied[across] >> best_unseen & 1, 2),
            (state.denied[right] >> best_unseen & 1, 2),
        ),
        cell(
            (role, 6),
            (count(hand & SPADES), 5),
            (count(held) - 1, 4),
            ((count(all_unseen & SPADES) + 2) // 3, 4),
        ),
        cell((role, 6), (place, 4), (wins, 2), (higher, 10)),
        cell((role, 6), (aim, 5), (wins, 2), (lower, 8)),
        cell((role, 6), (aim, 5), (ahead, 4), (wins, 2), (higher, 2)),
        cell(
            (role, 6),
            (wins, 2),
            (count(alike & over), 4),
            (count(alike & under), 4),
            (held != alike, 2),
        ),
        cell(
            (role, 6), (nil, 4), (count(with_the_nil & over), 5), (count(with_the_nil & under), 4)
        ),
        cell((role, 6), (higher, 5), (count(held & over), 4), (count(held & under), 4)),
        cell(
            (ahead == 2, 2),
            (_need(state, seat), 4),
            (_need(state, left), 4),
            (_spare(state) + 1, 5),
            (holds, 3),
        ),
    )


@inlined
def habit_rows(state: HandState, card: int) -> tuple[int, ...]:
    """What tells apart cards that are equally good."""
    suit, role, wins = suit_of(card), _role(state, card), _winners(state) >> card & 1
    held, runs = state.piles[state.to_act] & suit, choices(state)
    over = held & above(card)
    starts_a_run, ends_a_run = runs >> card & 1, over == 0 or runs >> lowest(over) & 1 == 1
    gone = count(state.deck & suit & ~state.unplayed)
    return rows(
        _SHARED_TABLES,
        cell((role, 6), (wins, 2), (starts_a_run, 2), (ends_a_run, 2), (_aim(state), 5)),
        cell((role, 6), (card & 15, 15), (starts_a_run, 2), (ends_a_run, 2)),
        cell((role, 6), (wins, 2), (count(held) - 1, 4), (count(over), 3), (gone // 4, 3)),
    )


@inlined
def _suit_rows(state: HandState, suit: int) -> tuple[int, ...]:
    left, _, right = _others(state)
    held = in_suit(state.piles[state.to_act], suit)
    unseen = in_suit(unseen_by(state, state.to_act), suit)
    is_ruffed = in_suit(state.voids[left] | state.voids[right], suit) & 1
    return rows(
        _SHARED_TABLES + (4 if suit else 2),
        top_cell(held, unseen),
        cell((count(held), 5), (count(unseen), 10), (count_below(held, unseen), 5), (is_ruffed, 2)),
    )


@inlined
def _role(state: HandState, card: int) -> int:
    follows = _FOLLOW if suit_of(card) == state.suit_led else _CANNOT_FOLLOW
    return 2 * (follows if state.cards_in_trick else _LEAD) + is_spade(card)


@inlined
def _winners(state: HandState) -> int:
    return beating(state.best_card) if state.cards_in_trick else -1


@inlined
def _spare(state: HandState) -> int:
    """The tricks that no contract needs."""
    spare = state.tricks_left
    for side in range(4):
        spare -= max(state.needs[side], 0) * (state.needs[side] <= state.tricks_left)
    return spare


@inlined
def _owed(state: HandState, seat: int) -> int:
    return state.bids[seat] - state.won[seat]


@inlined
def _bid(state: HandState, seat: int) -> int:
    """The side's contract, less one."""
    return state.bids[seat] + has_partners(state) * state.bids[seat ^ 2] - 1


@inlined
def _nil_to_the_left(state: HandState) -> int:
    """How many seats away an unbroken nil sits, a partner's before any other; 0 if none does."""
    left, across, right = _others(state)
    if _nil_status(state, across) == _ON_NIL:
        return 2
    return 1 if _nil_status(state, left) == _ON_NIL else 3 * (_nil_status(state, right) == _ON_NIL)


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
