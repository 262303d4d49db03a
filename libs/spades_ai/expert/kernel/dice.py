"""Chance, from a SplitMix64 generator whose state lies on the table."""

import numpy as np

from spades_ai.expert.kernel.bits import lowest
from spades_ai.expert.kernel.instructions import count
from spades_ai.expert.kernel.native import compiled, inlined
from spades_ai.expert.kernel.table import Table

_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST_MIX = np.uint64(0xBF58476D1CE4E5B9)
_SECOND_MIX = np.uint64(0x94D049BB133111EB)


@inlined
def random_bits(table: Table) -> int:
    """Sixty-three of them."""
    word = np.uint64(table.luck) + _STEP
    table.luck = int(word)
    word = (word ^ (word >> np.uint64(30))) * _FIRST_MIX
    word = (word ^ (word >> np.uint64(27))) * _SECOND_MIX
    return np.int64((word ^ (word >> np.uint64(31))) >> np.uint64(1))  # type: ignore[return-value]


@inlined
def random_fraction(table: Table) -> float:
    return (random_bits(table) >> 10) / (1 << 53)


@inlined
def random_below(table: Table, bound: int) -> int:
    return (random_bits(table) >> 31) * bound >> 32


@compiled
def random_card(table: Table, cards: int) -> int:
    for _ in range(random_below(table, count(cards))):
        cards &= cards - 1
    return lowest(cards)


@compiled
def random_cards(table: Table, cards: int, wanted: int) -> int:
    """Splits the cards at random, again and again, until the part taken has the right size."""
    taken = 0
    while wanted:
        part = cards & random_bits(table)
        if count(part) > wanted:
            cards = part
        else:
            taken, cards, wanted = taken | part, cards ^ part, wanted - count(part)
    return taken
