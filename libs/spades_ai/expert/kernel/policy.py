"""How every seat plays its cards in an imagined deal: by a very small neural network."""

from math import exp

from spades_ai.expert.kernel.bits import lowest
from spades_ai.expert.kernel.features import card_features, turn_features
from spades_ai.expert.kernel.instructions import count, network
from spades_ai.expert.kernel.native import Weights, compiled, inlined
from spades_ai.expert.kernel.table import Table, choices, play


@inlined
def rating(table: Table, card: int, policy: Weights) -> float:
    """The logarithm of the card's odds of being played."""
    return network(policy, turn_features(table) + card_features(table, card))


@compiled
def play_out(table: Table, policy: Weights) -> None:
    while table.tricks_left:
        cards = choices(table)
        best, best_rating = lowest(cards), -1e30
        if count(cards) > 1:
            while cards:
                card, cards = lowest(cards), cards & (cards - 1)
                rated = rating(table, card, policy)
                if rated > best_rating:
                    best, best_rating = card, rated
        play(table, best)


@compiled
def chance_of(table: Table, played: int, policy: Weights) -> float:
    """How likely the seat to act is to play this card."""
    cards = choices(table)
    if count(cards) == 1:
        return 1.0
    odds = all_odds = 0.0
    while cards:
        card, cards = lowest(cards), cards & (cards - 1)
        these_odds = exp(rating(table, card, policy))
        all_odds += these_odds
        if card <= played:  # The last such card is the one that stands for the played one.
            odds = these_odds
    return odds / all_odds
