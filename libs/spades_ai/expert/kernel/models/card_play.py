"""How every seat plays its cards in a sampled deal."""

from spades_ai.expert.kernel.card_sets import lowest, suit_of
from spades_ai.expert.kernel.features.cards import card_rows, hand_rows, table_rows
from spades_ai.expert.kernel.hand_state import HandState, choices, play
from spades_ai.expert.kernel.intrinsics import count, wide_network
from spades_ai.expert.kernel.jit import Weights, compiled
from spades_ai.expert.kernel.rng import random_fraction

NOBODY = -1
# The searching seat holds the same cards in every deal, so where the network misjudges them, it
# would do so every time. A seat that wavers between close cards averages such errors out.
_WAVERING_LOGITS = 3.0


@compiled
def card_logit(state: HandState, card: int, weights: Weights) -> float:
    rows = table_rows(state) + hand_rows(state) + card_rows(state, card, card)
    return wide_network(weights, rows)


@compiled
def best_card(state: HandState, weights: Weights, wavering_seat: int) -> int:
    cards = choices(state)
    best, best_logit = lowest(cards), -1e30
    if count(cards) > 1:
        turn = table_rows(state) + hand_rows(state)  # Out here, they are summed once for all cards.
        while cards:
            first = lowest(cards)
            of_suit, cards = cards & suit_of(first), cards & ~suit_of(first)
            while of_suit:
                card, of_suit = lowest(of_suit), of_suit & (of_suit - 1)
                logit = wide_network(weights, turn + card_rows(state, first, card))
                if state.to_act == wavering_seat:
                    logit += _WAVERING_LOGITS * random_fraction(state)
                best, best_logit = card if logit > best_logit else best, max(logit, best_logit)
    return best


@compiled
def play_out(state: HandState, weights: Weights, wavering_seat: int) -> None:
    while state.tricks_left:
        play(state, best_card(state, weights, wavering_seat))
