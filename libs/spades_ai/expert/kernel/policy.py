"""How every seat plays its cards in an imagined deal: by a very small neural network."""

from math import exp

from spades_ai.expert.kernel.bits import above, beating, below, lowest
from spades_ai.expert.kernel.features import card_features, turn_features
from spades_ai.expert.kernel.instructions import count, network
from spades_ai.expert.kernel.native import Weights, compiled, inlined
from spades_ai.expert.kernel.table import Table, choices, legal_cards, play

# Real players follow the ratings only loosely, and have habits. They favour the lowest of equal
# cards, and either end of a suit's winners or of its losers. These odds are a cautious fit to the
# play of `standard` and `expert`.
_TRUST_IN_RATINGS = 0.28
_LOWEST_OF_A_RUN, _LOWEST_ALIKE, _HIGHEST_ALIKE = 2.0, 2.2, 1.8
_WHIM = 0.1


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
            turn = turn_features(table)  # Out here, their weights are summed once for all cards.
            while cards:
                card, cards = lowest(cards), cards & (cards - 1)
                rated = network(policy, turn + card_features(table, card))
                if rated > best_rating:
                    best, best_rating = card, rated
        play(table, best)


@compiled
def chance_of(table: Table, played: int, policy: Weights) -> float:
    """How likely a real player in the seat to act is to play this card."""
    legal, runs = legal_cards(table), choices(table)
    if count(legal) == 1:
        return 1.0
    winners = beating(table.best_card) if table.cards_in_trick else -1
    turn = turn_features(table)
    cards, run_odds, odds, all_odds = legal, 1.0, 0.0, 0.0
    while cards:
        card, cards = lowest(cards), cards & (cards - 1)
        starts_a_run = runs >> card & 1
        if starts_a_run and count(runs) > 1:
            rated = network(policy, turn + card_features(table, card))
            run_odds = exp(_TRUST_IN_RATINGS * rated)
        alike = legal & (winners if winners >> card & 1 else ~winners)
        these_odds = run_odds * (_LOWEST_OF_A_RUN if starts_a_run else 1.0)
        these_odds *= 1.0 if alike & below(card) else _LOWEST_ALIKE
        these_odds *= 1.0 if alike & above(card) else _HIGHEST_ALIKE
        all_odds += these_odds
        if card == played:
            odds = these_odds
    return (1 - _WHIM) * odds / all_odds + _WHIM / count(legal)
