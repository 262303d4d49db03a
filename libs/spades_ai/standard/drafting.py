"""The heuristic's draft: keep a card that is better than the average unseen one."""

from spades_rules import Card, DraftChoice, Suit, View

_QUEEN = 12


def choose_pick(view: View) -> DraftChoice:
    assert view.drawn is not None
    return DraftChoice.KEEP if _worth_keeping(view.drawn) else DraftChoice.DISCARD


def _worth_keeping(card: Card) -> bool:
    return card.suit is Suit.SPADES or card.rank >= _QUEEN
