"""Which cards may be played to a trick, and who takes it."""

from collections.abc import Sequence
from dataclasses import dataclass

from spades_rules.cards import Card, Cards, Suit
from spades_rules.deck import Deck
from spades_rules.errors import IllegalAction, MustFollowSuit, SpadesNotBroken


@dataclass(frozen=True, slots=True)
class Play:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Trick:
    """A finished trick, the lead first."""

    plays: tuple[Play, ...]
    winner: int


def suit_led(deck: Deck, trick: Sequence[Play]) -> Suit:
    return deck.suit[trick[0].card]


def winning_play(deck: Deck, trick: Sequence[Play]) -> Play:
    best = trick[0]
    for play in trick[1:]:
        if deck.beats(play.card, best.card):
            best = play
    return best


def breaks_spades(deck: Deck, card: Card, trick: Sequence[Play]) -> bool:
    is_spade = deck.suit[card] is Suit.SPADES
    return is_spade and bool(trick) and suit_led(deck, trick) is not Suit.SPADES


def legal_cards(deck: Deck, held: Cards, trick: Sequence[Play], *, may_lead_spades: bool) -> Cards:
    if trick:
        return deck.of_suit(held, suit_led(deck, trick)) or held
    if may_lead_spades:
        return held
    return deck.without_suit(held, Suit.SPADES) or held


def why_unplayable(deck: Deck, trick: Sequence[Play]) -> IllegalAction:
    """For a card that is held, and is not among the `legal_cards`."""
    if trick:
        return MustFollowSuit(f"You hold {suit_led(deck, trick).plural}, so you must play one.")
    return SpadesNotBroken("Spades are not broken yet, so you must lead another suit.")
