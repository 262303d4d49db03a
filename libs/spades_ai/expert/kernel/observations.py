"""What one seat knows beyond the cards that it can place, and how well a deal explains it."""

from typing import Annotated

from spades_ai.expert.kernel.card_sets import SPADES, lowest, suit_of
from spades_ai.expert.kernel.features.stakes import note_stakes
from spades_ai.expert.kernel.hand_state import (
    DISCARDS,
    PILES,
    STOCK,
    ByPile,
    HandState,
    legal_cards,
    play,
)
from spades_ai.expert.kernel.intrinsics import count
from spades_ai.expert.kernel.jit import Records, Weights, compiled, inlined
from spades_ai.expert.kernel.models.bidding import bid_likelihood
from spades_ai.expert.kernel.models.drafting import discards_likelihood, keeps_likelihood
from spades_ai.expert.kernel.models.habits import holding_odds
from spades_ai.expert.kernel.networks import Networks

MOST_PLAYS = 52
CACHED_HOLDINGS = 1 << 13
_RANDOM_PLAY_CHANCE = 0.02
_HASH_MULTIPLIER = 0x2545_F491_4F6C_DD1D


class Observations:
    seat: int
    hidden: int
    room: ByPile
    """How many hidden cards each pile holds."""
    void_suits: ByPile
    open_piles: Annotated[list[int], 4]
    open_pile_count: int
    opponents_keeps: int
    plays: Annotated[list[int], MOST_PLAYS]
    play_count: int
    turns: ByPile
    """For each seat, a bit for each of the plays that it chose."""
    fit: Annotated[list[float], PILES]
    """The likelihood of each pile, as the chain now has it."""


class CachedOdds:
    """What `holding_odds` gave for one holding at one turn."""

    key: int
    odds: float
    all_odds: float


@compiled
def replay(known: HandState, observed: Observations, history: Records) -> None:
    """Fills `history` with the state before each play, and then the present one."""
    note_stakes(known)
    history[0] = known
    for turn in range(observed.play_count):
        card = observed.plays[turn]
        if not known.low_club >> card & 1:
            observed.turns[history[turn].to_act] |= 1 << turn
        history[turn + 1] = history[turn]
        play(history[turn + 1], card)


@compiled
def likelihood(
    state: HandState,
    observed: Observations,
    pile: int,
    networks: Networks,
    history: Records,
    cache: Records,
) -> float:
    """How well the pile explains what its owner did. `history` has the state before each play."""
    if pile >= DISCARDS:
        return discards_likelihood(state, pile, observed.opponents_keeps) if pile != STOCK else 1.0
    chance = bid_likelihood(state, pile, networks)
    chance *= keeps_likelihood(state, pile, observed.opponents_keeps)
    turns = observed.turns[pile]
    while turns:
        turn, turns = lowest(turns), turns & (turns - 1)
        then = history[turn]
        then.piles[pile] = state.piles[pile] & then.unplayed
        then.piles[DISCARDS + pile] = state.piles[DISCARDS + pile]
        chance *= _play_chance(then, observed.plays[turn], networks.habits, cache)
    return chance


@inlined
def _play_chance(state: HandState, played: int, weights: Weights, cache: Records) -> float:
    legal = cards = legal_cards(state)
    if count(legal) == 1:
        return 1.0
    odds = all_odds = 0.0
    discards = state.piles[DISCARDS + state.to_act]
    while cards:
        first = lowest(cards)
        held, cards = cards & suit_of(first), cards & ~suit_of(first)
        # No card is played twice, so the card stands for the turn.
        key = (held >> (first & 48)) << 12 | (first & 48) << 6 | played
        key |= (discards & suit_of(first)) >> (first & 48) << 28 | count(discards & SPADES) << 44
        entry = cache[key * _HASH_MULTIPLIER >> 40 & CACHED_HOLDINGS - 1]
        if entry.key != key:
            entry.key = key
            entry.odds, entry.all_odds = holding_odds(state, held, played, weights)
        odds, all_odds = odds + entry.odds, all_odds + entry.all_odds
    return (1 - _RANDOM_PLAY_CHANCE) * odds / all_odds + _RANDOM_PLAY_CHANCE / count(legal)
