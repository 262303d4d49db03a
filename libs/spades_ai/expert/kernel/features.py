"""What the playout policy notices: only what the seat to act could know at a real table.

Each feature is a cell in a small grid. The weights are learned for exactly these grids, so any
change here means training again.
"""

from spades_ai.expert.kernel.bits import (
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
from spades_ai.expert.kernel.instructions import cell, count
from spades_ai.expert.kernel.native import inlined
from spades_ai.expert.kernel.table import NIL, Table, has_partners, seat_after, side_of, unseen_by

FEATURES = 17

_NUMBERED, _ON_NIL, _NIL_BROKEN = range(3)
_MAKE_CONTRACT, _CONTRACT_SETTLED, _KEEP_NIL, _COVER_NIL, _BREAK_NIL = range(5)
_LEAD, _FOLLOW, _CANNOT_FOLLOW = range(3)


@inlined
def turn_features(table: Table) -> tuple[int, ...]:
    """The features that are the same whichever card is played."""
    seat, place, tricks = table.to_act, table.cards_in_trick, table.tricks_left
    left, across, right = _others(table)
    hand, unseen = table.piles[seat], unseen_by(table, seat)

    need, lefts_need = _need(table, seat), _need(table, left)
    spare = tricks
    for side in range(4):
        spare -= max(table.needs[side], 0) * (table.needs[side] <= tricks)
    aim, ahead = _aim(table), _ahead(table)

    best = table.best_card
    ruffed = (place > 0) & (suit_of(best) != table.suit_led)
    threats = count(unseen & above(best)) if place else 0
    best_stance = _stance(table, table.best_seat) if place else _NUMBERED
    top_cards = masters(hand, unseen)
    top_trumps, side_masters = count(top_cards & SPADES), count(top_cards & ~SPADES)
    out_of_trumps = (
        4 * (table.voids[left] & 1) + 2 * (table.voids[across] & 1) + (table.voids[right] & 1)
    )
    contract = table.bids[seat] + has_partners(table) * table.bids[across]

    return (
        cell((place, 4), (ahead, 4), (best_stance, 3), (ruffed, 2), (threats, 5)),
        cell(
            (_stance(table, seat), 3),
            (_stance(table, left), 3),
            (_stance(table, across), 3),
            (_stance(table, right), 3),
            (place, 4),
        ),
        cell((need + 2, 11), (tricks - 1, 13), (aim - 1, 3)),
        cell((lefts_need + 2, 11), (tricks - 1, 13), (need, 3)),
        cell((_need(table, across) + 1, 7), (_need(table, right) + 1, 7), (spare + 3, 9)),
        cell((spare + 3, 9), (need, 3), (lefts_need, 3), (aim, 5)),
        cell((_bags(table, seat), 12), (_bags(table, left), 12), (need, 3)),
        cell((count(hand & SPADES), 6), (count(unseen & SPADES), 10), (out_of_trumps, 8)),
        cell(
            (table.bids[seat] - table.won[seat] + 2, 7),
            (table.bids[across] - table.won[across] + 2, 7),
            (contract - 1, 10),
        ),
        cell((need - top_trumps + 2, 8), (top_trumps, 4), (side_masters, 5), (aim - 1, 3)),
    )


@inlined
def card_features(table: Table, card: int) -> tuple[int, ...]:
    seat, place, suit = table.to_act, table.cards_in_trick, suit_of(card)
    left, across, right = _others(table)
    held, unseen = table.piles[seat] & suit, unseen_by(table, seat) & suit
    aim, ahead = _aim(table), _ahead(table)

    relation = _LEAD if not place else _FOLLOW if suit == table.suit_led else _CANNOT_FOLLOW
    role = 2 * relation + is_spade(card)
    winners = beating(table.best_card) if place else -1
    wins = winners >> card & 1
    alike = held & (winners if wins else ~winners)
    higher, lower = count(unseen & above(card)), count(unseen & below(card))

    contested = table.suit_led if place else suit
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
            (_shortage(table, left, contested), 3),
            (_shortage(table, across, contested), 3),
            (_shortage(table, right, contested), 3),
        ),
        cell(
            (role, 6),
            (count(unseen & above(top)), 4),
            (count(unseen & above(second)), 5),
            (count(unseen & below(lowest(held))), 4),
        ),
    )


@inlined
def _others(table: Table) -> tuple[int, int, int]:
    seat = table.to_act
    return seat_after(table, seat, 1), seat_after(table, seat, 2), seat_after(table, seat, 3)


@inlined
def _ahead(table: Table) -> int:
    """How many seats to the left the trick's winner so far sits."""
    return (table.best_seat - table.to_act) & (table.players - 1) if table.cards_in_trick else 0


@inlined
def _need(table: Table, seat: int) -> int:
    return table.needs[side_of(table, seat)]


@inlined
def _bags(table: Table, seat: int) -> int:
    return table.bags[side_of(table, seat)] + max(0, -_need(table, seat))


@inlined
def _stance(table: Table, seat: int) -> int:
    return (table.bids[seat] == NIL) * (_NIL_BROKEN if table.won[seat] else _ON_NIL)


@inlined
def _shortage(table: Table, seat: int, suit: int) -> int:
    """0 if the seat may hold the suit, 1 if it may ruff it, and 2 if it can do neither."""
    return (table.voids[seat] & suit != 0) * (1 + (table.voids[seat] & 1))


@inlined
def _aim(table: Table) -> int:
    left, across, right = _others(table)
    if _stance(table, table.to_act) == _ON_NIL:
        return _KEEP_NIL
    if _stance(table, across) == _ON_NIL:
        return _COVER_NIL if has_partners(table) else _BREAK_NIL
    if (_stance(table, left) == _ON_NIL) | (_stance(table, right) == _ON_NIL):
        return _BREAK_NIL
    is_open = 0 < _need(table, table.to_act) <= table.tricks_left
    return _MAKE_CONTRACT if is_open else _CONTRACT_SETTLED
