"""The shape of a holding in one suit, told by how many unseen cards lie above and below it."""

from spades_ai.expert.kernel.card_sets import SPADES, highest
from spades_ai.expert.kernel.intrinsics import cell, count, leading_zeros, rows
from spades_ai.expert.kernel.jit import inlined

HOLDING_TABLES, HOLDING_ROWS = 6, 12


@inlined
def in_suit(cards: int, suit: int) -> int:
    """The cards of the suit with that number, moved down to the lowest bits."""
    return cards >> 16 * suit & SPADES


@inlined
def top_cell(held: int, unseen: int) -> int:
    """The length, and the unseen cards above each of the three highest."""
    second = _without_highest(held)
    third = _without_highest(second)
    return cell(
        (count(held), 8),
        (_count_above(held, unseen), 4),
        (_count_above(second, unseen), 4),
        (_count_above(third, unseen), 4),
    )


@inlined
def count_below(held: int, unseen: int) -> int:
    """The unseen cards below the lowest that is held."""
    return count(unseen & (held - 1) & ~held) if held else 0


@inlined
def holding_rows(hand: int, unseen: int) -> tuple[int, ...]:
    """For judging a whole hand. These are a network's first tables; side suits share theirs."""
    trumps, others = in_suit(hand, 0), in_suit(unseen, 0)
    top_six = (trumps << leading_zeros(trumps | others | 1) - 48) >> 10 & 63
    return (
        rows(0, top_cell(trumps, others), _bottom_cell(trumps, others))
        + rows(2, cell((count(trumps), 8), (top_six, 64)))
        + _side_suit_rows(hand, unseen, 1)
        + _side_suit_rows(hand, unseen, 2)
        + _side_suit_rows(hand, unseen, 3)
    )


@inlined
def _side_suit_rows(hand: int, unseen: int, suit: int) -> tuple[int, ...]:
    held, others = in_suit(hand, suit), in_suit(unseen, suit)
    ruffs = cell((count(hand & SPADES), 8), (count(held), 8), (count(held | others) - 8, 6))
    return rows(3, top_cell(held, others), _bottom_cell(held, others), ruffs)


@inlined
def _bottom_cell(held: int, unseen: int) -> int:
    second = held & (held - 1)
    third = second & (second - 1)
    return cell(
        (count_below(held, unseen), 7),
        (count_below(second, unseen) - 1, 8),
        (count_below(third, unseen) - 2, 9),
    )


@inlined
def _count_above(held: int, unseen: int) -> int:
    return count(unseen >> 64 - leading_zeros(held))


@inlined
def _without_highest(held: int) -> int:
    return held & ~(1 << highest(held | 1))
