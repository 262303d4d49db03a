"""Sparring partners who play their cards as `standard` does, and bid as some people do."""

from enum import StrEnum

from spades_ai import standard
from spades_ai.legal_actions import legal_bids, partners_bid
from spades_ai.standard.hand_strength import nil_chance
from spades_rules import Action, Bid, Phase, View, deck_of

_NIL_CHANCE_FOR_A_HUNTER = 0.25


class Style(StrEnum):
    OVERBIDDER = "overbidder"
    UNDERBIDDER = "underbidder"
    NIL_HUNTER = "nil-hunter"


def decide(style: Style, view: View) -> Action:
    action = standard.decide(view)
    if view.phase is not Phase.BID or Bid(action).is_nil:
        return action
    options = legal_bids(view)
    if style is Style.NIL_HUNTER:
        is_open = Bid.NIL in options and partners_bid(view) not in (Bid.NIL, Bid.BLIND)
        is_tempting = nil_chance(view.hand, deck_of(view.rules)) > _NIL_CHANCE_FOR_A_HUNTER
        return Bid.NIL if is_open and is_tempting else action
    tricks = Bid(action).tricks + (1 if style is Style.OVERBIDDER else -1)
    return min((it for it in options if not it.is_nil), key=lambda it: abs(it.tricks - tricks))
