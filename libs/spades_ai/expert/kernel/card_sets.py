"""Sets of cards as integers: sixteen bits to a suit, spades first, each from its two upwards."""

from collections.abc import Iterable

from spades_ai.expert.kernel.intrinsics import leading_zeros, trailing_zeros
from spades_ai.expert.kernel.jit import inlined
from spades_rules import Card, Suit

_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS)
NUMBER_OF = {card: 16 * _SUITS.index(card.suit) + card.rank - 2 for card in Card}


def set_of(cards: Iterable[Card]) -> int:
    return sum(1 << NUMBER_OF[card] for card in cards)


EVERY_CARD = set_of(Card)
SPADES = 0x7FFF
_EACH_SUIT = 0x0001_0001_0001_0001


@inlined
def suit_of(card: int) -> int:
    """Every card of this card's suit."""
    return SPADES << (card & 48)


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
def without_equals(hand: int, others: int) -> int:
    """The lowest card of each run that none of the other cards interrupts."""
    gone = EVERY_CARD & ~(hand | others)
    # The carry runs up from each card, through those that are gone, and lands on the next.
    return hand & ~((hand << 1) + gone)
