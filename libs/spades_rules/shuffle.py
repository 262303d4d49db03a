"""Shuffles that a seed repeats for ever."""

import hmac
from collections.abc import Iterator
from itertools import count

from spades_rules.cards import Cards
from spades_rules.deck import deck_of
from spades_rules.rules import Rules

_WORD_BYTES = 4


def shuffled_deck(rules: Rules, seed: bytes, hand_number: int) -> Cards:
    """A Fisher-Yates shuffle. Stored games depend on its every detail, so it never changes."""
    deck = list(deck_of(rules).cards)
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
