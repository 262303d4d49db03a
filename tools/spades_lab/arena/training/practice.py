"""Practice hands, compiled: each adds to the gradient of the policy or of the appraisal."""

from math import exp, log, sqrt

from spades_ai.expert.kernel.appraisal import NIL_ODDS, TRICKS, appraise, card_cells, hand_cells
from spades_ai.expert.kernel.bidding import finish_bidding, weigh_bids
from spades_ai.expert.kernel.bits import lowest
from spades_ai.expert.kernel.dice import random_below, random_cards, random_fraction
from spades_ai.expert.kernel.draft import finish_draft
from spades_ai.expert.kernel.features import card_features, turn_features
from spades_ai.expert.kernel.instructions import UNITS, count
from spades_ai.expert.kernel.native import Floats, Records, Weights, compiled
from spades_ai.expert.kernel.outlook import lead, score_hand
from spades_ai.expert.kernel.policy import play_out, rating
from spades_ai.expert.kernel.table import (
    FREE_BIDS,
    NIL,
    STOCK,
    Table,
    choices,
    place_bid,
    play,
    seat_after,
    side_of,
)

_BLIND_NIL_CHANCE = 0.05
_ODD_BID_CHANCE = 0.12
_ODD_CARD_CHANCE = 0.04
_CHANCE, _WORTH, _SLOPES = range(3)
NOTES_SHAPE = (3, 64)


@compiled
def practise_play(
    tables: Records,
    policy: Weights,
    appraisal: Weights,
    temperature: float,
    scratch: Records,
    notes: Floats,
    gradient: Weights,
) -> None:
    """At every turn of every hand, plays each card out, and favours those that scored best."""
    for index in range(len(tables)):
        table = tables[index]
        _deal(table)
        _bid_loosely(table, appraisal)
        while table.tricks_left:
            cards = choices(table)
            if count(cards) == 1:
                play(table, lowest(cards))
                continue
            _try_cards(table, cards, policy, temperature, scratch, notes)
            play(table, _learn_from_cards(table, cards, policy, notes, gradient))


@compiled
def practise_appraisal(
    tables: Records, policy: Weights, appraisal: Weights, scratch: Records, gradient: Weights
) -> None:
    """Least squares for the tricks that a hand took; logistic regression for its nil."""
    for index in range(len(tables)):
        table = tables[index]
        _deal(table)
        if index % 2:
            _bid_loosely(table, appraisal)
        finish_bidding(table, appraisal)
        scratch[0] = table
        play_out(scratch[0], policy)
        for seat in range(table.players):
            tricks, nil_odds = appraise(table, seat, table.piles[seat], appraisal)
            won = scratch[0].won[seat]
            if table.bids[seat] == NIL:
                _nudge(table, seat, NIL_ODDS, (won == 0) - 1 / (1 + exp(-nil_odds)), gradient)
            elif not index % 2:
                _nudge(table, seat, TRICKS, won - tricks, gradient)


@compiled
def _deal(table: Table) -> None:
    table.dealer = random_below(table, table.players)
    table.to_act = seat_after(table, table.dealer, 1)
    for side in range(table.sides):
        table.bags[side] = random_below(table, 10) if random_fraction(table) < 0.7 else 0
    if table.bidding == FREE_BIDS and random_fraction(table) < _BLIND_NIL_CHANCE:
        seat = random_below(table, table.players)
        table.blind[seat] = True
        place_bid(table, seat, NIL)
    table.piles[STOCK] = table.deck
    if table.players == 2:
        finish_draft(table)
        return
    for seat in range(table.players):
        table.piles[seat] = random_cards(table, table.piles[STOCK], 13)
        table.piles[STOCK] ^= table.piles[seat]


@compiled
def _bid_loosely(table: Table, appraisal: Weights) -> None:
    """Now and then a doubtful nil, or a trick more or less, so that those are practised too."""
    for step in range(1, table.players + 1):
        seat = seat_after(table, table.dealer, step)
        if table.blind[seat]:
            continue
        _, number, nil_appeal = weigh_bids(table, seat, table.piles[seat], appraisal)
        if random_fraction(table) < _ODD_BID_CHANCE:
            nil_appeal += 8 * random_fraction(table) ** 2
        if table.bidding == FREE_BIDS and random_fraction(table) < 2 * _ODD_BID_CHANCE:
            number = max(1, number + 2 * random_below(table, 2) - 1)
        place_bid(table, seat, NIL if nil_appeal > 0 else number)


@compiled
def _try_cards(
    table: Table, cards: int, policy: Weights, temperature: float, scratch: Records, notes: Floats
) -> None:
    """Notes each card's chance of being played, and its worth with a bonus for being rare."""
    all_odds = 0.0
    for card in range(64):
        notes[_CHANCE, card] = exp(rating(table, card, policy)) if cards >> card & 1 else 0.0
        all_odds += notes[_CHANCE, card]
    for card in range(64):
        if cards >> card & 1:
            scratch[0] = table
            play(scratch[0], card)
            play_out(scratch[0], policy)
            score_hand(scratch[0])
            notes[_CHANCE, card] /= all_odds
            points = lead(scratch[0], side_of(table, table.to_act))
            notes[_WORTH, card] = points - temperature * log(notes[_CHANCE, card])


@compiled
def _learn_from_cards(
    table: Table, cards: int, policy: Weights, notes: Floats, gradient: Weights
) -> int:
    """Adds the policy gradient of this turn, and draws the card to go on with.

    Cards count by the root of their chance, so that one written off too early can come back.
    """
    roots = expected = 0.0
    for card in range(64):
        roots += sqrt(notes[_CHANCE, card])
        expected += sqrt(notes[_CHANCE, card]) * notes[_WORTH, card]
    is_odd, roll = random_fraction(table) < _ODD_CARD_CHANCE, random_fraction(table)
    drawn = lowest(cards)
    for card in range(64):
        if cards >> card & 1:
            advantage = (
                sqrt(notes[_CHANCE, card]) / roots * (notes[_WORTH, card] - expected / roots)
            )
            _backpropagate(table, card, advantage, policy, notes[_SLOPES], gradient)
            drawn = card if roll >= 0 else drawn
            roll -= 1 / count(cards) if is_odd else notes[_CHANCE, card]
    return drawn


@compiled
def _backpropagate(
    table: Table, card: int, amount: float, policy: Weights, slopes: Floats, gradient: Weights
) -> None:
    cells = turn_features(table) + card_features(table, card)
    slopes[:] = 0
    for feature, cell in enumerate(cells):
        for unit in range(UNITS):
            slopes[unit] += policy[feature, cell, unit]
    for unit in range(UNITS):
        slopes[unit] = (slopes[unit] > 0) * (amount if 2 * unit < UNITS else -amount)
    for feature, cell in enumerate(cells):
        for unit in range(UNITS):
            gradient[feature, cell, unit] += slopes[unit]


@compiled
def _nudge(table: Table, seat: int, measure: int, error: float, gradient: Weights) -> None:
    hand = table.piles[seat]
    for feature, cell in enumerate(hand_cells(table, seat, hand)):
        gradient[measure, feature, cell] += error
    for card in range(64):
        if hand >> card & 1:
            feature, from_above, from_below = card_cells(table, hand, card)
            gradient[measure, feature, from_above if measure == TRICKS else from_below] += error
