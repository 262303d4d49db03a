"""Places the hidden cards so that they fit what the seat has seen.

Voids are obeyed exactly. A Markov chain moves cards between piles, so that each deal comes up as
often as it explains the draft, the bids and the cards played.
"""

from spades_ai.expert.kernel.card_sets import suit_of
from spades_ai.expert.kernel.hand_state import PILES, HandState
from spades_ai.expert.kernel.intrinsics import count
from spades_ai.expert.kernel.jit import Records, compiled, entry_point, inlined
from spades_ai.expert.kernel.networks import Networks
from spades_ai.expert.kernel.observations import Observations, likelihood, replay
from spades_ai.expert.kernel.rng import (
    random_below,
    random_bits,
    random_card,
    random_cards,
    random_fraction,
)

_DEALS_PER_CHAIN = 64
_BURN_IN_STEPS, _STEPS_PER_DEAL = 200, 18


@entry_point
def sample_deals(
    known: HandState,
    observed: Observations,
    networks: Networks,
    history: Records,
    cache: Records,
    deals: Records,
) -> None:
    """Fills `deals` with positions as they now stand. `known` is the hand before its first lead.

    `history` has room for a state before each play, and one after the last.
    """
    replay(known, observed, history)
    now, rotates = history[observed.play_count], _swaps_can_stick(observed)
    for index in range(len(deals)):
        is_new_chain = index % _DEALS_PER_CHAIN == 0
        if is_new_chain:
            _deal_at_random(known, observed)
        for _ in range(_BURN_IN_STEPS if is_new_chain else _STEPS_PER_DEAL):
            _swap(known, observed, networks, history, cache)
            if rotates:
                _rotate(known, observed, networks, history, cache)
        deals[index] = now
        deals[index].rng_state = random_bits(known)
        for pile in range(PILES):
            deals[index].piles[pile] = known.piles[pile] & now.unplayed


@compiled
def _deal_at_random(state: HandState, observed: Observations) -> None:
    """Deals the hidden cards at random, but never so as to leave one with nowhere to go."""
    for pile in range(PILES):
        state.piles[pile] &= ~observed.hidden
        observed.fit[pile] = 0
    unplaced = observed.hidden
    while unplaced:
        card = random_card(state, unplaced)
        unplaced ^= 1 << card
        first = random_below(state, observed.open_pile_count)
        for step in range(observed.open_pile_count):
            pile = observed.open_piles[(first + step) % observed.open_pile_count]
            if _room(state, observed, pile) and not observed.void_suits[pile] & suit_of(card):
                state.piles[pile] ^= 1 << card
                if _can_place(state, observed, unplaced):
                    break
                state.piles[pile] ^= 1 << card


@compiled
def _can_place(state: HandState, observed: Observations, unplaced: int) -> bool:
    """Hall's condition: every set of suits has room enough in the piles that it may join."""
    for choice in range(1, 16):
        suits = room = 0
        for suit in range(4):
            suits |= (choice >> suit & 1) * suit_of(16 * suit)
        for place in range(observed.open_pile_count):
            if suits & ~observed.void_suits[observed.open_piles[place]]:
                room += _room(state, observed, observed.open_piles[place])
        if count(unplaced & suits) > room:
            return False
    return True


@inlined
def _room(state: HandState, observed: Observations, pile: int) -> int:
    return observed.room[pile] - count(state.piles[pile] & observed.hidden)


@compiled
def _swap(
    state: HandState, observed: Observations, networks: Networks, history: Records, cache: Records
) -> None:
    """A Metropolis step, which deals some cards of two piles afresh between them."""
    piles = observed.open_pile_count
    if piles < 2:
        return
    place = random_below(state, piles)
    one = observed.open_piles[place]
    other = observed.open_piles[(place + 1 + random_below(state, piles - 1)) % piles]
    free = observed.hidden & ~(observed.void_suits[one] | observed.void_suits[other])
    pool = (state.piles[one] | state.piles[other]) & free & random_bits(state)
    ones_share = state.piles[one] & pool
    moved = ones_share ^ random_cards(state, pool, count(ones_share))
    if not moved:
        return

    _exchange(state, one, other, moved)
    ones_fit = likelihood(state, observed, one, networks, history, cache)
    others_fit = likelihood(state, observed, other, networks, history, cache)
    if ones_fit * others_fit < observed.fit[one] * observed.fit[other] * random_fraction(state):
        _exchange(state, one, other, moved)
    else:
        observed.fit[one], observed.fit[other] = ones_fit, others_fit


@inlined
def _swaps_can_stick(observed: Observations) -> bool:
    """When each of three piles lacks a suit, no swap between two may change a suit's length."""
    with_a_void = 0
    for place in range(observed.open_pile_count):
        with_a_void += observed.void_suits[observed.open_piles[place]] & observed.hidden != 0
    return with_a_void == observed.open_pile_count == 3


@compiled
def _rotate(
    state: HandState, observed: Observations, networks: Networks, history: Records, cache: Records
) -> None:
    """A Metropolis-Hastings step, in which each of three piles hands one card to the next."""
    turn = 1 + random_below(state, 2)
    a, b, c = observed.open_piles[0], observed.open_piles[turn], observed.open_piles[3 - turn]
    ways = _ways_to_rotate(state, observed, a, b, c)
    if not ways:
        return
    before = state.piles[a], state.piles[b], state.piles[c]
    from_a = random_card(state, _may_hand(state, observed, a, b))
    from_b = random_card(state, _may_hand(state, observed, b, c))
    from_c = random_card(state, _may_hand(state, observed, c, a))
    _exchange(state, a, b, 1 << from_a)
    _exchange(state, b, c, 1 << from_b)
    _exchange(state, c, a, 1 << from_c)

    as_fit = likelihood(state, observed, a, networks, history, cache)
    bs_fit = likelihood(state, observed, b, networks, history, cache)
    cs_fit = likelihood(state, observed, c, networks, history, cache)
    old_fit = observed.fit[a] * observed.fit[b] * observed.fit[c]
    ways_back = _ways_to_rotate(state, observed, a, c, b)
    if as_fit * bs_fit * cs_fit * ways < old_fit * ways_back * random_fraction(state):
        state.piles[a], state.piles[b], state.piles[c] = before
    else:
        observed.fit[a], observed.fit[b], observed.fit[c] = as_fit, bs_fit, cs_fit


@inlined
def _ways_to_rotate(state: HandState, observed: Observations, a: int, b: int, c: int) -> int:
    return (
        count(_may_hand(state, observed, a, b))
        * count(_may_hand(state, observed, b, c))
        * count(_may_hand(state, observed, c, a))
    )


@inlined
def _may_hand(state: HandState, observed: Observations, giver: int, taker: int) -> int:
    return state.piles[giver] & observed.hidden & ~observed.void_suits[taker]


@inlined
def _exchange(state: HandState, one: int, other: int, cards: int) -> None:
    state.piles[one] ^= cards
    state.piles[other] ^= cards
