"""Random numbers and cards, from a SplitMix64 generator whose state is in the `HandState`."""

import numpy as np

from spades_ai.expert.kernel.card_sets import lowest
from spades_ai.expert.kernel.hand_state import HandState
from spades_ai.expert.kernel.intrinsics import count
from spades_ai.expert.kernel.jit import compiled, inlined

_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST_MIX = np.uint64(0xBF58476D1CE4E5B9)
_SECOND_MIX = np.uint64(0x94D049BB133111EB)


@inlined
def random_bits(state: HandState) -> int:
    """Returns 63 random bits."""
    word = np.uint64(state.rng_state) + _STEP
    state.rng_state = int(word)
    word = (word ^ (word >> np.uint64(30))) * _FIRST_MIX
    word = (word ^ (word >> np.uint64(27))) * _SECOND_MIX
    return np.int64((word ^ (word >> np.uint64(31))) >> np.uint64(1))  # type: ignore[return-value]


@inlined
def random_fraction(state: HandState) -> float:
    return (random_bits(state) >> 10) / (1 << 53)


@inlined
def random_below(state: HandState, bound: int) -> int:
    return (random_bits(state) >> 31) * bound >> 32


@compiled
def random_card(state: HandState, cards: int) -> int:
    for _ in range(random_below(state, count(cards))):
        cards &= cards - 1
    return lowest(cards)


@compiled
def random_cards(state: HandState, cards: int, wanted: int) -> int:
    """Splits the cards at random, again and again, until the part taken has the right size."""
    taken = 0
    while wanted:
        part = cards & random_bits(state)
        if count(part) > wanted:
            cards = part
        else:
            taken, cards, wanted = taken | part, cards ^ part, wanted - count(part)
    return taken
