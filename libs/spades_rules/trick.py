"""Which cards may be played to a trick, and who takes it."""

from collections.abc import Sequence
from dataclasses import dataclass

from spades_rules.cards import Card, Cards, Suit
from spades_rules.errors import MustFollowSuit, NotInHand, SpadesNotBroken


@dataclass(frozen=True, slots=True)
class Play:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Trick:
    """A finished trick, the lead first."""

    plays: tuple[Play, ...]
    winner: int


def suit_led(trick: Sequence[Play]) -> Suit:
    return trick[0].card.suit


def winning_play(trick: Sequence[Play]) -> Play:
    best = trick[0]
    for play in trick[1:]:
        if play.card.beats(best.card):
            best = play
    return best


def breaks_spades(card: Card, trick: Sequence[Play]) -> bool:
    return bool(trick) and card.suit is Suit.SPADES and suit_led(trick) is not Suit.SPADES


def legal_cards(held: Cards, trick: Sequence[Play], *, spades_broken: bool) -> Cards:
    if trick:
        return held.of_suit(suit_led(trick)) or held
    if spades_broken:
        return held
    return held.without_suit(Suit.SPADES) or held


def check_card(card: Card, held: Cards, trick: Sequence[Play], *, spades_broken: bool) -> None:
    if card not in held:
        raise NotInHand("That card is not in your hand.")
    if card in legal_cards(held, trick, spades_broken=spades_broken):
        return
    if trick:
        raise MustFollowSuit(f"You hold {suit_led(trick).plural}, so you must play one.")
    raise SpadesNotBroken("Spades are not broken yet, so you must lead another suit.")
