"""Estimates a hand's tricks, and its chance of making nil, before a card is played."""

from collections.abc import Sequence

from spades_rules import Card, Deck, Suit

SIDE_SUITS = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS)

# The chance that a side suit's ace, king and queen each take a trick, by the suit's length.
_HONOURS = {
    1: (0.98, 0.15, 0.0),
    2: (0.97, 0.70, 0.10),
    3: (0.95, 0.68, 0.28),
    4: (0.92, 0.58, 0.20),
    5: (0.87, 0.42, 0.08),
    6: (0.78, 0.22, 0.0),
}
_LONG_SUIT_HONOURS = (0.55, 0.05, 0.0)
_HONOURS_AMONG_THREE = (0.97, 0.85, 0.55, 0.25)
# The chance of each ruff that a short suit offers.
_RUFFS = {0: (0.9, 0.75, 0.45), 1: (0.75, 0.45), 2: (0.4,)}
# Those chances are for suits of thirteen. The others run out of a suit of twelve sooner, and ruff.
_FULL_SUIT, _WORTH_IN_A_CUT_SUIT = 13, 0.9


def depths(hand: Sequence[Card], suit: Suit, deck: Deck) -> list[int]:
    """For each card held in the suit, best first, how many cards of the deck outrank it."""
    from_the_top = reversed(deck.of_suit(deck.ranked, suit))
    return [depth for depth, card in enumerate(from_the_top) if card in hand]


def expected_tricks(hand: Sequence[Card], deck: Deck) -> float:
    """For a table of four."""
    honours, ruffs = 0.0, []
    for suit in SIDE_SUITS:
        held = depths(hand, suit, deck)
        worth = 1.0 if _size(suit, deck) == _FULL_SUIT else _WORTH_IN_A_CUT_SUIT
        chances = _HONOURS.get(len(held), _LONG_SUIT_HONOURS)
        honours += worth * sum(chances[depth] for depth in held if depth < 3)
        ruffs += [worth * chance for chance in _RUFFS.get(len(held), ())]
    fair_share = round(_size(Suit.SPADES, deck) / 4)
    trumps = depths(hand, Suit.SPADES, deck)
    return honours + _trump_tricks(trumps, fair_share, sorted(ruffs, reverse=True))


def expected_tricks_for_three(hand: Sequence[Card], deck: Deck) -> float:
    """Suits go round four times, so queens and jacks count, and small trumps ruff less often."""
    trumps = depths(hand, Suit.SPADES, deck)
    tricks = sum(1.0 if depth < 4 else 0.5 for depth in trumps) + 0.4 * max(0, len(trumps) - 4)
    for suit in SIDE_SUITS:
        held = depths(hand, suit, deck)
        chances = _HONOURS_AMONG_THREE[: len(held)]
        worth = 1.0 if len(held) < 7 else 0.7
        tricks += worth * sum(chances[depth] for depth in held if depth < len(chances))
    return tricks


def expected_tricks_for_two(hand: Sequence[Card]) -> float:
    """Half the deck is out of play, so queens and long suits win far more than among four."""
    tricks = 0.0
    for card in hand:
        if card.suit is Suit.SPADES:
            tricks += 0.5 + 0.5 * ((card.rank - 2) / 12) ** 2
        else:
            tricks += {14: 0.88, 13: 0.66, 12: 0.42, 11: 0.26, 10: 0.15}.get(card.rank, 0.06)
    return tricks


def nil_chance(hand: Sequence[Card], deck: Deck) -> float:
    """Roughly the chance of taking no trick, with a partner's cover."""
    chance = _chance_to_duck_trumps(depths(hand, Suit.SPADES, deck))
    for suit in SIDE_SUITS:
        chance *= _chance_to_duck_suit(deck.of_suit(deck.sorted(hand), suit))
    return chance


def holds_a_top_trump(hand: Sequence[Card], deck: Deck) -> bool:
    """The ace of spades, or better."""
    return any(card in hand for card in (Card.ACE_OF_SPADES, *deck.above_the_ace))


def _size(suit: Suit, deck: Deck) -> int:
    return len(deck.of_suit(deck.cards, suit))


def _trump_tricks(trumps: list[int], fair_share: int, ruffs: list[float]) -> float:
    """Trumps win by length only beyond a seat's fair share: three, or four with the jokers in."""
    # An honour stands up if it has a small trump to give to each better one that is out.
    honours = sum(
        depth < 4 and depth - place <= len(trumps) - place - 1 for place, depth in enumerate(trumps)
    )
    long_trumps = max(0, len(trumps) - max(fair_share, honours))
    spare = len(trumps) - honours - long_trumps
    return honours + 0.9 * long_trumps + sum(ruffs[:spare]) + 0.1 * spare


def _chance_to_duck_trumps(trumps: list[int]) -> float:
    chance = (1.0, 1.0, 0.97, 0.85, 0.4)[len(trumps)] if len(trumps) < 5 else 0.05
    for place, depth in enumerate(trumps):
        room = depth - 2 * place
        chance *= (0.0, 0.33, 0.55, 0.72, 0.84, 0.92, 0.96)[max(room, 0)] if room < 7 else 1.0
    return chance


def _chance_to_duck_suit(suit: Sequence[Card]) -> float:
    chance = 1.0
    # Only the lowest three matter: by the fourth round somebody is ruffing.
    for place, card in enumerate(suit[:3]):
        too_high = max(0, card.rank - (6, 8, 10)[place])
        chance *= 1 - (0.0105, 0.014, 0.018)[place] * too_high**2 * (0.6 if len(suit) > 4 else 1)
    return chance
