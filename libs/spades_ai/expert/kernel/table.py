"""A hand in progress with every card placed, and the rules that move it on."""

from typing import Annotated

from spades_ai.expert.kernel.bits import SPADES, beating, is_spade, suit_of, without_equals
from spades_ai.expert.kernel.native import BySeat, inlined

NO_BID, NIL = -1, 0
FREE_BIDS, WHIZ, MIRROR, SUICIDE = range(4)

# Cards lie in piles: each seat's hand, then each seat's discards, then the undrawn stock.
DISCARDS, STOCK, PILES = 4, 8, 9
ByPile = Annotated[list[int], PILES]


class Table:
    players: int
    sides: int
    deck: int
    bidding: int
    nil_allowed: int
    open_draft: int

    target: int
    hands_to_limit: int
    """How many more hands the limit allows after this one."""
    pace: float
    swing: float
    bags_a_hand: float
    scores: BySeat
    bags: BySeat

    dealer: int
    piles: ByPile
    bids: BySeat
    blind: BySeat
    won: BySeat
    needs: BySeat
    """By side, the tricks that its contract still lacks; below zero, its overtricks."""
    voids: BySeat
    """The suits in which each seat has shown out."""
    unplayed: int
    tricks_left: int
    spades_broken: int

    to_act: int
    cards_in_trick: int
    suit_led: int
    best_card: int
    best_seat: int

    weight: float
    """How well this placing of the cards explains the plays so far."""
    luck: int
    """The dice's state. It is copied with the table, so every action meets the same luck."""


@inlined
def seat_after(table: Table, seat: int, steps: int) -> int:
    return (seat + steps) & (table.players - 1)


@inlined
def side_of(table: Table, seat: int) -> int:
    return seat & (table.sides - 1)


@inlined
def has_partners(table: Table) -> bool:
    return table.sides < table.players


@inlined
def unseen_by(table: Table, seat: int) -> int:
    """The cards that, for all this seat knows, another may hold."""
    if table.open_draft:
        return table.piles[1 - seat]
    return table.unplayed & ~(table.piles[seat] | table.piles[DISCARDS + seat])


@inlined
def legal_cards(table: Table) -> int:
    hand = table.piles[table.to_act]
    if table.cards_in_trick:
        return hand & table.suit_led or hand
    return hand if table.spades_broken else hand & ~SPADES or hand


@inlined
def choices(table: Table) -> int:
    """The legal cards of the seat to act, with one card standing for each run of equals."""
    others = unseen_by(table, table.to_act)
    if table.cards_in_trick:
        others |= 1 << table.best_card
    return without_equals(legal_cards(table), others)


@inlined
def place_bid(table: Table, seat: int, bid: int) -> None:
    table.bids[seat] = bid
    table.needs[side_of(table, seat)] += bid


@inlined
def play(table: Table, card: int) -> None:
    seat = table.to_act
    table.piles[seat] &= ~(1 << card)
    table.unplayed &= ~(1 << card)
    if not table.cards_in_trick:
        table.suit_led = suit_of(card)
    elif suit_of(card) != table.suit_led:
        table.voids[seat] |= table.suit_led
        table.spades_broken |= is_spade(card)
    if not table.cards_in_trick or beating(table.best_card) >> card & 1:
        table.best_card, table.best_seat = card, seat

    table.cards_in_trick += 1
    table.to_act = seat_after(table, seat, 1)
    if table.cards_in_trick == table.players:
        winner = table.to_act = table.best_seat
        table.won[winner] += 1
        table.needs[side_of(table, winner)] -= table.bids[winner] != NIL
        table.tricks_left -= 1
        table.cards_in_trick = 0
