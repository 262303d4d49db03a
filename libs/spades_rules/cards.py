"""Suits, cards and sets of cards."""

from collections.abc import Iterable
from enum import StrEnum

_RANKS = "23456789TJQKA"
_JOKER_RANKS = {"LJ": 15, "BJ": 16}


class Suit(StrEnum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    @property
    def plural(self) -> str:
        return self.name.lower()


class Card(StrEnum):
    """A card, equal to its notation. Ranks run from 2 to the ace's 14; the jokers are above.

    `suit` and `rank` are as printed. What a card counts as in play is for its `Deck` to say.
    """

    suit: Suit
    rank: int

    def __init__(self, notation: str) -> None:
        if notation in _JOKER_RANKS:
            self.suit, self.rank = Suit.SPADES, _JOKER_RANKS[notation]
        else:
            self.suit, self.rank = Suit(notation[1]), _RANKS.index(notation[0]) + 2

    TWO_OF_CLUBS = "2C"
    THREE_OF_CLUBS = "3C"
    FOUR_OF_CLUBS = "4C"
    FIVE_OF_CLUBS = "5C"
    SIX_OF_CLUBS = "6C"
    SEVEN_OF_CLUBS = "7C"
    EIGHT_OF_CLUBS = "8C"
    NINE_OF_CLUBS = "9C"
    TEN_OF_CLUBS = "TC"
    JACK_OF_CLUBS = "JC"
    QUEEN_OF_CLUBS = "QC"
    KING_OF_CLUBS = "KC"
    ACE_OF_CLUBS = "AC"
    TWO_OF_DIAMONDS = "2D"
    THREE_OF_DIAMONDS = "3D"
    FOUR_OF_DIAMONDS = "4D"
    FIVE_OF_DIAMONDS = "5D"
    SIX_OF_DIAMONDS = "6D"
    SEVEN_OF_DIAMONDS = "7D"
    EIGHT_OF_DIAMONDS = "8D"
    NINE_OF_DIAMONDS = "9D"
    TEN_OF_DIAMONDS = "TD"
    JACK_OF_DIAMONDS = "JD"
    QUEEN_OF_DIAMONDS = "QD"
    KING_OF_DIAMONDS = "KD"
    ACE_OF_DIAMONDS = "AD"
    TWO_OF_HEARTS = "2H"
    THREE_OF_HEARTS = "3H"
    FOUR_OF_HEARTS = "4H"
    FIVE_OF_HEARTS = "5H"
    SIX_OF_HEARTS = "6H"
    SEVEN_OF_HEARTS = "7H"
    EIGHT_OF_HEARTS = "8H"
    NINE_OF_HEARTS = "9H"
    TEN_OF_HEARTS = "TH"
    JACK_OF_HEARTS = "JH"
    QUEEN_OF_HEARTS = "QH"
    KING_OF_HEARTS = "KH"
    ACE_OF_HEARTS = "AH"
    TWO_OF_SPADES = "2S"
    THREE_OF_SPADES = "3S"
    FOUR_OF_SPADES = "4S"
    FIVE_OF_SPADES = "5S"
    SIX_OF_SPADES = "6S"
    SEVEN_OF_SPADES = "7S"
    EIGHT_OF_SPADES = "8S"
    NINE_OF_SPADES = "9S"
    TEN_OF_SPADES = "TS"
    JACK_OF_SPADES = "JS"
    QUEEN_OF_SPADES = "QS"
    KING_OF_SPADES = "KS"
    ACE_OF_SPADES = "AS"
    LITTLE_JOKER = "LJ"
    BIG_JOKER = "BJ"


_ORDER = {card: index for index, card in enumerate(Card)}


class Cards(tuple[Card, ...]):
    """Some cards, in order."""

    __slots__ = ()

    @classmethod
    def sorted(cls, cards: Iterable[Card]) -> "Cards":
        """By suit (clubs, diamonds, hearts, spades), and from low to high within each."""
        return cls(sorted(cards, key=_ORDER.__getitem__))

    def without(self, *others: Card) -> "Cards":
        return Cards([card for card in self if card not in others])
