"""Each mode's deck, and shuffles that a seed repeats for ever."""

import hmac
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

from spades_rules.cards import Card, Cards
from spades_rules.errors import BadDeck
from spades_rules.rules import Mode, Rules

_STANDARD = Cards(Card).without(Card.LITTLE_JOKER, Card.BIG_JOKER)
_WITH_JOKERS = Cards(Card).without(Card.TWO_OF_CLUBS, Card.TWO_OF_DIAMONDS)
_WORD_BYTES = 4


def full_deck(mode: Mode) -> Cards:
    return _WITH_JOKERS if mode is Mode.JOKERS else _STANDARD


def check_deck(deck: Sequence[Card], mode: Mode) -> None:
    wanted, given = Counter(full_deck(mode)), Counter(deck)
    if given == wanted:
        return
    faults = [f"lacks {_some(wanted - given)}"] if wanted - given else []
    if given - wanted:
        faults.append(f"has an extra {_some(given - wanted)}")
    raise BadDeck(f"The deck {' and '.join(faults)}.")


def shuffled_deck(rules: Rules, seed: bytes, hand_number: int) -> Cards:
    """A Fisher-Yates shuffle. Stored games depend on its every detail, so it never changes."""
    deck = list(full_deck(rules.mode))
    words = _words(seed, f"deck:{hand_number}")
    for last in range(len(deck) - 1, 0, -1):
        other = _below(last + 1, words)
        deck[last], deck[other] = deck[other], deck[last]
    return Cards(deck)


def draw_first_dealer(rules: Rules, seed: bytes) -> int:
    return _below(rules.players, _words(seed, "dealer"))


def _words(seed: bytes, purpose: str) -> Iterator[int]:
    for block in count():
        digest = hmac.digest(seed, f"{purpose}:{block}".encode(), "sha256")
        for start in range(0, len(digest), _WORD_BYTES):
            yield int.from_bytes(digest[start : start + _WORD_BYTES], "big")


def _below(bound: int, words: Iterator[int]) -> int:
    # Words past the last whole multiple of the bound would favour the low numbers.
    fair_words = 256**_WORD_BYTES // bound * bound
    return next(word for word in words if word < fair_words) % bound


def _some(cards: Counter[Card], most: int = 5) -> str:
    return " ".join(list(cards)[:most]) + (f" (+{len(cards) - most})" if len(cards) > most else "")
