"""How imagined seats draft, and what an opponent's keeps and discards say of their hand."""

from spades_ai.expert.kernel.bits import set_of
from spades_ai.expert.kernel.dice import random_card
from spades_ai.expert.kernel.instructions import count
from spades_ai.expert.kernel.native import compiled, inlined
from spades_ai.expert.kernel.table import DISCARDS, STOCK, Table
from spades_rules import Card, Suit

_GOOD_FOR_TRICKS = set_of(card for card in Card if card.suit is Suit.SPADES or card.rank >= 12)
_GOOD_FOR_NIL = set_of(card for card in Card if card.suit is not Suit.SPADES and card.rank <= 9)
_ODD_PICK = 0.3


@compiled
def pick(table: Table, seat: int, drawn: int, keeps: bool) -> None:
    table.piles[STOCK] &= ~(1 << drawn)
    second = random_card(table, table.piles[STOCK])
    table.piles[STOCK] &= ~(1 << second)
    table.piles[seat] |= 1 << (drawn if keeps else second)
    table.piles[DISCARDS + seat] |= 1 << (second if keeps else drawn)


@compiled
def finish_draft(table: Table) -> None:
    while table.piles[STOCK]:
        seat = (table.dealer + 1 + count(table.piles[STOCK]) // 2) & 1
        drawn = random_card(table, table.piles[STOCK])
        pick(table, seat, drawn, _worth_keeping(table, seat) >> drawn & 1 == 1)


@inlined
def keeps_likelihood(table: Table, seat: int, keeps: int) -> float:
    return _ways_to_explain(keeps, count(table.piles[seat] & _worth_keeping(table, seat)))


@inlined
def discards_likelihood(table: Table, pile: int, keeps: int) -> float:
    poor = table.piles[pile] & ~_worth_keeping(table, pile - DISCARDS)
    return _ways_to_explain(count(table.piles[pile]) - keeps, count(poor))


@compiled
def _ways_to_explain(choices: int, cards: int) -> float:
    """In how many ways each choice can be given a card that would have called for it."""
    ways = 1.0
    for explained in range(choices):
        ways *= max(cards - explained, 0) + _ODD_PICK
    return ways


@inlined
def _worth_keeping(table: Table, seat: int) -> int:
    return _GOOD_FOR_NIL if table.blind[seat] else _GOOD_FOR_TRICKS
