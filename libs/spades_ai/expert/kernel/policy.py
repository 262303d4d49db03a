"""How every seat plays its cards in a sampled deal: by a very small neural network."""

from math import exp

from spades_ai.expert.kernel.card_sets import above, beating, below, lowest
from spades_ai.expert.kernel.features import card_features, turn_features
from spades_ai.expert.kernel.hand_state import HandState, choices, legal_cards, play
from spades_ai.expert.kernel.intrinsics import count, network
from spades_ai.expert.kernel.jit import Weights, compiled, inlined

# Real players follow the ratings only loosely, and have habits. They favour the lowest of equal
# cards, and either end of a suit's winners or of its losers. These odds are a cautious fit to the
# play of `standard` and `expert`.
_LOGIT_SCALE = 0.28
_LOWEST_OF_A_RUN, _LOWEST_ALIKE, _HIGHEST_ALIKE = 2.0, 2.2, 1.8
_RANDOM_PLAY_CHANCE = 0.1


@inlined
def logit(state: HandState, card: int, policy: Weights) -> float:
    """The logarithm of the card's odds of being played."""
    return network(policy, turn_features(state) + card_features(state, card))


@compiled
def play_out(state: HandState, policy: Weights) -> None:
    while state.tricks_left:
        cards = choices(state)
        best, best_logit = lowest(cards), -1e30
        if count(cards) > 1:
            turn = turn_features(state)  # Out here, their weights are summed once for all cards.
            while cards:
                card, cards = lowest(cards), cards & (cards - 1)
                card_logit = network(policy, turn + card_features(state, card))
                if card_logit > best_logit:
                    best, best_logit = card, card_logit
        play(state, best)


@compiled
def play_likelihood(state: HandState, played: int, policy: Weights) -> float:
    """How likely a real player in the seat to act is to play this card."""
    legal, runs = legal_cards(state), choices(state)
    if count(legal) == 1:
        return 1.0
    winners = beating(state.best_card) if state.cards_in_trick else -1
    turn = turn_features(state)
    cards, run_odds, odds, all_odds = legal, 1.0, 0.0, 0.0
    while cards:
        card, cards = lowest(cards), cards & (cards - 1)
        starts_a_run = runs >> card & 1
        if starts_a_run and count(runs) > 1:
            card_logit = network(policy, turn + card_features(state, card))
            run_odds = exp(_LOGIT_SCALE * card_logit)
        alike = legal & (winners if winners >> card & 1 else ~winners)
        these_odds = run_odds * (_LOWEST_OF_A_RUN if starts_a_run else 1.0)
        these_odds *= 1.0 if alike & below(card) else _LOWEST_ALIKE
        these_odds *= 1.0 if alike & above(card) else _HIGHEST_ALIKE
        all_odds += these_odds
        if card == played:
            odds = these_odds
    return (1 - _RANDOM_PLAY_CHANCE) * odds / all_odds + _RANDOM_PLAY_CHANCE / count(legal)
