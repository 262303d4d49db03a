"""Places the hidden cards so that they fit what the table has seen.

Voids are obeyed exactly. A Markov chain moves cards between piles until they explain the bids and
the draft, and a replay of the hand then weighs each deal by how well it explains the cards played.
"""

from typing import Annotated

from spades_ai.expert.kernel.bidding import bid_likelihood
from spades_ai.expert.kernel.bits import SPADES, suit_of
from spades_ai.expert.kernel.dice import (
    random_below,
    random_bits,
    random_card,
    random_cards,
    random_fraction,
)
from spades_ai.expert.kernel.draft import discards_likelihood, keeps_likelihood
from spades_ai.expert.kernel.instructions import count
from spades_ai.expert.kernel.native import Records, Weights, compiled, entry_point, inlined
from spades_ai.expert.kernel.policy import chance_of
from spades_ai.expert.kernel.table import DISCARDS, PILES, STOCK, ByPile, Table, play

_DEALS_A_CHAIN = 64
_STEPS_TO_SETTLE, _STEPS_A_DEAL = 150, 14
# Believing the plays in full would leave a few deals with nearly all the weight.
_TRUST_IN_PLAYS = 0.65


class Evidence:
    """What one seat knows, beyond the cards that it can place."""

    seat: int
    hidden: int
    room: ByPile
    """How many hidden cards each pile holds."""
    barred: ByPile
    open_piles: Annotated[list[int], 4]
    open_pile_count: int
    opponents_keeps: int
    fit: Annotated[list[float], PILES]
    """How well each pile, as the chain now has it, explains its owner's bid and draft."""
    plays: Annotated[list[int], 52]
    play_count: int


@entry_point
def imagine(
    known: Table, evidence: Evidence, policy: Weights, appraisal: Weights, deals: Records
) -> None:
    """Fills `deals` with positions as they now stand. `known` is the hand before its first lead."""
    for index in range(len(deals)):
        is_new_chain = index % _DEALS_A_CHAIN == 0
        if is_new_chain:
            _scatter(known, evidence)
        _stir(known, evidence, appraisal, _STEPS_TO_SETTLE if is_new_chain else _STEPS_A_DEAL)
        deals[index] = known
        deals[index].luck = random_bits(known)
        _replay(deals[index], evidence, policy)


@compiled
def _scatter(table: Table, evidence: Evidence) -> None:
    """Deals the hidden cards at random, but never so as to leave one with nowhere to go."""
    for pile in range(PILES):
        table.piles[pile] &= ~evidence.hidden
        evidence.fit[pile] = 0
    loose = evidence.hidden
    while loose:
        card = random_card(table, loose)
        loose ^= 1 << card
        first = random_below(table, evidence.open_pile_count)
        for step in range(evidence.open_pile_count):
            pile = evidence.open_piles[(first + step) % evidence.open_pile_count]
            if _room(table, evidence, pile) and not evidence.barred[pile] & suit_of(card):
                table.piles[pile] ^= 1 << card
                if _can_place(table, evidence, loose):
                    break
                table.piles[pile] ^= 1 << card


@compiled
def _can_place(table: Table, evidence: Evidence, loose: int) -> bool:
    """Hall's condition: every set of suits has room enough in the piles that it may join."""
    for choice in range(1, 16):
        suits = room = 0
        for suit in range(4):
            suits |= (choice >> suit & 1) * SPADES << 16 * suit
        for place in range(evidence.open_pile_count):
            if suits & ~evidence.barred[evidence.open_piles[place]]:
                room += _room(table, evidence, evidence.open_piles[place])
        if count(loose & suits) > room:
            return False
    return True


@inlined
def _room(table: Table, evidence: Evidence, pile: int) -> int:
    return evidence.room[pile] - count(table.piles[pile] & evidence.hidden)


@compiled
def _stir(table: Table, evidence: Evidence, appraisal: Weights, steps: int) -> None:
    """Metropolis steps, each of which deals some cards of two piles afresh between them."""
    piles = evidence.open_pile_count
    if piles < 2:
        return
    for _ in range(steps):
        place = random_below(table, piles)
        one = evidence.open_piles[place]
        other = evidence.open_piles[(place + 1 + random_below(table, piles - 1)) % piles]
        free = evidence.hidden & ~(evidence.barred[one] | evidence.barred[other])
        pool = (table.piles[one] | table.piles[other]) & free & random_bits(table)
        ones_share = table.piles[one] & pool
        moved = ones_share ^ random_cards(table, pool, count(ones_share))

        _exchange(table, one, other, moved)
        ones_fit = _likelihood(table, evidence, one, appraisal)
        others_fit = _likelihood(table, evidence, other, appraisal)
        if ones_fit * others_fit < evidence.fit[one] * evidence.fit[other] * random_fraction(table):
            _exchange(table, one, other, moved)
        else:
            evidence.fit[one], evidence.fit[other] = ones_fit, others_fit


@inlined
def _exchange(table: Table, one: int, other: int, cards: int) -> None:
    table.piles[one] ^= cards
    table.piles[other] ^= cards


@compiled
def _likelihood(table: Table, evidence: Evidence, pile: int, appraisal: Weights) -> float:
    if pile >= DISCARDS:
        return discards_likelihood(table, pile, evidence.opponents_keeps) if pile != STOCK else 1.0
    bid = bid_likelihood(table, pile, table.piles[pile], appraisal)
    return bid * keeps_likelihood(table, pile, evidence.opponents_keeps)


@compiled
def _replay(table: Table, evidence: Evidence, policy: Weights) -> None:
    table.weight = 1.0
    for index in range(evidence.play_count):
        card = evidence.plays[index]
        if table.to_act != evidence.seat:
            table.weight *= chance_of(table, card, policy)
        play(table, card)
    table.weight **= _TRUST_IN_PLAYS
