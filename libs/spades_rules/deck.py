"""The cards that a table plays with, and which of them beat which."""

from collections import Counter
from collections.abc import Iterable, Sequence

from spades_rules.cards import Card, Cards, Suit
from spades_rules.errors import BadDeck
from spades_rules.rules import Mode, Rules, Trumps

_ACE = 14


class Deck:
    """`above_the_ace` lists, from low to high, the cards that are spades and outrank its ace."""

    def __init__(self, left_out: str, above_the_ace: str = "") -> None:
        self.above_the_ace = Cards(map(Card, above_the_ace.split()))
        self.cards = Cards(Card).without(*map(Card, left_out.split()))
        """In the order from which they are shuffled."""
        self.suit = {card: card.suit for card in self.cards}
        self.rank = {card: card.rank for card in self.cards}
        for rank, card in enumerate(self.above_the_ace, _ACE + 1):
            self.suit[card], self.rank[card] = Suit.SPADES, rank
        self.ranked = self.sorted(self.cards)

    def sorted(self, cards: Iterable[Card]) -> Cards:
        """By the suit that each counts as, and from low to high within it."""
        return Cards(sorted(cards, key=lambda card: (self.suit[card], self.rank[card])))

    def of_suit(self, cards: Iterable[Card], suit: Suit) -> Cards:
        return Cards([card for card in cards if self.suit[card] is suit])

    def without_suit(self, cards: Iterable[Card], suit: Suit) -> Cards:
        return Cards([card for card in cards if self.suit[card] is not suit])

    def beats(self, card: Card, best: Card) -> bool:
        """Whether the card takes a trick from the one that is winning it."""
        if self.suit[card] is self.suit[best]:
            return self.rank[card] > self.rank[best]
        return self.suit[card] is Suit.SPADES

    @property
    def lowest_club(self) -> Card:
        return self.of_suit(self.ranked, Suit.CLUBS)[0]

    def check(self, cards: Sequence[Card]) -> None:
        wanted, given = Counter(self.cards), Counter(cards)
        if given == wanted:
            return
        faults = [f"lacks {_some(wanted - given)}"] if wanted - given else []
        if given - wanted:
            faults.append(f"has an extra {_some(given - wanted)}")
        raise BadDeck(f"The deck {' and '.join(faults)}.")


DECKS = {
    "standard": Deck(left_out="LJ BJ"),
    "jokers": Deck(left_out="2C 2D", above_the_ace="LJ BJ"),
    "three_players": Deck(left_out="2C LJ BJ"),
    Trumps.DEUCE: Deck(left_out="2C 2D", above_the_ace="2S LJ BJ"),
    Trumps.TWO_DEUCES: Deck(left_out="2C 2H", above_the_ace="2S 2D LJ BJ"),
    Trumps.DEUCES: Deck(left_out="LJ BJ", above_the_ace="2H 2C 2D 2S"),
}


def deck_of(rules: Rules) -> Deck:
    if rules.trumps is not Trumps.USUAL:
        return DECKS[rules.trumps]
    if rules.mode is Mode.JOKERS:
        return DECKS["jokers"]
    return DECKS["three_players" if rules.players == 3 else "standard"]


def _some(cards: Counter[Card], most: int = 5) -> str:
    return " ".join(list(cards)[:most]) + (f" (+{len(cards) - most})" if len(cards) > most else "")
