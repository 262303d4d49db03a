"""How sampled seats draft, and what an opponent's keeps and discards say of their hand."""

from spades_ai.expert.kernel.card_sets import SPADES, set_of
from spades_ai.expert.kernel.features.bids import SIDE_HONOURS, pick_rows
from spades_ai.expert.kernel.hand_state import DISCARDS, NIL, STOCK, HandState
from spades_ai.expert.kernel.intrinsics import count, narrow_network
from spades_ai.expert.kernel.jit import Weights, compiled, inlined
from spades_ai.expert.kernel.networks import POINTS_AN_OUTPUT
from spades_ai.expert.kernel.rng import random_card
from spades_rules import Rules, Suit, deck_of

_DECK = deck_of(Rules.of("cutthroat", players=2))
GOOD_FOR_TRICKS = SPADES | SIDE_HONOURS
GOOD_FOR_NIL = set_of(
    _DECK, (it for it in _DECK.cards if it.suit is not Suit.SPADES and it.rank <= 9)
)
_UNUSUAL_PICK_WEIGHT = 0.3


@compiled
def pick(state: HandState, seat: int, drawn: int, keeps: bool) -> None:
    state.piles[STOCK] &= ~(1 << drawn)
    second = random_card(state, state.piles[STOCK])
    state.piles[STOCK] &= ~(1 << second)
    state.piles[seat] |= 1 << (drawn if keeps else second)
    state.piles[DISCARDS + seat] |= 1 << (second if keeps else drawn)


@compiled
def finish_draft(state: HandState, weights: Weights) -> None:
    while state.piles[STOCK]:
        seat, drawn = drafter(state), random_card(state, state.piles[STOCK])
        pick(state, seat, drawn, keep_advantage(state, seat, drawn, weights) > 0)


@inlined
def drafter(state: HandState) -> int:
    return (state.dealer + 1 + count(state.piles[STOCK]) // 2) & 1


@compiled
def keep_advantage(state: HandState, seat: int, drawn: int, weights: Weights) -> float:
    return POINTS_AN_OUTPUT * narrow_network(weights, pick_rows(state, seat, drawn))


@inlined
def keeps_likelihood(state: HandState, seat: int, keeps: int) -> float:
    return _ways_to_explain(keeps, count(state.piles[seat] & _worth_keeping(state, seat)))


@inlined
def discards_likelihood(state: HandState, pile: int, keeps: int) -> float:
    poor = state.piles[pile] & ~_worth_keeping(state, pile - DISCARDS)
    return _ways_to_explain(count(state.piles[pile]) - keeps, count(poor))


@compiled
def _ways_to_explain(choices: int, cards: int) -> float:
    """In how many ways each choice can be given a card that would have called for it."""
    ways = 1.0
    for explained in range(choices):
        ways *= max(cards - explained, 0) + _UNUSUAL_PICK_WEIGHT
    return ways


@inlined
def _worth_keeping(state: HandState, seat: int) -> int:
    return GOOD_FOR_NIL if state.bids[seat] == NIL else GOOD_FOR_TRICKS
