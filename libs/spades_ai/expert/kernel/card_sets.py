"""Sets of cards as integers: sixteen bits to a suit, spades first, each from low to high."""

from collections.abc import Iterable
from functools import cache

from spades_ai.expert.kernel.intrinsics import leading_zeros, trailing_zeros
from spades_ai.expert.kernel.jit import inlined
from spades_rules import Card, Deck, Suit

_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS)


@cache
def numbers_of(deck: Deck) -> dict[Card, int]:
    """Each card's bit. A promoted deuce is among the spades, which then begin with the three."""
    lowest_spade = deck.rank[deck.of_suit(deck.ranked, Suit.SPADES)[0]]
    return {
        card: 16 * _SUITS.index(suit)
        + deck.rank[card]
        - (lowest_spade if suit is Suit.SPADES else 2)
        for card, suit in deck.suit.items()
    }


def set_of(deck: Deck, cards: Iterable[Card]) -> int:
    return sum(1 << numbers_of(deck)[card] for card in cards)


SPADES = 0xFFFF
_EVERY_CARD = 0x1FFF_1FFF_1FFF_FFFF
SUIT_SETS = {suit: _EVERY_CARD & SPADES << 16 * place for place, suit in enumerate(_SUITS)}
_EACH_SUIT = 0x0001_0001_0001_0001


@inlined
def suit_of(card: int) -> int:
    """Every card of this card's suit."""
    return _EVERY_CARD & SPADES << (card & 48)


@inlined
def is_spade(card: int) -> bool:
    return card < 16


@inlined
def above(card: int) -> int:
    return suit_of(card) & (-2 << card)


@inlined
def below(card: int) -> int:
    return suit_of(card) & ~(-1 << card)


@inlined
def beating(card: int) -> int:
    return above(card) | (0 if is_spade(card) else SPADES)


@inlined
def lowest(cards: int) -> int:
    return trailing_zeros(cards)


@inlined
def highest(cards: int) -> int:
    return 63 - leading_zeros(cards)


@inlined
def masters(hand: int, unseen: int) -> int:
    """The cards of the hand that no unseen card of their suit outranks."""
    unseen |= (unseen >> 1) & (0x7FFF * _EACH_SUIT)
    unseen |= (unseen >> 2) & (0x3FFF * _EACH_SUIT)
    unseen |= (unseen >> 4) & (0x0FFF * _EACH_SUIT)
    unseen |= (unseen >> 8) & (0x00FF * _EACH_SUIT)
    return hand & ~unseen


@inlined
def without_equals(hand: int, others: int, deck: int) -> int:
    """The lowest card of each run that none of the other cards interrupts."""
    gone = deck & ~(hand | others)
    # The carry runs up from each card, through those that are gone, and lands on the next.
    return hand & ~((hand << 1) + gone)
