"""How likely a real player, of any strength, is to play each card.

A card's odds depend on the table, on a draft's discards and on the player's cards of its own suit,
and on no other suit. So the odds of a holding are worked out once for every deal that has it.
"""

from math import exp

from spades_ai.expert.kernel.card_sets import lowest
from spades_ai.expert.kernel.features.cards import card_rows, habit_rows, table_rows
from spades_ai.expert.kernel.hand_state import HandState
from spades_ai.expert.kernel.intrinsics import narrow_network
from spades_ai.expert.kernel.jit import Weights, compiled, inlined


@inlined
def rows_of_habit(state: HandState, card: int) -> tuple[int, ...]:
    """The seat to act must hold the card's suit alone."""
    return table_rows(state) + card_rows(state, card, card) + habit_rows(state, card)


@compiled
def holding_odds(state: HandState, held: int, played: int, weights: Weights) -> tuple[float, float]:
    """The odds of the played card, or 0 if it is of another suit, and those of all that is held."""
    hand, cards, odds, all_odds = state.piles[state.to_act], held, 0.0, 0.0
    state.piles[state.to_act] = held
    while cards:
        card, cards = lowest(cards), cards & (cards - 1)
        these_odds = exp(narrow_network(weights, rows_of_habit(state, card)))
        all_odds += these_odds
        if card == played:
            odds = these_odds
    state.piles[state.to_act] = hand
    return odds, all_odds
