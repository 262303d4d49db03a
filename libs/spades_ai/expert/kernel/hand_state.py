"""A hand in progress with every card placed, and the rules that move it on."""

from typing import Annotated

from spades_ai.expert.kernel.card_sets import (
    SPADES,
    above,
    beating,
    below,
    is_spade,
    lowest,
    suit_of,
    without_equals,
)
from spades_ai.expert.kernel.jit import BySeat, FloatsBySeat, inlined

NO_BID, NIL = -1, 0
FREE_BIDS, WHIZ, MIRROR, SUICIDE = range(4)

# Cards lie in piles: each seat's hand, then each seat's discards, then the undrawn stock.
DISCARDS, STOCK, PILES = 4, 8, 9
ByPile = Annotated[list[int], PILES]


class HandState:
    players: int
    sides: int
    seat_table: int
    """From `seat_table_for`."""
    side_mask: int
    deck: int
    bidding: int
    nil_allowed: int
    blind_nil: int
    open_draft: int

    low_club: int
    """The set of the one card that must open the hand, or else empty."""
    board: int
    bids_itself: int
    nil_pass: int
    blind_pass: int
    nil_helps: int
    nil_points: int
    ten_for_200: int
    cost_per_trick_bid: int
    """With `cost_per_trick_short`, what a missed contract costs."""
    cost_per_trick_short: int
    bags_in_a_penalty: int
    """0 where bags are not counted from hand to hand."""
    cost_per_bag: int
    overtrick_points: int
    losing_score: int

    target: int
    hands_to_limit: int
    """How many more hands the limit allows after this one."""
    points_per_hand: float
    lead_scale: float
    bags_per_hand: float
    scores: BySeat
    bags: BySeat

    dealer: int
    piles: ByPile
    bids: BySeat
    blind: BySeat
    bid_bias: FloatsBySeat
    """How many tricks more than the expert each seat bids on the same cards."""
    nil_bias: FloatsBySeat
    """How many points better than to the expert a nil looks to each seat."""
    stakes: BySeat
    """By side, a cell for what this hand may do to the game."""
    rivals: BySeat
    """By side, the other side that is highest if every bid is made."""
    to_pass: BySeat
    """How many more cards each seat has to pass, once the bids are in."""
    won: BySeat
    needs: BySeat
    """By side, the tricks that its contract still lacks; below zero, its overtricks."""
    voids: BySeat
    """The suits in which each seat has shown out."""
    suits_led: BySeat
    denied: BySeat
    """The cards that each seat would probably have played by now, had it held them."""
    unplayed: int
    tricks_left: int
    spades_broken: int

    to_act: int
    cards_in_trick: int
    suit_led: int
    best_card: int
    best_seat: int

    rng_state: int
    """Copied with the rest, so that every action meets the same random numbers."""


def seat_table_for(players: int) -> int:
    """The remainders of -4 to 7, in two bits each, since a division would slow every move."""
    return sum(number % players << 2 * (number + 4) for number in range(-4, 8))


@inlined
def seat_after(state: HandState, seat: int, steps: int) -> int:
    return state.seat_table >> 2 * (seat + steps + 4) & 3


@inlined
def side_of(state: HandState, seat: int) -> int:
    return seat & state.side_mask


@inlined
def has_partners(state: HandState) -> bool:
    return state.sides < state.players


@inlined
def unseen_by(state: HandState, seat: int) -> int:
    """The cards that, for all this seat knows, another may hold."""
    if state.open_draft:
        return state.piles[1 - seat]
    return state.unplayed & ~(state.piles[seat] | state.piles[DISCARDS + seat])


@inlined
def legal_cards(state: HandState) -> int:
    hand = state.piles[state.to_act]
    if state.cards_in_trick:
        return hand & state.suit_led or hand
    return hand if state.spades_broken else hand & ~SPADES or hand


@inlined
def choices(state: HandState) -> int:
    """The legal cards of the seat to act, with one card standing for each run of equals."""
    others = unseen_by(state, state.to_act)
    if state.cards_in_trick:
        others |= 1 << state.best_card
    return without_equals(legal_cards(state), others, state.deck)


@inlined
def place_bid(state: HandState, seat: int, bid: int) -> None:
    state.bids[seat] = bid
    state.needs[side_of(state, seat)] += bid


@inlined
def play(state: HandState, card: int) -> None:
    seat = state.to_act
    state.piles[seat] &= ~(1 << card)
    state.unplayed &= ~(1 << card)
    if not state.cards_in_trick:
        state.suit_led = suit_of(card)
        state.suits_led[seat] |= state.suit_led
    elif suit_of(card) != state.suit_led:
        state.voids[seat] |= state.suit_led
        state.spades_broken |= is_spade(card)
    if state.cards_in_trick:
        state.denied[seat] |= _denied_by(state, card)
    if not state.cards_in_trick or beating(state.best_card) >> card & 1:
        state.best_card, state.best_seat = card, seat

    state.cards_in_trick += 1
    state.to_act = seat_after(state, seat, 1)
    if state.cards_in_trick == state.players:
        winner = state.to_act = state.best_seat
        state.won[winner] += 1
        state.needs[side_of(state, winner)] -= (state.bids[winner] != NIL) | state.nil_helps
        state.tricks_left -= 1
        state.cards_in_trick = 0
        if state.bids_itself:
            contest_every_trick(state)


@inlined
def _denied_by(state: HandState, card: int) -> int:
    """A nil plays its highest loser. Others, after second seat, win a trick that they need."""
    seat, winners = state.to_act, beating(state.best_card) & suit_of(card)
    wins, side = winners >> card & 1, side_of(state, seat)
    by_a_nil = below(card) & ~winners if wins else above(card) & ~winners
    should_win = (
        (state.needs[side] > 0)
        & (side != side_of(state, state.best_seat))
        & (2 * state.cards_in_trick >= state.players)
        & (state.bids[state.best_seat] != NIL)
    )
    by_others = winners if should_win & (wins == 0) else 0
    return by_a_nil if state.bids[seat] == NIL else by_others


@inlined
def contest_every_trick(state: HandState) -> None:
    """With no bids, the policy plays as if each side needed most of the tricks that are left."""
    state.needs[0] = state.needs[1] = state.tricks_left // 2 + 1


@inlined
def lead_low_club(state: HandState) -> None:
    for seat in range(state.players):
        if state.piles[seat] & state.low_club:
            state.to_act = seat
            play(state, lowest(state.low_club))
