"""Reads cards and actions as people write them: `AS`, `as`, `A♠`, `10h`, `nil`, `4`."""

import re
import unicodedata

from spades_rules.actions import Action, Bid, BlindChoice, DraftChoice
from spades_rules.cards import Card, Cards
from spades_rules.errors import BadNotation
from spades_rules.rules import TRICKS_AMONG_THREE

# Phones follow a suit symbol with a selector for its emoji or its text form.
_SYMBOLS = str.maketrans("♣♧♦♢♥♡♠♤", "ccddhhss", "\ufe0e\ufe0f")
_SEPARATORS = re.compile(r"[\s,]+")
_LONGEST_QUOTE = 20

_ACTIONS: dict[str, Action] = {
    **{bid.value: bid for bid in Bid if bid is not Bid.BLIND},
    **{choice.value: choice for choice in BlindChoice},
    **{choice.value: choice for choice in DraftChoice},
    **{card.value: card for card in Card},
    **{card.lower(): card for card in Card},
    **{card.lower().replace("t", "10"): card for card in Card},
}


def parse_action(word: str, highest_bid: int = TRICKS_AMONG_THREE) -> Action:
    action = _look_up(word)
    if action is None or (isinstance(action, Bid) and action.tricks > highest_bid):
        raise BadNotation(
            f"{word[:_LONGEST_QUOTE]!r} is no action. Write a card such as AS, "
            f"a bid from 1 to {highest_bid}, nil, blind, look, keep or discard."
        )
    return action


def parse_card(word: str) -> Card:
    if not isinstance(card := _look_up(word), Card):
        raise BadNotation(
            f"{word[:_LONGEST_QUOTE]!r} is no card. Write its rank and its suit, such as AS or TH."
        )
    return card


def parse_cards(text: str) -> Cards:
    return Cards(map(parse_card, split_words(text)))


def split_words(text: str) -> list[str]:
    return [word for word in _SEPARATORS.split(text) if word]


def _look_up(word: str) -> Action | None:
    if action := _ACTIONS.get(word):
        return action
    return _ACTIONS.get(unicodedata.normalize("NFKC", word).strip().lower().translate(_SYMBOLS))
