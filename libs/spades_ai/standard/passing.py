"""The heuristic's passes: a nil sheds its most dangerous cards, and gets small ones back."""

from collections.abc import Sequence

from spades_ai.legal_actions import seat_to_act
from spades_ai.standard.hand_strength import nil_chance
from spades_rules import Card, Cards, Deck, Suit, View, deck_of


def choose_pass(view: View) -> Card:
    deck, bid = deck_of(view.rules), view.bids[seat_to_act(view)]
    if bid is not None and bid.is_nil:
        return most_dangerous(view.hand, deck)
    # From the shortest suit, which also brings the giver a ruff nearer.
    return min(
        view.hand,
        key=lambda card: (
            deck.suit[card] is Suit.SPADES,
            2 * deck.rank[card] + len(deck.of_suit(view.hand, deck.suit[card])),
        ),
    )


def most_dangerous(hand: Sequence[Card], deck: Deck) -> Card:
    """The card without which a nil is likeliest; of equals, the best trump or the highest card."""
    return max(
        hand,
        key=lambda card: (
            nil_chance(Cards(hand).without(card), deck),
            deck.suit[card] is Suit.SPADES,
            deck.rank[card],
        ),
    )
